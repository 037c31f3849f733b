//! Looking into a failure: whether it repeats, which case is to blame, and why.

use super::cause::{diagnose, reads_height_first};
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

    /// The time and memory taken, and whether a pass would be one at HDU too.
    pub(super) fn cost(&self, program: &Program) -> Message {
        match self.over_hdu(program) {
            Some(limits) => msg!("trial-cost-over-hdu", usage = self.usage, limits),
            None => msg!("trial-cost", usage = self.usage),
        }
    }

    /// Those of HDU's limits that a program with the right answers has passed.
    pub(super) fn over_hdu(&self, program: &Program) -> Option<Message> {
        let (allowed, mut limits) = (Usage::allowed_at_hdu(program.build.is_java), Vec::new());
        if self.usage.cpu > allowed.cpu {
            limits.push(msg!("seconds", seconds = allowed.cpu.as_secs()));
        }
        if self.usage.peak_bytes > allowed.peak_bytes {
            limits.push(msg!("megabytes", megabytes = allowed.megabytes().to_string()));
        }
        (self.verdict <= Verdict::PresentationError && !limits.is_empty())
            .then_some(Message::List(limits))
    }
}

impl JudgedRun {
    /// Runs a failed input again, and marks the failure as flaky if it does not repeat.
    pub(super) fn check_repeats(
        &mut self,
        program: &Program,
        cases: &[Maze],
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
        cases: &[Maze],
        cancel: &Cancel,
    ) -> Result<(), TrialError> {
        if self.verdict <= Verdict::WrongAnswer || self.is_regardless_of_input || self.is_worst_case
        {
            return Ok(());
        }
        let mut usages = Vec::new();
        for (case, lone) in cases.chunks(1).enumerate() {
            let alone =
                if cases.len() == 1 { self.clone() } else { Self::run(program, lone, cancel)? };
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

/// Takes each run with the cases that it was given. `None` if their failures have no one cause, or
/// the inquiry is cancelled.
pub(super) fn cause_of<'a>(
    program: &Program,
    runs: impl Iterator<Item = (&'a JudgedRun, &'a [Maze])>,
    cancel: &Cancel,
) -> Option<Cause> {
    const MOST_CASES: usize = 8;

    let failed: Vec<_> = runs.filter(|(run, _)| run.verdict > Verdict::PresentationError).collect();
    if failed.is_empty() {
        return None;
    } else if failed.iter().all(|(run, _)| run.has_other_words) {
        return Some(Cause::FixedWords);
    } else if reads_height_first(program, cancel).ok()? {
        return Some(Cause::SwappedSides);
    } else if failed.iter().any(|(run, _)| run.is_flaky) {
        return None;
    }
    let wrong =
        failed.iter().flat_map(|(run, cases)| run.mistakes.iter().map(|it| &cases[it.case]));
    let wrong: Vec<&Maze> = wrong.take(MOST_CASES).collect();
    if wrong.is_empty() { None } else { diagnose(program, &wrong, cancel).ok()? }
}
