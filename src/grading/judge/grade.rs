//! Judging the solutions of a whole class.

use std::path::PathBuf;

use super::set_test::{TimeOuts, test};
use super::test_set::TestSet;
use crate::cancel::{Cancel, Cancelled, Progress};
use crate::cores::map_on_all_cores;
use crate::grading::build::{CompilerFlags, Judge};
use crate::grading::class::{Class, Solution, Submission};
use crate::grading::error::GradingError;
use crate::grading::report::{Report, ReportStatus};
use crate::words::{Message, ToMessage};

#[derive(Clone, Debug)]
pub struct Grade {
    pub path: PathBuf,
    /// The path without the folders that the whole class shares.
    pub name: String,
    /// The report, or why the solution was not judged: it has no source, or its compiler is
    /// missing.
    pub report: Result<Report, Message>,
    pub files: usize,
}

impl Grade {
    pub fn is_accepted(&self) -> bool {
        self.report.as_ref().is_ok_and(|report| report.status == ReportStatus::Passed)
    }
}

/// Grades every solution, on all cores. `on_graded` receives the grades so far, in order, and
/// cancelling keeps them. The `flags` apply only to C and C++, because no other compiler would
/// understand them.
pub fn grade(
    class: &Class,
    judge: &Judge,
    tests: &TestSet,
    flags: &CompilerFlags,
    cancel: &Cancel,
    mut on_graded: impl FnMut(&[Grade]),
) -> Result<Vec<Grade>, GradingError> {
    judge.check_sandbox(cancel)?;
    let no_flags = CompilerFlags::default();
    let grade_one = |Solution { path, sources }: &Solution| -> Result<Grade, Cancelled> {
        let report = sources.clone().and_then(|sources| {
            let flags = if sources.language.is_c_family() { flags } else { &no_flags };
            let submission = Submission::Sources { sources: sources.into(), arguments: Vec::new() };
            let report = judge.judge(&submission, flags, cancel, |program| {
                test(program, tests, TimeOuts::StopAtSecond, Progress::silent(cancel))
            });
            report.map_err(|error| error.message())
        });
        cancel.check()?;
        Ok(Grade {
            path: path.clone(),
            name: class.name_of(path),
            report,
            files: tests.files.len(),
        })
    };
    let mut grades: Vec<Grade> = Vec::new();
    let keep = |_, grade: &Grade| {
        grades.insert(grades.partition_point(|other| other.path < grade.path), grade.clone());
        on_graded(&grades);
    };
    map_on_all_cores(&class.solutions, grade_one, keep).ok();
    Ok(grades)
}
