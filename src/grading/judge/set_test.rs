//! Testing a solution on a set, a test file at a time.

use std::time::Duration;

use super::file_run::FileRun;
use super::test_set::{TestFile, TestSet};
use super::verdict::{JudgedRun, Verdict};
use crate::cancel::{Cancel, Progress};
use crate::grading::diagnose::{Counterexample, Overall};
use crate::grading::error::GradingError;
use crate::grading::report::{Report, ReportStatus};
use crate::grading::run::Program;
use crate::maze::Maze;
use crate::words::{Message, excerpt, msg};

/// The time allowed for shrinking. It is less than in a stress test, because a class has many
/// failures to shrink.
const SHRINK_TIME: Duration = Duration::from_secs(10);

/// Whether to keep testing a solution that times out.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum TimeOuts {
    RunEveryFile,
    StopAtSecond,
}

/// Runs the program on each test file and reports the result. Cancelling keeps the finished runs.
pub fn test(
    program: &Program,
    tests: &TestSet,
    time_outs: TimeOuts,
    progress: Progress,
) -> Result<Report, GradingError> {
    let mut file_runs = Vec::<FileRun>::new();
    let mut result = Overall::default();
    let mut has_given_up = false;
    for (done, file) in tests.files.iter().enumerate() {
        let timed_out =
            file_runs.iter().filter(|file_run| file_run.judged.verdict == Verdict::TimeLimit);
        has_given_up = time_outs == TimeOuts::StopAtSecond && timed_out.count() == 2;
        if has_given_up || progress.reached(done, tests.files.len()).is_err() {
            break;
        }
        let judged = match judge_file(
            program,
            tests.cases_of(file),
            result.verdict,
            time_outs,
            progress.cancel,
        ) {
            Err(GradingError::Cancelled(_)) => break,
            judged => judged?,
        };
        result.include(&judged);
        let blamed = judged.blamed().next().map(|case| tests.cases_of(file)[case].name.trim());
        let name = blamed.filter(|name| !name.is_empty()).map(|it| Message::Text(excerpt(it, 40)));
        let file = TestFile { subject: file.subject.clone().or(name), ..file.clone() };
        file_runs.push(FileRun { file, judged });
    }
    let smallest_failure = smallest_failure(program, &file_runs, tests, progress.cancel)?;
    let runs = file_runs.iter().map(|file_run| (&file_run.judged, tests.cases_of(&file_run.file)));
    result.cause =
        smallest_failure.as_ref().and_then(|failure| failure.cause(program, runs, progress.cancel));
    result.clue = smallest_failure.as_ref().and_then(|it| it.clue(program, progress.cancel));
    drop_repeats(&mut file_runs);
    let has_run_to_end = file_runs.len() == tests.files.len();
    let mut report = Report::new(program, result, file_runs, has_run_to_end);
    report.smallest_failure = smallest_failure;
    report.headline = headline(&report, tests);
    report.advice.extend(has_given_up.then(|| msg!("test-given-up")));
    Ok(report)
}

/// Returns the first failure, shrunk. A spacing error is chosen only if there is no worse failure.
fn smallest_failure(
    program: &Program,
    file_runs: &[FileRun],
    tests: &TestSet,
    cancel: &Cancel,
) -> Result<Option<Counterexample>, GradingError> {
    let first_worse_than =
        |verdict| file_runs.iter().find(|file_run| file_run.judged.verdict > verdict);
    let first =
        first_worse_than(Verdict::PresentationError).or(first_worse_than(Verdict::Accepted));
    let Some(FileRun { file, judged }) = first else { return Ok(None) };
    let mut failure = Counterexample { mazes: tests.cases_of(file).into(), judged: judged.clone() };
    // Each step of shrinking a time-out would take the whole time limit.
    if failure.is_worth_shrinking() && judged.verdict != Verdict::TimeLimit {
        match failure.shrink(program, SHRINK_TIME, cancel, |_| {}) {
            Ok(()) | Err(GradingError::Cancelled(_)) => {}
            Err(other) => return Err(other),
        }
    }
    Ok(Some(failure))
}

fn judge_file(
    program: &Program,
    cases: &[Maze],
    worst_so_far: Verdict,
    time_outs: TimeOuts,
    cancel: &Cancel,
) -> Result<JudgedRun, GradingError> {
    let mut judged = JudgedRun::run(program, cases, cancel)?;
    if !judged.mistakes.is_empty() && worst_so_far < Verdict::WrongAnswer {
        judged.check_repeats(program, cases, cancel)?;
    }
    if time_outs == TimeOuts::RunEveryFile || judged.verdict != Verdict::TimeLimit {
        judged.find_culprit(program, cases, cancel)?;
    } else if worst_so_far < Verdict::WrongAnswer {
        judged.find_culprit(&program.with_a_quarter_of_the_time(), cases, cancel)?;
    }
    Ok(judged)
}

/// Removes repeated notes. Also blames no test case if the first case of every file fails in the
/// same way.
fn drop_repeats(file_runs: &mut [FileRun]) {
    let first_verdict = file_runs.first().map(|file_run| file_run.judged.verdict);
    let fails_at_once = |file_run: &FileRun| {
        file_run.judged.culprit == Some(0) && Some(file_run.judged.verdict) == first_verdict
    };
    let always_fails = file_runs.len() > 2 && file_runs.iter().all(fails_at_once);
    let mut seen_notes = Vec::new();
    for FileRun { judged, .. } in file_runs {
        judged.notes.retain(|note| !seen_notes.contains(note));
        seen_notes.extend_from_slice(&judged.notes);
        if always_fails {
            judged.culprit = None;
            judged.is_regardless_of_input = true;
        }
    }
}

fn headline(report: &Report, tests: &TestSet) -> Message {
    let files = tests.files.len();
    let passed = report.files_passed();
    let Some(first) = report.failures().next() else {
        return match report.status {
            ReportStatus::Passed => msg!("test-accepted", cases = tests.mazes.len(), files),
            _ => msg!("test-stopped-after", files = passed),
        };
    };
    let verdict = first.judged.verdict.label();
    let file = &first.file.name;
    if files > 1
        && report
            .failures()
            .filter(|file_run| file_run.judged.verdict == first.judged.verdict)
            .count()
            == files
    {
        msg!("test-failed-every-file", verdict, files)
    } else if report.file_runs.len() < files {
        let run = report.file_runs.len();
        msg!("test-failed-and-stopped", verdict, file, passed, run, rest = files - run)
    } else {
        msg!("test-failed", verdict, file, passed, files)
    }
}
