//! One run of a solution on a test file, and which of its test cases it gets wrong.

use super::{JudgedRun, Mistake, TestFile, Verdict};
use crate::words::Message;

#[derive(Clone, Debug)]
pub struct Batch {
    pub file: TestFile,
    pub trial: JudgedRun,
}

impl Batch {
    /// The places in the set of the mazes that it is known to get wrong.
    pub fn blamed(&self) -> impl Iterator<Item = usize> {
        self.trial.blamed().map(|case| self.file.mazes.start + case)
    }

    /// For each of [`Self::blamed`], its place and what went wrong.
    pub fn failures(&self) -> impl Iterator<Item = (usize, Message)> {
        let culprit = self.trial.culprit.map(|_| self.trial.verdict.label());
        self.blamed().zip(self.trial.mistakes.iter().map(Mistake::describe).chain(culprit))
    }

    /// The batches to report. A verdict for which no test case is to blame is reported only once.
    pub fn noteworthy(batches: &[Self]) -> impl Iterator<Item = &Self> {
        let mut told = Vec::new();
        batches.iter().filter(move |batch| {
            let trial = &batch.trial;
            if trial.verdict == Verdict::Accepted && trial.notes.is_empty() {
                false
            } else if batch.blamed().next().is_some() || trial.is_worst_case {
                true
            } else {
                let is_news = !told.contains(&trial.verdict);
                told.push(trial.verdict);
                is_news
            }
        })
    }
}
