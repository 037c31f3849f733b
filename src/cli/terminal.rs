//! Terminal support: printing that survives a closed pipe, progress bars, and Ctrl+C handling.

use std::fmt::Display;
use std::io::{self, ErrorKind, Write as _};

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

use crate::cancel::Cancel;

/// Whether the program that reads standard output is still there.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum PipeState {
    Listening,
    Gone,
}

/// Writes to standard output. A closed pipe, as after `head`, is not an error and does not change
/// the exit status.
pub fn print(text: impl AsRef<[u8]>) -> io::Result<PipeState> {
    let mut stdout = io::stdout().lock();
    match stdout.write_all(text.as_ref()).and_then(|()| stdout.flush()) {
        Err(error) if error.kind() == ErrorKind::BrokenPipe => Ok(PipeState::Gone),
        result => result.map(|()| PipeState::Listening),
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
pub fn cancel_on_interrupt() -> io::Result<Cancel> {
    let cancel = Cancel::default();
    let handle = cancel.clone();
    crate::signals::on_request_to_end(move || handle.request()).map(|()| cancel)
}

/// Makes a progress bar on standard error, if that is a terminal. The bar is erased when dropped.
pub fn progress_bar(length: usize, noun: &str) -> ProgressBar {
    let template = "{msg} {pos} of {len} {wide_bar} Ctrl+C stops";
    styled(ProgressBar::new(length as u64), template).with_message(noun.to_owned())
}

/// Makes a spinner, which is like [`progress_bar`] but for work of unknown length.
pub fn spinner() -> ProgressBar {
    styled(ProgressBar::new_spinner(), "{spinner} {wide_msg} Ctrl+C stops")
}

fn styled(bar: ProgressBar, template: &str) -> ProgressBar {
    let style = ProgressStyle::with_template(template).expect("the templates are constants");
    bar.with_style(style).with_finish(ProgressFinish::AndClear)
}

/// Attaches to the parent's console, because on Windows the program has no console of its own.
#[cfg(windows)]
#[expect(unsafe_code, reason = "the standard library has no way to attach to a console")]
pub fn attach() {
    use windows::Win32::System::Console::{ATTACH_PARENT_PROCESS, AttachConsole};

    // SAFETY: the call takes no pointer, and merely fails if there is no parent console.
    unsafe { AttachConsole(ATTACH_PARENT_PROCESS) }.ok();
}

/// Detaches from the console, so that closing the console does not also end the editor.
#[cfg(windows)]
#[expect(unsafe_code, reason = "the standard library has no way to leave a console")]
pub fn detach() {
    // SAFETY: the call takes no pointer, and writes to the closed streams merely fail.
    unsafe { windows::Win32::System::Console::FreeConsole() }.ok();
}

#[cfg(not(windows))]
pub fn attach() {}

#[cfg(not(windows))]
pub fn detach() {}
