//! Running a solution as a judge would, searching for an input that breaks it, and explaining why.
//!
//! A submission passes the stages in this order: `class`, `build`, `run`, `judge`, `diagnose` and
//! `report`.

mod build;
mod class;
mod diagnose;
mod error;
mod judge;
mod report;
mod run;

pub use build::{CompilerFlags, Judge};
pub use class::{Class, SourceLanguage, Submission, is_zip};
pub use diagnose::Overall;
pub use error::GradingError;
pub use judge::{
    FileRun, Grade, Mistake, Stress, TestFile, TestSet, TimeOuts, Verdict, disagreement, grade,
    test,
};
pub use report::{Column, Report, ReportStatus, StudentReport, as_csv, summary};
pub use run::{Confinement, Limits, Program};
