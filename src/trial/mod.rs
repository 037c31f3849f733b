//! Running someone's solution as a judge would, and hunting for the input that breaks it.

mod batch;
mod error;
mod program;
mod shrink;
mod stress;
mod verdict;

pub use batch::{Batch, test};
pub use error::TrialError;
pub use program::Program;
pub use stress::{Counterexample, Stage, Stress};
pub use verdict::{Trial, Verdict};
