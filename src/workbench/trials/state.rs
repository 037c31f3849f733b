//! Testing the user's program on the set, and stress-testing it.

use std::time::Duration;

use super::command_line;
use crate::cancel::Progress;
use crate::editor::{Document, Editor, Entry, Moment, to_set};
use crate::maze::Maze;
use crate::random::fresh_seed;
use crate::trial::{self, Limits, Report, Stress, TrialError, TrialStatus, Verdict};
use crate::words::{Language, Message, ToMessage, msg};
use crate::workbench::jobs::Reporter;
use crate::workbench::notices::Notices;
use crate::workbench::{Job, SolutionSettings, Update, Waker};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TrialKind {
    OnThisSet,
    Stress,
}

#[derive(Default)]
pub struct Trials {
    pub report: Option<Report>,
    /// The set as it was tested, which the report's batches count into.
    pub tested: Vec<Entry>,
    job: Option<Job<Report>>,
    /// The last trial, and where the user was when it began.
    last: Option<(TrialKind, Moment)>,
    watcher: Option<Job<()>>,
}

impl Trials {
    /// From 0 to 1, while a trial runs.
    pub fn progress(&self) -> Option<f32> {
        self.job.as_ref().map(Job::progress)
    }

    /// A verdict holds for as long as the puzzle stays as it was tested.
    pub fn failure_of(&self, entry: &Entry) -> Option<Verdict> {
        let is_entry = |index| {
            self.tested
                .get(index)
                .is_some_and(|it: &Entry| it.id == entry.id && it.maze == entry.maze)
        };
        let batch =
            self.report.as_ref()?.batches.iter().find(|batch| batch.blamed().any(is_entry))?;
        Some(batch.trial.verdict)
    }

    /// Whether the puzzles are no longer those that were tested. Names and notes do not count.
    pub fn is_outdated(&self, document: &Document) -> bool {
        let [then, now] =
            [&self.tested, document.entries()].map(|set| set.iter().map(|it| &it.maze));
        self.report.as_ref().is_some_and(|it| it.cost.is_some())
            && !self.tested.is_empty()
            && !then.eq(now)
    }

    pub fn start(
        &mut self,
        kind: TrialKind,
        solution: &SolutionSettings,
        document: &Document,
        language: Language,
        waker: &Waker,
    ) {
        self.last = Some((kind, document.moment()));
        self.report = Some(unfinished(msg!("trial-starting")));
        self.tested =
            if kind == TrialKind::Stress { Vec::new() } else { document.entries().to_vec() };
        let (solution, entries) = (solution.clone(), self.tested.clone());
        self.job = Some(Job::spawn(waker, move |job| {
            match run(kind, &solution, &entries, language, job) {
                Err(TrialError::Cancelled(cancelled)) => Err(cancelled),
                result => Ok(result.unwrap_or_else(failed)),
            }
        }));
    }

    pub fn is_watching(&self) -> bool {
        self.watcher.is_some()
    }

    /// Follows the solution's file, or stops following it. This is never remembered.
    pub fn watch(&mut self, solution: Option<&SolutionSettings>, waker: &Waker) {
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
    pub fn take_rerun(&self) -> Option<TrialKind> {
        self.watcher.as_ref()?.take()?;
        Some(self.last.map_or(TrialKind::OnThisSet, |(kind, _)| kind))
    }

    /// Ends the user's program, and keeps its results so far.
    pub fn stop(&self) {
        if let Some(job) = &self.job {
            job.cancel();
        }
    }

    /// Returns once the user's program has been ended.
    pub fn stop_and_wait(&mut self) {
        self.stop();
        if let Some(mut job) = self.job.take() {
            job.wait();
        }
    }

    pub fn poll(&mut self) {
        let Some(update) = Job::take_from(&mut self.job) else { return };
        self.report = Some(match update {
            Update::Partial(report) | Update::Done(report) => report,
            Update::Cancelled => unfinished(msg!("trial-stopped")),
            Update::Failed(failure) => failed(failure),
        });
    }

    /// What a stress test has found, once, if its mazes say anything about the failure.
    pub fn take_counterexample(&mut self) -> Option<Vec<Maze>> {
        let report = self.report.as_mut()?;
        let (run, mazes) =
            (&report.batches.first()?.trial, std::mem::take(&mut report.counterexample));
        (!mazes.is_empty() && !run.is_flaky && !run.is_regardless_of_input).then_some(mazes)
    }

    /// Adds the mazes to the set, unless they are there already, and shows the one that goes wrong,
    /// unless the user has gone on working meanwhile.
    pub fn add_counterexample(
        &mut self,
        mazes: Vec<Maze>,
        editor: &mut Editor,
        notices: &mut Notices,
    ) {
        let (Some(report), Some((_, started))) = (&mut self.report, self.last) else { return };
        let (document, length) = (editor.document(), mazes.len());
        let is_idle = started == document.moment();
        let found: Vec<_> = mazes.iter().map(|maze| Entry::new(maze.clone()).maze).collect();
        let is_found = |run: &[Entry]| run.iter().map(|entry| &entry.maze).eq(&found);
        let known = document.entries().windows(length).position(is_found);
        let first = known.unwrap_or(document.entries().len());
        if known.is_none() {
            if editor.append_unseen(msg!("step-add-failing-cases"), mazes).is_empty() {
                return;
            }
            let added = msg!("added-failing-cases", cases = length);
            report.advice.insert(0, added.clone());
            notices.push(added);
        }
        self.tested = editor.document().entries().to_vec();
        report.batches[0].mazes = first..first + length;
        if is_idle {
            let blamed = report.batches[0].blamed().next().unwrap_or(first + length - 1);
            editor.show_maze(self.tested[blamed].id);
        }
    }
}

fn unfinished(headline: Message) -> Report {
    Report { headline, ..Report::default() }
}

fn failed(error: impl ToMessage) -> Report {
    Report { status: TrialStatus::Failed, ..unfinished(error.sentence()) }
}

fn run(
    kind: TrialKind,
    solution: &SolutionSettings,
    entries: &[Entry],
    language: Language,
    job: &Reporter<Report>,
) -> Result<Report, TrialError> {
    let Some(words) = command_line::words(solution) else {
        return Ok(failed(msg!("trial-open-quote")));
    };
    let time = Duration::from_millis(solution.time_limit_ms.into());
    let on_progress = |stage: Message, share| {
        job.set_progress(share);
        job.publish(unfinished(stage));
    };
    Report::on_program(words, Limits { time, megabytes: None }, &job.cancel, |program| match kind {
        TrialKind::OnThisSet => {
            let on_progress = |share| on_progress(msg!("trial-running"), share);
            let watch = Progress { cancel: &job.cancel, on_progress: &on_progress };
            trial::test(program, &to_set(entries), watch)
        }
        TrialKind::Stress => {
            let (most_runs, most_time) = (Stress::USUAL_RUNS.get(), Stress::USUAL_TIME);
            let stress = Stress { seed: fresh_seed(), most_runs, most_time, language };
            stress.run(program, &job.cancel, &on_progress)
        }
    })
}
