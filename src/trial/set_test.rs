//! Testing a solution on a set, a file of cases at a time.

use super::diagnosis::cause_of;
use super::{Batch, JudgedRun, Program, Report, TrialError, TrialResult, Verdict};
use crate::cancel::Progress;
use crate::format::judge::refuse_drafts;
use crate::maze::{Maze, MazeSet, judge};
use crate::words::{ToMessage, msg};

/// Cancelling keeps the runs that have ended.
pub fn test(program: &Program, set: &MazeSet, watch: Progress) -> Result<Report, TrialError> {
    refuse_drafts(set.iter().enumerate())?;
    let (all, cancel): (Vec<&Maze>, _) = (set.iter().collect(), watch.cancel);
    let (mut batches, mut result) = (Vec::new(), TrialResult::default());
    let files = judge::files(&all, judge::MAX_CASES);
    for mazes in files.iter().cloned() {
        let cases = &all[mazes.clone()];
        let judge = || {
            watch.reached(mazes.start, all.len())?;
            let mut trial = JudgedRun::run(program, cases, cancel)?;
            if !trial.mistakes.is_empty() && result.verdict < Verdict::WrongAnswer {
                trial.check_repeats(program, cases, cancel)?;
            }
            trial.find_culprit(program, cases, cancel)?;
            Ok(trial)
        };
        let trial = match judge() {
            Err(TrialError::Cancelled(_)) => break,
            trial => trial?,
        };
        result.include(&trial);
        batches.push(Batch { mazes, trial });
    }
    let has_run_to_end = batches.len() == files.len();
    if has_run_to_end && !batches.iter().any(|batch| batch.trial.is_flaky) {
        let answered = batches.iter().filter(|batch| !batch.trial.mistakes.is_empty());
        let wrong: Vec<&Maze> = answered.flat_map(Batch::blamed).map(|index| all[index]).collect();
        result.cause = cause_of(program, &wrong, cancel);
    }
    let (mazes, runs) = (set.len(), batches.len());
    let headline = match (result.verdict, batches.iter().flat_map(Batch::blamed).count()) {
        (Verdict::Accepted, _) if has_run_to_end => msg!("trial-accepted", mazes, runs),
        (Verdict::Accepted, _) => msg!("trial-stopped-after", runs),
        (verdict, 0) => verdict.label().sentence(),
        (verdict, blamed) => msg!("trial-failed", blamed, mazes, verdict = verdict.label()),
    };
    Ok(Report { batches, ..Report::new(headline, result, has_run_to_end) })
}
