//! Telling the teacher and the students the results.

mod findings;
mod grade_table;
mod student_report;

pub use findings::{Report, ReportStatus};
pub use grade_table::{Column, as_csv, summary};
pub use student_report::StudentReport;
