//! The result of reading a file: its mazes, its kind and any warnings.

use super::ReadWarning;
use crate::maze::MazeSet;
use crate::words::ToMessage;

/// The size in bytes of the largest file that is read.
pub const MAX_BYTES: usize = 64 << 20;

/// The mazes found in a file.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Loaded {
    /// The set of mazes that was read.
    pub set: MazeSet,
    /// The kind of file that the mazes were in.
    pub source: Source,
    /// Warnings for the user about how the file was read, in English.
    pub warnings: Vec<String>,
    /// The same warnings as `warnings`, in a form that can be translated.
    pub(crate) typed_warnings: Vec<ReadWarning>,
    pub(crate) extras: Option<ExtraContent>,
    /// The symbols or colours of the cells of an imported foreign maze. Empty for other files.
    pub(crate) symbols: Vec<char>,
}

impl Loaded {
    pub(super) fn new(set: MazeSet, source: Source, typed_warnings: Vec<ReadWarning>) -> Self {
        let warnings = typed_warnings.iter().map(|warning| warning.message().to_string()).collect();
        Self { set, source, warnings, typed_warnings, extras: None, symbols: Vec::new() }
    }
}

/// Content that a RON file holds besides its mazes, and that saving would lose.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ExtraContent {
    Prose,
    /// A name, a note or a comment has bytes that are not valid UTF-8.
    Undecoded,
}

impl std::fmt::Display for ExtraContent {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str(match self {
            Self::Undecoded => "its letters that are not UTF-8",
            Self::Prose => "the text around its mazes",
        })
    }
}

/// The kinds of file that hold mazes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Source {
    /// The editor's own format.
    Ron,
    /// The judge's input.
    Judge,
    /// A grid of rows with no header, in any symbols. The budget and the values are defaults.
    BareGrid,
    /// An image of a maze. The budget and the values are defaults.
    Picture,
}
