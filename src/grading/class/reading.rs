//! Reading what students have handed in, from a folder or a zip, into memory.

use std::collections::BTreeMap;
use std::ffi::OsStr;
use std::fmt::Write as _;
use std::fs::File;
use std::io::{self, BufReader, Cursor, Read, Seek};
use std::path::{Path, PathBuf};

use encoding_rs::Encoding;

use super::handed_in::{HandedIn, is_zip};
use super::source_file::{SourceFile, is_code};
use crate::format::disk;
use crate::words::{Message, msg};

const MOST_FILE_BYTES: u64 = 1 << 20;
/// The size limit for a student's own zip within the class's folder or zip.
const MOST_INNER_ZIP_BYTES: u64 = 64 << 20;
/// The limit on the total size of everything read, after unpacking.
const MOST_BYTES: u64 = 512 << 20;
const MOST_ENTRIES: usize = 100_000;
/// The deepest nesting of folders that is read. A Java project in a zip in a zip needs about half.
const MOST_DEPTH: usize = 24;
/// The most zips that are unpacked within each other: the class's, the one that the platform makes
/// for each student, the student's own, and one more.
const MOST_ZIP_LEVELS: usize = 4;
/// Folders that only tools make. Some hold thousands of source files.
const TOOL_FOLDERS: [&str; 5] =
    ["CMakeFiles", "__MACOSX", "__pycache__", "node_modules", "site-packages"];
const OTHER_ARCHIVES: [&str; 7] = ["7z", "bz2", "gz", "rar", "tar", "tgz", "xz"];

/// Reads a file, folder or zip. Fails only if `path` itself is unreadable or exceeds the limits.
pub fn read(path: &Path) -> Result<HandedIn, Message> {
    let mut reader = Reader { bytes: 0, entries: 0 };
    match reader.read_path(path, 0) {
        Ok(HandedIn::Unreadable(cause)) => Err(msg!("grade-unreadable", path, cause)),
        Ok(mut content) => {
            content.tidy();
            Ok(content)
        }
        Err(TooLarge) => Err(msg!("grade-too-large", path)),
    }
}

fn unreadable(error: &io::Error) -> HandedIn {
    HandedIn::Unreadable(Message::text(error))
}

/// Reads one source file, and names it without its folder.
pub fn read_source(path: &Path) -> Result<SourceFile, Message> {
    let name = printable(path.file_name().unwrap_or_default());
    match read(path)? {
        HandedIn::Text(bytes) => Ok(SourceFile::new(name.into(), &bytes)),
        _ => Err(msg!("grade-no-sources", paths = path)),
    }
}

/// Converts a file name to text. Bytes that are not UTF-8 are escaped like `%D5`, so that different
/// names stay different.
pub fn printable(name: &OsStr) -> String {
    escaped(name.as_encoded_bytes())
}

fn escaped(bytes: &[u8]) -> String {
    let mut text = String::new();
    for chunk in bytes.utf8_chunks() {
        text.push_str(chunk.valid());
        for byte in chunk.invalid() {
            write!(text, "%{byte:02X}").ok();
        }
    }
    text
}

/// Returns a name that is safe to use in a path. Returns `None` for a hidden name, which includes
/// `..`, and for folders that only tools make.
fn safe_name(bytes: &[u8]) -> Option<String> {
    let name = escaped(bytes);
    if name.is_empty() || name.starts_with('.') || TOOL_FOLDERS.contains(&&*name) {
        return None;
    }
    // On other systems than Windows, only a slash can lead out of a folder.
    Some(if cfg!(windows) { disk::allowed_on_windows(&name, "_") } else { name })
}

struct TooLarge;

/// A reader that counts the bytes and entries it has read, to enforce the limits.
struct Reader {
    bytes: u64,
    entries: usize,
}

impl Reader {
    fn read_path(&mut self, path: &Path, depth: usize) -> Result<HandedIn, TooLarge> {
        let file = match path.metadata() {
            Ok(kind) if kind.is_dir() => return self.read_folder(path, depth),
            // Opening a pipe would wait for ever.
            Ok(kind) if !kind.is_file() => return Ok(HandedIn::Other),
            _ => File::open(path),
        };
        match file {
            Ok(file) if is_zip(path) => self.read_zip(BufReader::new(file), depth, 1),
            Ok(file) => self.read_file(path, file),
            Err(error) => Ok(unreadable(&error)),
        }
    }

    fn read_folder(&mut self, folder: &Path, depth: usize) -> Result<HandedIn, TooLarge> {
        let listing = match folder.read_dir().and_then(Iterator::collect::<io::Result<Vec<_>>>) {
            Ok(listing) => listing,
            Err(error) => return Ok(unreadable(&error)),
        };
        // The teacher may add a student with a symlink, also within one folder that wraps the
        // class. Deeper links are the student's, and might lead to a classmate's work or the
        // teacher's files.
        let shown = listing
            .iter()
            .filter_map(|entry| Some((safe_name(entry.file_name().as_encoded_bytes())?, entry)));
        let shown: Vec<_> = shown.collect();
        let is_wrapper = depth == 0 && shown.len() == 1;
        let mut entries = BTreeMap::new();
        for (name, entry) in shown {
            self.count_entry()?;
            let is_link = entry.file_type().is_ok_and(|kind| kind.is_symlink());
            let content = if is_link && depth > 0 {
                HandedIn::Unreadable(msg!("grade-link"))
            } else if depth > MOST_DEPTH {
                HandedIn::Other
            } else {
                self.read_path(&entry.path(), if is_wrapper && !is_link { 0 } else { depth + 1 })?
            };
            entries.insert(name, content);
        }
        Ok(HandedIn::Folder(entries))
    }

