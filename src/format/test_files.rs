//! Finding the `.in` files of a folder or a zip, with their answers, at any depth.

use std::collections::HashMap;
use std::io::Cursor;
use std::path::{Path, PathBuf};

use walkdir::WalkDir;

use super::{MAX_BYTES, ReadError, disk};
use crate::words::msg;

pub struct InputFile {
    /// The file's path within the folder or the zip.
    pub name: PathBuf,
    pub bytes: Vec<u8>,
    /// The `.out` or `.ans` file of the same name, if there is one.
    pub answers: Option<AnswerFile>,
}

pub struct AnswerFile {
    pub name: PathBuf,
    pub text: String,
}

/// Reads the `.in` files of a folder or a zip, in numerical order. Returns `None` if `path` is
/// neither a folder nor a zip.
pub fn input_files(path: &Path) -> Option<Result<Vec<InputFile>, ReadError>> {
    let mut found = Found::default();
    let search = if path.is_dir() {
        found.search_folder(path)
    } else if has_ending(path, "zip") {
        found.search_zip(path)
    } else {
        return None;
    };
    Some(search.and_then(|()| found.in_order()).map_err(|error| error.in_file(path)))
}

#[derive(Default)]
struct Found {
    files: Vec<InputFile>,
    /// The answer files, keyed by the name of the matching input file.
    answers: HashMap<PathBuf, AnswerFile>,
    bytes: usize,
}

impl Found {
    fn search_folder(&mut self, folder: &Path) -> Result<(), ReadError> {
        for entry in WalkDir::new(folder) {
            let path = entry.map_err(|error| ReadError::new(error.to_string()))?.into_path();
            let name = path.strip_prefix(folder).unwrap_or(&path);
            if is_test_file(name) && path.is_file() {
                self.add(name.into(), disk::read_file(&path)?)?;
            }
        }
        Ok(())
    }

    fn search_zip(&mut self, path: &Path) -> Result<(), ReadError> {
        let damaged = |error: zip::result::ZipError| {
            ReadError::new(msg!("zip-damaged", detail = error.to_string()))
        };
        let mut zip = zip::ZipArchive::new(Cursor::new(disk::read_file(path)?)).map_err(damaged)?;
        for index in 0..zip.len() {
            let file = zip.by_index(index).map_err(damaged)?;
            if let Some(name) = file.enclosed_name().filter(|name| is_test_file(name)) {
                self.add(name, disk::read_all(file, 0)?)?;
            }
        }
        Ok(())
    }

    fn add(&mut self, name: PathBuf, bytes: Vec<u8>) -> Result<(), ReadError> {
        self.bytes += bytes.len();
        if has_ending(&name, "in") {
            self.files.push(InputFile { name, bytes, answers: None });
        } else {
            let text = encoding_rs::UTF_8.decode(&bytes).0.into_owned();
            self.answers.insert(name.with_extension("in"), AnswerFile { name, text });
        }
        if self.bytes > MAX_BYTES { Err(ReadError::too_large()) } else { Ok(()) }
    }

    fn in_order(mut self) -> Result<Vec<InputFile>, ReadError> {
        // Sorting by length first puts numbered names in numerical order: `9.in` before `10.in`.
        self.files.sort_by_cached_key(|InputFile { name, .. }| {
            (name.parent().map(Path::to_owned), name.as_os_str().len(), name.clone())
        });
        for file in &mut self.files {
            file.answers = self.answers.remove(&file.name.with_extension("in"));
        }
        if self.files.is_empty() {
            Err(ReadError::new(msg!("no-input-files")))
        } else {
            Ok(self.files)
        }
    }
}

/// Whether the file is a test's input or answer. Hidden files are skipped, because macOS adds a
/// hidden companion of each file to a zip.
fn is_test_file(name: &Path) -> bool {
    ["in", "out", "ans"].iter().any(|ending| has_ending(name, ending))
        && !name.iter().any(|part| part.as_encoded_bytes().starts_with(b"."))
}

fn has_ending(path: &Path, ending: &str) -> bool {
    path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case(ending))
}
