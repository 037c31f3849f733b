//! The stress test: running a solution on generated inputs until it fails.

use std::num::NonZeroUsize;
use std::time::{Duration, Instant};

use super::diagnosis::cause_of;
use super::shrink::shrink;
use super::{Batch, JudgedRun, Program, Report, TrialError, TrialResult, Verdict};
use crate::cancel::Cancel;
use crate::generate::{contest_files, random_case};
use crate::maze::{Maze, judge};
use crate::random::Random;
use crate::words::{Language, Message, msg};

/// A program that hangs makes every step of shrinking slow, so that ends at some point too.
const SHRINK_TIME: Duration = Duration::from_secs(30);

/// A search, which gives up after `most_runs` or `most_time`, whichever comes first.
#[derive(Clone, Copy, Debug)]
pub struct Stress {
    pub seed: u64,
    pub most_runs: usize,
    pub most_time: Duration,
    /// Of the counterexample's name and notes.
    pub language: Language,
}

/// What a search has met so far.
#[derive(Default)]
struct Findings {
    runs: usize,
    cases: usize,
    result: TrialResult,
    /// About wrong spacing that was met on the way to something worse.
    spacing_notes: Vec<Message>,
    failure: Option<Counterexample>,
}

struct Counterexample {
    mazes: Vec<Maze>,
    trial: JudgedRun,
}

impl Findings {
    fn into_report(self, time: Duration, has_run_to_end: bool) -> Report {
        let seconds = format!("{:.1}", time.as_secs_f32());
        let tried = msg!("stress-tried", inputs = self.runs, cases = self.cases, seconds);
        let verdict = self.result.verdict.label();
        let headline = match &self.failure {
            None if has_run_to_end => msg!("stress-passed", tried),
            None => msg!("stress-stopped", tried),
            Some(it) if it.trial.is_flaky => {
                msg!("stress-flaky", tried)
            }
            Some(it) if it.trial.is_regardless_of_input => msg!("stress-failed", verdict, tried),
            Some(it) => msg!("stress-failed-and-shrunk", verdict, tried, size = size(&it.mazes)),
        };
        let mut report = Report::new(headline, self.result, has_run_to_end);
        report.advice.extend(self.spacing_notes);
        if let Some(Counterexample { mazes, trial }) = self.failure {
            report.batches.push(Batch { mazes: 0..mazes.len(), trial });
            report.counterexample = mazes;
        }
        report
    }
}

/// "2 cases, 18 cells".
fn size(mazes: &[Maze]) -> Message {
    let cells: usize = mazes.iter().map(|maze| maze.size().cells()).sum();
    msg!("stress-size", cells, cases = mazes.len())
}

impl Stress {
    pub const USUAL_RUNS: NonZeroUsize = NonZeroUsize::new(2000).unwrap();
    pub const USUAL_TIME: Duration = Duration::from_secs(10);

    /// Tells `on_progress` what it is doing, and the share done. Cancelling keeps what has been found.
    pub fn run(
        self,
        program: &Program,
        cancel: &Cancel,
        on_progress: &dyn Fn(Message, f32),
    ) -> Result<Report, TrialError> {
        let (started, mut finding) = (Instant::now(), Findings::default());
        let mut result = self.search(program, cancel, &mut finding, on_progress);
        if let (Ok(()), Some(failure)) = (&result, &mut finding.failure)
            && !failure.trial.is_regardless_of_input
        {
            let on_shrunk =
                |mazes: &[Maze]| on_progress(msg!("stress-shrinking", size = size(mazes)), 1.0);
            result = failure.reduce(program, cancel, on_shrunk);
        }
        if !matches!(result, Err(TrialError::Cancelled(_))) {
            result?;
        }
        if let Some(Counterexample { mazes, trial }) = &mut finding.failure {
            let parts = mazes.len();
            for (number, maze) in (1..).zip(&mut *mazes) {
                maze.name = msg!("counterexample-name", number, parts).in_language(self.language);
                maze.notes =
                    msg!("counterexample-notes", seed = self.seed).in_language(self.language);
            }
            mazes[0].starts_file = parts > 1;
            let wrong = trial.mistakes.iter().filter(|_| !trial.is_flaky).map(|it| &mazes[it.case]);
            finding.result.cause = cause_of(program, &wrong.collect::<Vec<_>>(), cancel);
        }
        Ok(finding.into_report(started.elapsed(), cancel.check().is_ok()))
    }

    /// Wrong spacing is noted once and passed over, since it would hide anything worse.
    fn search(
        self,
        program: &Program,
        cancel: &Cancel,
        finding: &mut Findings,
        on_progress: &dyn Fn(Message, f32),
    ) -> Result<(), TrialError> {
        let started = Instant::now();
        for mazes in
            self.inputs().take(self.most_runs).take_while(|_| started.elapsed() < self.most_time)
        {
            let trial = JudgedRun::run(program, &mazes.iter().collect::<Vec<_>>(), cancel)?;
            finding.runs += 1;
            finding.cases += mazes.len();
            let is_worst = trial.verdict > finding.result.verdict;
            finding.result.include(&trial);
            if is_worst {
                finding.spacing_notes =
                    finding.failure.take().map_or(Vec::new(), |it| it.trial.notes);
                finding.failure = Some(Counterexample { mazes, trial });
            }
            if finding.result.verdict > Verdict::PresentationError {
                break;
            }
            let share_done = (finding.runs as f32 / self.most_runs as f32)
                .max(started.elapsed().div_duration_f32(self.most_time));
            on_progress(msg!("stress-searching", inputs = finding.runs), share_done);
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
        contest_files(self.seed, self.language).chain(random_inputs)
    }
}

impl Counterexample {
    /// Shrinks it, if it repeats, and makes sure that what is left does too.
    fn reduce(
        &mut self,
        program: &Program,
        cancel: &Cancel,
        on_shrunk: impl Fn(&[Maze]),
    ) -> Result<(), TrialError> {
        let Self { mazes, trial } = self;
        on_shrunk(mazes);
        trial.check_repeats(program, &mazes.iter().collect::<Vec<_>>(), cancel)?;
        if trial.is_flaky {
            return Ok(());
        }
        let deadline = Instant::now() + SHRINK_TIME;
        shrink(mazes, |smaller| {
            let again =
                JudgedRun::run(program, &smaller.iter().collect::<Vec<_>>(), cancel).ok()?;
            let fails_alike = again.verdict == trial.verdict && !again.is_regardless_of_input;
            if Instant::now() > deadline {
                return None;
            } else if fails_alike {
                *trial = again;
                on_shrunk(smaller);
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
