//! Cancelling long work, and reporting its progress.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

/// A flag shared between long work and whoever may want it stopped.
#[derive(Clone, Debug, Default)]
pub struct Cancel(Arc<AtomicBool>);

/// The work stopped because it was asked to.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("cancelled")]
pub struct Cancelled;

impl Cancel {
    pub fn request(&self) {
        self.0.store(true, Ordering::Relaxed);
    }

    pub fn check(&self) -> Result<(), Cancelled> {
        if self.0.load(Ordering::Relaxed) { Err(Cancelled) } else { Ok(()) }
    }

    /// Runs cancellable work to its end.
    pub fn never<T>(work: impl FnOnce(&Self) -> Result<T, Cancelled>) -> T {
        work(&Self::default()).expect("nobody else holds the flag")
    }
}

/// What long work is given by its caller: a flag that cancels it, and a callback for its progress.
#[derive(Clone, Copy)]
pub struct Progress<'a> {
    pub cancel: &'a Cancel,
    /// From 0 to 1.
    pub on_progress: &'a dyn Fn(f32),
}

impl<'a> Progress<'a> {
    pub fn silent(cancel: &'a Cancel) -> Self {
        Self { cancel, on_progress: &|_| {} }
    }

    pub fn reached(self, done: usize, all: usize) -> Result<(), Cancelled> {
        (self.on_progress)(done as f32 / all.max(1) as f32);
        self.cancel.check()
    }
}
