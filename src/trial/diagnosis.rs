//! Looking into a failure: whether it repeats, which case is to blame, and why.

use super::cause::diagnose;
use super::{Cause, JudgedRun, Program, TrialError, Usage, Verdict};
use crate::cancel::Cancel;
use crate::maze::Maze;
use crate::words::{Message, msg};

/// The result of all the runs of a test together.
#[derive(Clone, Copy, Debug, Default)]
pub struct TrialResult {
    /// The worst met.
    pub verdict: Verdict,
    pub cause: Option<Cause>,
    /// The most that any run took.
    pub usage: Usage,
}

impl TrialResult {
    pub(super) fn include(&mut self, trial: &JudgedRun) {
        self.verdict = self.verdict.max(trial.verdict);
        self.usage = self.usage.max(trial.usage);
    }

    pub fn likely_cause(&self) -> Option<Message> {
        self.cause.map(|cause| msg!("likely-cause", cause = cause.explanation()))
    }

    /// The time and memory taken, and whether a pass would be one at HDU too.
    pub fn cost(&self) -> Message {
        let mut limits = Vec::new();
        if self.usage.cpu > Usage::HDU.cpu {
            limits.push(msg!("seconds", seconds = Usage::HDU.cpu.as_secs()));
        }
        if self.usage.peak_bytes > Usage::HDU.peak_bytes {
            limits.push(msg!("megabytes", megabytes = Usage::HDU.megabytes().to_string()));
        }
        if self.verdict <= Verdict::PresentationError && !limits.is_empty() {
            msg!("trial-cost-over-hdu", usage = self.usage, limits = Message::List(limits))
        } else {
            msg!("trial-cost", usage = self.usage)
        }
    }
}

impl JudgedRun {
    /// Runs a failed input again, and marks the failure as flaky if it does not repeat.
    pub(super) fn check_repeats(
        &mut self,
        program: &Program,
        cases: &[&Maze],
        cancel: &Cancel,
    ) -> Result<(), TrialError> {
        let times = if self.verdict == Verdict::TimeLimit { 1 } else { 3 };
        for _ in 0..times {
            let again = Self::run(program, cases, cancel)?;
            if again.verdict != self.verdict || again.blamed().ne(self.blamed()) {
                self.is_flaky = true;
                self.notes.push(msg!("trial-flaky"));
                break;
            }
        }
        Ok(())
    }

    /// Runs each case alone, up to the first that fails alike; or else blames the costliest.
    pub(super) fn find_culprit(
        &mut self,
        program: &Program,
        cases: &[&Maze],
        cancel: &Cancel,
    ) -> Result<(), TrialError> {
        if self.verdict <= Verdict::WrongAnswer || self.is_regardless_of_input {
            return Ok(());
        }
        let mut usages = Vec::new();
        for (case, maze) in cases.iter().enumerate() {
            let alone =
                if cases.len() == 1 { self.clone() } else { Self::run(program, &[maze], cancel)? };
            if alone.verdict == self.verdict {
                self.culprit = Some(case);
                return Ok(());
            }
            usages.push(alone.usage);
        }
        if self.verdict == Verdict::TimeLimit {
            self.culprit = (0..usages.len()).max_by_key(|&case| usages[case].cpu);
            let slowest = usages.iter().map(|it| it.cpu.as_secs_f32()).fold(0.0, f32::max);
            self.notes.push(msg!("trial-slow-together", seconds = format!("{slowest:.2}")));
        }
        Ok(())
    }
}

/// `None` if the wrong cases have no one cause, or the inquiry is cancelled.
pub(super) fn cause_of(program: &Program, wrong: &[&Maze], cancel: &Cancel) -> Option<Cause> {
    const MOST_CASES: usize = 8;

    if wrong.is_empty() {
        return None;
    }
    diagnose(program, &wrong[..wrong.len().min(MOST_CASES)], cancel).ok()?
}
