//! Judging one run.

use serde::Serialize;

use super::output::{Comparison, Mistake, compare};
use crate::cancel::Cancel;
use crate::format::write_judge_input;
use crate::generate::is_worst_case;
use crate::grading::diagnose::{crash, hints};
use crate::grading::error::GradingError;
use crate::grading::run::{Program, ProgramRun, RunEnd, Usage};
use crate::maze::Maze;
use crate::solve::best_score;
use crate::words::{Message, excerpt, msg};

/// The judge's verdict on a run. The variants are ordered from best to worst.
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
    /// The case that is most to blame for a failure with no `mistakes`, if that case has been
    /// found.
    pub culprit: Option<usize>,
    /// Whether the program would fail like this on any input, so that no maze is worth keeping.
    pub is_regardless_of_input: bool,
    /// Whether the same input has been seen to get another verdict.
    pub is_flaky: bool,
    /// Whether only the fixed words of the output are wrong, and the numbers are right.
    pub has_other_words: bool,
    /// Whether the program ran out of time on cases that the textbook solution is slow on too.
    pub is_worst_case: bool,
    /// Whether the run came within a third of the time limit, and so was repeated.
    pub was_close: bool,
    /// The beginning of the program's standard output.
    pub output: String,
    /// Remarks for the user, besides the verdict and the mistakes.
    pub notes: Vec<Message>,
}

impl JudgedRun {
    pub fn run(program: &Program, cases: &[Maze], cancel: &Cancel) -> Result<Self, GradingError> {
        let input = write_judge_input(cases)?;
        let run = || program.run(&input, cancel);
        let (best, was_close) = program.limits.best_if_close(run, |run| run.usage.cpu)?;
        let mut judged = Self { was_close, ..Self::of(&best, program, cases) };
        judged.explain(&best, program, cases.len());
        Ok(judged)
    }

    fn of(run: &ProgramRun, program: &Program, cases: &[Maze]) -> Self {
        const MOST_OUTPUT_KEPT: usize = 2000;

        let output = run.stdout[..run.stdout.floor_char_boundary(MOST_OUTPUT_KEPT)].to_owned();
        let mut judged = Self { usage: run.usage, output, ..Self::default() };
        let out_of_memory = || msg!("test-out-of-memory", megabytes = program.limits.megabytes);
        match run.ending {
            RunEnd::Idle => judged.fail(Verdict::TimeLimit, msg!("test-idle")),
            RunEnd::TimedOut => {
                judged.verdict = Verdict::TimeLimit;
                judged.is_worst_case = is_worst_case(cases);
            }
            RunEnd::OutOfMemory => judged.fail(Verdict::MemoryLimit, out_of_memory()),
            RunEnd::WroteTooMuch => judged.fail(Verdict::OutputLimit, msg!("test-wrote-too-much")),
            RunEnd::Exited(_)
                if !run.has_succeeded() && run.stderr_start.contains("OutOfMemoryError") =>
            {
                judged.fail(Verdict::MemoryLimit, out_of_memory())
            }
            RunEnd::Flooded => judged.fail(Verdict::OutputLimit, msg!("test-flood")),
            RunEnd::Exited(status) if !status.success() => {
                judged.fail(Verdict::Crash, crash::describe(status, run, program.limits))
            }
            RunEnd::Exited(_) => {
                let scores: Vec<_> = cases.iter().map(best_score).collect();
                judged.take(compare(&run.stdout, &scores));
                // Outside Windows, %I64d pads a number to 64 columns.
                let is_padded = run.stdout.contains(&" ".repeat(50));
                if judged.verdict != Verdict::Accepted
                    && (program.build.uses_i64_format
                        || is_padded && judged.verdict == Verdict::PresentationError)
                {
                    judged.notes = vec![msg!("test-i64-format")];
                }
            }
        }
        judged
    }

    /// Adds what the run shows about why it failed.
    fn explain(&mut self, run: &ProgramRun, program: &Program, cases: usize) {
        let has_failed = self.verdict >= Verdict::WrongAnswer;
        let printed_nothing = run.stdout.trim().is_empty();
        // A program that reopens /dev/stdin does not move our file position either, but it still
        // answers each case.
        let has_no_answer = run.stdout.matches("Case").count() != cases
            && (self.mistakes.len() == cases || printed_nothing);
        let read_nothing = !run.read_input && (has_no_answer || program.build.calls_freopen);
        // An exception in a thread other than the first leaves the exit status at 0.
        if self.verdict == Verdict::WrongAnswer && run.stderr_start.contains("Exception in thread")
        {
            self.notes.splice(..0, crash::exception(&run.stderr_start));
        } else if has_failed && read_nothing
            || self.verdict == Verdict::WrongAnswer && printed_nothing
        {
            let note = if run.read_input {
                msg!("test-printed-nothing")
            } else {
                msg!("test-read-nothing")
            };
            // A failure before any reading, as when the stack overflows, has its own explanation.
            if program.build.calls_freopen {
                self.notes.insert(0, note);
            } else if self.verdict <= Verdict::TimeLimit {
                self.notes.push(note);
            }
            self.is_regardless_of_input = true;
            self.mistakes.clear();
        }
        if has_failed && !run.stderr_end.trim().is_empty() {
            self.notes.splice(..0, hints::of_stderr(&run.stderr_end, program.is_confined()));
            self.notes.push(msg!("test-stderr", lines = last_lines(&run.stderr_end)));
        }
        if run.left_children {
            self.notes.push(msg!("test-left-processes"));
        }
    }

    /// Returns the indices of the cases that the program is known to get wrong.
    pub fn blamed(&self) -> impl Iterator<Item = usize> {
        self.mistakes.iter().map(|mistake| mistake.case).chain(self.culprit)
    }

    fn fail(&mut self, verdict: Verdict, note: Message) {
        self.verdict = verdict;
        self.notes.push(note);
    }

    fn take(&mut self, comparison: Comparison) {
        match comparison {
            Comparison::Same => {}
            Comparison::Spacing(difference) => {
                self.fail(Verdict::PresentationError, msg!("test-spacing", difference))
            }
            Comparison::Cluttered(line) => {
                self.fail(Verdict::WrongAnswer, msg!("test-other-output", line))
            }
            Comparison::OtherWords(difference) => {
                self.has_other_words = true;
                self.is_regardless_of_input = true;
                self.fail(Verdict::WrongAnswer, msg!("test-other-words", difference))
            }
            Comparison::Wrong(mistakes) => {
                self.verdict = Verdict::WrongAnswer;
                self.mistakes = mistakes;
            }
        }
    }
}

fn last_lines(text: &str) -> String {
    let mut lines: Vec<String> = text.trim().lines().map(|line| excerpt(line, 200)).collect();
    // Deep recursion repeats one line of a stack trace.
    lines.dedup();
    lines[lines.len().saturating_sub(8)..].join("\n")
}
