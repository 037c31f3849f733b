//! The folder in which a solution is compiled and run.

use std::collections::BTreeMap;
use std::fs::{File, Metadata, Permissions};
use std::io::{self, Write as _};
use std::path::{Path, PathBuf};
use std::sync::OnceLock;
use std::time::{Duration, SystemTime};

use tempfile::TempDir;
use walkdir::WalkDir;

use crate::logging::OrLog as _;

/// The most bytes that a solution may write in one run, or a compiler in total.
pub const MOST_WRITTEN_BYTES: u64 = 64 << 20;

/// The least size that a file counts as, because an empty file takes disk space too.
const BLOCK_BYTES: u64 = 4096;

/// A temporary folder, which is deleted when this value is dropped.
#[derive(Debug)]
pub struct Scratch {
    folder: TempDir,
    /// What the folder held once the solution had been compiled. A folder sorts before its files.
    built: OnceLock<BTreeMap<PathBuf, Built>>,
}

#[derive(Debug)]
enum Built {
    Folder,
    File { bytes: Vec<u8>, permissions: Permissions },
}

/// Returns the date that each built file is given. Any write changes it, however soon it comes.
fn build_date() -> SystemTime {
    SystemTime::UNIX_EPOCH + Duration::from_secs(1_000_000_000)
}

fn set_build_date(path: &Path) -> io::Result<()> {
    // Linux cannot start a program that is open for writing, and only Windows needs it to be.
    File::options().read(true).write(cfg!(windows)).open(path)?.set_modified(build_date())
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
    pub fn finish_building(&self) -> io::Result<()> {
        let mut built = BTreeMap::new();
        for entry in self.entries().flatten() {
            let path = entry.path();
            let content = if entry.file_type().is_dir() {
                Built::Folder
            } else {
                set_build_date(path)?;
                let permissions = path.metadata()?.permissions();
                Built::File { bytes: std::fs::read(path)?, permissions }
            };
            built.insert(path.to_owned(), content);
        }
        self.built.get_or_init(|| built);
        Ok(())
    }

    pub fn is_too_full(&self) -> bool {
        let mut bytes = 0;
        self.entries().any(|entry| {
            bytes += match entry {
                Ok(entry) if self.is_as_built(entry.path()) => 0,
                Ok(entry) => entry.metadata().map_or(0, |file| file.len()).max(BLOCK_BYTES),
                // A folder that cannot be listed might hold any amount.
                Err(error) if error.io_error().is_some_and(is_denial) => MOST_WRITTEN_BYTES,
                Err(_) => 0,
            };
            bytes >= MOST_WRITTEN_BYTES
        })
    }

    /// Undoes what a run has done to the folder, so that the next run starts as on a judge.
    pub fn restore(&self) -> io::Result<()> {
        let Some(built) = self.built.get() else { return Ok(()) };
        self.clear(self.path());
        for (path, content) in built.iter().filter(|(path, _)| !self.is_as_built(path)) {
            match content {
                Built::Folder => std::fs::create_dir(path)?,
                Built::File { bytes, permissions } => {
                    // A new file is asked for, so that no link that the run has left is followed.
                    File::create_new(path)?.write_all(bytes)?;
                    std::fs::set_permissions(path, permissions.clone())?;
                    set_build_date(path)?;
                }
            }
        }
        Ok(())
    }

    fn entries(&self) -> walkdir::IntoIter {
        WalkDir::new(self.path()).into_iter()
    }

    fn is_as_built(&self, path: &Path) -> bool {
        let is_same = |built: &Built, now: Metadata| match built {
            Built::Folder => now.is_dir(),
            Built::File { bytes, .. } => {
                now.is_file()
                    && now.len() == bytes.len() as u64
                    && now.modified().is_ok_and(|date| date == build_date())
            }
        };
        let built = self.built.get().and_then(|built| built.get(path));
        built.is_some_and(|built| path.symlink_metadata().is_ok_and(|now| is_same(built, now)))
    }

    /// Deletes everything in `folder` that is not as the build left it. Anything that cannot be deleted
    /// now is tried again when the scratch folder is dropped.
    fn clear(&self, folder: &Path) {
        // A solution can make a folder that its owner may not list.
        #[cfg(unix)]
        std::fs::set_permissions(folder, std::os::unix::fs::PermissionsExt::from_mode(0o700))
            .or_log("cannot open up a scratch folder");
        for entry in std::fs::read_dir(folder).into_iter().flatten().flatten() {
            let path = entry.path();
            let is_folder = entry.file_type().is_ok_and(|kind| kind.is_dir());
            if is_folder {
                self.clear(&path);
            }
            if !self.is_as_built(&path) {
                if is_folder { std::fs::remove_dir(path) } else { std::fs::remove_file(path) }
                    .or_log("cannot clear a scratch folder");
            }
        }
    }
}

fn is_denial(error: &io::Error) -> bool {
    error.kind() == io::ErrorKind::PermissionDenied
}
