//! Feeding a program inputs until it fails.

use std::num::NonZeroUsize;
use std::time::{Duration, Instant};

use super::inquiry::cause_of;
use super::shrink::shrink;
use super::{Program, Ruling, Trial, TrialError, Verdict};
use crate::cancel::Cancel;
use crate::generate::{contest_files, random_case};
use crate::maze::{Maze, judge};
use crate::random::Random;
use crate::words::count;

/// A program that hangs makes every step of shrinking slow, so that ends at some point too.
const SHRINK_TIME: Duration = Duration::from_secs(30);

/// A search, which gives up after `most_runs` or `most_time`, whichever comes first.
#[derive(Clone, Copy, Debug)]
pub struct Stress {
    pub seed: u64,
    pub most_runs: usize,
    pub most_time: Duration,
}

#[derive(Clone, Copy, Debug)]
pub enum Stage {
    Searching { runs: usize, share_done: f32 },
    Shrinking { cases: usize, cells: usize },
}

impl Stage {
    pub fn describe(self) -> String {
        match self {
            Self::Searching { runs, .. } => format!("Searching: {} passed", count(runs, "input")),
            Self::Shrinking { cases, cells } => {
                format!("Shrinking: down to {}, {}", count(cases, "case"), count(cells, "cell"))
            }
        }
    }
}

#[derive(Clone, Debug, Default)]
pub struct Finding {
    runs: usize,
    cases: usize,
    time: Duration,
    pub cancelled: bool,
    pub ruling: Ruling,
    /// About wrong spacing that was met on the way to something worse.
    also: Vec<String>,
    pub failure: Option<Counterexample>,
}

#[derive(Clone, Debug)]
pub struct Counterexample {
    pub mazes: Vec<Maze>,
    pub trial: Trial,
}

impl Finding {
    pub fn advice(&self) -> Vec<String> {
        self.ruling.likely_cause().into_iter().chain(self.also.clone()).collect()
    }

    pub fn summary(&self) -> String {
        let tried = format!(
            "{} ({}) in {:.1} s",
            count(self.runs, "input"),
            count(self.cases, "case"),
            self.time.as_secs_f32()
        );
        match &self.failure {
            None if self.cancelled => format!("Stopped with no failure after {tried}."),
            None => format!("No failure after {tried}."),
            Some(Counterexample { trial, .. }) if trial.is_flaky => {
                format!("Flaky: a failure did not repeat, after {tried}.")
            }
            Some(Counterexample { trial, .. }) if trial.is_regardless_of_input => {
                format!("{} after {tried}.", trial.verdict.label())
            }
            Some(Counterexample { mazes, trial }) => {
                format!(
                    "{} after {tried}; shrunk to {}, {}.",
                    trial.verdict.label(),
                    count(mazes.len(), "case"),
                    count(cells(mazes), "cell")
                )
            }
        }
    }
}

fn cells(mazes: &[Maze]) -> usize {
    mazes.iter().map(|maze| maze.size().cells()).sum()
}

impl Stress {
    pub const USUAL_RUNS: NonZeroUsize = NonZeroUsize::new(2000).unwrap();
    pub const USUAL_TIME: Duration = Duration::from_secs(10);

    /// Cancelling keeps what has been found so far.
    pub fn run(
        self,
        program: &Program,
        cancel: &Cancel,
        mut report: impl FnMut(Stage),
    ) -> Result<Finding, TrialError> {
        let (started, mut finding) = (Instant::now(), Finding::default());
        let result =
            self.search(program, cancel, &mut finding, &mut report).and_then(
                |()| match &mut finding.failure {
                    Some(failure) if !failure.trial.is_regardless_of_input => {
                        failure.reduce(program, cancel, &mut report)
                    }
                    _ => Ok(()),
                },
            );
        if !matches!(result, Err(TrialError::Cancelled(_))) {
            result?;
        }
        if let Some(Counterexample { mazes, trial }) = &mut finding.failure {
            let parts = mazes.len();
            for (number, maze) in (1..).zip(&mut *mazes) {
                maze.name = match parts {
                    1 => "Counterexample".into(),
                    _ => format!("Counterexample, part {number} of {parts}"),
                };
                maze.notes = format!("Found by a stress test with seed {}.", self.seed);
            }
            if mazes.len() > 1 {
                mazes[0].notes.extend([" ", judge::NEW_FILE_TAG]);
            }
            let wrong = trial.mistakes.iter().filter(|_| !trial.is_flaky).map(|it| &mazes[it.case]);
            finding.ruling.cause = cause_of(program, &wrong.collect::<Vec<_>>(), cancel);
        }
        Ok(Finding { time: started.elapsed(), cancelled: cancel.check().is_err(), ..finding })
    }

