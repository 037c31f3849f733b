//! Printing that survives a closed pipe, progress, and Ctrl+C.

use std::fmt::Display;
use std::io::{self, ErrorKind, IsTerminal as _, Write as _};
use std::time::{Duration, Instant};

use crate::cancel::Cancel;

/// Whoever is at the other end of standard output.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Reader {
    Listening,
    Gone,
}

/// Writes a result. A reader that has gone, such as `head`, is no error and changes no exit status.
pub fn print(text: impl AsRef<[u8]>) -> io::Result<Reader> {
    let mut stdout = io::stdout().lock();
    match stdout.write_all(text.as_ref()).and_then(|()| stdout.flush()) {
        Err(error) if error.kind() == ErrorKind::BrokenPipe => Ok(Reader::Gone),
        result => result.map(|()| Reader::Listening),
    }
}

/// Writes a line to standard error; if that fails there is nowhere left to say so.
pub fn note(line: impl Display) {
    writeln!(io::stderr(), "{line}").ok();
}

pub fn announce_seed() -> u64 {
    let seed = crate::random::fresh_seed();
    note(format_args!("using --seed {seed}"));
    seed
}

/// Turns Ctrl+C into a request to stop, so that the user's program is stopped with us.
pub fn cancel_on_interrupt() -> Result<Cancel, ctrlc::Error> {
    let cancel = Cancel::default();
    let handle = cancel.clone();
    ctrlc::set_handler(move || handle.request()).map(|()| cancel)
}

/// One line on a terminal, rewritten as work goes on and wiped at the end.
pub struct Progress {
    shown_at: Instant,
    width: usize,
}

impl Progress {
    pub fn new() -> Self {
        Self { shown_at: Instant::now(), width: 0 }
    }

    pub fn show(&mut self, line: impl Display) {
        if self.shown_at.elapsed() > Duration::from_millis(100) && io::stderr().is_terminal() {
            self.clear();
            let line = format!("{line} (Ctrl+C stops)");
            write!(io::stderr(), "{line}").ok();
            (self.shown_at, self.width) = (Instant::now(), line.len());
        }
    }

    pub fn clear(&mut self) {
        if self.width > 0 {
            write!(io::stderr(), "\r{}\r", " ".repeat(std::mem::take(&mut self.width))).ok();
        }
    }
}

impl Drop for Progress {
    fn drop(&mut self) {
        self.clear();
    }
}

/// On Windows the program has no console of its own, so it borrows the one it was started from.
#[cfg(windows)]
#[expect(unsafe_code, reason = "the standard library has no way to attach to a console")]
pub fn attach() {
    const PARENT_PROCESS: u32 = u32::MAX;

    #[link(name = "kernel32")]
    unsafe extern "system" {
        // Takes no pointer, and merely fails where there is no such console.
        safe fn AttachConsole(process: u32) -> i32;
    }
    AttachConsole(PARENT_PROCESS);
}

#[cfg(not(windows))]
pub fn attach() {}
