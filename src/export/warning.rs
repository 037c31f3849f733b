//! Warnings about an export.

use crate::maze::judge::{Breach, MAX_CASES};
use crate::words::list;

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum ExportWarning {
    #[error("an image holds one maze, so this is the first of {0}; choose another with --maze")]
    FirstMazeOnly(usize),
    #[error("there are {0} cases in one file; the judge allows {MAX_CASES}")]
    TooManyCases(usize),
    #[error("there are {files} tests, and Hydro refuses more than {most} of one second by default")]
    TooManyFiles { files: usize, most: usize },
    #[error("{maze}: {breach}")]
    Breach { maze: String, breach: Breach },
    #[error("left out {}", list(.0))]
    LeftOut(Vec<LeftOut>),
    #[error("puzzle {0} has no jewels to collect")]
    NoJewels(usize),
    #[error("puzzle {first}{} has squares under 3 mm even on a page of its own; make it smaller", if *others > 0 { format!(" (and {others} more)") } else { String::new() })]
    SquaresTooSmall { first: usize, others: usize },
    #[error(
        "no font here has the letters \"{0}\", so each shows as ?; install a font that has them"
    )]
    MissingLetters(String),
}

/// A maze that cannot be handed to players, by its title.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum LeftOut {
    #[error("\"{0}\" (a draft)")]
    Draft(String),
    #[error("\"{0}\" (impossible)")]
    Impossible(String),
    #[error("{0} more")]
    More(usize),
}
