//! The file that a document came from, and whether something else has changed it since.

use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};

use crate::format::foreign::ForeignMaze;
use crate::format::{self, FileContent, Loaded, ReadError, Source, disk};
use crate::maze::MazeSet;
use crate::words::{Message, ToMessage, msg};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct DocumentFile {
    pub path: PathBuf,
    /// Whether the file holds only RON. Save overwrites only such a file, since any other file
    /// would lose its format or its surrounding text.
    pub is_ron: bool,
    /// The hash of the file's content. Modification times are not used, since they are coarse and
    /// can change when the content does not. A version 1 recovery file has no hash, so its
    /// document's file counts as changed and Save asks first.
    #[serde(default, rename = "xxh3")]
    fingerprint: Option<Fingerprint>,
}

/// The XXH3 hash of a file's content. The algorithm has a fixed specification, so hashes are safe
/// to store.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Fingerprint(u64);

impl Fingerprint {
    fn of(bytes: &[u8]) -> Self {
        Self(xxhash_rust::xxh3::xxh3_64(bytes))
    }
}

/// How the file at a document's path compares with what was last read or written there.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum OnDisk {
    Same,
    /// The file has changed. The new fingerprint is `None` if the file cannot be read.
    Changed(Option<Fingerprint>),
    Missing,
}

pub struct Opened {
    pub loaded: Loaded,
    pub origin: DocumentFile,
}

pub enum Found {
    Opened(Opened),
    ForeignMaze(ForeignMaze),
}

impl DocumentFile {
    /// Opens a file that has been opened before. A maze in foreign symbols is an error here, so the
    /// user is never asked how to import it.
    pub fn reopen(path: &Path) -> Result<Opened, ReadError> {
        match Self::open(path)? {
            Found::Opened(opened) => Ok(opened),
            Found::ForeignMaze(_) => {
                Err(ReadError::new(msg!("now-in-other-symbols")).in_file(path))
            }
        }
    }

    pub fn open(path: &Path) -> Result<Found, ReadError> {
        let bytes = disk::read_file(path)?;
        let content = format::examine(&bytes).and_then(FileContent::with_bare_grid_read);
        let loaded = match content.map_err(|error| error.in_file(path))? {
            FileContent::Mazes(loaded) => loaded,
            FileContent::ForeignMaze(foreign) => return Ok(Found::ForeignMaze(foreign)),
        };
        let is_ron = loaded.source == Source::Ron && loaded.extras.is_none();
        Ok(Found::Opened(Opened {
            origin: Self::new(path, is_ron && path.is_file(), &bytes),
            loaded,
        }))
    }

    pub fn save(path: &Path, set: &MazeSet) -> Result<Self, Message> {
        let bytes = format::ron_within_limit(set).map_err(|error| error.message())?.into_bytes();
        disk::write(path, &bytes).map_err(|error| error.message())?;
        Ok(Self::new(path, true, &bytes))
    }

    pub fn look(&self) -> OnDisk {
        // A pipe counts as missing: it stores nothing, and reading it again would block for ever.
        if !self.path.is_file() {
            return OnDisk::Missing;
        }
        match disk::read_file(&self.path).map(|bytes| Fingerprint::of(&bytes)) {
            Ok(now) if Some(now) == self.fingerprint => OnDisk::Same,
            now => OnDisk::Changed(now.ok()),
        }
    }

    pub fn file_name(&self) -> String {
        self.path.file_name().unwrap_or_default().display().to_string()
    }

    fn new(path: &Path, is_ron: bool, bytes: &[u8]) -> Self {
        let path = std::path::absolute(path).unwrap_or_else(|_| path.to_owned());
        Self { path, is_ron, fingerprint: Some(Fingerprint::of(bytes)) }
    }
}
