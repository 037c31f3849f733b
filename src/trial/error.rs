//! Why a program could not be tried.

use crate::cancel::Cancelled;
use crate::format::WriteError;

#[derive(Debug, thiserror::Error)]
pub enum TrialError {
    #[error(
        "cannot run {program}: {cause}; give the path of a compiled program, such as ./solution"
    )]
    Start { program: String, cause: std::io::Error },
    #[error("lost touch with the program: {0}")]
    Io(#[from] std::io::Error),
    #[error(transparent)]
    Input(#[from] WriteError),
    #[error(transparent)]
    Cancelled(#[from] Cancelled),
}
