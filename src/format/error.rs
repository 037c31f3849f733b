//! The errors of reading and writing mazes.

use std::fmt;
use std::path::Path;

use crate::maze::{LimitError, Missing};
use crate::words::{Message, ToMessage, msg};

/// An error in reading a file: where the problem is, what it is, and how to fix it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ReadError {
    file: Option<String>,
    case: Option<usize>,
    line: Option<usize>,
    column: Option<usize>,
    cause: Box<Message>,
}

impl ReadError {
    /// The line at fault, counted from 1.
    pub fn line(&self) -> Option<usize> {
        self.line
    }

    pub(crate) fn new(cause: impl ToMessage) -> Self {
        Self { file: None, case: None, line: None, column: None, cause: cause.message().into() }
    }

    pub(crate) fn too_large() -> Self {
        Self::new(msg!("read-too-large"))
    }

    pub(crate) fn on_line(line: impl Into<Option<usize>>, cause: impl ToMessage) -> Self {
        Self { line: line.into(), ..Self::new(cause) }
    }

    pub(crate) fn with_undecoded_letters(self) -> Self {
        self.with_remark(msg!("save-as-utf-8"))
    }

    /// Appends a remark that may explain the error.
    pub(crate) fn with_remark(self, remark: impl ToMessage) -> Self {
        Self { cause: msg!("read-error-with-remark", cause = *self.cause, remark).into(), ..self }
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

impl ToMessage for ReadError {
    fn message(&self) -> Message {
        let places = [
            self.case.map(|case| msg!("place-case", case)),
            self.line.map(|line| msg!("place-line", line)),
            self.column.map(|column| msg!("place-column", column)),
        ];
        let place =
            places.into_iter().flatten().reduce(|wide, narrow| msg!("place-within", wide, narrow));
        let places = place.into_iter().chain(self.file.as_ref().map(ToMessage::message));
        places.fold(self.cause.message(), |cause, place| msg!("at-place", place, cause))
    }

    /// Formats the error as a sentence, without capitalising the file name that it begins with.
    fn sentence(&self) -> Message {
        let sentence = msg!("sentence", clause = Self { file: None, ..self.clone() });
        self.file.iter().fold(sentence, |cause, place| msg!("at-place", place, cause))
    }
}

impl fmt::Display for ReadError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.message().fmt(f)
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
    #[error("{}", self.message())]
    Draft {
        /// The number and name of the incomplete maze.
        maze: String,
        /// The markers that the maze lacks.
        missing: Missing,
    },
    /// The file would be too large to open again.
    #[error("{}", self.message())]
    TooLarge,
    /// A page or a booklet would have no puzzle in it.
    #[error("{}", self.message())]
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

impl ToMessage for WriteError {
    fn message(&self) -> Message {
        match self {
            Self::Draft { maze, missing } => msg!("write-draft", maze, missing),
            Self::TooLarge => msg!("write-too-large"),
            Self::NothingToPlay => msg!("write-nothing-to-play"),
            Self::Encoding(detail) => msg!("write-encoding", detail),
        }
    }
}

/// The same error as [`WriteError::Draft`], but with the maze's label still translatable.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.message())]
pub struct DraftError {
    pub maze: Message,
    pub missing: Missing,
}

impl ToMessage for DraftError {
    fn message(&self) -> Message {
        msg!("write-draft", maze = self.maze, missing = self.missing)
    }
}

impl From<DraftError> for WriteError {
    fn from(DraftError { maze, missing }: DraftError) -> Self {
        Self::Draft { maze: maze.to_string(), missing }
    }
}
