//! The file that a document came from, and whether something else has changed it since.

use std::hash::{BuildHasher as _, BuildHasherDefault, DefaultHasher};
use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};

use crate::format::{self, Export, ExportOptions, Extras, Loaded, ReadError, Source, disk};
use crate::maze::MazeSet;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Origin {
    pub path: PathBuf,
    /// Only a file of RON alone may be saved over; any other would lose its form or its prose.
    pub is_ron: bool,
    /// Of the content, since times are coarse and change when nothing else does.
    fingerprint: Fingerprint,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Fingerprint(u64);

impl Fingerprint {
    fn of(bytes: &[u8]) -> Self {
        Self(BuildHasherDefault::<DefaultHasher>::default().hash_one(bytes))
    }
}

pub struct Opened {
    pub loaded: Loaded,
    pub origin: Origin,
}

impl Origin {
    pub fn open(path: &Path) -> Result<Opened, ReadError> {
        let bytes = disk::read_file(path)?;
        let loaded = format::read(&bytes).map_err(|error| error.in_file(path))?;
        Ok(Opened {
            origin: Self::new(
                path,
                loaded.source == Source::Ron && loaded.extras != Some(Extras::Prose),
                &bytes,
            ),
            loaded,
        })
    }

    pub fn save(path: &Path, set: &MazeSet) -> Result<Self, Box<dyn std::error::Error>> {
        let bytes = Export::Ron.bytes(set, &ExportOptions::default())?;
        disk::write(path, &bytes)?;
        Ok(Self::new(path, true, &bytes))
    }

    /// Names the file's new content, if it has any. A file that has gone is no conflict.
    pub fn change_on_disk(&self) -> Option<Fingerprint> {
        // Reading a pipe again would wait for ever.
        let bytes = self.path.is_file().then(|| disk::read_file(&self.path))?.ok()?;
        Some(Fingerprint::of(&bytes)).filter(|&now| now != self.fingerprint)
    }

    /// Takes what the file holds now as known, because we wrote it.
    pub fn accept_change(&mut self) {
        self.fingerprint = self.change_on_disk().unwrap_or(self.fingerprint);
    }

    pub fn file_name(&self) -> String {
        self.path.file_name().unwrap_or_default().display().to_string()
    }

    fn new(path: &Path, is_ron: bool, bytes: &[u8]) -> Self {
        let path = std::path::absolute(path).unwrap_or_else(|_| path.to_owned());
        Self { path, is_ron, fingerprint: Fingerprint::of(bytes) }
    }
}
