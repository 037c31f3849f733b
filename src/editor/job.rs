//! The one kind of background work: cancellable, and dropped as soon as something newer is wanted.

use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex, PoisonError};
use std::thread::JoinHandle;

use crate::cancel::{Cancel, Cancelled};

/// Asks the window for another frame.
pub type Waker = Arc<dyn Fn() + Send + Sync>;

/// What a job's work reports through.
pub struct Reporter<T> {
    pub cancel: Cancel,
    newest: Mutex<Option<T>>,
    finished: AtomicBool,
    waker: Waker,
}

impl<T> Reporter<T> {
    fn new(waker: Waker) -> Self {
        Self {
            cancel: Cancel::default(),
            newest: Mutex::new(None),
            finished: AtomicBool::new(false),
            waker,
        }
    }

    /// Hands over a result, in place of any that has not been taken yet.
    pub fn publish(&self, value: T) {
        *self.newest.lock().unwrap_or_else(PoisonError::into_inner) = Some(value);
        (self.waker)();
    }
}

/// Work on another thread. Dropping it cancels the work.
pub struct Job<T> {
    reporter: Arc<Reporter<T>>,
    thread: Option<JoinHandle<()>>,
}

impl<T: Send + 'static> Job<T> {
    pub fn spawn(waker: &Waker, work: impl FnOnce(&Reporter<T>) + Send + 'static) -> Self {
        let reporter = Arc::new(Reporter::new(Arc::clone(waker)));
        let shared = Arc::clone(&reporter);
        let thread = std::thread::spawn(move || {
            work(&shared);
            shared.finished.store(true, Ordering::Release);
            (shared.waker)();
        });
        Self { reporter, thread: Some(thread) }
    }

    pub fn take(&self) -> Option<T> {
        self.reporter.newest.lock().unwrap_or_else(PoisonError::into_inner).take()
    }

    /// Ask before [`Self::take`]: once this is true, nothing more will be published.
    pub fn is_finished(&self) -> bool {
        self.reporter.finished.load(Ordering::Acquire)
    }

    /// Asks the work to stop. It may still publish what it has.
    pub fn cancel(&self) {
        self.reporter.cancel.request();
    }

    /// Cancels the work and waits until it has cleaned up.
    pub fn stop(mut self) {
        self.cancel();
        self.thread.take().map(JoinHandle::join);
    }
}

impl<T> Drop for Job<T> {
    fn drop(&mut self) {
        self.reporter.cancel.request();
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Effort {
    /// Done on the spot, so the answer shows in the frame of the edit.
    InFrame,
    Background,
}

impl Effort {
    pub fn in_frame_if(quick: bool) -> Self {
        if quick { Self::InFrame } else { Self::Background }
    }
}

/// A value worked out from a key. It is only ever given out for the key that it came from.
pub struct Derived<K, T> {
    waker: Waker,
    key: Option<K>,
    value: Option<Arc<T>>,
    outdated: Option<Arc<T>>,
    job: Option<Job<T>>,
}

impl<K: Clone + PartialEq, T: Send + 'static> Derived<K, T> {
    pub fn new(waker: &Waker) -> Self {
        Self { waker: Arc::clone(waker), key: None, value: None, outdated: None, job: None }
    }

    /// The value for `key`, or `None` while `work` is still at it.
    pub fn get(
        &mut self,
        key: &K,
        effort: Effort,
        work: impl FnOnce(&Reporter<T>) -> Result<T, Cancelled> + Send + 'static,
    ) -> Option<Arc<T>> {
        if self.key.as_ref() != Some(key) {
            self.forget();
            self.key = Some(key.clone());
            match effort {
                Effort::InFrame => {
                    self.value = work(&Reporter::new(Arc::new(|| {}))).ok().map(Arc::new)
                }
                Effort::Background => {
                    self.job = Some(Job::spawn(&self.waker, |reporter| {
                        if let Ok(value) = work(reporter) {
                            reporter.publish(value);
                        }
                    }));
                }
            }
        }
        if let Some(value) = self.job.as_ref().and_then(Job::take) {
            self.value = Some(Arc::new(value));
        }
        self.value.clone()
    }

    /// The newest value there is, whichever key it was for.
    pub fn newest(&self) -> Option<&Arc<T>> {
        self.value.as_ref().or(self.outdated.as_ref())
    }

    /// Stops the work, for a value that is no longer wanted.
    pub fn forget(&mut self) {
        self.outdated = self.value.take().or(self.outdated.take());
        (self.key, self.job) = (None, None);
    }
}