    /// Reads a zip and the zips within it. `level` is 1 for a zip that is in no other.
    fn read_zip(
        &mut self,
        file: impl Read + Seek,
        depth: usize,
        level: usize,
    ) -> Result<HandedIn, TooLarge> {
        let damaged = |detail: String| HandedIn::Unreadable(msg!("zip-damaged", detail));
        let mut zip = match zip::ZipArchive::new(file) {
            Ok(zip) => zip,
            Err(error) => return Ok(damaged(error.to_string())),
        };
        let mut root = HandedIn::Folder(BTreeMap::new());
        for index in 0..zip.len() {
            self.count_entry()?;
            let Ok(header) = zip.by_index_raw(index) else { continue };
            let is_folder = header.is_dir();
            let is_link = header.is_symlink();
            let Some(names) = names_in_zip(header.name_raw()) else { continue };
            drop(header);
            let path: PathBuf = names.iter().collect();
            let content = match zip.by_index(index) {
                _ if depth + names.len() > MOST_DEPTH => continue,
                _ if is_folder => HandedIn::Folder(BTreeMap::new()),
                _ if is_link => HandedIn::Unreadable(msg!("grade-link")),
                Err(error) => damaged(error.to_string()),
                Ok(file) if is_zip(&path) && level < MOST_ZIP_LEVELS => {
                    match self.read_up_to(file, MOST_INNER_ZIP_BYTES)? {
                        Ok(bytes) => {
                            self.read_zip(Cursor::new(bytes), depth + names.len(), level + 1)?
                        }
                        Err(error) => damaged(error.to_string()),
                    }
                }
                Ok(file) => self.read_file(&path, file)?,
            };
            insert(&mut root, names, content);
        }
        Ok(root)
    }

    fn read_file(&mut self, path: &Path, file: impl Read) -> Result<HandedIn, TooLarge> {
        let ending = path.extension().unwrap_or_default();
        if is_zip(path) || OTHER_ARCHIVES.iter().any(|it| ending.eq_ignore_ascii_case(it)) {
            return Ok(HandedIn::Packed);
        }
        let bytes = match self.read_up_to(file, MOST_FILE_BYTES + 1)? {
            Ok(bytes) => bytes,
            Err(error) => return Ok(unreadable(&error)),
        };
        let is_text = !bytes.contains(&0) || Encoding::for_bom(&bytes).is_some();
        let is_too_large = bytes.len() as u64 > MOST_FILE_BYTES;
        Ok(if is_code(path) && is_too_large {
            HandedIn::Unreadable(msg!("grade-file-too-large"))
        } else if is_code(path) || is_text && !is_too_large {
            HandedIn::Text(bytes)
        } else {
            HandedIn::Other
        })
    }

    fn read_up_to(&mut self, file: impl Read, most: u64) -> Result<io::Result<Vec<u8>>, TooLarge> {
        let mut bytes = Vec::new();
        let result = file.take(most).read_to_end(&mut bytes);
        self.bytes += bytes.len() as u64;
        if self.bytes > MOST_BYTES { Err(TooLarge) } else { Ok(result.map(|_| bytes)) }
    }

    fn count_entry(&mut self) -> Result<(), TooLarge> {
        self.entries += 1;
        if self.entries > MOST_ENTRIES { Err(TooLarge) } else { Ok(()) }
    }
}

/// Splits a zip entry's path into names, dropping any that would lead out of the zip. Returns
/// `None` if the entry is hidden.
fn names_in_zip(raw: &[u8]) -> Option<Vec<String>> {
    // In GBK and Shift JIS, the byte of a backslash may be half of a character.
    let is_utf_8 = str::from_utf8(raw).is_ok();
    let parts = raw.split(|&byte| byte == b'/' || byte == b'\\' && is_utf_8);
    let parts = parts.filter(|part| !matches!(*part, b"" | b"." | b".."));
    parts.map(safe_name).collect::<Option<Vec<_>>>().filter(|names| !names.is_empty())
}

/// Puts `content` at a path, creating folders as needed. An existing entry is never replaced.
fn insert(root: &mut HandedIn, mut names: Vec<String>, content: HandedIn) {
    let last = names.pop().unwrap_or_default();
    let mut place = root;
    for name in names {
        let HandedIn::Folder(entries) = place else { return };
        place = entries.entry(name).or_insert_with(|| HandedIn::Folder(BTreeMap::new()));
    }
    if let HandedIn::Folder(entries) = place {
        entries.entry(last).or_insert(content);
    }
}
