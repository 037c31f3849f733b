//! Systems for which no way to confine a program has been written.

use std::ffi::OsStr;
use std::io;
use std::path::Path;
use std::process::Command;

use super::Policy;

pub fn confined_command(_: &OsStr, _: &Path, _: &Policy) -> io::Result<Command> {
    Err(io::ErrorKind::Unsupported.into())
}
