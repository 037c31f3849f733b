//! The background job, which all background work uses. A job can be cancelled, and a panic in a job
//! becomes an error message.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::atomic::{AtomicU8, Ordering};
use std::sync::{Arc, Mutex, PoisonError};
use std::thread::JoinHandle;

use crate::cancel::{Cancel, Cancelled};
use crate::words::{Message, ToMessage, msg};

/// A callback that asks the window to call `poll` again.
pub type Waker = Arc<dyn Fn() + Send + Sync>;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct JobFailure(String);

impl ToMessage for JobFailure {
    fn message(&self) -> Message {
        msg!("job-failed", detail = self.0)
    }
}

pub enum Update<T> {
    /// An intermediate result from a job that is still running.
    Partial(T),
    Done(T),
    Cancelled,
    Failed(JobFailure),
}

/// The handle through which a job reports progress and results, and checks for cancellation.
pub struct Reporter<T> {
    pub cancel: Cancel,
    newest: Mutex<Option<Update<T>>>,
    percent_done: AtomicU8,
    waker: Waker,
}

impl<T> Reporter<T> {
    fn new(waker: Waker) -> Self {
        Self { cancel: Cancel::default(), newest: Mutex::new(None), percent_done: 0.into(), waker }
    }

    /// Reports the job's progress. `share` is the fraction that is done, from 0 to 1.
    pub fn set_progress(&self, share: f32) {
        let percent = (100.0 * share) as u8;
        if self.percent_done.swap(percent, Ordering::Relaxed) != percent {
            (self.waker)();
        }
    }

    /// Publishes an intermediate result, replacing any earlier result that has not been taken yet.
    pub fn publish(&self, partial: T) {
        self.post(Update::Partial(partial));
    }

    fn post(&self, update: Update<T>) {
        *self.newest.lock().unwrap_or_else(PoisonError::into_inner) = Some(update);
        (self.waker)();
    }

    fn run(&self, work: impl FnOnce(&Self) -> Result<T, Cancelled>) -> Update<T> {
        // The work owns its input, so a panic leaves no shared state half changed.
        match catch_unwind(AssertUnwindSafe(|| work(self))) {
            Ok(Ok(value)) => Update::Done(value),
            Ok(Err(Cancelled)) => Update::Cancelled,
            Err(panic) => {
                let formatted = panic.downcast_ref::<String>().map(String::as_str);
                let message = formatted.or(panic.downcast_ref::<&str>().copied());
                Update::Failed(JobFailure(message.unwrap_or("?").to_owned()))
            }
        }
    }
}

/// A handle to background work. Dropping the handle cancels the work.
pub struct Job<T> {
    reporter: Arc<Reporter<T>>,
    thread: Option<JoinHandle<()>>,
}

impl<T: Send + 'static> Job<T> {
    pub fn spawn(
        waker: &Waker,
        work: impl FnOnce(&Reporter<T>) -> Result<T, Cancelled> + Send + 'static,
    ) -> Self {
        let reporter = Arc::new(Reporter::new(Arc::clone(waker)));
        let shared = Arc::clone(&reporter);
        let thread = std::thread::Builder::new().spawn(move || {
            shared.post(shared.run(work));
            shared.set_progress(1.0);
        });
        if let Err(error) = &thread {
            reporter.post(Update::Failed(JobFailure(error.to_string())));
        }
        Self { reporter, thread: thread.ok() }
    }

    /// Does the work on this thread, so that the first [`Self::take`] has its result.
    pub fn run_now(work: impl FnOnce(&Reporter<T>) -> Result<T, Cancelled>) -> Self {
        let reporter = Reporter::new(Arc::new(|| {}));
        reporter.post(reporter.run(work));
        Self { reporter: Arc::new(reporter), thread: None }
    }
}

impl<T> Job<T> {
    pub fn take(&self) -> Option<Update<T>> {
        self.reporter.newest.lock().unwrap_or_else(PoisonError::into_inner).take()
    }

    /// Takes the latest update from the job in `slot`, and empties `slot` once the job has ended.
    pub fn take_from(slot: &mut Option<Self>) -> Option<Update<T>> {
        let update = slot.as_ref()?.take()?;
        slot.take_if(|_| !matches!(update, Update::Partial(_)));
        Some(update)
    }

    /// Returns the job's progress, from 0 to 1.
    pub fn progress(&self) -> f32 {
        f32::from(self.reporter.percent_done.load(Ordering::Relaxed)) / 100.0
    }

    /// Asks the job to stop. The job may still finish with the results that it has so far.
    pub fn cancel(&self) {
        self.reporter.cancel.request();
    }

    /// Blocks until the work has ended.
    pub fn wait(&mut self) {
        if let Some(thread) = self.thread.take() {
            // `Reporter::run` has caught any panic.
            thread.join().ok();
        }
    }
}

impl<T> Drop for Job<T> {
    fn drop(&mut self) {
        self.cancel();
    }
}
