//! A cached value that is recomputed when its key changes. A new key cancels the work for the old
//! key.

use std::sync::Arc;

use super::job::{Job, JobFailure, Reporter, Update, Waker};
use crate::cancel::Cancelled;
use crate::maze::Puzzle;
use crate::words::{Message, ToMessage, msg};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum RunOn {
    /// The work runs at once on the calling thread, so its result shows in the frame of the edit.
    ThisThread,
    Background,
}

impl RunOn {
    pub fn in_frame_if(is_quick: bool) -> Self {
        if is_quick { Self::ThisThread } else { Self::Background }
    }

    pub fn to_solve(puzzle: &Puzzle) -> Self {
        Self::in_frame_if(puzzle.size().cells() <= 100 * 100)
    }
}

/// The reason that a derived value is not available.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum NotReady {
    Working,
    Failed(JobFailure),
}

impl ToMessage for NotReady {
    fn message(&self) -> Message {
        match self {
            Self::Working => msg!("working"),
            Self::Failed(failure) => failure.sentence(),
        }
    }
}

pub struct Derived<K, T> {
    waker: Waker,
    key: Option<K>,
    value: Result<Arc<T>, NotReady>,
    outdated: Option<Arc<T>>,
    job: Option<Job<T>>,
}

impl<K: Clone + PartialEq, T: Send + 'static> Derived<K, T> {
    pub fn new(waker: &Waker) -> Self {
        let value = Err(NotReady::Working);
        Self { waker: Arc::clone(waker), key: None, value, outdated: None, job: None }
    }

    /// Starts `work` if the key has changed, and collects any result that the job has ready.
    pub fn follow(
        &mut self,
        key: &K,
        run_on: RunOn,
        work: impl FnOnce(&Reporter<T>) -> Result<T, Cancelled> + Send + 'static,
    ) {
        if self.key.as_ref() != Some(key) {
            // Keep a result that has just arrived, or `newest` would never update during a stroke.
            self.take_update();
            self.clear();
            self.key = Some(key.clone());
            self.job = Some(match run_on {
                RunOn::ThisThread => Job::run_now(work),
                RunOn::Background => Job::spawn(&self.waker, work),
            });
        }
        self.take_update();
    }

    fn take_update(&mut self) {
        match Job::take_from(&mut self.job) {
            Some(Update::Partial(value) | Update::Done(value)) => self.value = Ok(Arc::new(value)),
            Some(Update::Failed(failure)) => self.value = Err(NotReady::Failed(failure)),
            Some(Update::Cancelled) | None => {}
        }
    }

    /// Runs `work` in the background as [`Self::follow`] does, unless `shortcut` returns the value
    /// at once.
    pub fn follow_with_shortcut(
        &mut self,
        key: &K,
        shortcut: impl FnOnce() -> Option<T>,
        work: impl FnOnce(&Reporter<T>) -> Result<T, Cancelled> + Send + 'static,
    ) {
        match (self.key.as_ref() != Some(key)).then(shortcut).flatten() {
            Some(value) => self.follow(key, RunOn::ThisThread, |_| Ok(value)),
            None => self.follow(key, RunOn::Background, work),
        }
    }

    /// Returns the value for the latest key, and never a value for an earlier key.
    pub fn get(&self) -> Result<&Arc<T>, NotReady> {
        self.value.as_ref().map_err(NotReady::clone)
    }

    /// Returns the current value, or the previous value while the next is being computed, so that
    /// nothing flickers.
    pub fn get_or_last(&self) -> Result<&Arc<T>, NotReady> {
        match self.get() {
            Err(NotReady::Working) => self.outdated.as_ref().ok_or(NotReady::Working),
            value => value,
        }
    }

    /// Returns the job's progress from 0 to 1, or `None` if no job is running.
    pub fn progress(&self) -> Option<f32> {
        self.job.as_ref().map(Job::progress)
    }

    /// Returns the most recently computed value, even if it was for an earlier key.
    pub fn newest(&self) -> Option<&Arc<T>> {
        self.value.as_ref().ok().or(self.outdated.as_ref())
    }

    /// Cancels the work as [`Self::clear`] does, and also drops the previous value. Use this when
    /// an outdated value would mislead.
    pub fn forget(&mut self) {
        self.clear();
        self.outdated = None;
    }

    /// Cancels the work and marks the value as outdated. [`Self::newest`] still returns the value.
    pub fn clear(&mut self) {
        if let Ok(value) = std::mem::replace(&mut self.value, Err(NotReady::Working)) {
            self.outdated = Some(value);
        }
        self.key = None;
        self.job = None;
    }
}

#[cfg(test)]
mod tests {
    use std::sync::mpsc;

    use super::*;

    #[test]
    fn a_panic_becomes_a_message_on_either_thread() {
        for run_on in [RunOn::ThisThread, RunOn::Background] {
            let mut derived = Derived::<u8, u8>::new(&(Arc::new(|| {}) as Waker));
            while derived.get() == Err(NotReady::Working) {
                derived.follow(&1, run_on, |_| panic!("on purpose"));
            }
            assert!(derived.get().unwrap_err().message().to_string().contains("(on purpose)"));
        }
    }

    #[test]
    fn a_new_key_cancels_the_old_work() {
        let mut derived = Derived::new(&(Arc::new(|| {}) as Waker));
        let (sender, stopped) = mpsc::channel();
        derived.follow(&1, RunOn::Background, move |job| {
            while job.cancel.check().is_ok() {
                std::thread::yield_now();
            }
            sender.send(()).unwrap();
            Ok("old")
        });
        derived.follow(&2, RunOn::ThisThread, |_| Ok("new"));
        stopped.recv().unwrap();
        derived.follow(&2, RunOn::ThisThread, |_| Ok("again"));
        assert_eq!(derived.get(), Ok(&Arc::new("new")));
    }
}
