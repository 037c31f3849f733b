//! The state of the running or finished test, and the code that adds its failing mazes to the
//! document.

use std::path::{Path, PathBuf};
use std::time::Duration;

use super::command_line;
use super::run::{Grades, Results, TestKind, TestRequest};
use crate::editor::{Document, Editor, Entry, Moment};
use crate::grading::{Confinement, GradingError, Report, TestFile, Verdict};
use crate::maze::Maze;
use crate::words::{Language, Message, excerpt, msg};
use crate::workbench::notices::Notices;
use crate::workbench::{Job, SolutionSettings, Update, Waker};

#[derive(Default)]
pub struct SolutionTests {
    pub report: Option<Report>,
    /// The table of grades, if several solutions were judged.
    pub grades: Option<Grades>,
    /// The solution whose row of the grades is open.
    pub chosen: Option<PathBuf>,
    /// The entries as they were tested. The report's test files refer to mazes by index in this
    /// list.
    pub tested: Vec<Entry>,
    /// Whether the last test did not run because this computer cannot sandbox a solution.
    lacks_sandbox: bool,
    /// The program or folder that the user has agreed to run without a sandbox. This consent is
    /// never saved.
    trusted_program: Option<String>,
    /// The program or folder that was tested, as the user named it.
    program: String,
    /// The text of the Program field when `is_for_a_class` was last computed.
    named_program: String,
    is_for_a_class: bool,
    job: Option<Job<Results>>,
    /// The kind of the last test, and the revision and maze that were current when it began.
    last: Option<(TestKind, Moment)>,
    /// The failing mazes that were added last, as they were then. The next ones replace them.
    counterexample: Vec<Entry>,
    watcher: Option<Job<()>>,
}

impl SolutionTests {
    /// Whether the Program field names a folder, a zip or several files, which are graded together.
    pub fn is_for_a_class(&self) -> bool {
        self.is_for_a_class
    }

    /// Updates `is_for_a_class`. The disk is read only when the Program field has changed.
    pub fn follow_program(&mut self, solution: &SolutionSettings) {
        if self.named_program != solution.program {
            self.named_program.clone_from(&solution.program);
            self.is_for_a_class = command_line::class_paths(solution).is_some();
        }
    }

    /// Whether a pass in the last test means that a solution is right.
    pub fn was_thorough(&self) -> bool {
        self.last.is_none_or(|(kind, _)| kind == TestKind::Thorough)
    }

    /// Returns the running test's progress from 0 to 1, or `None` if no test is running.
    pub fn progress(&self) -> Option<f32> {
        self.job.as_ref().map(Job::progress)
    }

    /// Returns the verdict if the solution failed on this maze. A verdict applies only while the
    /// puzzle is unchanged since the test.
    pub fn failure_of(&self, entry: &Entry) -> Option<Verdict> {
        let is_entry = |index| {
            self.tested.get(index).is_some_and(|tested: &Entry| {
                tested.id == entry.id && tested.puzzle == entry.puzzle
            })
        };
        let file_run = self
            .report
            .as_ref()?
            .file_runs
            .iter()
            .find(|file_run| file_run.blamed().any(is_entry))?;
        Some(file_run.judged.verdict)
    }

    /// Returns the reason that the report is outdated, if the program or the puzzles have changed.
    /// Changes to names and notes do not count.
    pub fn why_outdated(
        &self,
        solution: &SolutionSettings,
        document: &Document,
    ) -> Option<Message> {
        let report = self.report.as_ref()?;
        if solution.program != self.program {
            return Some(msg!("test-of-another", program = excerpt(&self.program, 80)));
        }
        let [then, now] =
            [&self.tested, document.entries()].map(|set| set.iter().map(|entry| &entry.puzzle));
        let has_changed = report.cost.is_some() && !self.tested.is_empty() && !then.eq(now);
        has_changed.then(|| msg!("test-outdated"))
    }

    pub fn start(
        &mut self,
        kind: TestKind,
        solution: &SolutionSettings,
        document: &Document,
        language: Language,
        waker: &Waker,
    ) {
        self.last = Some((kind, document.moment()));
        self.chosen = None;
        // Force another disk check, since the folder may have been created after its name was
        // typed.
        self.named_program.clear();
        self.program.clone_from(&solution.program);
        self.keep(Results::unfinished(msg!("test-starting")));
        self.tested =
            if kind == TestKind::Thorough { Vec::new() } else { document.entries().to_vec() };
        let mazes = self.tested.iter().map(Entry::to_maze).collect();
        let is_trusted = self.trusted_program.as_ref() == Some(&solution.program);
        let confinement = if is_trusted { Confinement::Unconfined } else { Confinement::Confined };
        let request =
            TestRequest { kind, solution: solution.clone(), mazes, language, confinement };
        self.job = Some(Job::spawn(waker, move |job| match request.run(job) {
            Err(GradingError::Cancelled(cancelled)) => Err(cancelled),
            Err(error @ GradingError::NoSandbox(_)) => {
                Ok(Results { lacks_sandbox: true, ..Results::failed(error) })
            }
            result => Ok(result.unwrap_or_else(Results::failed)),
        }));
    }

    /// Returns whether to ask the user for permission to run this solution without a sandbox.
    pub fn needs_trust(&self, solution: &SolutionSettings) -> bool {
        self.lacks_sandbox && solution.program == self.program
    }

    /// Lets the program of the last test run unconfined, and returns the kind of that test.
    pub fn trust_last_program(&mut self) -> Option<TestKind> {
        self.trusted_program = Some(self.program.clone());
        self.last.map(|(kind, _)| kind)
    }

