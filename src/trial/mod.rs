//! Running someone's solution as a judge would, hunting for the input that breaks it, and saying why.

mod batch;
mod cause;
#[cfg(unix)]
mod child_unix;
#[cfg(windows)]
mod child_windows;
mod diagnosis;
mod error;
mod output;
mod program;
mod report;
mod set_test;
mod shrink;
mod source;
mod stress;
mod usage;
mod verdict;

pub use batch::Batch;
pub use cause::Cause;
#[cfg(unix)]
use child_unix::Child;
#[cfg(windows)]
use child_windows::Child;
pub use diagnosis::TrialResult;
pub use error::TrialError;
pub use output::Mistake;
pub use program::{Limits, Program};
pub use report::{Report, TrialStatus};
pub use set_test::test;
pub use source::SourceLanguage;
pub use stress::Stress;
pub use usage::Usage;
pub use verdict::{JudgedRun, Verdict};
