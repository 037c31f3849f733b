//! Work on other threads: jobs, the values that they keep up to date, and the files that they write.

mod derived;
mod job;
mod writer;

pub use derived::{Derived, NotReady, RunOn};
pub use job::{Job, Reporter, Update, Waker};
pub use writer::Writer;
