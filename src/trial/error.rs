//! The errors that keep a solution from being tested.

use crate::cancel::Cancelled;
use crate::format::{DraftError, WriteError};
use crate::words::{Message, ToMessage, msg};

#[derive(Debug, thiserror::Error)]
#[error("{}", self.message())]
pub enum TrialError {
    Start { program: String, cause: std::io::Error },
    NoCompiler(&'static str),
    Compile(String),
    Io(#[from] std::io::Error),
    Input(#[from] WriteError),
    Draft(#[from] DraftError),
    Cancelled(#[from] Cancelled),
}

impl ToMessage for TrialError {
    fn message(&self) -> Message {
        match self {
            Self::Start { program, cause } if cause.kind() == std::io::ErrorKind::NotFound => {
                msg!("trial-no-program", program, cause)
            }
            Self::Start { program, cause } => msg!("trial-cannot-start", program, cause),
            Self::NoCompiler(compiler) => msg!("trial-no-compiler", compiler),
            Self::Compile(output) => msg!("trial-compile-error", output),
            Self::Io(cause) => msg!("trial-lost-touch", cause),
            Self::Input(error) => error.message(),
            Self::Draft(error) => error.message(),
            Self::Cancelled(_) => msg!("cancelled"),
        }
    }
}
