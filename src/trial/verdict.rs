//! Judging one run.

use serde::Serialize;

use super::output::{Comparison, Mistake, compare};
use super::program::RunEnd;
use super::{Program, TrialError, Usage, crash};
use crate::cancel::Cancel;
use crate::format::write_judge_input;
use crate::generate::is_worst_case;
use crate::maze::Maze;
use crate::solve::best_score;
use crate::words::{Message, excerpt, msg};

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
    pub fn label(self) -> Message {
        match self {
            Self::Accepted => msg!("verdict-accepted"),
            Self::PresentationError => msg!("verdict-presentation"),
            Self::WrongAnswer => msg!("verdict-wrong"),
            Self::TimeLimit => msg!("verdict-time"),
            Self::MemoryLimit => msg!("verdict-memory"),
            Self::OutputLimit => msg!("verdict-output"),
            Self::Crash => msg!("verdict-crash"),
            Self::CompileError => msg!("verdict-compile"),
        }
    }
}

#[derive(Clone, Debug, Default)]
#[expect(clippy::struct_excessive_bools, reason = "they are independent findings")]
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
    /// Whether only the fixed words of its output are wrong.
    pub has_other_words: bool,
    /// Whether it ran out of time on cases that the textbook solution is slow on too.
    pub is_worst_case: bool,
    /// What there is to say besides the verdict and the mistakes.
    pub notes: Vec<Message>,
}

impl JudgedRun {
    pub(super) fn run(
        program: &Program,
        cases: &[Maze],
        cancel: &Cancel,
    ) -> Result<Self, TrialError> {
        let run = program.run(&write_judge_input(cases)?, cancel)?;
        let mut trial = Self { usage: run.usage, ..Self::default() };
        match run.ending {
            RunEnd::Idle => trial.fail(Verdict::TimeLimit, msg!("trial-idle")),
            RunEnd::TimedOut => {
                (trial.verdict, trial.is_worst_case) = (Verdict::TimeLimit, is_worst_case(cases))
            }
            RunEnd::OutOfMemory => trial.verdict = Verdict::MemoryLimit,
            RunEnd::Flooded => trial.fail(Verdict::OutputLimit, msg!("trial-flood")),
            RunEnd::Exited(status) if !status.success() => {
                trial.fail(Verdict::Crash, crash::describe(status, &run, program.limits))
            }
            RunEnd::Exited(_) => {
                let scores: Vec<_> = cases.iter().map(best_score).collect();
                trial.take(compare(&run.stdout, &scores));
                // Outside Windows, %I64d pads a number to 64 columns.
                let is_padded = run.stdout.contains(&" ".repeat(50));
                if trial.verdict != Verdict::Accepted
                    && (program.build.uses_i64_format
                        || is_padded && trial.verdict == Verdict::PresentationError)
                {
                    trial.notes = vec![msg!("trial-i64-format")];
                }
            }
        }
        // One that opens /dev/stdin afresh also leaves our position alone, but answers each case.
        let has_no_answer = trial.verdict >= Verdict::WrongAnswer
            && run.stdout.matches("Case").count() != cases.len()
            && (trial.mistakes.len() == cases.len() || run.stdout.trim().is_empty());
        let is_mute = trial.verdict == Verdict::WrongAnswer && run.stdout.trim().is_empty();
        if !run.read_input && has_no_answer || is_mute {
            // A crash before any reading, as when the stack overflows, has its own explanation.
            if ![Verdict::Crash, Verdict::MemoryLimit].contains(&trial.verdict) {
                trial.notes.push(if run.read_input {
                    msg!("trial-printed-nothing")
                } else {
                    msg!("trial-read-nothing")
                });
            }
            trial.is_regardless_of_input = true;
            trial.mistakes.clear();
        }
        if trial.verdict > Verdict::PresentationError && !run.stderr_end.trim().is_empty() {
            trial.notes.push(msg!("trial-stderr", lines = last_lines(&run.stderr_end)));
        }
        if run.left_children {
            trial.notes.push(msg!("trial-left-processes"));
        }
        Ok(trial)
    }

    /// The cases that it is known to get wrong.
    pub fn blamed(&self) -> impl Iterator<Item = usize> {
        self.mistakes.iter().map(|mistake| mistake.case).chain(self.culprit)
    }

    fn fail(&mut self, verdict: Verdict, note: Message) {
        self.verdict = verdict;
        self.notes.push(note);
    }

    fn take(&mut self, comparison: Comparison) {
        self.is_regardless_of_input =
            matches!(comparison, Comparison::Spacing(_) | Comparison::OtherWords(_));
        match comparison {
            Comparison::Same => {}
            Comparison::Spacing(difference) => {
                self.fail(Verdict::PresentationError, msg!("trial-spacing", difference))
            }
            Comparison::Cluttered(line) => {
                self.fail(Verdict::WrongAnswer, msg!("trial-other-output", line))
            }
            Comparison::OtherWords(difference) => {
                self.has_other_words = true;
                self.fail(Verdict::WrongAnswer, msg!("trial-other-words", difference))
            }
            Comparison::Wrong(mistakes) => {
                (self.verdict, self.mistakes) = (Verdict::WrongAnswer, mistakes)
            }
        }
    }
}

fn last_lines(text: &str) -> String {
    let mut lines: Vec<String> = text.trim().lines().map(|line| excerpt(line, 200)).collect();
    // Deep recursion repeats one line of a stack trace.
    lines.dedup();
    lines[lines.len().saturating_sub(20)..].join("\n")
}
