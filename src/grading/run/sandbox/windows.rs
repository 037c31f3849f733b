//! Confinement on Windows. A low-integrity program can write only to low-integrity folders.
//!
//! This file labels the scratch folder. `child_windows.rs` labels the program as it starts.

use std::ffi::OsStr;
use std::io;
use std::os::windows::process::CommandExt as _;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::{Mutex, PoisonError};

use windows::Win32::System::Threading::CREATE_NO_WINDOW;

use super::Policy;

pub fn confined_command(program: &OsStr, scratch: &Path, _: &Policy) -> io::Result<Command> {
    /// The folders already labelled. Labelling takes longer than most runs, and many runs share a
    /// folder.
    static LABELLED: Mutex<Vec<PathBuf>> = Mutex::new(Vec::new());

    let mut labelled = LABELLED.lock().unwrap_or_else(PoisonError::into_inner);
    if !labelled.iter().any(|folder| folder == scratch) {
        let system = PathBuf::from(std::env::var_os("SystemRoot").unwrap_or_default());
        let labelling = Command::new(system.join(r"System32\icacls.exe"))
            .arg(scratch)
            .args(["/setintegritylevel", "(OI)(CI)low"])
            .creation_flags(CREATE_NO_WINDOW.0)
            .output()?;
        if !labelling.status.success() {
            return Err(io::Error::other(String::from_utf8_lossy(&labelling.stderr)));
        }
        labelled.push(scratch.to_owned());
    }
    Ok(Command::new(program))
}