    /// Wrong spacing is noted once and passed over, since it would hide anything worse.
    fn search(
        self,
        program: &Program,
        cancel: &Cancel,
        finding: &mut Finding,
        report: &mut impl FnMut(Stage),
    ) -> Result<(), TrialError> {
        let started = Instant::now();
        for mazes in
            self.inputs().take(self.most_runs).take_while(|_| started.elapsed() < self.most_time)
        {
            let trial = Trial::run(program, &mazes.iter().collect::<Vec<_>>(), cancel)?;
            finding.runs += 1;
            finding.cases += mazes.len();
            let is_worst = trial.verdict > finding.ruling.verdict;
            finding.ruling.include(&trial);
            if is_worst {
                finding.also = finding.failure.take().map_or(Vec::new(), |it| it.trial.notes);
                finding.failure = Some(Counterexample { mazes, trial });
            }
            if finding.ruling.verdict > Verdict::PresentationError {
                break;
            }
            let share_done = (finding.runs as f32 / self.most_runs as f32)
                .max(started.elapsed().div_duration_f32(self.most_time));
            report(Stage::Searching { runs: finding.runs, share_done });
        }
        Ok(())
    }

    /// A contest's files, the heavy ones among them, and then random cases of every size.
    fn inputs(self) -> impl Iterator<Item = Vec<Maze>> {
        let mut random = Random::new(self.seed);
        let random_inputs = std::iter::repeat_with(move || {
            let side = random.pick(&[3, 4, 5, 7, 7, 10, 16, judge::MAX_SIDE]);
            (0..random.within(2..=judge::MAX_CASES as i32))
                .map(|_| random_case(&mut random, side))
                .collect()
        });
        contest_files(self.seed).chain(random_inputs)
    }
}

impl Counterexample {
    /// Whether its mazes say anything about the failure.
    pub fn is_telling(&self) -> bool {
        !self.trial.is_flaky && !self.trial.is_regardless_of_input
    }

    /// Shrinks it, if it repeats, and makes sure that what is left does too.
    fn reduce(
        &mut self,
        program: &Program,
        cancel: &Cancel,
        report: &mut impl FnMut(Stage),
    ) -> Result<(), TrialError> {
        let Self { mazes, trial } = self;
        report(Stage::Shrinking { cases: mazes.len(), cells: cells(mazes) });
        trial.check_repeats(program, &mazes.iter().collect::<Vec<_>>(), cancel)?;
        if trial.is_flaky {
            return Ok(());
        }
        let deadline = Instant::now() + SHRINK_TIME;
        shrink(mazes, |smaller| {
            let again = Trial::run(program, &smaller.iter().collect::<Vec<_>>(), cancel).ok()?;
            let fails_alike = again.verdict == trial.verdict && !again.is_regardless_of_input;
            if Instant::now() > deadline {
                return None;
            } else if fails_alike {
                *trial = again;
                report(Stage::Shrinking { cases: smaller.len(), cells: cells(smaller) });
            }
            Some(fails_alike)
        });
        let cases: Vec<&Maze> = mazes.iter().collect();
        // A time limit has been shrunk to the very edge of failing, where chance decides.
        if trial.verdict != Verdict::TimeLimit {
            trial.check_repeats(program, &cases, cancel)?;
        }
        trial.find_culprit(program, &cases, cancel)
    }
}
