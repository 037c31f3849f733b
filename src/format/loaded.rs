//! The result of reading a file: its mazes, its kind and any warnings.

use super::ReadWarning;
use crate::maze::MazeSet;
use crate::words::ToMessage;

/// The largest file that is read.
pub const MAX_BYTES: usize = 64 << 20;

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
    /// The same warnings, before they were put into English.
    pub(crate) typed_warnings: Vec<ReadWarning>,
    pub(crate) extras: Option<ExtraContent>,
    /// Of a maze made elsewhere: the symbols or colours of its cells.
    pub(crate) symbols: Vec<char>,
}

impl Loaded {
    pub(super) fn new(set: MazeSet, source: Source, typed_warnings: Vec<ReadWarning>) -> Self {
        let warnings = typed_warnings.iter().map(|warning| warning.message().to_string()).collect();
        Self { set, source, warnings, typed_warnings, extras: None, symbols: Vec::new() }
    }
}

/// What a RON file holds besides its mazes, and would lose by being saved.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ExtraContent {
    Prose,
    /// Letters of a name, a note or a comment that are not UTF-8.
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
    /// Rows alone, in any symbols; the budget and the values are defaults.
    BareGrid,
    /// A picture, which gives only walls.
    Picture,
}
