//! Testing a solution on a set, a test file at a time.

use std::time::Duration;

use super::diagnosis::Counterexample;
use super::{
    Batch, JudgedRun, Program, Report, TestSet, TrialError, TrialResult, TrialStatus, Verdict,
};
use crate::cancel::{Cancel, Progress};
use crate::maze::Maze;
use crate::words::{Message, msg};

/// Less than a stress test takes, since a class has many failures to shrink.
const SHRINK_TIME: Duration = Duration::from_secs(10);

/// How long to bear with a slow solution.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum TimeOuts {
    RunEveryFile,
    StopAtSecond,
}

/// Cancelling keeps the runs that have ended.
pub fn test(
    program: &Program,
    tests: &TestSet,
    time_outs: TimeOuts,
    watch: Progress,
) -> Result<Report, TrialError> {
    let (mut batches, mut result) = (Vec::<Batch>::new(), TrialResult::default());
    let mut has_given_up = false;
    for (done, file) in tests.files.iter().enumerate() {
        let timed_out = batches.iter().filter(|it| it.trial.verdict == Verdict::TimeLimit);
        has_given_up = time_outs == TimeOuts::StopAtSecond && timed_out.count() == 2;
        if has_given_up || watch.reached(done, tests.files.len()).is_err() {
            break;
        }
        let trial = match judge_file(
            program,
            tests.cases_of(file),
            result.verdict,
            time_outs,
            watch.cancel,
        ) {
            Err(TrialError::Cancelled(_)) => break,
            trial => trial?,
        };
        result.include(&trial);
        batches.push(Batch { file: file.clone(), trial });
    }
    let smallest_failure = smallest_failure(program, &batches, tests, watch.cancel)?;
    let runs = batches.iter().map(|batch| (&batch.trial, tests.cases_of(&batch.file)));
    result.cause = smallest_failure.as_ref().and_then(|it| it.cause(program, runs, watch.cancel));
    drop_repeats(&mut batches);
    let has_run_to_end = batches.len() == tests.files.len();
    let mut report = Report::new(program, result, batches, has_run_to_end);
    report.smallest_failure = smallest_failure;
    report.headline = headline(&report, tests);
    report.advice.extend(has_given_up.then(|| msg!("trial-given-up")));
    Ok(report)
}

/// The first failure, shrunk. Wrong spacing is chosen only if nothing worse is wrong.
fn smallest_failure(
    program: &Program,
    batches: &[Batch],
    tests: &TestSet,
    cancel: &Cancel,
) -> Result<Option<Counterexample>, TrialError> {
    let first_worse_than = |verdict| batches.iter().find(|batch| batch.trial.verdict > verdict);
    let first =
        first_worse_than(Verdict::PresentationError).or(first_worse_than(Verdict::Accepted));
    let Some(Batch { file, trial }) = first else { return Ok(None) };
    let mut failure = Counterexample { mazes: tests.cases_of(file).into(), trial: trial.clone() };
    // Each step of shrinking a time-out would take the whole time limit.
    if failure.is_worth_shrinking() && trial.verdict != Verdict::TimeLimit {
        match failure.shrink(program, SHRINK_TIME, cancel, |_| {}) {
            Ok(()) | Err(TrialError::Cancelled(_)) => {}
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
) -> Result<JudgedRun, TrialError> {
    let mut trial = JudgedRun::run(program, cases, cancel)?;
    if !trial.mistakes.is_empty() && worst_so_far < Verdict::WrongAnswer {
        trial.check_repeats(program, cases, cancel)?;
    }
    if time_outs == TimeOuts::RunEveryFile || trial.verdict != Verdict::TimeLimit {
        trial.find_culprit(program, cases, cancel)?;
    } else if worst_so_far < Verdict::WrongAnswer {
        trial.find_culprit(&program.with_a_quarter_of_the_time(), cases, cancel)?;
    }
    Ok(trial)
}

/// Each note is made once. No test case is to blame if the first of every file fails alike.
fn drop_repeats(batches: &mut [Batch]) {
    let first_verdict = batches.first().map(|it| it.trial.verdict);
    let fails_at_once =
        |it: &Batch| it.trial.culprit == Some(0) && Some(it.trial.verdict) == first_verdict;
    let always_fails = batches.len() > 2 && batches.iter().all(fails_at_once);
    let mut told = Vec::new();
    for Batch { trial, .. } in batches {
        trial.notes.retain(|note| !told.contains(note));
        told.extend_from_slice(&trial.notes);
        if always_fails {
            (trial.culprit, trial.is_regardless_of_input) = (None, true);
        }
    }
}

fn headline(report: &Report, tests: &TestSet) -> Message {
    let (files, passed) = (tests.files.len(), report.files_passed());
    let Some(first) = report.failures().next() else {
        return match report.status {
            TrialStatus::Passed => msg!("trial-accepted", cases = tests.mazes.len(), files),
            _ => msg!("trial-stopped-after", files = passed),
        };
    };
    let (verdict, file) = (first.trial.verdict.label(), &first.file.name);
    if files > 1
        && report.failures().filter(|it| it.trial.verdict == first.trial.verdict).count() == files
    {
        msg!("trial-failed-every-file", verdict, files)
    } else {
        msg!("trial-failed", verdict, file, passed, files)
    }
}
