//! One run of a solution on some mazes of a set, and which of them it gets wrong.

use std::ops::Range;

use super::{JudgedRun, Verdict};
use crate::words::{Message, msg};

/// One run of a program on some neighbouring mazes of a set.
#[derive(Clone, Debug)]
pub struct Batch {
    pub mazes: Range<usize>,
    pub trial: JudgedRun,
}

impl Batch {
    /// The places in the set of the mazes that it is known to get wrong.
    pub fn blamed(&self) -> impl Iterator<Item = usize> {
        self.trial.blamed().map(|case| self.mazes.start + case)
    }

    /// For each of [`Self::blamed`], its place and what went wrong.
    pub fn failures(&self) -> impl Iterator<Item = (usize, Message)> {
        let culprit = self.trial.culprit.map(|_| self.trial.verdict.label());
        self.blamed().zip(self.trial.mistakes.iter().map(super::Mistake::describe).chain(culprit))
    }

    /// The batches to report. A failure that does not depend on the input is reported only once.
    pub fn noteworthy(batches: &[Self]) -> impl Iterator<Item = &Self> {
        let mut told = Vec::new();
        batches.iter().filter(move |Self { trial, .. }| {
            let is_news = !trial.is_regardless_of_input || !told.contains(&trial.verdict);
            told.extend(trial.is_regardless_of_input.then_some(trial.verdict));
            is_news && (trial.verdict != Verdict::Accepted || !trial.notes.is_empty())
        })
    }

    /// "Mazes 1–10".
    pub fn label(&self) -> Message {
        match self.mazes.len() {
            1 => msg!("maze-number", number = self.mazes.end),
            _ => msg!("maze-numbers", first = self.mazes.start + 1, last = self.mazes.end),
        }
    }
}
