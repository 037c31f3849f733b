//! Reading files within the size limit, and replacing files atomically.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Read, Write as _};
use std::path::{Path, PathBuf};
use std::time::Duration;

use itertools::Itertools as _;

use super::{FileContent, MAX_BYTES, ReadError};
use crate::logging::OrLog as _;
use crate::words::{Message, ToMessage, msg};

/// The prefix and the suffix of the name of a temporary file that is still being written.
const UNFINISHED: [&str; 2] = [".jewelmaze-", ".part"];

/// Returns the folder that holds the settings, the recovery files and the [`super::WriteLog`].
pub fn data_folder() -> PathBuf {
    dirs::data_local_dir().unwrap_or_else(std::env::temp_dir).join("jewelmaze")
}

pub fn examine(path: &Path) -> Result<FileContent, ReadError> {
    super::examine(&read_file(path)?).map_err(|error| error.in_file(path))
}

pub fn read_file(path: &Path) -> Result<Vec<u8>, ReadError> {
    let bytes = match fs::metadata(path) {
        Ok(metadata) if metadata.is_dir() => Err(ReadError::new(msg!("read-folder"))),
        Ok(metadata) if metadata.len() > MAX_BYTES as u64 => Err(ReadError::too_large()),
        metadata => metadata
            .and_then(|metadata| Ok((File::open(path)?, metadata.len())))
            .map_err(|error| unreadable(&error))
            .and_then(|(file, length)| read_all(file, length as usize)),
    };
    bytes.map_err(|error| error.in_file(path))
}

/// Reads `source` to its end, or to one byte past `MAX_BYTES`, so that an endless stream is refused
/// like a large file.
pub fn read_all(source: impl Read, expected_length: usize) -> Result<Vec<u8>, ReadError> {
    let mut bytes = Vec::with_capacity(expected_length + 1);
    let mut limited = source.take(MAX_BYTES as u64 + 1);
    limited.read_to_end(&mut bytes).map_err(|error| unreadable(&error))?;
    Ok(bytes)
}

fn unreadable(error: &io::Error) -> ReadError {
    match error.kind() {
        ErrorKind::NotFound => ReadError::new(msg!("read-no-such-file")),
        ErrorKind::PermissionDenied => ReadError::new(msg!("read-no-permission")),
        _ => ReadError::new(error),
    }
}

/// An error in writing a file. The file on disk is unchanged.
#[derive(Debug, thiserror::Error)]
#[error("{}", self.message())]
pub struct SaveError {
    path: PathBuf,
    cause: io::Error,
}

impl ToMessage for SaveError {
    fn message(&self) -> Message {
        msg!("cannot-write", path = self.path, cause = explain(&self.cause))
    }
}

/// Explains to the user why a file or a folder could not be written.
pub fn explain(error: &io::Error) -> Message {
    match error.kind() {
        ErrorKind::NotFound | ErrorKind::NotADirectory => {
            msg!("write-no-folder")
        }
        ErrorKind::PermissionDenied | ErrorKind::ReadOnlyFilesystem => {
            msg!("write-read-only")
        }
        ErrorKind::StorageFull | ErrorKind::QuotaExceeded => {
            msg!("write-disk-full")
        }
        ErrorKind::IsADirectory => msg!("write-folder"),
        _ => error.message(),
    }
}

/// Replaces a file atomically. The file keeps its permissions, and a symlink to it stays a symlink.
pub fn write(path: &Path, bytes: &[u8]) -> Result<(), SaveError> {
    write_with(path, |file| file.write_all(bytes))
}

pub(super) fn write_with(
    path: &Path,
    fill: impl FnOnce(&mut File) -> io::Result<()>,
) -> Result<(), SaveError> {
    replace(path, fill).map_err(|cause| SaveError { path: path.to_owned(), cause })
}

fn replace(path: &Path, fill: impl FnOnce(&mut File) -> io::Result<()>) -> io::Result<()> {
    let permissions = match fs::metadata(path) {
        Ok(old) if old.is_dir() => return Err(ErrorKind::IsADirectory.into()),
        // A device or a pipe must be written to, never replaced.
        Ok(old) if !old.is_file() => return fill(&mut File::options().write(true).open(path)?),
        // A rename would replace even a read-only file, which the file's owner does not want.
        Ok(old) if old.permissions().readonly() => return Err(ErrorKind::PermissionDenied.into()),
        Ok(old) => Some(File::options().write(true).open(path).map(|_| old.permissions())?),
        Err(error) if error.kind() == ErrorKind::NotFound => None,
        Err(error) => return Err(error),
    };
    let target = link_target(path);
    clear_litter_beside(&target);
    // `create_new` gives a new file the usual permissions, not a temporary file's private ones.
    let mut temporary = tempfile::Builder::new()
        .prefix(UNFINISHED[0])
        .suffix(UNFINISHED[1])
        .make_in(folder_of(&target), |path| File::create_new(path))?;
    // A failed lock is harmless: on a file system without locks, `clear_litter_beside` cannot lock
    // the file either, and so leaves it alone.
    temporary.as_file().try_lock().or_log("cannot lock a temporary file");
    if let Some(permissions) = permissions {
        temporary.as_file().set_permissions(permissions)?;
    }
    fill(temporary.as_file_mut())?;
    flush_to_disk(temporary.as_file())?;
    temporary.persist(&target)?;
    Ok(())
}

