//! Testing a program on a set, ten cases at a time.

use std::ops::Range;

use super::{Program, Trial, TrialError, Verdict};
use crate::cancel::Cancel;
use crate::format::judge::refuse_drafts;
use crate::maze::{Maze, MazeSet, judge};
use crate::words::count;

/// One run of a program on some neighbouring mazes of a set.
#[derive(Clone, Debug)]
pub struct Batch {
    pub mazes: Range<usize>,
    pub trial: Trial,
}

impl Batch {
    pub fn count_for(set: &MazeSet) -> usize {
        set.len().div_ceil(judge::MAX_CASES)
    }

    /// The mazes that it got wrong; all of the run's, for a failure that names none.
    pub fn blamed(&self) -> impl Iterator<Item = usize> {
        self.mazes.clone().filter(|index| match &self.trial.verdict {
            Verdict::WrongAnswer(mistakes) => {
                mistakes.iter().any(|mistake| self.mazes.start + mistake.case == *index)
            }
            verdict => *verdict != Verdict::Accepted,
        })
    }

    pub fn is_noteworthy(&self) -> bool {
        self.trial.verdict != Verdict::Accepted || !self.trial.remarks.is_empty()
    }

    /// The verdict on a whole set, which is that of its first failed run.
    pub fn summary(batches: &[Self], set: &MazeSet) -> String {
        let failed: Vec<&Self> =
            batches.iter().filter(|batch| batch.trial.verdict != Verdict::Accepted).collect();
        let runs = count(Self::count_for(set), "run");
        if let Some(first) = failed.first() {
            let blamed: usize = failed.iter().map(|batch| batch.blamed().count()).sum();
            format!(
                "{}: failed {blamed} of {}.",
                first.trial.verdict.label(),
                count(set.len(), "maze")
            )
        } else if batches.len() < Self::count_for(set) {
            format!("Stopped after {} of {runs}.", batches.len())
        } else {
            let slowest =
                batches.iter().map(|batch| batch.trial.time).max().unwrap_or_default().as_millis();
            format!("Accepted: {} in {runs}, the slowest {slowest} ms.", count(set.len(), "maze"))
        }
    }

    /// "Mazes 1–10".
    pub fn label(&self) -> String {
        match self.mazes.len() {
            1 => format!("Maze {}", self.mazes.end),
            _ => format!("Mazes {}–{}", self.mazes.start + 1, self.mazes.end),
        }
    }
}

/// Runs the program on the set, ten cases at a time, and reports how many runs are done.
/// Cancelling keeps the runs that have ended.
pub fn test(
    program: &Program,
    set: &MazeSet,
    cancel: &Cancel,
    mut report: impl FnMut(usize),
) -> Result<Vec<Batch>, TrialError> {
    refuse_drafts(set.iter().enumerate())?;
    let mazes: Vec<&Maze> = set.iter().collect();
    let mut batches = Vec::new();
    for (first, cases) in (0..).step_by(judge::MAX_CASES).zip(mazes.chunks(judge::MAX_CASES)) {
        match Trial::run(program, cases, cancel) {
            Err(TrialError::Cancelled(_)) => break,
            trial => batches.push(Batch { mazes: first..first + cases.len(), trial: trial? }),
        }
        report(batches.len());
    }
    Ok(batches)
}
