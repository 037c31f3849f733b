//! The files and folders that students have handed in, without what their tools have added.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use super::platforms;
use super::source_file::{SourceFile, is_code};
use crate::words::{Message, msg};

/// The file that marks a Python environment, and the folders that it keeps its own code in.
const ENVIRONMENT_MARK: &str = "pyvenv.cfg";
const ENVIRONMENT_FOLDERS: [&str; 6] = ["bin", "include", "lib", "lib64", "scripts", "share"];

/// A file or a folder. A zip counts as a folder.
#[derive(Clone, Debug)]
pub enum HandedIn {
    /// The folder's entries by name. Each name is safe on this system, and leads to no other
    /// folder.
    Folder(BTreeMap<String, Self>),
    Text(Vec<u8>),
    /// An archive that cannot be unpacked here.
    Packed,
    /// A file that no program needs, such as a picture or a compiled program.
    Other,
    Unreadable(Message),
}

impl HandedIn {
    /// Returns every text file, at any depth. Fails if something that may hold source cannot be
    /// read. An archive matters only if there is no source beside it.
    pub fn files(&self) -> Result<Vec<SourceFile>, Message> {
        let mut files = Vec::new();
        let mut packed = None;
        for (path, entry) in self.leaves(Path::new("")) {
            match entry {
                Self::Text(bytes) => files.push(SourceFile::new(path, bytes)),
                Self::Packed => packed = Some(path),
                Self::Unreadable(cause) if may_hold_source(&path) => {
                    return Err(msg!("grade-unreadable", path, cause));
                }
                _ => {}
            }
        }
        match packed {
            Some(path) if files.iter().all(|file| file.language().is_none()) => {
                Err(msg!("grade-packed", path))
            }
            _ => Ok(files),
        }
    }

    fn leaves(&self, path: &Path) -> Vec<(PathBuf, &Self)> {
        match self {
            Self::Folder(entries) => {
                entries.iter().flat_map(|(name, entry)| entry.leaves(&path.join(name))).collect()
            }
            _ => vec![(path.to_owned(), self)],
        }
    }

    /// Removes what tools have made, and gives a folder to each student whose files a learning
    /// platform has renamed.
    pub fn tidy(&mut self) {
        let Self::Folder(entries) = self else { return };
        if entries.contains_key(ENVIRONMENT_MARK) {
            entries.retain(|name, _| !ENVIRONMENT_FOLDERS.contains(&&*name.to_lowercase()));
        }
        entries.values_mut().for_each(Self::tidy);
        entries.retain(|_, entry| !entry.is_a_tools_own());
        for name in platforms::covering_notes(&entries.keys()) {
            entries.remove(&name);
        }
        for (student, names) in platforms::by_student(entries.keys()) {
            if !entries.contains_key(&student) {
                let files = names.into_iter();
                let files = files.filter_map(|(now, own)| Some((own, entries.remove(&now)?)));
                let folder = Self::Folder(files.collect());
                entries.insert(student, folder);
            }
        }
    }

    /// Whether this is a Python environment or a build folder, with no source of a student's.
    fn is_a_tools_own(&self) -> bool {
        let Self::Folder(entries) = self else { return false };
        [ENVIRONMENT_MARK, "CMakeCache.txt"].iter().any(|mark| entries.contains_key(*mark))
            && !self.leaves(Path::new("")).iter().any(|(path, _)| is_code(path))
    }
}

pub fn is_zip(path: &Path) -> bool {
    path.extension().is_some_and(|ending| ending.eq_ignore_ascii_case("zip"))
}

/// Whether `path` names a source file, a zip, or something with no extension, such as a folder.
pub fn may_hold_source(path: &Path) -> bool {
    is_code(path) || is_zip(path) || path.extension().is_none()
}
