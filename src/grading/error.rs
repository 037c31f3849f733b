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
    /// Even an empty program crashes.
    BrokenRuntime(CompilerOutput),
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
                msg!("test-no-program", program, cause)
            }
            Self::Start { program, cause } => msg!("test-cannot-start", program, cause),
            Self::NoCompiler(compiler) => msg!("test-no-compiler", compiler),
            Self::Compile(output) => output.beginning(),
            Self::BrokenCompiler(output) => {
                msg!("test-broken-compiler", output = output.beginning())
            }
            Self::BrokenRuntime(output) => msg!("test-broken-runtime", output = output.beginning()),
            Self::CompilerStopped => msg!("test-compiler-stopped"),
            Self::NoSandbox(cause) => msg!("sandbox-missing", cause),
            Self::Sources(cause) => cause.clone(),
            Self::BusyMachine => msg!("test-busy-machine"),
            Self::Io(cause) => msg!("test-lost-touch", cause),
            Self::Input(error) => error.message(),
            Self::Draft(error) => error.message(),
            Self::Cancelled(_) => msg!("cancelled"),
        }
    }
}