    fn keep(&mut self, Results { report, grades, lacks_sandbox }: Results) {
        self.report = Some(report);
        self.grades = grades;
        self.lacks_sandbox = lacks_sandbox;
    }

    pub fn is_watching(&self) -> bool {
        self.watcher.is_some()
    }

    /// Starts watching the solution's file for changes or, for `None`, stops. This choice is never
    /// saved.
    pub fn watch(&mut self, solution: Option<&SolutionSettings>, waker: &Waker) {
        const PAUSE: Duration = Duration::from_millis(300);

        self.watcher = solution.and_then(command_line::main_file).map(|path| {
            let stamp = move || path.metadata().and_then(|metadata| metadata.modified()).ok();
            let mut known = stamp();
            Job::spawn(waker, move |job| {
                loop {
                    std::thread::sleep(PAUSE);
                    job.cancel.check()?;
                    // Ignore a missing file, since editors often remove a file briefly while
                    // saving.
                    if let Some(now) = stamp()
                        && known.replace(now) != Some(now)
                    {
                        job.publish(());
                    }
                }
            })
        });
    }

    /// The kind of test to run again, if the file has just been saved.
    pub fn take_rerun(&self) -> Option<TestKind> {
        self.watcher.as_ref()?.take()?;
        Some(self.last.map_or(TestKind::Thorough, |(kind, _)| kind))
    }

    /// Ends the user's program, and keeps its results so far.
    pub fn stop(&self) {
        if let Some(job) = &self.job {
            job.cancel();
        }
    }

    /// Stops the test, and blocks until the user's program has ended.
    pub fn stop_and_wait(&mut self) {
        self.stop();
        if let Some(mut job) = self.job.take() {
            job.wait();
        }
    }

    pub fn poll(&mut self) {
        let Some(update) = Job::take_from(&mut self.job) else { return };
        self.keep(match update {
            Update::Partial(results) | Update::Done(results) => results,
            Update::Cancelled => Results::unfinished(msg!("test-stopped")),
            Update::Failed(failure) => Results::failed(failure),
        });
    }

    /// Takes the failing mazes that a stress test found. Returns `None` if they were already taken
    /// or do not explain the failure.
    pub fn take_counterexample(&mut self) -> Option<Vec<Maze>> {
        let report = self.report.as_mut()?;
        let run = &report.file_runs.first()?.judged;
        let mazes = std::mem::take(&mut report.counterexample);
        let says_nothing = run.is_flaky || run.is_regardless_of_input || run.is_worst_case;
        (!mazes.is_empty() && !says_nothing).then_some(mazes)
    }

    /// Adds the failing mazes to the set, unless the set already has them. The maze that the
    /// solution gets wrong is shown, unless the user has edited or switched mazes since the test
    /// began.
    pub fn add_counterexample(
        &mut self,
        mazes: Vec<Maze>,
        editor: &mut Editor,
        notices: &mut Notices,
    ) {
        let Some((_, started)) = self.last else { return };
        let is_idle = started == editor.document().moment();
        let length = mazes.len();
        let Some(first) = self.find_or_add(mazes, editor, notices) else { return };
        let Some(report) = &mut self.report else { return };
        self.tested = editor.document().entries().to_vec();
        let file_run = &mut report.file_runs[0];
        file_run.file = TestFile::numbered(1, first..first + length);
        if is_idle {
            let blamed = file_run.blamed().next().unwrap_or(first + length - 1);
            editor.show_maze(self.tested[blamed].id);
        }
    }

    /// Toggles a solution's row of the grades, and shows a maze that the solution fails on.
    pub fn choose_grade(&mut self, path: &Path, editor: &mut Editor, notices: &mut Notices) {
        self.chosen = Some(path.to_owned()).filter(|clicked| Some(clicked) != self.chosen.as_ref());
        let Some(mut maze) = self.chosen_failing_maze().cloned() else { return };
        // The maze may have begun a contest test file, but must not split the user's set in two.
        maze.starts_file = false;
        if let Some(index) = self.find_or_add(vec![maze], editor, notices) {
            editor.show_maze(editor.document().entries()[index].id);
        }
    }

    fn chosen_failing_maze(&self) -> Option<&Maze> {
        let rows = &self.grades.as_ref()?.rows;
        let row = rows.iter().find(|row| Some(&row.path) == self.chosen.as_ref())?;
        let failure = row.report.as_ref().ok()?.smallest_failure.as_ref()?;
        // If no single test case is to blame, any case shows the failure, so the first is used.
        failure.mazes.get(failure.judged.blamed().next().unwrap_or(0))
    }

    /// Finds the mazes in the set or appends them, and returns the index of the first. They replace
    /// the last failing mazes, unless the user has edited those. Returns `None` if the set is full.
    fn find_or_add(
        &mut self,
        mazes: Vec<Maze>,
        editor: &mut Editor,
        notices: &mut Notices,
    ) -> Option<usize> {
        let cases = mazes.len();
        let is_wanted = |run: &[Entry]| {
            run.iter().zip(&mazes).all(|(entry, maze)| *entry.puzzle == maze.puzzle)
        };
        if let Some(known) = editor.document().entries().windows(cases).position(is_wanted) {
            return Some(known);
        }
        let label = msg!("step-add-failing-cases");
        self.counterexample = editor.append_unseen(label, mazes, &self.counterexample);
        let first = editor.document().index_of(self.counterexample.first()?.id)?;
        notices.push(msg!("added-failing-cases", cases));
        Some(first)
    }
}