fn flush_to_disk(file: &File) -> io::Result<()> {
    match file.sync_all() {
        // On macOS `sync_all` uses `F_FULLFSYNC`, which a network share refuses.
        #[cfg(target_os = "macos")]
        Err(error)
            if matches!(
                error.raw_os_error(),
                Some(libc::ENOTSUP | libc::ENOTTY | libc::EINVAL)
            ) =>
        {
            Ok(rustix::fs::fsync(file)?)
        }
        flushed => flushed,
    }
}

/// Deletes the temporary files that killed processes have left in the folder of `path`. A running
/// process locks its temporary file just after creating it, so locked files are kept.
pub fn clear_litter_beside(path: &Path) {
    const TIME_TO_LOCK: Duration = Duration::from_secs(10);

    let Ok(entries) = fs::read_dir(folder_of(&link_target(path))) else { return };
    for entry in entries.flatten() {
        let name = entry.file_name().to_string_lossy().into_owned();
        if !name.starts_with(UNFINISHED[0]) || !name.ends_with(UNFINISHED[1]) {
            continue;
        }
        let Ok(metadata) = entry.metadata() else { continue };
        let age = metadata.modified().ok().and_then(|modified| modified.elapsed().ok());
        let was_locked = metadata.len() > 0 || age.is_some_and(|age| age > TIME_TO_LOCK);
        let is_unlocked = || File::open(entry.path()).is_ok_and(|file| file.try_lock().is_ok());
        if metadata.is_file() && was_locked && is_unlocked() {
            // If the file cannot be deleted now, the next write tries again.
            fs::remove_file(entry.path()).or_log("cannot remove an old temporary file");
        }
    }
}

/// Whether both paths lead to one file that exists.
pub fn is_same_file(a: &Path, b: &Path) -> bool {
    matches!((a.canonicalize(), b.canonicalize()), (Ok(a), Ok(b)) if a == b)
}

/// Turns the user's text into a file stem that is valid on every system. Returns `None` if no
/// usable characters are left.
pub fn file_stem_from(text: &str) -> Option<String> {
    /// At four bytes a character, a stem this long leaves room for an extension within the usual
    /// limit of 255 bytes.
    const MOST_LETTERS: usize = 60;

    let short: String = text.chars().take(MOST_LETTERS).collect();
    let words = allowed_on_windows(short.trim(), " ");
    // A leading dot hides a file, and a leading dash reads as a flag.
    let stem = words.trim_start_matches(['.', '-', ' ']).split_whitespace().join(" ");
    (!stem.is_empty()).then_some(stem)
}

/// Replaces what Windows does not allow in a file's name: some signs, a dot or a space at the end, and
/// the name of a device such as `NUL`.
pub fn allowed_on_windows(name: &str, replacement: &str) -> String {
    let name = name.replace(|it: char| it.is_control() || r#"/\:*?"<>|"#.contains(it), replacement);
    let stem = name.split('.').next().unwrap_or_default().trim().to_ascii_uppercase();
    let is_device = matches!(
        stem.as_bytes(),
        b"AUX"
            | b"CON"
            | b"NUL"
            | b"PRN"
            | [b'C', b'O', b'M', b'0'..=b'9']
            | [b'L', b'P', b'T', b'0'..=b'9']
    );
    match name.trim_end_matches(['.', ' ']) {
        _ if is_device => replacement.to_owned(),
        whole if whole == name => name,
        trimmed => format!("{trimmed}{replacement}"),
    }
}

fn folder_of(path: &Path) -> &Path {
    path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."))
}

/// Follows symlinks, even to a file that does not exist yet. The caller must have opened or looked
/// up `path`, which rules out a symlink loop.
fn link_target(path: &Path) -> PathBuf {
    let mut target = path.to_owned();
    while let Ok(next) = fs::read_link(&target) {
        target = target.parent().unwrap_or(Path::new("")).join(next);
    }
    target
}

/// Writes a new file into the system's temporary folder, and leaves it there for another program.
pub fn write_temporary(bytes: &[u8], suffix: &str) -> io::Result<PathBuf> {
    let mut file = tempfile::Builder::new().prefix("jewelmaze-").suffix(suffix).tempfile()?;
    file.write_all(bytes)?;
    Ok(file.keep()?.1)
}
