//! Looking into a failure: whether it repeats, which case is to blame, and why.

use super::cause::diagnose;
use super::{Cause, JudgedRun, Program, TrialError, Usage, Verdict};
use crate::cancel::Cancel;
use crate::maze::Maze;
use crate::words::list;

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

    pub fn likely_cause(&self) -> Option<String> {
        self.cause.map(|cause| format!("Likely cause: {}", cause.sentence()))
    }

    /// The time and memory taken, and whether a pass would be one at HDU too.
    pub fn cost(&self) -> String {
        let over = [
            (self.usage.cpu > Usage::HDU.cpu, "1 s"),
            (self.usage.peak_bytes > Usage::HDU.peak_bytes, "32 MB"),
        ];
        let over = list(over.into_iter().filter(|&(is_over, _)| is_over).map(|(_, limit)| limit));
        let took = format!("The costliest run took {}.", self.usage);
        if self.verdict <= Verdict::PresentationError && !over.is_empty() {
            format!("{took} That would not fit HDU's {over} (Java gets twice as much).")
        } else {
            took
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
                self.notes.push("This is flaky: the same input went otherwise when run again. Look for unset memory, chance, or a time close to the limit.".into());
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
            self.notes
                .push(format!("No case is too slow alone. The slowest takes {slowest:.2} s."));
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
