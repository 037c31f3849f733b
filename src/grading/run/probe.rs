//! Checking that confinement works on this computer, before any solution relies on it.

use std::ffi::OsString;
use std::path::{MAIN_SEPARATOR, Path};
use std::sync::Arc;

use super::limits::Limits;
use super::program::{Place, Program};
use super::sandbox::{Policy, Role};
use super::scratch::Scratch;
use crate::cancel::Cancel;
use crate::grading::build::Build;
use crate::grading::error::GradingError;
use crate::words::{Message, excerpt, msg};

/// Runs the system's shell in the sandbox, and has it write one file inside its scratch folder and
/// one outside. Only the first write may succeed.
pub fn probe(cancel: &Cancel) -> Result<(), GradingError> {
    let scratch = Arc::new(Scratch::new()?);
    let outside = Scratch::new()?;
    // The two folders are side by side, and their own names need no quotes.
    let name = outside.path().file_name().unwrap_or_default().display();
    let write_outside = format!("echo x>..{MAIN_SEPARATOR}{name}{MAIN_SEPARATOR}probe");
    let command: Vec<OsString> = if cfg!(windows) {
        let system = std::env::var_os("SystemRoot").unwrap_or_default();
        let shell = Path::new(&system).join(r"System32\cmd.exe");
        vec![shell.into(), "/c".into(), format!("echo x>probe & {write_outside}").into()]
    } else {
        vec!["/bin/sh".into(), "-c".into(), format!("echo x>probe; {write_outside}").into()]
    };
    let policy = Some(Policy { readable: Vec::new(), role: Role::Solution });
    let place = Place { scratch: Arc::clone(&scratch), policy, tool_folders: Vec::new() };
    let limits = Limits { megabytes: 256, ..Limits::HDU };
    let shell = Program { build: Build::of(command), limits, place: Some(place) };

    let not_started = |detail: Message| msg!("sandbox-did-not-start", detail);
    let cause = match shell.run("", cancel) {
        Err(GradingError::Start { cause, .. }) => not_started(Message::text(cause)),
        Err(other) => return Err(other),
        Ok(_) if outside.path().join("probe").exists() => msg!("sandbox-leaks"),
        Ok(_) if scratch.path().join("probe").exists() => return Ok(()),
        Ok(run) => not_started(Message::Text(excerpt(run.stderr_start.trim(), 200))),
    };
    Err(GradingError::NoSandbox(cause))
}
