//! The short text that tells one student what went wrong.

use std::collections::HashSet;
use std::path::{Path, PathBuf};

use itertools::Itertools as _;

use super::findings::Report;
use crate::format::{WriteLog, disk, write_judge_input, write_judge_output};
use crate::grading::diagnose::Counterexample;
use crate::grading::judge::{Grade, Verdict};
use crate::words::{Language, Message, ToMessage, msg};

const LINES_ON_A_PAGE: usize = 60;
/// A longer input goes in a file beside the report.
const MOST_INPUT_LINES: usize = 14;
const MOST_OUTPUT_LINES: usize = 8;

/// One student's report, and the input that goes beside it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct StudentReport {
    file_name: String,
    text: String,
    long_input: Option<String>,
}

impl StudentReport {
    pub fn of_all(grades: &[Grade], language: Language) -> Vec<Self> {
        let file_names = Self::file_names(grades.iter().map(|grade| grade.name.clone()));
        let report = |(file_name, grade): (String, &Grade)| {
            let failure = grade.report.as_ref().ok().and_then(|it| it.smallest_failure.as_ref());
            let input = failure.and_then(|failure| write_judge_input(&failure.mazes).ok());
            let long_input = input.filter(|input| input.lines().count() > MOST_INPUT_LINES);
            let input_file = long_input.as_ref().map(|_| Self::input_beside(file_name.as_ref()));
            Self { text: text_of(grade, input_file.as_deref(), language), file_name, long_input }
        };
        file_names.into_iter().zip(grades).map(report).collect()
    }

    /// Returns where the long input of the report at `path` goes.
    pub fn input_beside(path: &Path) -> PathBuf {
        path.with_extension("in")
    }

    /// Names each student's report. No two names are the same, even when case is ignored.
    pub fn file_names(students: impl Iterator<Item = String>) -> Vec<String> {
        let mut taken = HashSet::new();
        let file_name = |student: String| {
            let stem = disk::file_stem_from(&student).unwrap_or_else(|| "solution".into());
            // Plain `.txt` could be the name of a solution, as in `a.cpp.txt`.
            let mut names = (1..).map(|number| match number {
                1 => format!("{stem}.report.txt"),
                _ => format!("{stem} ({number}).report.txt"),
            });
            names.find(|name| taken.insert(name.to_lowercase())).unwrap_or_default()
        };
        students.map(file_name).collect()
    }

    /// Returns the path and text of each file that the report writes into `folder`.
    pub fn files_in(&self, folder: &Path) -> impl Iterator<Item = (PathBuf, &str)> {
        let path = folder.join(&self.file_name);
        let input = self.long_input.as_deref().map(|input| (Self::input_beside(&path), input));
        [(path, self.text.as_str())].into_iter().chain(input)
    }

    /// Writes the reports into `folder`, creating it if needed.
    pub fn write_all(reports: &[Self], folder: &Path, log: &WriteLog) -> Result<(), Message> {
        std::fs::create_dir_all(folder)
            .map_err(|error| msg!("cannot-write", path = folder, cause = disk::explain(&error)))?;
        for (path, text) in reports.iter().flat_map(|report| report.files_in(folder)) {
            log.write(&path, text.as_bytes()).map_err(|error| error.message())?;
        }
        Ok(())
    }
}

fn text_of(grade: &Grade, input_file: Option<&Path>, language: Language) -> String {
    let mut paragraphs = vec![grade.name.message()];
    match &grade.report {
        Ok(report) => paragraphs.extend(paragraphs_of(report, input_file)),
        Err(error) => paragraphs.push(msg!("report-not-judged", cause = error)),
    }
    let paragraphs = paragraphs.iter().map(|paragraph| paragraph.in_language(language));
    let text = paragraphs.map(|paragraph| paragraph.trim_end().to_owned()).unique().join("\n\n");
    // Control characters are removed, so that a solution's output cannot control the terminal that
    // shows its report.
    let text = text.replace(|it: char| it.is_control() && !matches!(it, '\n' | '\t'), "");
    first_lines(&text, LINES_ON_A_PAGE) + "\n"
}

fn paragraphs_of(report: &Report, input_file: Option<&Path>) -> Vec<Message> {
    let mut paragraphs = vec![report.headline.clone()];
    paragraphs.extend(report.failed_subjects());
    paragraphs.extend_from_slice(&report.advice);
    match &report.smallest_failure {
        Some(failure) => paragraphs.extend(failure_paragraphs(failure, input_file)),
        None => paragraphs.extend(report.file_runs.iter().flat_map(|it| it.judged.notes.clone())),
    }
    paragraphs.extend(report.cost.iter().chain(&report.warnings).cloned());
    paragraphs
}

fn failure_paragraphs(failure: &Counterexample, input_file: Option<&Path>) -> Vec<Message> {
    let Counterexample { mazes, judged } = failure;
    let mut paragraphs = judged.notes.clone();
    if let Some(file) = input_file {
        paragraphs.push(match judged.verdict {
            Verdict::TimeLimit => msg!("report-input-file-slow", file),
            _ => msg!("report-input-file", file),
        });
        paragraphs.extend(judged.mistakes.iter().take(3).map(|mistake| {
            let place = msg!("test-case", number = mistake.case + 1);
            msg!("at-place", place, cause = mistake.describe())
        }));
        return paragraphs;
    }
    let input = write_judge_input(mazes).unwrap_or_default();
    paragraphs.push(match judged.verdict {
        Verdict::TimeLimit => msg!("report-input-slow", input),
        _ => msg!("report-input", input),
    });
    let expected = write_judge_output(mazes).unwrap_or_default();
    paragraphs.push(msg!("report-expected", expected));
    paragraphs.push(match judged.output.trim() {
        "" => msg!("report-no-output"),
        _ => msg!("report-actual", actual = first_lines(&judged.output, MOST_OUTPUT_LINES)),
    });
    paragraphs
}

/// Cuts a text to `most` lines, of which the last then shows that it was cut.
fn first_lines(text: &str, most: usize) -> String {
    if text.lines().count() <= most {
        return text.to_owned();
    }
    text.lines().take(most - 1).chain(["…"]).join("\n")
}
