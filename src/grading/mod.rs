//! Running a solution as a judge would, searching for an input that breaks it, and explaining why.

mod bounds;
mod build;
mod c_family;
mod cause;
#[cfg(unix)]
mod child_unix;
#[cfg(windows)]
mod child_windows;
mod class;
mod compiler;
mod compiler_flags;
mod crash;
mod diagnosis;
mod error;
mod file_run;
mod grade;
mod grade_table;
mod handed_in;
mod hints;
mod java;
mod judge;
mod limits;
mod output;
mod probe;
mod program;
mod report;
mod sandbox;
mod scratch;
mod set_test;
mod shrink;
mod source;
mod source_file;
mod sources;
mod stress;
mod student_report;
mod submission;
mod test_set;
mod toolchain;
mod usage;
mod verdict;

pub use cause::Cause;
#[cfg(unix)]
use child_unix::Child;
#[cfg(windows)]
use child_windows::Child;
pub use class::Class;
pub use compiler_flags::CompilerFlags;
pub use diagnosis::Overall;
pub use error::GradingError;
pub use file_run::FileRun;
pub use grade::{Grade, grade};
pub use grade_table::{Column, as_csv, summary};
pub use handed_in::is_zip;
pub use judge::Judge;
pub use limits::Limits;
pub use output::{Mistake, disagreement};
pub use program::Program;
pub use report::{Report, ReportStatus};
pub use sandbox::Confinement;
pub use set_test::{TimeOuts, test};
pub use source::SourceLanguage;
pub use stress::Stress;
pub use student_report::StudentReport;
pub use submission::Submission;
pub use test_set::{TestFile, TestSet};
pub use usage::Usage;
pub use verdict::{JudgedRun, Verdict};
