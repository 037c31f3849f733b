//! The errors that keep a solution from being tested.

use crate::cancel::Cancelled;
use crate::format::{DraftError, WriteError};
use crate::grading::build::CompilerOutput;
use crate::words::{Message, ToMessage, msg};

#[derive(Debug, thiserror::Error)]
#[error("{}", self.message())]
pub enum GradingError {
    Start {
        program: String,
        cause: std::io::Error,
    },
    NoCompiler(&'static str),
    Compile(CompilerOutput),
    /// The compiler fails even on an empty program.
    BrokenCompiler(CompilerOutput),
    CompilerStopped,
    /// Solutions cannot be sandboxed on this computer. The message says why.
    NoSandbox(Message),
    /// The solution's files cannot be read, or are not one program.
    Sources(Message),
    BusyMachine,
    Io(#[from] std::io::Error),
    Input(#[from] WriteError),
    Draft(#[from] DraftError),
    Cancelled(#[from] Cancelled),
}

impl ToMessage for GradingError {
    fn message(&self) -> Message {
        match self {
            Self::Start { program, cause } if cause.kind() == std::io::ErrorKind::NotFound => {
                msg!("trial-no-program", program, cause)
            }
            Self::Start { program, cause } => msg!("trial-cannot-start", program, cause),
            Self::NoCompiler(compiler) => msg!("trial-no-compiler", compiler),
            Self::Compile(output) => output.beginning(),
            Self::BrokenCompiler(output) => {
                msg!("trial-broken-compiler", output = output.beginning())
            }
            Self::CompilerStopped => msg!("trial-compiler-stopped"),
            Self::NoSandbox(cause) => msg!("sandbox-missing", cause),
            Self::Sources(cause) => cause.clone(),
            Self::BusyMachine => msg!("trial-busy-machine"),
            Self::Io(cause) => msg!("trial-lost-touch", cause),
            Self::Input(error) => error.message(),
            Self::Draft(error) => error.message(),
            Self::Cancelled(_) => msg!("cancelled"),
        }
    }
}
