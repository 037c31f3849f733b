//! Running a solution on test files, and giving each run a verdict.

mod file_run;
mod grade;
mod output;
mod set_test;
mod stress;
mod test_set;
mod verdict;

pub use file_run::FileRun;
pub use grade::{Grade, grade};
pub use output::{Mistake, disagreement, lone_answer};
pub use set_test::{TimeOuts, test};
pub use stress::Stress;
pub use test_set::{TestFile, TestSet};
pub use verdict::{JudgedRun, Verdict};
