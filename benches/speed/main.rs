//! Every figure in `docs/speed.md`, each beside a baseline from the same run.
//!
//! `cargo bench -- NAME` runs one part. The library's source is compiled in, so that its private
//! parts can be timed without making them public.

mod baseline;
mod files;
mod frames;
mod solving;
mod workloads;

#[path = "../../src"]
#[allow(
    unused,
    unfulfilled_lint_expectations,
    clippy::unwrap_used,
    reason = "the library is linted as itself"
)]
mod library {
    pub mod cancel;
    pub mod editor;
    pub mod format;
    pub mod generate;
    pub mod maze;
    pub mod picture;
    pub mod random;
    pub mod solve;
    pub mod testing;
    pub mod trial;
    pub mod ui;
    pub mod words;
}

use std::hint::black_box;
use std::time::Instant;

use library::{
    cancel, editor, format, generate, maze, picture, random, solve, testing, trial, ui, words,
};

#[global_allocator]
static HEAP: peak_alloc::PeakAlloc = peak_alloc::PeakAlloc;

fn main() {
    let parts: [(&str, fn()); 7] = [
        ("solve", solving::solve),
        ("process", solving::whole_process),
        ("what-if", solving::what_if),
        ("generate", solving::generate),
        ("frame", frames::frames),
        ("history", frames::history),
        ("read", files::read),
    ];
    let wanted = std::env::args().skip(1).find(|argument| !argument.starts_with('-'));
    for (name, run) in parts {
        if wanted.as_ref().is_none_or(|wanted| wanted == name) {
            println!("\n== {name}");
            run();
        }
    }
}

fn milliseconds<T>(work: impl FnOnce() -> T) -> f64 {
    let started = Instant::now();
    black_box(work());
    started.elapsed().as_secs_f64() * 1000.0
}

/// The median of five runs.
fn typical_milliseconds<T>(mut work: impl FnMut() -> T) -> f64 {
    percentile(&mut [(); 5].map(|()| milliseconds(&mut work)), 50)
}

fn percentile(samples: &mut [f64], percent: usize) -> f64 {
    samples.sort_by(f64::total_cmp);
    samples[(samples.len() - 1) * percent / 100]
}

/// The most that `work` adds to the heap at any moment.
fn peak_megabytes<T>(work: impl FnOnce() -> T) -> f64 {
    let before = HEAP.current_usage();
    HEAP.reset_peak_usage();
    black_box(work());
    HEAP.peak_usage().saturating_sub(before) as f64 / 1e6
}
