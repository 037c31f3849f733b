//! The errors that keep a solution from being tested.

use crate::cancel::Cancelled;
use crate::format::WriteError;

#[derive(Debug, thiserror::Error)]
pub enum TrialError {
    #[error(
        "cannot run {program}: {cause}; give the path of a source file or a program, such as ./solution"
    )]
    Start { program: String, cause: std::io::Error },
    #[error("{0} is not on the PATH; install it, or give a program that is compiled already")]
    NoCompiler(&'static str),
    #[error("compile error\n{0}")]
    Compile(String),
    #[error("lost touch with the program: {0}")]
    Io(#[from] std::io::Error),
    #[error(transparent)]
    Input(#[from] WriteError),
    #[error(transparent)]
    Cancelled(#[from] Cancelled),
}
