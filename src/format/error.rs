//! The errors of reading and writing mazes.

use std::fmt;
use std::path::Path;

use crate::maze::{LimitError, Missing};

/// Why a text could not be read: where, what, and how to mend it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ReadError {
    file: Option<String>,
    case: Option<usize>,
    line: Option<usize>,
    column: Option<usize>,
    cause: String,
}

impl ReadError {
    /// The line at fault, counted from 1.
    pub fn line(&self) -> Option<usize> {
        self.line
    }

    pub(crate) fn new(cause: impl fmt::Display) -> Self {
        Self { file: None, case: None, line: None, column: None, cause: cause.to_string() }
    }

    pub(crate) fn too_large() -> Self {
        Self::new("it is larger than the limit of 64 MiB; split it into several files")
    }

    pub(crate) fn on_line(line: usize, cause: impl fmt::Display) -> Self {
        Self { line: Some(line), ..Self::new(cause) }
    }

    pub(crate) fn with_remark(self, remark: &str) -> Self {
        Self { cause: format!("{} ({remark})", self.cause), ..self }
    }

    pub(crate) fn at_column(self, column: usize) -> Self {
        Self { column: Some(column), ..self }
    }

    pub(crate) fn in_case(self, number: usize) -> Self {
        Self { case: Some(number), ..self }
    }

    pub(crate) fn in_file(self, path: &Path) -> Self {
        Self { file: Some(path.display().to_string()), ..self }
    }
}

impl fmt::Display for ReadError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(file) = &self.file {
            write!(f, "{file}: ")?;
        }
        let parts = [("case", self.case), ("line", self.line), ("column", self.column)];
        let known = |(part, number): (_, Option<usize>)| Some(format!("{part} {}", number?));
        let place: Vec<String> = parts.into_iter().filter_map(known).collect();
        if !place.is_empty() {
            write!(f, "{}: ", place.join(", "))?;
        }
        f.write_str(&self.cause)
    }
}

impl std::error::Error for ReadError {}

impl From<LimitError> for ReadError {
    fn from(error: LimitError) -> Self {
        Self::new(error)
    }
}

/// Why mazes could not be put into a format.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum WriteError {
    /// The judge's formats cannot hold a maze without a start or an exit.
    #[error("{maze} is a draft: {missing}; place one first")]
    Draft {
        /// Its number and name.
        maze: String,
        /// What it lacks.
        missing: Missing,
    },
    /// The file would be too large to open again.
    #[error("the file would pass the limit of 64 MiB; split the set or shorten its notes")]
    TooLarge,
    /// A page or a booklet would have no puzzle in it.
    #[error(
        "no maze here can be played; each needs a start, an exit and a way between them within its budget"
    )]
    NothingToPlay,
    /// An image or archive could not be encoded.
    #[error("{0}")]
    Encoding(String),
}

impl WriteError {
    pub(crate) fn encoding(error: impl fmt::Display) -> Self {
        Self::Encoding(error.to_string())
    }
}
