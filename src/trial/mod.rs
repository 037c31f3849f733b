//! Running someone's solution as a judge would, hunting for the input that breaks it, and saying why.

mod batch;
mod build;
mod c_family;
mod cause;
#[cfg(unix)]
mod child_unix;
#[cfg(windows)]
mod child_windows;
mod compiler;
mod crash;
mod diagnosis;
mod error;
mod grade;
mod grade_table;
mod java;
mod limits;
mod output;
mod program;
mod report;
mod set_test;
mod shrink;
mod source;
mod stress;
mod submission;
mod test_set;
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
pub use grade::{Class, Grade};
pub use grade_table::{Column, as_csv, other_columns, summary};
pub use limits::Limits;
pub use output::Mistake;
pub use program::Program;
pub use report::{Report, TrialStatus};
pub use set_test::{TimeOuts, test};
pub use source::SourceLanguage;
pub use stress::Stress;
pub use submission::Submission;
pub use test_set::{TestFile, TestSet};
pub use usage::Usage;
pub use verdict::{JudgedRun, Verdict};
