//! One run of a solution on a test file, and which of its test cases it gets wrong.

use super::output::Mistake;
use super::test_set::TestFile;
use super::verdict::{JudgedRun, Verdict};
use crate::words::{Message, msg};

#[derive(Clone, Debug)]
pub struct FileRun {
    pub file: TestFile,
    pub judged: JudgedRun,
}

impl FileRun {
    /// Returns a line such as "Test file 2: Wrong answer".
    pub fn heading(&self) -> Message {
        msg!("test-file-verdict", file = self.file.name, verdict = self.judged.verdict.label())
    }

    /// Returns the indices, in the set, of the mazes that this run is known to get wrong.
    pub fn blamed(&self) -> impl Iterator<Item = usize> {
        self.judged.blamed().map(|case| self.file.mazes.start + case)
    }

    /// Pairs each index from [`Self::blamed`] with a description of what went wrong.
    pub fn failures(&self) -> impl Iterator<Item = (usize, Message)> {
        let culprit = self.judged.culprit.map(|_| self.judged.verdict.label());
        self.blamed().zip(self.judged.mistakes.iter().map(Mistake::describe).chain(culprit))
    }

    /// Returns the runs worth reporting. A verdict with no test case to blame is reported only
    /// once.
    pub fn noteworthy(file_runs: &[Self]) -> impl Iterator<Item = &Self> {
        let mut reported = Vec::new();
        file_runs.iter().filter(move |file_run| {
            let judged = &file_run.judged;
            if judged.verdict == Verdict::Accepted && judged.notes.is_empty() {
                false
            } else if file_run.blamed().next().is_some() || judged.is_worst_case {
                true
            } else {
                let is_new = !reported.contains(&judged.verdict);
                reported.push(judged.verdict);
                is_new
            }
        })
    }
}
