//! Judging one run.

use serde::Serialize;

use super::output::{Comparison, Mistake, compare};
use super::program::RunEnd;
use super::{Program, TrialError, Usage};
use crate::cancel::Cancel;
use crate::format::write_judge_input;
use crate::maze::Maze;
use crate::solve::best_score;
use crate::words::excerpt;

/// From the best to the worst.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Verdict {
    #[default]
    Accepted,
    PresentationError,
    WrongAnswer,
    TimeLimit,
    MemoryLimit,
    OutputLimit,
    Crash,
    CompileError,
}

impl Verdict {
    pub fn label(self) -> &'static str {
        match self {
            Self::Accepted => "Accepted",
            Self::PresentationError => "Presentation error",
            Self::WrongAnswer => "Wrong answer",
            Self::TimeLimit => "Time limit exceeded",
            Self::MemoryLimit => "Memory limit exceeded",
            Self::OutputLimit => "Output limit exceeded",
            Self::Crash => "Crash",
            Self::CompileError => "Compile error",
        }
    }
}

#[derive(Clone, Debug, Default)]
pub struct JudgedRun {
    pub verdict: Verdict,
    pub usage: Usage,
    pub mistakes: Vec<Mistake>,
    /// For a failure with no mistakes: the case that is most to blame, if that has been found.
    pub culprit: Option<usize>,
    /// Whether it would fail like this on any mazes, so that none is worth keeping.
    pub is_regardless_of_input: bool,
    /// Whether the same input has been seen to get another verdict.
    pub is_flaky: bool,
    /// What there is to say besides the verdict and the mistakes.
    pub notes: Vec<String>,
}

impl JudgedRun {
    pub(super) fn run(
        program: &Program,
        cases: &[&Maze],
        cancel: &Cancel,
    ) -> Result<Self, TrialError> {
        let run = program.run(&write_judge_input(cases.iter().copied())?, cancel)?;
        let mut trial = Self { usage: run.usage, ..Self::default() };
        match run.ending {
            RunEnd::TimedOut if run.usage.cpu < program.limits.time => {
                trial.fail(
                    Verdict::TimeLimit,
                    "The program sat waiting without working, and was stopped.",
                );
            }
            RunEnd::TimedOut => trial.verdict = Verdict::TimeLimit,
            RunEnd::OutOfMemory => trial.verdict = Verdict::MemoryLimit,
            RunEnd::Flooded => trial.fail(
                Verdict::OutputLimit,
                "The program printed far too much, and was stopped. Is a debug print left in?",
            ),
            RunEnd::Exited(status) if !status.success() => {
                trial.fail(Verdict::Crash, format!("The program ended with {status}."))
            }
            RunEnd::Exited(_) => {
                let scores: Vec<_> = cases.iter().copied().map(best_score).collect();
                trial.take(compare(&run.stdout, &scores));
            }
        }
        // One that opens /dev/stdin afresh also leaves our position alone, but answers each case.
        let has_no_answer = trial.verdict >= Verdict::WrongAnswer
            && run.stdout.matches("Case").count() != cases.len()
            && (trial.mistakes.len() == cases.len() || run.stdout.trim().is_empty());
        let is_mute = trial.verdict == Verdict::WrongAnswer && run.stdout.trim().is_empty();
        if !run.read_input && has_no_answer || is_mute {
            let what = if run.read_input {
                "printed nothing"
            } else {
                "seems not to have read its standard input"
            };
            trial.notes.push(format!(
                "The program {what}. If it calls freopen or opens a file, take that out."
            ));
            trial.is_regardless_of_input = true;
            trial.mistakes.clear();
        }
        if trial.verdict > Verdict::PresentationError && !run.stderr.trim().is_empty() {
            trial.notes.push(format!("Standard error ends:\n{}", last_lines(&run.stderr)));
        }
        if run.left_children {
            trial.notes.push("The program left processes running; they were stopped.".into());
        }
        Ok(trial)
    }

    /// The cases that it is known to get wrong.
    pub fn blamed(&self) -> impl Iterator<Item = usize> {
        self.mistakes.iter().map(|mistake| mistake.case).chain(self.culprit)
    }

    fn fail(&mut self, verdict: Verdict, note: impl Into<String>) {
        self.verdict = verdict;
        self.notes.push(note.into());
    }

    fn take(&mut self, comparison: Comparison) {
        self.is_regardless_of_input =
            matches!(comparison, Comparison::Spacing(_) | Comparison::Cluttered(_));
        match comparison {
            Comparison::Same => {}
            Comparison::Spacing(difference) => self.fail(
                Verdict::PresentationError,
                format!("The spacing is wrong at {difference}. Print one blank line between cases and none after the last."),
            ),
            Comparison::Cluttered(line) => self.fail(
                Verdict::WrongAnswer,
                format!("The answers are right, but there is other output, such as \"{line}\". Take debug prints out, or send them to standard error."),
            ),
            Comparison::Wrong(mistakes) => (self.verdict, self.mistakes) = (Verdict::WrongAnswer, mistakes),
        }
    }
}

fn last_lines(text: &str) -> String {
    let lines: Vec<String> = text.trim().lines().map(|line| excerpt(line, 200)).collect();
    lines[lines.len().saturating_sub(20)..].join("\n")
}
