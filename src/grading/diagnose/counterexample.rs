//! Investigating a failure: whether it repeats, which case is to blame, and why.

use std::time::{Duration, Instant};

use super::cause::{Cause, diagnose, reads_height_first};
use super::clue::clue;
use super::shrink::shrink;
use crate::cancel::Cancel;
use crate::grading::error::GradingError;
use crate::grading::judge::{JudgedRun, Verdict};
use crate::grading::run::{Limits, Program, Usage};
use crate::maze::Maze;
use crate::words::{Message, msg};

/// The result of all the runs of a test together.
#[derive(Clone, Debug, Default)]
pub struct Overall {
    /// The worst verdict of any run.
    pub verdict: Verdict,
    pub cause: Option<Cause>,
    /// A sentence that names the jewel by which a score is wrong.
    pub clue: Option<Message>,
    /// The most time and memory that any run used.
    pub usage: Usage,
}

impl Overall {
    pub fn include(&mut self, judged: &JudgedRun) {
        self.verdict = self.verdict.max(judged.verdict);
        self.usage = self.usage.max(judged.usage);
    }

    /// Describes the time and memory used, and says if a passing program would exceed HDU's limits.
    pub fn cost(&self, program: &Program) -> Message {
        match self.over_hdu(program) {
            Some(limits) => msg!("test-cost-over-hdu", usage = self.usage, limits),
            None => msg!("test-cost", usage = self.usage),
        }
    }

    /// Lists the HDU limits that the program exceeded, provided that its answers were right.
    pub fn over_hdu(&self, program: &Program) -> Option<Message> {
        let runtime = program.build.runtime;
        let allowed = Limits::HDU.for_runtime(runtime);
        let mut limits = Vec::new();
        if self.usage.cpu > allowed.time {
            limits.push(msg!("seconds", seconds = allowed.time.as_secs()));
        }
        if self.usage.peak_bytes > allowed.process_bytes(runtime) {
            limits.push(msg!("megabytes", megabytes = allowed.megabytes));
        }
        (self.verdict <= Verdict::PresentationError && !limits.is_empty())
            .then_some(Message::List(limits))
    }
}

impl JudgedRun {
    /// Runs a failed input again, and marks the failure as flaky if it does not repeat.
    pub fn check_repeats(
        &mut self,
        program: &Program,
        cases: &[Maze],
        cancel: &Cancel,
    ) -> Result<(), GradingError> {
        let times = if self.verdict == Verdict::TimeLimit { 1 } else { 3 };
        for _ in 0..times {
            let again = Self::run(program, cases, cancel)?;
            let wrong = |run: &Self| run.mistakes.iter().map(|it| it.case).collect::<Vec<_>>();
            if again.verdict != self.verdict || wrong(&again) != wrong(self) {
                self.is_flaky = true;
                self.notes.push(msg!("test-flaky"));
                break;
            }
        }
        Ok(())
    }

    /// Finds the case to blame by running each case alone, until one gets the same verdict. If none
    /// does and the verdict is a time-out, the slowest case is blamed.
    pub fn find_culprit(
        &mut self,
        program: &Program,
        cases: &[Maze],
        cancel: &Cancel,
    ) -> Result<(), GradingError> {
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
            let slowest = usages.iter().map(|usage| usage.cpu.as_secs_f32()).fold(0.0, f32::max);
            self.notes.push(msg!("test-slow-together", seconds = format!("{slowest:.2}")));
        }
        Ok(())
    }
}

/// An input that a solution fails on, and its run on that input.
#[derive(Clone, Debug)]
pub struct Counterexample {
    pub mazes: Vec<Maze>,
    pub judged: JudgedRun,
}

impl Counterexample {
    /// Whether shrinking can help. It cannot if the program hangs on any input, or is slow on a
    /// worst case.
    pub fn is_worth_shrinking(&self) -> bool {
        let always_hangs =
            self.judged.is_regardless_of_input && self.judged.verdict == Verdict::TimeLimit;
        !always_hangs && !self.judged.is_worst_case
    }

    /// Shrinks the input for up to `most_time`, provided that the failure repeats. Then checks that
    /// the failure also repeats on the shrunk input.
    pub fn shrink(
        &mut self,
        program: &Program,
        most_time: Duration,
        cancel: &Cancel,
        on_shrunk: impl Fn(&[Maze]),
    ) -> Result<(), GradingError> {
        let Self { mazes, judged } = self;
        on_shrunk(mazes);
        if !judged.is_flaky {
            judged.check_repeats(program, mazes, cancel)?;
        }
        if judged.is_flaky {
            return Ok(());
        }
        let deadline = Instant::now() + most_time;
        shrink(mazes, |smaller| {
            let again = JudgedRun::run(program, smaller, cancel).ok()?;
            let fails_alike = again.verdict == judged.verdict
                && (judged.is_regardless_of_input || !again.is_regardless_of_input)
                && again.mistakes.is_empty() == judged.mistakes.is_empty();
            if Instant::now() > deadline {
                return None;
            } else if fails_alike {
                *judged = again;
                on_shrunk(smaller);
            }
            Some(fails_alike)
        });

        // A shrunk time-out is only just over the limit, so whether it repeats is down to chance.
        if judged.verdict != Verdict::TimeLimit {
            judged.check_repeats(program, mazes, cancel)?;
        }
        judged.find_culprit(program, mazes, cancel)
    }

    /// Names the jewel that the first wrong score differs by, if there is one.
    pub fn clue(&self, program: &Program, cancel: &Cancel) -> Option<Message> {
        let mistake = self.judged.mistakes.first().filter(|_| !self.judged.is_flaky)?;
        clue(program, &self.mazes, mistake.case, cancel)
    }

    /// Finds the cause of this failure. A shrunk input shows most causes best, because on a large
    /// input the same mistake may also read stale memory. If no cause fits the shrunk input, the
    /// original runs in `as_found` are tried.
    pub fn cause<'a>(
        &self,
        program: &Program,
        as_found: impl Iterator<Item = (&'a JudgedRun, &'a [Maze])>,
        cancel: &Cancel,
    ) -> Option<Cause> {
        cause_of(program, [(&self.judged, &self.mazes[..])].into_iter(), cancel)
            .or_else(|| cause_of(program, as_found, cancel))
    }
}

/// Finds the common cause of the failures in `runs`, which pairs each run with its cases. Returns
/// `None` if there is no single cause, or if the search is cancelled.
fn cause_of<'a>(
    program: &Program,
    runs: impl Iterator<Item = (&'a JudgedRun, &'a [Maze])>,
    cancel: &Cancel,
) -> Option<Cause> {
    const MOST_CASES: usize = 8;

    let failed: Vec<_> = runs.filter(|(run, _)| run.verdict > Verdict::PresentationError).collect();
    // The answers of a program that has not read the input say nothing about its method.
    if failed.iter().all(|(run, _)| run.is_regardless_of_input && !run.has_other_words) {
        return None;
    } else if failed.iter().all(|(run, _)| run.has_other_words) {
        return Some(Cause::FixedWords);
    } else if reads_height_first(program, cancel).ok()? {
        return Some(Cause::SwappedSides);
    } else if failed.iter().any(|(run, _)| run.is_flaky) {
        return None;
    }
    let wrong = failed
        .iter()
        .flat_map(|(run, cases)| run.mistakes.iter().map(|mistake| &cases[mistake.case]));
    let wrong: Vec<&Maze> = wrong.take(MOST_CASES).collect();
    if wrong.is_empty() { None } else { diagnose(program, &wrong, cancel).ok()? }
}
