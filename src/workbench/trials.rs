//! Testing the user's program on the set, and stress-testing it.

use std::collections::HashMap;
use std::sync::Arc;
use std::time::Duration;

use super::SolutionSettings;
use super::job::{Job, Reporter, Update, Waker};
use super::notices::Notices;
use crate::editor::{Document, Editor, Entry, MazeId, to_set};
use crate::maze::Maze;
use crate::random::fresh_seed;
use crate::trial::{self, Batch, Counterexample, Program, Stage, Stress, TrialError, Verdict};
use crate::words::{count, sentence};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TrialKind {
    OnThisSet,
    Stress,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Standing {
    Running {
        share_done: f32,
    },
    Passed,
    Failed,
    /// Before it could pass or fail.
    Stopped,
}

pub struct TrialReport {
    pub headline: String,
    pub standing: Standing,
    /// The set as it was tested, which the batches count into.
    pub tested: Vec<Entry>,
    pub batches: Vec<Batch>,
    /// Waits to join the set until the user is in the middle of nothing.
    counterexample: Option<Counterexample>,
}

/// A verdict holds for as long as the puzzle stays as it was tested.
struct FailMark {
    maze: Arc<Maze>,
    verdict: &'static str,
}

#[derive(Default)]
pub struct Trials {
    job: Option<Job<TrialReport>>,
    report: Option<TrialReport>,
    marks: HashMap<MazeId, FailMark>,
}

impl Trials {
    pub fn report(&self) -> Option<&TrialReport> {
        self.report.as_ref()
    }

    pub fn failure_of(&self, entry: &Entry) -> Option<&'static str> {
        let mark = self.marks.get(&entry.id)?;
        (mark.maze == entry.maze).then_some(mark.verdict)
    }

    pub(super) fn start(
        &mut self,
        kind: TrialKind,
        solution: &SolutionSettings,
        document: &Document,
        waker: &Waker,
    ) {
        self.discard();
        let Some(program) = program(solution) else {
            let headline = "A quote in the arguments is not closed.".into();
            return self.show(TrialReport::new(headline, Standing::Failed));
        };
        self.show(TrialReport::new("Running…".into(), Standing::Running { share_done: 0.0 }));
        let entries = document.entries().to_vec();
        self.job = Some(Job::spawn(waker, move |job| {
            let result = match kind {
                TrialKind::OnThisSet => test(&program, entries, job),
                TrialKind::Stress => stress(&program, job),
            };
            Ok(result.unwrap_or_else(TrialReport::of_error))
        }));
    }

    /// Ends the user's program, and keeps its results so far.
    pub(super) fn stop(&self) {
        if let Some(job) = &self.job {
            job.cancel();
        }
    }

    /// Waits until the user's program has been ended, and forgets its results.
    pub(super) fn discard(&mut self) {
        self.stop();
        if let Some(mut job) = std::mem::take(self).job {
            job.wait();
        }
    }

    pub(super) fn poll(&mut self) {
        let report = match self.job.as_ref().and_then(Job::take) {
            None => return,
            Some(Update::Partial(report)) => return self.show(report),
            Some(Update::Done(report)) => report,
            Some(Update::Cancelled) => TrialReport::new("Stopped.".into(), Standing::Stopped),
            Some(Update::Failed(failure)) => TrialReport::of_error(failure),
        };
        self.job = None;
        self.show(report);
    }

    /// Adds what a stress test has found to the set. The maze on show stays on show.
    pub(super) fn add_counterexample(&mut self, editor: &mut Editor, notices: &mut Notices) {
        let Some(mut report) = self.report.take() else { return };
        let Some(Counterexample { mazes, trial }) = report.counterexample.take() else {
            self.report = Some(report);
            return;
        };
        let added = editor.append_unseen("Add Failing Cases", mazes).len();
        if added > 0 {
            notices.push(format!("Added {} at the end of the set.", count(added, "failing case")));
            report.tested = editor.document().entries().to_vec();
            let end = report.tested.len();
            report.batches = vec![Batch { mazes: end - added..end, trial }];
        }
        self.show(report);
    }

    fn show(&mut self, report: TrialReport) {
        self.marks.clear();
        for batch in &report.batches {
            for entry in batch.blamed().map(|index| &report.tested[index]) {
                let verdict = batch.trial.verdict.label();
                self.marks.insert(entry.id, FailMark { maze: Arc::clone(&entry.maze), verdict });
            }
        }
        self.report = Some(report);
    }
}

impl TrialReport {
    fn new(headline: String, standing: Standing) -> Self {
        Self { headline, standing, tested: Vec::new(), batches: Vec::new(), counterexample: None }
    }

    fn of_error(error: impl std::fmt::Display) -> Self {
        Self::new(sentence(error) + ".", Standing::Failed)
    }

    /// Whether the puzzles are no longer those that were tested. Names and notes do not count.
    pub fn is_outdated(&self, document: &Document) -> bool {
        let [then, now] =
            [&self.tested, document.entries()].map(|set| set.iter().map(|entry| &entry.maze));
        !self.tested.is_empty() && !then.eq(now)
    }
}

fn test(
    program: &Program,
    tested: Vec<Entry>,
    job: &Reporter<TrialReport>,
) -> Result<TrialReport, TrialError> {
    let set = to_set(&tested);
    let runs = Batch::count_for(&set);
    let batches = trial::test(program, &set, &job.cancel, |done| {
        let standing = Standing::Running { share_done: done as f32 / runs as f32 };
        job.publish(TrialReport::new(format!("Run {done} of {runs} done"), standing));
    })?;
    let standing = if batches.iter().any(|batch| batch.trial.verdict != Verdict::Accepted) {
        Standing::Failed
    } else if batches.len() < runs {
        Standing::Stopped
    } else {
        Standing::Passed
    };
    let headline = Batch::summary(&batches, &set);
    Ok(TrialReport { tested, batches, ..TrialReport::new(headline, standing) })
}

fn stress(program: &Program, job: &Reporter<TrialReport>) -> Result<TrialReport, TrialError> {
    let stress = Stress {
        seed: fresh_seed(),
        most_runs: Stress::USUAL_RUNS.get(),
        most_time: Stress::USUAL_TIME,
    };
    let finding = stress.run(program, &job.cancel, |stage| {
        let share_done = match stage {
            Stage::Searching { share_done, .. } => share_done,
            Stage::Shrinking { .. } => 1.0,
        };
        job.publish(TrialReport::new(stage.describe(), Standing::Running { share_done }));
    })?;
    let standing = match finding.failure {
        Some(_) => Standing::Failed,
        None if finding.cancelled => Standing::Stopped,
        None => Standing::Passed,
    };
    let report = TrialReport::new(finding.summary(), standing);
    Ok(TrialReport { counterexample: finding.failure, ..report })
}

/// Arguments are split at spaces outside quotes, and nothing in them is expanded.
fn program(solution: &SolutionSettings) -> Option<Program> {
    // On Windows a backslash is part of a path, not an escape.
    let arguments = if cfg!(windows) {
        solution.arguments.replace('\\', "\\\\")
    } else {
        solution.arguments.clone()
    };
    Some(Program {
        path: solution.program.trim().into(),
        arguments: shlex::split(&arguments)?.into_iter().map(Into::into).collect(),
        time_limit: Duration::from_millis(solution.time_limit_ms.into()),
    })
}
