//! Handling SIGTERM, Ctrl+C and the like, so that the process can tidy up.

use std::io;

/// Calls `handler` on another thread, instead of exiting, when the process is asked to terminate.
#[cfg(unix)]
pub fn on_request_to_end(handler: impl Fn() + Send + 'static) -> io::Result<()> {
    use signal_hook::consts::{SIGHUP, SIGINT, SIGQUIT, SIGTERM};

    let mut wanted = vec![SIGINT, SIGQUIT, SIGTERM];
    if !is_ignored(SIGHUP) {
        wanted.push(SIGHUP);
    }
    let mut signals = signal_hook::iterator::Signals::new(wanted)?;
    std::thread::Builder::new().spawn(move || signals.forever().for_each(|_| handler()))?;
    Ok(())
}

/// Whether the process ignores `signal`. `nohup` works by leaving SIGHUP ignored, and installing a
/// handler would undo that.
#[cfg(unix)]
#[expect(unsafe_code, reason = "no safe wrapper reads a signal's action without changing it")]
fn is_ignored(signal: libc::c_int) -> bool {
    // SAFETY: all zeros is a valid `sigaction`, and with no new action the call only fills it in.
    unsafe {
        let mut action: libc::sigaction = std::mem::zeroed();
        libc::sigaction(signal, std::ptr::null(), &raw mut action);
        action.sa_sigaction == libc::SIG_IGN
    }
}

/// Calls `handler` on another thread, instead of exiting, when the process is asked to terminate.
#[cfg(not(unix))]
pub fn on_request_to_end(handler: impl Fn() + Send + 'static) -> io::Result<()> {
    ctrlc::set_handler(handler).map_err(io::Error::other)
}
