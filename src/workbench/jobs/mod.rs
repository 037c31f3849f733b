//! Background work: jobs, the cached values that jobs compute, and the file writer.

mod derived;
mod job;
mod writer;

pub use derived::{Derived, NotReady, RunOn};
pub use job::{Job, Reporter, Update, Waker};
pub use writer::Writer;
