//! The short text that tells one student what went wrong.

use std::collections::HashSet;
use std::path::{Path, PathBuf};

use super::findings::Report;
use crate::format::{WriteLog, disk, write_judge_input, write_judge_output};
use crate::grading::diagnose::Counterexample;
use crate::grading::judge::Grade;
use crate::words::{Language, Message, ToMessage, msg};

/// The text of one student's report, and the name of its file.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct StudentReport {
    file_name: String,
    text: String,
}

impl StudentReport {
    pub fn of_all(grades: &[Grade], language: Language) -> Vec<Self> {
        let file_names = Self::file_names(grades.iter().map(|grade| grade.name.clone()));
        let report = |(file_name, grade)| Self { file_name, text: text_of(grade, language) };
        file_names.into_iter().zip(grades).map(report).collect()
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

    pub fn path_in(&self, folder: &Path) -> PathBuf {
        folder.join(&self.file_name)
    }

    /// Writes the reports into `folder`, creating it if needed.
    pub fn write_all(reports: &[Self], folder: &Path, log: &WriteLog) -> Result<(), Message> {
        std::fs::create_dir_all(folder)
            .map_err(|error| msg!("cannot-write", path = folder, cause = disk::explain(&error)))?;
        for report in reports {
            log.write(&report.path_in(folder), report.text.as_bytes())
                .map_err(|error| error.message())?;
        }
        Ok(())
    }
}

fn text_of(grade: &Grade, language: Language) -> String {
    let mut paragraphs = vec![grade.name.message()];
    match &grade.report {
        Ok(report) => paragraphs.extend(paragraphs_of(report)),
        Err(error) => paragraphs.push(msg!("report-not-judged", cause = error)),
    }
    let paragraphs = paragraphs.iter().map(|paragraph| paragraph.in_language(language));
    let text = paragraphs.map(|paragraph| paragraph.trim_end().to_owned()).collect::<Vec<_>>();
    // Control characters are removed, so that a solution's output cannot control the terminal that
    // shows its report.
    text.join("\n\n")
        .replace(|letter: char| letter.is_control() && !matches!(letter, '\n' | '\t'), "")
        + "\n"
}

fn paragraphs_of(report: &Report) -> Vec<Message> {
    let mut paragraphs = vec![report.headline.clone()];
    paragraphs.extend(report.failed_files().map(|files| msg!("report-failed-files", files)));
    paragraphs.extend_from_slice(&report.advice);
    if let Some(Counterexample { mazes, judged }) = &report.smallest_failure {
        paragraphs.extend_from_slice(&judged.notes);
        let input = write_judge_input(mazes).unwrap_or_default();
        let expected = write_judge_output(mazes).unwrap_or_default();
        paragraphs.push(msg!("report-input", input));
        paragraphs.push(msg!("report-expected", expected));
        paragraphs.push(match judged.output.trim() {
            "" => msg!("report-no-output"),
            _ => msg!("report-actual", actual = judged.output),
        });
    } else {
        paragraphs
            .extend(report.file_runs.iter().flat_map(|file_run| file_run.judged.notes.clone()));
    }
    paragraphs.extend(report.cost.clone());
    paragraphs
}
