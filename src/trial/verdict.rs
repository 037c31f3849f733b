//! Judging one run.

use std::time::Duration;

use super::program::{Run, RunEnd};
use super::{Program, TrialError};
use crate::cancel::Cancel;
use crate::format::judge::{answer_line, output_for};
use crate::format::write_judge_input;
use crate::maze::{Maze, Score};
use crate::solve::best_score;
use crate::words::excerpt;

#[derive(Clone, Debug)]
pub struct Trial {
    pub verdict: Verdict,
    pub time: Duration,
    /// Odd behaviour that a judge would not punish by itself.
    pub remarks: Vec<&'static str>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Verdict {
    Accepted,
    WrongAnswer(Vec<Mistake>),
    PresentationError { line: usize },
    TimeLimit,
    OutputLimit,
    Crash { status: String, stderr: String },
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Mistake {
    /// Counted from 0 within the run.
    pub case: usize,
    pub expected: String,
    pub got: String,
}

impl Mistake {
    pub fn describe(&self) -> String {
        let got =
            if self.got.is_empty() { "nothing".to_owned() } else { format!("\"{}\"", self.got) };
        format!("expected \"{}\", got {got}", self.expected)
    }
}

impl Trial {
    /// What there is to say besides the verdict and the mistakes.
    pub fn notes(&self) -> impl Iterator<Item = String> {
        self.verdict.detail().into_iter().chain(self.remarks.iter().map(ToString::to_string))
    }

    pub(super) fn run(
        program: &Program,
        cases: &[&Maze],
        cancel: &Cancel,
    ) -> Result<Self, TrialError> {
        let run = program.run(&write_judge_input(cases.iter().copied())?, cancel)?;
        let scores: Vec<_> = cases.iter().copied().map(best_score).collect();
        let verdict = Verdict::of(&run, &scores);
        // A program that opens /dev/stdin afresh also leaves our position alone, but has answers.
        let is_deaf = !run.read_input && verdict.mistakes().len() == cases.len();
        let remarks = [
            is_deaf.then_some("The program seems not to have read its standard input."),
            run.left_children.then_some("The program left processes running; they were stopped."),
        ];
        Ok(Self { verdict, time: run.time, remarks: remarks.into_iter().flatten().collect() })
    }
}

impl Verdict {
    fn of(run: &Run, scores: &[Option<Score>]) -> Self {
        match run.ending {
            RunEnd::TimedOut => Self::TimeLimit,
            RunEnd::Flooded => Self::OutputLimit,
            RunEnd::Exited(status) if status.success() => Self::of_output(&run.stdout, scores),
            RunEnd::Exited(status) => {
                let mut lines: Vec<String> = run
                    .stderr
                    .trim()
                    .lines()
                    .rev()
                    .take(40)
                    .map(|line| excerpt(line, 200))
                    .collect();
                lines.reverse();
                Self::Crash { status: status.to_string(), stderr: lines.join("\n") }
            }
        }
    }

    fn of_output(output: &str, scores: &[Option<Score>]) -> Self {
        let (output, expected) = (output.replace("\r\n", "\n"), output_for(scores.iter().copied()));
        if output == expected {
            return Self::Accepted;
        }
        if output.split_whitespace().eq(expected.split_whitespace()) {
            let same = output
                .split_inclusive('\n')
                .zip(expected.split_inclusive('\n'))
                .take_while(|(a, b)| a == b);
            return Self::PresentationError { line: same.count() + 1 };
        }
        let words: Vec<&str> = output.split_whitespace().collect();
        let mut printed: Vec<String> =
            words.chunk_by(|_, &next| next != "Case").map(|case| case.join(" ")).collect();
        // Anything before the first case or after the last counts against that case alone.
        if printed.len() > 1 && words[0] != "Case" {
            printed[1] = format!("{} {}", printed[0], printed[1]);
            printed.remove(0);
        }
        if printed.len() > scores.len() {
            let last = printed.split_off(scores.len() - 1).join(" ");
            printed.push(last);
        }
        let mistake = |(case, &score): (usize, &Option<Score>)| {
            let (heading, answer) = (format!("Case {}: ", case + 1), answer_line(score));
            let whole = printed.get(case).map_or("", String::as_str);
            match whole.strip_prefix(&heading) {
                Some(got) => (got != answer).then(|| Mistake {
                    case,
                    expected: answer,
                    got: excerpt(got, 80),
                }),
                None => {
                    Some(Mistake { case, expected: heading + &answer, got: excerpt(whole, 80) })
                }
            }
        };
        Self::WrongAnswer(scores.iter().enumerate().filter_map(mistake).collect())
    }

    pub fn label(&self) -> &'static str {
        match self {
            Self::Accepted => "Accepted",
            Self::WrongAnswer(_) => "Wrong answer",
            Self::PresentationError { .. } => "Presentation error",
            Self::TimeLimit => "Time limit exceeded",
            Self::OutputLimit => "Output limit exceeded",
            Self::Crash { .. } => "Crash",
        }
    }

    pub fn mistakes(&self) -> &[Mistake] {
        if let Self::WrongAnswer(mistakes) = self { mistakes } else { &[] }
    }

    fn detail(&self) -> Option<String> {
        match self {
            Self::Accepted | Self::WrongAnswer(_) => None,
            Self::PresentationError { line } => Some(format!(
                "The answers are right, but the spacing differs from line {line} on. \
                 Print one blank line between cases and none after the last."
            )),
            Self::TimeLimit => {
                Some("The program was still running at the time limit, and was stopped.".into())
            }
            Self::OutputLimit => {
                Some("The program printed more than 1 MiB, and was stopped.".into())
            }
            Self::Crash { status, stderr } => {
                Some(format!("The program ended with {status}.\n{stderr}").trim_end().into())
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn output_is_judged_case_by_case() {
        let judge = |output: &str| Verdict::of_output(output, &[Some(7), None]);
        let right = "Case 1:\nThe best score is 7.\n\nCase 2:\nImpossible\n";
        assert_eq!(judge(&right.replace('\n', "\r\n")), Verdict::Accepted);
        assert_eq!(judge(&right.replace("\n\n", "\n")), Verdict::PresentationError { line: 3 });
        assert_eq!(judge(&format!("{right}\n")), Verdict::PresentationError { line: 6 });

        let blamed = |output: &str| {
            judge(output).mistakes().iter().map(|mistake| mistake.case).collect::<Vec<_>>()
        };
        assert_eq!(blamed(&right.replace('7', "8")), [0]);
        assert_eq!(blamed(&format!("debug\n{right}")), [0]);
        assert_eq!(blamed(&format!("{right}\nCase 3:\nImpossible\n")), [1]);
        assert_eq!(blamed(""), [0, 1]);
    }
}
