//! The fallback for systems that have no sandbox: confining a program always fails.

use std::ffi::OsStr;
use std::io;
use std::path::Path;
use std::process::Command;

use super::Policy;

pub fn confined_command(_: &OsStr, _: &Path, _: &Policy) -> io::Result<Command> {
    Err(io::ErrorKind::Unsupported.into())
}
