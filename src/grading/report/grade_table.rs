//! The table of grades, which the window and the command line both show and save.

use enum_iterator::{Sequence, all};

use crate::grading::judge::Grade;
use crate::words::{Language, Message, ToMessage, msg};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Sequence)]
pub enum Column {
    Solution,
    Verdict,
    Passed,
    Seconds,
    Megabytes,
    FailedFiles,
    Hint,
}

impl Column {
    /// Returns the column's heading. `files` is the number of test files.
    pub fn heading(self, files: usize) -> Message {
        match self {
            Self::Solution => msg!("column-solution"),
            Self::Verdict => msg!("column-verdict"),
            Self::Passed => msg!("column-passed", files),
            Self::Seconds => msg!("column-seconds"),
            Self::Megabytes => msg!("column-megabytes"),
            Self::FailedFiles => msg!("column-failed-files"),
            Self::Hint => msg!("column-hint"),
        }
    }

    pub fn is_number(self) -> bool {
        matches!(self, Self::Passed | Self::Seconds | Self::Megabytes)
    }

    /// Returns a cell's text on one line, without control characters that a terminal would obey.
    pub fn text(self, grade: &Grade, language: Language) -> String {
        let text = self.cell(grade).unwrap_or_default().in_language(language);
        let parts: Vec<&str> = text.split(char::is_control).map(str::trim).collect();
        parts.join(" ")
    }

    fn cell(self, grade: &Grade) -> Option<Message> {
        let usage = grade
            .report
            .as_ref()
            .ok()
            .filter(|report| report.cost.is_some())
            .map(|report| report.result.usage);
        Some(match (self, &grade.report) {
            (Self::Solution, _) => grade.name.message(),
            (Self::Verdict, Ok(report)) => report.first_verdict().label(),
            (Self::Verdict, Err(_)) => msg!("verdict-not-judged"),
            (Self::Passed, report) => Message::text(report.as_ref().ok()?.files_passed()),
            (Self::Seconds, _) => Message::Text(format!("{:.2}", usage?.cpu.as_secs_f32())),
            // A run may end before its memory has been measured.
            (Self::Megabytes, _) if usage?.peak_bytes == 0 => Message::text('–'),
            (Self::Megabytes, _) => Message::Text(format!("{:.1}", usage?.megabytes())),
            (Self::FailedFiles, report) => report.as_ref().ok()?.failed_files()?,
            (Self::Hint, Ok(report)) => report.hint.clone()?,
            (Self::Hint, Err(error)) => error.clone(),
        })
    }
}

/// Returns a summary such as "18 of 25 solutions accepted."
pub fn summary(grades: &[Grade], solutions: usize) -> Message {
    let accepted = grades.iter().filter(|grade| grade.is_accepted()).count();
    let others = grades.iter().filter(|grade| grade.report.is_err()).count();
    if grades.len() < solutions {
        msg!("grade-unfinished", graded = grades.len(), solutions, accepted)
    } else if others > 0 {
        msg!("grade-summary-not-judged", accepted, solutions = solutions - others, others)
    } else {
        msg!("grade-summary", accepted, solutions)
    }
}

pub fn as_csv(grades: &[Grade], language: Language) -> Vec<u8> {
    let files = grades.first().map_or(0, |grade| grade.files);
    // Excel reads a file as UTF-8 only if it begins with this byte order mark.
    let mut table = csv::Writer::from_writer(Vec::from("\u{feff}"));
    let headings: Vec<String> =
        all::<Column>().map(|column| column.heading(files).in_language(language)).collect();
    let row = |grade| {
        all::<Column>().map(|column| never_a_formula(column.text(grade, language))).collect()
    };
    for cells in [headings].into_iter().chain(grades.iter().map(row)) {
        table.write_record(cells).expect("the rows are of one length");
    }
    table.into_inner().expect("memory can be written to")
}

fn never_a_formula(text: String) -> String {
    if text.trim_start().starts_with(['=', '+', '-', '@']) { format!("'{text}") } else { text }
}
