//! Keeping a file up to date from another thread, so that a slow disk never holds up a frame.

use std::sync::mpsc::{self, Sender};
use std::time::{Duration, Instant};

use super::job::{Job, Update, Waker};
use crate::logging::OrLog as _;
use crate::words::{Message, ToMessage};

/// The shortest time between two writes, so that dragging a value does not thrash the disk.
const PAUSE: Duration = Duration::from_millis(250);

/// A background file writer. Of the contents sent during a write or a pause, only the newest is
/// written. Dropping the writer waits for that last write.
pub struct Writer<T> {
    contents: Option<Sender<T>>,
    job: Job<Option<Message>>,
}

impl<T: Send + 'static> Writer<T> {
    pub fn new(
        waker: &Waker,
        mut write: impl FnMut(T) -> Result<(), Message> + Send + 'static,
    ) -> Self {
        let (contents, inbox) = mpsc::channel();
        let job = Job::spawn(waker, move |job| {
            let mut was_failing = false;
            let mut not_before = Instant::now();
            while let Ok(mut newest) = inbox.recv() {
                let time_left = || not_before.saturating_duration_since(Instant::now());
                while let Ok(newer) = inbox.recv_timeout(time_left()) {
                    newest = newer;
                }
                let result = write(newest);
                if let Err(cause) = &result
                    && !was_failing
                {
                    job.publish(Some(cause.clone()));
                }
                was_failing = result.is_err();
                not_before = Instant::now() + PAUSE;
            }
            Ok(None)
        });
        Self { contents: Some(contents), job }
    }

    pub fn send(&self, content: T) {
        if let Some(contents) = &self.contents {
            // If the thread has ended, `take_failure` says why.
            contents.send(content).or_log("the writing thread has ended");
        }
    }

    /// Returns the reason that writes have started to fail. A failure is reported once, and not
    /// again until a write has succeeded.
    pub fn take_failure(&self) -> Option<Message> {
        match self.job.take()? {
            Update::Partial(cause) | Update::Done(cause) => cause,
            Update::Failed(failure) => Some(failure.message()),
            Update::Cancelled => None,
        }
    }
}

impl<T> Writer<T> {
    /// Waits until the last content has been written. Nothing is written after this.
    pub fn finish(&mut self) {
        self.contents = None;
        self.job.wait();
    }
}

impl<T> Drop for Writer<T> {
    fn drop(&mut self) {
        self.finish();
    }
}
