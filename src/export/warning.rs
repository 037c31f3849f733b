//! Warnings about an export.

use crate::maze::judge::{Breach, MAX_CASES};
use crate::words::{Message, ToMessage, msg};

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.message())]
pub enum ExportWarning {
    #[error("{}; choose another with --maze", self.message())]
    FirstMazeOnly(usize),
    TooManyCases(usize),
    PastHydroDefault(HydroBound),
    TooLittleForJava {
        megabytes: u32,
    },
    Breach {
        maze: Message,
        breach: Breach,
    },
    LeftOut(Vec<LeftOut>),
    NoJewels(usize),
    SquaresTooSmall {
        first: usize,
        others: usize,
    },
    ValuesTooSmall {
        first: usize,
        others: usize,
    },
    IntroCut {
        lines: usize,
    },
    MissingLetters(String),
}

impl ToMessage for ExportWarning {
    fn message(&self) -> Message {
        match self {
            Self::FirstMazeOnly(mazes) => msg!("export-first-maze-only", mazes),
            Self::TooManyCases(cases) => msg!("export-too-many-cases", cases, most = MAX_CASES),
            Self::PastHydroDefault(HydroBound::Files { files, most }) => {
                msg!("export-hydro-files", files, most)
            }
            Self::PastHydroDefault(HydroBound::JavaFiles { files, most }) => {
                msg!("export-hydro-java-files", files, most)
            }
            Self::PastHydroDefault(HydroBound::Megabytes { most }) => {
                msg!("export-hydro-memory", most)
            }
            Self::TooLittleForJava { megabytes } => msg!("export-domjudge-memory", megabytes),
            Self::Breach { maze, breach } => msg!("at-place", place = maze, cause = breach),
            Self::LeftOut(mazes) => msg!("export-left-out", mazes = Message::list(mazes)),
            Self::NoJewels(puzzle) => msg!("export-no-jewels", puzzle),
            Self::SquaresTooSmall { first, others } => {
                msg!("export-cells-too-small", first, others)
            }
            Self::ValuesTooSmall { first, others } => {
                msg!("export-values-too-small", first, others)
            }
            Self::IntroCut { lines } => msg!("export-intro-cut", lines),
            Self::MissingLetters(letters) => msg!("export-missing-letters", letters),
        }
    }
}

/// A default limit of Hydro that an export exceeds. Hydro refuses to judge such a problem unless
/// its administrator has raised the limit.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum HydroBound {
    Files {
        files: usize,
        most: usize,
    },
    /// Too many files for Java, which gets more time for each file and so is allowed fewer files.
    JavaFiles {
        files: usize,
        most: usize,
    },
    Megabytes {
        most: u32,
    },
}

/// A maze that was left out of a handout, identified by its title.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum LeftOut {
    Draft(Message),
    Impossible(Message),
    More(usize),
}

impl ToMessage for LeftOut {
    fn message(&self) -> Message {
        match self {
            Self::Draft(title) => msg!("left-out-draft", title),
            Self::Impossible(title) => msg!("left-out-impossible", title),
            Self::More(more) => msg!("left-out-more", more),
        }
    }
}
