//! Opening a file in the system's default viewer, on a background thread.

use std::path::PathBuf;

use crate::words::{Message, msg};
use crate::workbench::{Job, Update, Waker};

/// The jobs that launch viewers. Several may be running, because some launchers return only when
/// the viewer is closed.
#[derive(Default)]
pub struct Viewers(Vec<Job<Option<Message>>>);

impl Viewers {
    pub fn open(&mut self, path: PathBuf, waker: &Waker) {
        self.0.push(Job::spawn(waker, move |_| {
            // On Windows only `that_detached` calls ShellExecute; `that` would start PowerShell.
            let opened = if cfg!(windows) { open::that_detached(&path) } else { open::that(&path) };
            Ok(opened.err().map(|_| msg!("no-viewer", path)))
        }));
    }

    pub fn take_failures(&mut self) -> Vec<Message> {
        let mut failures = Vec::new();
        self.0.retain(|job| {
            let Some(update) = job.take() else { return true };
            if let Update::Done(failure) = update {
                failures.extend(failure);
            }
            false
        });
        failures
    }
}
