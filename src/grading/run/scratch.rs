//! The folder in which a solution is compiled and run.

use std::collections::HashSet;
use std::io;
use std::path::{Path, PathBuf};
use std::sync::OnceLock;

use tempfile::TempDir;
use walkdir::{DirEntry, WalkDir};

/// The most bytes that a solution may write in one run, or a compiler in total.
pub const MOST_WRITTEN_BYTES: u64 = 64 << 20;

/// The least size that a file counts as, because an empty file takes disk space too.
const BLOCK_BYTES: u64 = 4096;

/// A temporary folder, which is deleted when this value is dropped.
#[derive(Debug)]
pub struct Scratch {
    folder: TempDir,
    /// The paths that the folder held once the solution had been compiled.
    built: OnceLock<HashSet<PathBuf>>,
}

impl Scratch {
    pub fn new() -> io::Result<Self> {
        Ok(Self { folder: TempDir::with_prefix("jewelmaze-")?, built: OnceLock::new() })
    }

    pub fn path(&self) -> &Path {
        self.folder.path()
    }

    /// Writes a file at the relative path `name`, creating its folders as needed.
    pub fn write(&self, name: impl AsRef<Path>, content: impl AsRef<[u8]>) -> io::Result<()> {
        let path = self.path().join(name);
        std::fs::create_dir_all(path.parent().unwrap_or(self.path()))?;
        std::fs::write(path, content)
    }

    /// Records the folder's contents, so that anything added later counts as the output of a run.
    pub fn finish_building(&self) {
        self.built.get_or_init(|| self.entries().flatten().map(DirEntry::into_path).collect());
    }

    pub fn is_too_full(&self) -> bool {
        let mut bytes = 0;
        self.entries().any(|entry| {
            bytes += match entry {
                Ok(entry) if self.was_built(entry.path()) => 0,
                Ok(entry) => entry.metadata().map_or(0, |file| file.len()).max(BLOCK_BYTES),
                // A folder that cannot be listed might hold any amount.
                Err(error) if error.io_error().is_some_and(is_denial) => MOST_WRITTEN_BYTES,
                Err(_) => 0,
            };
            bytes >= MOST_WRITTEN_BYTES
        })
    }

    /// Deletes what a run has left, so that the next run starts as on a judge.
    pub fn clear_last_run(&self) {
        if self.built.get().is_some() {
            self.clear(self.path());
        }
    }

    fn entries(&self) -> walkdir::IntoIter {
        WalkDir::new(self.path()).into_iter()
    }

    fn was_built(&self, path: &Path) -> bool {
        self.built.get().is_some_and(|built| built.contains(path))
    }

    /// Deletes everything in `folder` that the build did not make. Anything that cannot be deleted
    /// now is tried again when the scratch folder is dropped.
    fn clear(&self, folder: &Path) {
        // A solution can make a folder that its owner may not list.
        #[cfg(unix)]
        std::fs::set_permissions(folder, std::os::unix::fs::PermissionsExt::from_mode(0o700)).ok();
        for entry in std::fs::read_dir(folder).into_iter().flatten().flatten() {
            let path = entry.path();
            let is_folder = entry.file_type().is_ok_and(|kind| kind.is_dir());
            if is_folder {
                self.clear(&path);
            }
            if !self.was_built(&path) {
                if is_folder { std::fs::remove_dir(path) } else { std::fs::remove_file(path) }.ok();
            }
        }
    }
}

fn is_denial(error: &io::Error) -> bool {
    error.kind() == io::ErrorKind::PermissionDenied
}
