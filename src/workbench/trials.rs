//! Testing the user's program on the set, and stress-testing it.

use std::collections::HashMap;
use std::sync::Arc;
use std::time::Duration;

use super::job::{Job, Reporter, Update, Waker};
use super::notices::Notices;
use super::{SolutionSettings, command_line};
use crate::cancel::Watch;
use crate::editor::{Document, Editor, Entry, MazeId, Revision, to_set};
use crate::maze::Maze;
use crate::random::fresh_seed;
use crate::trial::{
    self, Batch, Counterexample, Limits, Program, Stage, Stress, TrialError, Verdict,
};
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
    /// The likely cause and other hints, or what the compiler said.
    pub advice: Vec<String>,
    /// The time and memory taken.
    pub cost: Option<String>,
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
    last: Option<Started>,
    watcher: Option<Job<()>>,
}

/// What was asked, and where the user was then.
#[derive(Clone, Copy)]
struct Started {
    kind: TrialKind,
    revision: Revision,
    maze: MazeId,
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
        self.last =
            Some(Started { kind, revision: document.revision(), maze: document.entry().id });
        self.show(TrialReport::new("Starting…".into(), Standing::Running { share_done: 0.0 }));
        let (solution, entries) = (solution.clone(), document.entries().to_vec());
        self.job = Some(Job::spawn(waker, move |job| match run(kind, &solution, entries, job) {
            Err(TrialError::Cancelled(cancelled)) => Err(cancelled),
            result => Ok(result.unwrap_or_else(TrialReport::of_error)),
        }));
    }

    pub fn is_watching(&self) -> bool {
        self.watcher.is_some()
    }

    /// Follows the solution's file, or stops following it. This is never remembered.
    pub(super) fn watch(&mut self, solution: Option<&SolutionSettings>, waker: &Waker) {
        const PAUSE: Duration = Duration::from_millis(300);

        self.watcher = solution.and_then(command_line::main_file).map(|path| {
            let stamp = move || path.metadata().and_then(|it| it.modified()).ok();
            let mut known = stamp();
            Job::spawn(waker, move |job| {
                loop {
                    std::thread::sleep(PAUSE);
                    job.cancel.check()?;
                    // Editors often take a file away for a moment as they save it.
                    if let Some(now) = stamp()
                        && known.replace(now) != Some(now)
                    {
                        job.publish(());
                    }
                }
            })
        });
    }

    /// The kind of trial to run again, if the file has just been saved.
    pub(super) fn take_rerun(&self) -> Option<TrialKind> {
        self.watcher.as_ref()?.take()?;
        Some(self.last.map_or(TrialKind::OnThisSet, |last| last.kind))
    }

    /// Ends the user's program, and keeps its results so far.
    pub(super) fn stop(&self) {
        if let Some(job) = &self.job {
            job.cancel();
        }
    }

    /// Returns once the user's program has been ended.
    pub(super) fn stop_and_wait(&mut self) {
        self.stop();
        if let Some(mut job) = self.job.take() {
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

    /// Adds what a stress test has found to the set, unless it is there already, and shows the case
    /// that goes wrong, unless the user has gone on working meanwhile.
    pub(super) fn add_counterexample(&mut self, editor: &mut Editor, notices: &mut Notices) {
        let Some(mut report) = self.report.take() else { return };
        let Some(Counterexample { mazes, trial }) = report.counterexample.take() else {
            self.report = Some(report);
            return;
        };
        let (document, length) = (editor.document(), mazes.len());
        let is_idle = self
            .last
            .is_some_and(|it| (it.revision, it.maze) == (document.revision(), document.entry().id));
        let found: Vec<Entry> = mazes.iter().cloned().map(Entry::new).collect();
        let is_found =
            |run: &[Entry]| run.iter().map(|it| &it.maze).eq(found.iter().map(|it| &it.maze));
        let known = document.entries().windows(length).position(is_found);
        let first = known.unwrap_or(document.entries().len());
        if known.is_none() && editor.append_unseen("Add Failing Cases", mazes).is_empty() {
            return self.show(report);
        } else if known.is_none() {
            let added = format!("Added {} at the end of the set.", count(length, "failing case"));
            report.headline.extend([" ", &added]);
            notices.push(added);
        }
        report.tested = editor.document().entries().to_vec();
        let batch = Batch { mazes: first..first + length, trial };
        if is_idle {
            editor
                .show_maze(report.tested[batch.blamed().next().unwrap_or(batch.mazes.end - 1)].id);
        }
        report.batches = vec![batch];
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
        Self {
            headline,
            standing,
            advice: Vec::new(),
            cost: None,
            tested: Vec::new(),
            batches: Vec::new(),
            counterexample: None,
        }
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

fn run(
    kind: TrialKind,
    solution: &SolutionSettings,
    entries: Vec<Entry>,
    job: &Reporter<TrialReport>,
) -> Result<TrialReport, TrialError> {
    let Some(words) = command_line::words(solution) else {
        return Ok(TrialReport::of_error("a quote in the program or its arguments is not closed"));
    };
    let limits =
        Limits { time: Duration::from_millis(solution.time_limit_ms.into()), megabytes: None };
    let program = match Program::prepare(words, limits, &job.cancel) {
        Err(TrialError::Compile(message)) => {
            let report = TrialReport::new(Verdict::CompileError.label().into(), Standing::Failed);
            return Ok(TrialReport { advice: vec![message], ..report });
        }
        program => program?,
    };
    match kind {
        TrialKind::OnThisSet => test(&program, entries, job),
        TrialKind::Stress => stress(&program, job),
    }
}

fn standing(verdict: Verdict, is_whole: bool) -> Standing {
    match (verdict, is_whole) {
        (Verdict::Accepted, true) => Standing::Passed,
        (Verdict::Accepted, false) => Standing::Stopped,
        _ => Standing::Failed,
    }
}

fn test(
    program: &Program,
    entries: Vec<Entry>,
    job: &Reporter<TrialReport>,
) -> Result<TrialReport, TrialError> {
    let set = to_set(&entries);
    let on_progress = |share_done| {
        job.publish(TrialReport::new("Running…".into(), Standing::Running { share_done }))
    };
    let tested =
        trial::test(program, &set, Watch { cancel: &job.cancel, on_progress: &on_progress })?;
    let report =
        TrialReport::new(tested.summary(&set), standing(tested.ruling.verdict, tested.is_whole));
    Ok(TrialReport {
        tested: entries,
        advice: Vec::from_iter(tested.ruling.likely_cause()),
        cost: Some(tested.ruling.cost()),
        batches: tested.batches,
        ..report
    })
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
    let mut report =
        TrialReport::new(finding.summary(), standing(finding.ruling.verdict, !finding.cancelled));
    report.advice = finding.advice();
    report.cost = Some(finding.ruling.cost());
    match finding.failure {
        Some(failure) if failure.is_telling() => report.counterexample = Some(failure),
        Some(failure) => _ = report.advice.splice(..0, failure.trial.notes),
        None => {}
    }
    Ok(report)
}
