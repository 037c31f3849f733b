//! The checksums of the text files that jewelmaze has written. Such a file cannot show who wrote
//! it, so its checksum is the only sign that nobody has edited it since.

use std::fs::{self, File};
use std::io::{self, BufRead as _, BufReader, Read as _, Seek as _, SeekFrom, Write as _};
use std::path::{Path, PathBuf};

use xxhash_rust::xxh3::xxh3_64;

use super::disk::{self, SaveError};
use crate::logging::OrLog as _;

/// The kinds of output file that people edit by hand.
const EDITED_BY_HAND: [&str; 5] = ["in", "txt", "out", "ans", "csv"];
/// At least this many of the newest checksums are kept, and at most twice as many.
const LEAST_KEPT: usize = 10_000;
const BYTES_PER_LINE: usize = 17;

/// A file of checksums in the data folder, with one on each line and the newest last.
pub struct WriteLog {
    data_folder: PathBuf,
}

impl WriteLog {
    pub fn in_folder(data_folder: &Path) -> Self {
        Self { data_folder: data_folder.to_owned() }
    }

    /// Replaces the file at `path`, and records its checksum if people edit such files.
    pub fn write(&self, path: &Path, bytes: &[u8]) -> Result<(), SaveError> {
        disk::write(path, bytes)?;
        if is_edited_by_hand(path) {
            // A missing checksum loses nothing: the file then counts as the user's work.
            self.record(&checksum(bytes)).or_log("cannot record a written file");
        }
        Ok(())
    }

    /// Whether `path` is a file that people edit by hand, and holds text that jewelmaze did not
    /// write.
    pub fn holds_users_text(&self, path: &Path) -> bool {
        if !is_edited_by_hand(path) || !path.is_file() {
            return false;
        }
        match disk::read_file(path) {
            Ok(bytes) => !bytes.trim_ascii().is_empty() && !self.contains(&checksum(&bytes)),
            Err(_) => true,
        }
    }

    fn path(&self) -> PathBuf {
        self.data_folder.join("written-files")
    }

    fn contains(&self, checksum: &str) -> bool {
        let Ok(file) = File::open(self.path()) else { return false };
        // A file system without locks can still be read.
        file.lock_shared().or_log("cannot lock the list of written files");
        BufReader::new(file).lines().map_while(Result::ok).any(|line| line == checksum)
    }

    fn record(&self, checksum: &str) -> io::Result<()> {
        fs::create_dir_all(&self.data_folder)?;
        let mut file = File::options()
            .read(true)
            .write(true)
            .create(true)
            .truncate(false)
            .open(self.path())?;
        // The lock keeps commands that run side by side from dropping each other's lines.
        file.lock().or_log("cannot lock the list of written files");
        let mut text = Vec::new();
        if file.metadata()?.len() >= (2 * LEAST_KEPT * BYTES_PER_LINE) as u64 {
            file.seek(SeekFrom::End(-((LEAST_KEPT * BYTES_PER_LINE) as i64)))?;
            file.read_to_end(&mut text)?;
            file.set_len(0)?;
        }
        writeln!(text, "{checksum}")?;
        file.seek(SeekFrom::End(0))?;
        file.write_all(&text)
    }
}

fn is_edited_by_hand(path: &Path) -> bool {
    let extension = path.extension().unwrap_or_default();
    EDITED_BY_HAND.iter().any(|known| extension.eq_ignore_ascii_case(known))
}

fn checksum(bytes: &[u8]) -> String {
    format!("{:016x}", xxh3_64(bytes))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_full_log_forgets_its_oldest_half() {
        let folder = tempfile::tempdir().unwrap();
        let log = WriteLog::in_folder(folder.path());
        let numbered = |number: usize| checksum(&number.to_le_bytes());
        for number in 0..=2 * LEAST_KEPT {
            log.record(&numbered(number)).unwrap();
        }
        assert!(!log.contains(&numbered(LEAST_KEPT - 1)));
        assert!(log.contains(&numbered(LEAST_KEPT)));
        assert!(log.contains(&numbered(2 * LEAST_KEPT)));
    }
}
