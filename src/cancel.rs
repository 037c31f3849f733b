//! Cancelling long work, and reporting its progress.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

/// A shared flag with which one thread asks long work on another thread to stop.
#[derive(Clone, Debug, Default)]
pub struct Cancel(Arc<AtomicBool>);

/// The error that work returns when it stops because it was cancelled.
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

    /// Runs cancellable work to completion, with a flag that is never set.
    pub fn never<T>(work: impl FnOnce(&Self) -> Result<T, Cancelled>) -> T {
        work(&Self::default()).expect("nobody else holds the flag")
    }
}

/// A cancel flag and a progress callback, which a caller passes to long work.
#[derive(Clone, Copy)]
pub struct Progress<'a> {
    pub cancel: &'a Cancel,
    /// The callback that receives the fraction of the work that is done, from 0 to 1.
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
