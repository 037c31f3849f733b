//! Feeding a program inputs until it fails.

use std::mem::discriminant;
use std::num::NonZeroUsize;
use std::time::{Duration, Instant};

use super::shrink::shrink;
use super::{Program, Trial, TrialError, Verdict};
use crate::cancel::Cancel;
use crate::generate::{random_case, tricky_cases};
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

#[derive(Clone, Debug)]
pub struct Finding {
    runs: usize,
    cases: usize,
    time: Duration,
    pub cancelled: bool,
    pub failure: Option<Counterexample>,
}

#[derive(Clone, Debug)]
pub struct Counterexample {
    pub mazes: Vec<Maze>,
    pub trial: Trial,
}

impl Finding {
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
        let started = Instant::now();
        let mut finding =
            Finding { runs: 0, cases: 0, time: Duration::ZERO, cancelled: false, failure: None };
        let attempt =
            |mazes: &[Maze]| match Trial::run(program, &mazes.iter().collect::<Vec<_>>(), cancel) {
                Err(TrialError::Cancelled(_)) => Ok(None),
                result => result.map(Some),
            };
        for mazes in
            self.inputs().take(self.most_runs).take_while(|_| started.elapsed() < self.most_time)
        {
            let Some(trial) = attempt(&mazes)? else { break };
            (finding.runs, finding.cases) = (finding.runs + 1, finding.cases + mazes.len());
            if trial.verdict != Verdict::Accepted {
                finding.failure = Some(Counterexample { mazes, trial });
                break;
            }
            let share_done = (finding.runs as f32 / self.most_runs as f32)
                .max(started.elapsed().div_duration_f32(self.most_time));
            report(Stage::Searching { runs: finding.runs, share_done });
        }
        if let Some(failure) = &mut finding.failure {
            let deadline = Instant::now() + SHRINK_TIME;
            report(Stage::Shrinking { cases: failure.mazes.len(), cells: cells(&failure.mazes) });
            shrink(&mut failure.mazes, |smaller| {
                let trial =
                    attempt(smaller).ok().flatten().filter(|_| Instant::now() < deadline)?;
                let fails_alike =
                    discriminant(&trial.verdict) == discriminant(&failure.trial.verdict);
                if fails_alike {
                    failure.trial = trial;
                    report(Stage::Shrinking { cases: smaller.len(), cells: cells(smaller) });
                }
                Some(fails_alike)
            });
            for (number, maze) in (1..).zip(&mut failure.mazes) {
                maze.name = format!("{}, case {number}", failure.trial.verdict.label());
                maze.notes = format!("Found by a stress test with seed {}.", self.seed);
            }
        }
        Ok(Finding { time: started.elapsed(), cancelled: cancel.check().is_err(), ..finding })
    }

    /// The small tricky cases, then random ones, mostly small since those fail as often and are
    /// quick to shrink. The case meant to be slow waits, so as not to hide a wrong answer.
    fn inputs(self) -> impl Iterator<Item = Vec<Maze>> {
        const SMALL_RUNS: usize = 50;

        let mut small = tricky_cases();
        let mut slow = small.pop();
        let late = small.split_off(small.len() / 2);
        let mut random = Random::new(self.seed);
        let random_inputs = (0..).map(move |run| {
            let side = if run < SMALL_RUNS {
                5
            } else {
                random.pick(&[3, 4, 5, 7, 7, 10, 16, judge::MAX_SIDE])
            };
            let cases = (0..random.within(2..=judge::MAX_CASES as i32))
                .map(|_| random_case(&mut random, side));
            slow.take_if(|_| run == SMALL_RUNS).map_or_else(|| cases.collect(), |slow| vec![slow])
        });
        [small, late].into_iter().chain(random_inputs)
    }
}
