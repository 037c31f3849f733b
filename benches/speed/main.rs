//! The benchmarks behind every figure in `docs/speed.md`, each with a baseline from the same run.
//!
//! `cargo bench -- NAME` runs one group. After criterion's own report comes a table of ratios.

mod baseline;
mod files;
mod frames;
mod solving;
mod startup;
mod table;

use table::Table;

#[global_allocator]
static HEAP: peak_alloc::PeakAlloc = peak_alloc::PeakAlloc;

fn main() {
    if std::env::var_os(startup::BE_EMPTY_WINDOW).is_some() {
        return startup::show_empty_window();
    }
    let mut table = Table::new();
    solving::solve(&mut table);
    solving::whole_process(&mut table);
    solving::what_if(&mut table);
    solving::spiral(&mut table);
    solving::depth(&mut table);
    solving::generate(&mut table);
    solving::checks(&mut table);
    frames::frames(&mut table);
    frames::history(&mut table);
    startup::startup(&mut table);
    files::read(&mut table);
    files::export(&mut table);
    table.print();
}

/// Returns the most megabytes that `work` adds to the heap at any moment.
fn peak_megabytes<T>(work: impl FnOnce() -> T) -> f64 {
    let before = HEAP.current_usage();
    HEAP.reset_peak_usage();
    std::hint::black_box(work());
    HEAP.peak_usage().saturating_sub(before) as f64 / 1e6
}
