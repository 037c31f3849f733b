//! Sharing work among all cores.

use std::num::NonZeroUsize;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::mpsc;

/// Runs `work` on every item in parallel, and calls `on_done` with each result and its index as the
/// result arrives. The return value is the same on any number of cores: the results in order, or
/// the error of the first item that fails.
pub fn map_on_all_cores<T: Sync, R: Send, E: Send>(
    items: &[T],
    work: impl Fn(&T) -> Result<R, E> + Sync,
    mut on_done: impl FnMut(usize, &R),
) -> Result<Vec<R>, E> {
    if let [only] = items {
        return work(only).inspect(|result| on_done(0, result)).map(|result| vec![result]);
    }
    let cores = std::thread::available_parallelism().map_or(1, NonZeroUsize::get);
    let next = &AtomicUsize::new(0);
    let work = &work;
    let (sender, receiver) = mpsc::channel();
    let mut results = Vec::new();
    std::thread::scope(|scope| {
        for sender in std::iter::repeat_n(sender, cores.min(items.len())) {
            scope.spawn(move || {
                while let index = next.fetch_add(1, Ordering::Relaxed)
                    && let Some(item) = items.get(index)
                {
                    let result = work(item);
                    if result.is_err() {
                        // No more items are handed out after a failure. Every earlier item has
                        // already been started, and no later item can change the result.
                        next.store(items.len(), Ordering::Relaxed);
                    }
                    sender.send((index, result)).ok();
                }
            });
        }
        for (index, result) in receiver {
            if let Ok(done) = &result {
                on_done(index, done);
            }
            results.push((index, result));
        }
    });
    results.sort_by_key(|&(index, _)| index);
    results.into_iter().map(|(_, result)| result).collect()
}
