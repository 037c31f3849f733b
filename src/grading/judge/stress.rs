//! The stress test: running a solution on generated inputs until it fails.

use std::num::NonZeroUsize;
use std::time::{Duration, Instant};

use super::file_run::FileRun;
use super::test_set::TestFile;
use super::verdict::{JudgedRun, Verdict};
use crate::cancel::Cancel;
use crate::generate::{Contest, is_worst_case, random_case};
use crate::grading::diagnose::{Counterexample, Overall};
use crate::grading::error::GradingError;
use crate::grading::report::Report;
use crate::grading::run::Program;
use crate::maze::{Maze, judge};
use crate::random::Random;
use crate::words::{Language, Message, msg};

/// The time allowed for shrinking. A limit is needed because a program that hangs makes every step
/// slow.
const SHRINK_TIME: Duration = Duration::from_secs(30);

/// The settings of a stress test, which gives up after `most_runs` or `most_time`, whichever comes
/// first.
#[derive(Clone, Copy, Debug)]
pub struct Stress {
    pub seed: u64,
    /// The contest set whose files are tried first.
    pub contest: Contest,
    /// The number of runs that are made even after `most_time` has passed.
    pub least_runs: usize,
    pub most_runs: usize,
    pub most_time: Duration,
    /// The language of the counterexample's name and notes.
    pub language: Language,
}

/// The results of a stress test so far.
#[derive(Default)]
struct Findings {
    runs: usize,
    cases: usize,
    result: Overall,
    /// The notes of minor failures that were found before a worse one.
    minor_notes: Vec<Message>,
    failure: Option<Counterexample>,
}

impl Findings {
    fn into_report(
        self,
        program: &Program,
        contest: Contest,
        time: Duration,
        has_run_to_end: bool,
    ) -> Report {
        let seconds = format!("{:.1}", time.as_secs_f32());
        let tried = msg!("stress-tried", files = self.runs, cases = self.cases, seconds);
        let verdict = self.result.verdict.label();
        let headline = match &self.failure {
            None if !has_run_to_end => msg!("stress-stopped", tried),
            None if self.runs < contest.file_count() => msg!("stress-passed", tried),
            None => msg!("stress-accepted", tried),
            Some(failure) if failure.judged.is_flaky => msg!("stress-flaky", tried),
            Some(failure) if !failure.is_worth_shrinking() => msg!("stress-failed", verdict, tried),
            Some(failure) => {
                msg!("stress-failed-and-shrunk", verdict, tried, size = size(&failure.mazes))
            }
        };
        let (counterexample, judged) =
            self.failure.map(|failure| (failure.mazes, failure.judged)).unzip();
        let counterexample = counterexample.unwrap_or_default();
        let file = TestFile::numbered(self.runs, 0..counterexample.len());
        let file_runs = Vec::from_iter(judged.map(|judged| FileRun { file, judged }));
        let mut report = Report::new(program, self.result, file_runs, has_run_to_end);
        report.advice.extend(self.minor_notes);
        Report { headline, counterexample, ..report }
    }
}

/// Describes an input's size, as in "2 test cases, 18 cells".
fn size(mazes: &[Maze]) -> Message {
    let cells: usize = mazes.iter().map(|maze| maze.size().cells()).sum();
    msg!("stress-size", cells, cases = mazes.len())
}

impl Stress {
    pub const USUAL_RUNS: NonZeroUsize = NonZeroUsize::new(2000).unwrap();
    pub const USUAL_TIME: Duration = Duration::from_secs(10);

    /// Runs the stress test. `on_progress` receives the current stage and the fraction done.
    /// Cancelling keeps what has been found.
    pub fn run(
        self,
        program: &Program,
        cancel: &Cancel,
        on_progress: &dyn Fn(Message, f32),
    ) -> Result<Report, GradingError> {
        let started = Instant::now();
        let mut findings = Findings::default();
        let mut result = self.search(program, cancel, &mut findings, on_progress);
        let as_found = findings.failure.clone();
        if let (Ok(()), Some(failure)) = (&result, &mut findings.failure)
            && failure.is_worth_shrinking()
        {
            let on_shrunk =
                |mazes: &[Maze]| on_progress(msg!("stress-shrinking", size = size(mazes)), 1.0);
            result = failure.shrink(program, SHRINK_TIME, cancel, on_shrunk);
        }
        if !matches!(result, Err(GradingError::Cancelled(_))) {
            result?;
        }
        if let Some(failure) = &mut findings.failure {
            let as_found = as_found.iter().map(|found| (&found.judged, &found.mazes[..]));
            findings.result.cause = failure.cause(program, as_found, cancel);
            findings.result.clue = failure.clue(program, cancel);
            let mazes = &mut failure.mazes;
            let parts = mazes.len();
            for (number, maze) in (1..).zip(&mut *mazes) {
                maze.name = msg!("counterexample-name", number, parts).in_language(self.language);
                maze.notes =
                    msg!("counterexample-notes", seed = self.seed).in_language(self.language);
            }
            mazes[0].starts_file = parts > 1;
        }
        Ok(findings.into_report(program, self.contest, started.elapsed(), cancel.check().is_ok()))
    }

    /// Runs generated inputs until one fails. Wrong spacing, or a time-out on a worst case, is
    /// noted once and the search goes on, because stopping there would hide any worse failure.
    fn search(
        self,
        program: &Program,
        cancel: &Cancel,
        findings: &mut Findings,
        on_progress: &dyn Fn(Message, f32),
    ) -> Result<(), GradingError> {
        let started = Instant::now();
        let mut skips_worst_cases = false;
        for mazes in self.inputs().take(self.most_runs) {
            if findings.runs >= self.least_runs && started.elapsed() >= self.most_time {
                break;
            } else if skips_worst_cases && is_worst_case(&mazes) {
                continue;
            }
            let judged = JudgedRun::run(program, &mazes, cancel)?;
            findings.runs += 1;
            findings.cases += mazes.len();
            findings.result.usage = findings.result.usage.max(judged.usage);
            skips_worst_cases |= judged.is_worst_case;
            let is_minor = judged.verdict <= Verdict::PresentationError || judged.is_worst_case;
            if !is_minor || judged.verdict > findings.result.verdict {
                findings.result.verdict = judged.verdict;
                findings.minor_notes.extend(
                    findings.failure.take().into_iter().flat_map(|failure| failure.judged.notes),
                );
                findings.failure = Some(Counterexample { mazes, judged });
            }
            if !is_minor {
                break;
            }
            let share_done = (findings.runs as f32 / self.most_runs as f32)
                .max(started.elapsed().div_duration_f32(self.most_time));
            on_progress(msg!("stress-searching", files = findings.runs), share_done.min(1.0));
        }
        Ok(())
    }

    /// Yields the contest's files, and then random cases of every size.
    fn inputs(self) -> impl Iterator<Item = Vec<Maze>> {
        let mut random = Random::new(self.seed);
        let random_inputs = std::iter::repeat_with(move || {
            let side = random.pick(&[3, 4, 5, 7, 7, 10, 16, judge::MAX_SIDE]);
            (0..random.within(2..=judge::MAX_CASES as i32))
                .map(|_| random_case(&mut random, side))
                .collect()
        });
        let random_inputs = random_inputs.filter_map(move |file| self.contest.admit(file));
        self.contest.files(self.seed, self.language).chain(random_inputs)
    }
}
