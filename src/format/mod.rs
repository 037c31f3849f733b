//! Bytes to mazes and back.

pub mod disk;
mod encoding;
mod error;
mod export;
pub mod judge;
mod png;
mod ron_file;
mod ron_size;
mod ron_tidy;
mod svg;
#[cfg(test)]
mod tests;
mod tidy;

pub use error::{ReadError, WriteError};
pub use export::{Export, ExportOptions};
pub use judge::{write_judge_input, write_judge_output};
pub use png::rasterize;
pub use ron_file::write_ron;
pub use tidy::plain_text;

use crate::maze::MazeSet;

/// The largest file that is read.
pub const MAX_BYTES: usize = 64 << 20;

pub const REGULAR_FONT: &[u8] = include_bytes!("../../assets/fonts/Inter-Regular.otf");
pub const BOLD_FONT: &[u8] = include_bytes!("../../assets/fonts/Inter-SemiBold.otf");

/// The mazes found in a file.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Loaded {
    /// The mazes.
    pub set: MazeSet,
    /// What kind of text they were in.
    pub source: Source,
    /// Anything that was read but that the user should know of.
    pub warnings: Vec<String>,
    pub(crate) extras: Option<Extras>,
}

/// What a RON file holds besides its mazes, and would lose by being saved.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Extras {
    Comments,
    Prose,
}

/// The kinds of text that hold mazes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Source {
    /// The editor's own format.
    Ron,
    /// The judge's input.
    Judge,
    /// Rows alone; the budget and the values are defaults.
    BareGrid,
}

/// Reads RON, the judge's input or a bare grid, in any common encoding and among any prose.
///
/// # Errors
/// If the bytes hold no maze, are ambiguous or mistyped, or pass the limits.
pub fn read(bytes: &[u8]) -> Result<Loaded, ReadError> {
    if bytes.len() > MAX_BYTES {
        return Err(ReadError::too_large());
    }
    read_text(&encoding::decode(bytes)?)
}

/// Like [`read`], with no limit on the length.
pub fn read_text(text: &str) -> Result<Loaded, ReadError> {
    if text.trim().is_empty() {
        return Err(ReadError::new("it is empty; there is no maze to read"));
    }
    match ron_tidy::find_start(text) {
        Some(start) => ron_file::read(text, start),
        None => judge::read(&tidy::plain_text(text)),
    }
}
