//! Testing the user's program on the set, and stress-testing it.

use std::collections::HashMap;
use std::sync::Arc;
use std::time::Duration;

use eframe::egui::{Button, Key, RichText, ScrollArea, Ui};

use super::command::{Command, Part};
use super::files::{self, Action, Purpose};
use super::icons::Icon;
use super::settings::SolutionSettings;
use super::theme::{Theme, bold};
use super::widgets::{
    caption, from_right, icon_button_ui, meter_ui, number_ui, primary_button, quiet_button,
    text_field_ui,
};
use super::{App, dispatch};
use crate::editor::Job;
use crate::maze::{Maze, MazeSet};
use crate::random::fresh_seed;
use crate::trial::{self, Batch, Finding, Program, Stage, Stress, TrialError, Verdict};
use crate::words::{count, sentence};

/// Failures past this many are marked in the list but not spelled out.
const MOST_LINES: usize = 100;

#[derive(Default)]
pub struct TrialPanel {
    job: Option<Job<Update>>,
    /// A finding is added to the set, which waits until the user is in the middle of nothing.
    waiting: Option<Update>,
    report: Report,
    /// By the address of the maze as it was tested, so that an edit takes the mark away.
    failures: HashMap<*const Maze, &'static str>,
}

#[derive(Default)]
struct Report {
    headline: String,
    /// `None` while it is too early to say.
    passed: Option<bool>,
    progress: f32,
    tested: Vec<Arc<Maze>>,
    batches: Vec<Batch>,
}

enum Update {
    Progress { text: String, share_done: f32 },
    Tested { set: MazeSet, batches: Vec<Batch> },
    Stressed(Finding),
    Failed(TrialError),
}

impl TrialPanel {
    pub fn failure_of(&self, maze: &Arc<Maze>) -> Option<&'static str> {
        self.failures.get(&Arc::as_ptr(maze)).copied()
    }

    /// Ends the user's program, and forgets its results.
    pub fn stop(&mut self) {
        if let Some(job) = std::mem::take(self).job {
            job.stop();
        }
    }

    fn show(&mut self, report: Report) {
        self.failures.clear();
        for batch in &report.batches {
            let blamed = batch.blamed().filter_map(|index| report.tested.get(index));
            self.failures
                .extend(blamed.map(|maze| (Arc::as_ptr(maze), batch.trial.verdict.label())));
        }
        self.report = report;
    }
}

/// Takes in what the background work has to say.
pub fn keep_up(app: &mut App) {
    if let Some(job) = &app.trial.job {
        let (is_finished, update) = (job.is_finished(), job.take());
        app.trial.waiting = update.or(app.trial.waiting.take());
        app.trial.job.take_if(|_| is_finished);
    }
    let is_occupied = app.play.is_some()
        || !app.dialogs.is_empty()
        || app.editor.is_busy()
        || app.field_in_use.is_some();
    let update =
        app.trial.waiting.take_if(|update| !is_occupied || !matches!(update, Update::Stressed(_)));
    let report = match update {
        None => return,
        Some(Update::Progress { text, share_done }) => {
            Report { headline: text, progress: share_done, ..Report::default() }
        }
        Some(Update::Failed(error)) => {
            Report { headline: sentence(error) + ".", passed: Some(false), ..Report::default() }
        }
        Some(Update::Tested { set, batches }) => {
            let passed = batches.iter().all(|batch| batch.trial.verdict == Verdict::Accepted);
            let passed =
                Some(passed).filter(|&passed| !passed || batches.len() == Batch::count_for(&set));
            Report {
                headline: Batch::summary(&batches, &set),
                passed,
                progress: 1.0,
                tested: set.shared().to_vec(),
                batches,
            }
        }
        Some(Update::Stressed(finding)) => {
            let mut report = Report {
                headline: finding.summary(),
                passed: (!finding.cancelled).then_some(true),
                ..Report::default()
            };
            if let Some(failure) = finding.failure {
                let first = app.editor.document().set().len();
                app.editor.append("Add Failing Cases", failure.mazes);
                report.tested = app.editor.document().set().shared().to_vec();
                report.batches =
                    vec![Batch { mazes: first..report.tested.len(), trial: failure.trial }];
                report.passed = Some(false);
                app.toasts.push(format!(
                    "Added {} to the set.",
                    count(report.tested.len() - first, "failing case")
                ));
            }
            report
        }
    };
    app.trial.show(report);
}

pub fn trial_panel_ui(ui: &mut Ui, app: &mut App) {
    ui.horizontal(|ui| {
        ui.label(caption(ui, "Test a solution"));
        from_right(ui, |ui| {
            app.commands.extend(
                icon_button_ui(ui, Icon::CLOSE, "Close panel")
                    .clicked()
                    .then_some(Command::Show(Part::TrialPanel)),
            );
            ui.weak("ms a run");
            let limit = &mut app.settings.solution.time_limit_ms;
            *limit = number_ui(ui, "Time limit in milliseconds", *limit, 10..=600_000, 60.0)
                .unwrap_or(*limit);
        });
    });
    let entered = ui.horizontal(|ui| command_line_ui(ui, app)).inner;
    ui.horizontal(|ui| buttons_ui(ui, app, entered));
    ScrollArea::vertical()
        .auto_shrink(false)
        .min_scrolled_height(30.0)
        .show(ui, |ui| report_ui(ui, app));
}

/// Returns whether Enter was pressed in it.
fn command_line_ui(ui: &mut Ui, app: &mut App) -> bool {
    let (solution, width) = (&mut app.settings.solution, 0.62 * (ui.available_width() - 130.0));
    let program =
        text_field_ui(ui, "Program", "Program, such as ./solution", &mut solution.program, width);
    let browse = ui.button("Browse…").clicked();
    let arguments =
        text_field_ui(ui, "Arguments", "Arguments", &mut solution.arguments, ui.available_width());
    if browse {
        files::act(app, Action::Pick(Purpose::Program));
    }
    (program.lost_focus() || arguments.lost_focus())
        && ui.input(|input| input.key_pressed(Key::Enter))
}

fn buttons_ui(ui: &mut Ui, app: &mut App, entered: bool) {
    if let Some(job) = &app.trial.job {
        if ui.button("Stop").clicked() {
            job.cancel();
        }
        return meter_ui(ui, app.trial.report.progress, ui.available_width(), Theme::of(ui).accent);
    }
    let is_named = !app.settings.solution.program.trim().is_empty();
    let test = ui
        .add_enabled(is_named, primary_button(ui, "Test on This Set"))
        .on_hover_text("Run it as a judge would, ten cases at a time");
    let stress = ui
        .add_enabled(is_named, Button::new("Stress Test"))
        .on_hover_text("Search for an input that it gets wrong, and shrink that");
    let wants_test = test.clicked() || entered && is_named;
    if !wants_test && !stress.clicked() {
        return;
    }
    let Some(program) = program(&app.settings.solution) else {
        let headline = "A quote in the arguments is not closed.".into();
        return app.trial.show(Report { headline, passed: Some(false), ..Report::default() });
    };
    app.editor.settle();
    let set = wants_test.then(|| app.editor.document().set().clone());
    app.trial.show(Report { headline: "Running…".into(), ..Report::default() });
    app.trial.job = Some(Job::spawn(&app.waker, move |job| {
        let progress = |text, share_done| job.publish(Update::Progress { text, share_done });
        let result = if let Some(set) = set {
            let runs = Batch::count_for(&set);
            let batches = trial::test(&program, &set, &job.cancel, |done| {
                progress(Batch::progress(done, runs), done as f32 / runs as f32)
            });
            batches.map(|batches| Update::Tested { set, batches })
        } else {
            let stress = Stress {
                seed: fresh_seed(),
                most_runs: Stress::USUAL_RUNS.get(),
                most_time: Stress::USUAL_TIME,
            };
            let share = |stage| {
                if let Stage::Searching { share_done, .. } = stage { share_done } else { 1.0 }
            };
            stress
                .run(&program, &job.cancel, |stage| progress(stage.describe(), share(stage)))
                .map(Update::Stressed)
        };
        job.publish(result.unwrap_or_else(Update::Failed));
    }));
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

fn report_ui(ui: &mut Ui, app: &mut App) {
    let (theme, report) = (Theme::of(ui), &app.trial.report);
    if report.headline.is_empty() {
        ui.weak("Your program reads the judge's input and prints its output. It runs only when you ask.");
        return;
    }
    let is_outdated =
        !report.tested.is_empty() && report.tested != app.editor.document().set().shared();
    if is_outdated {
        ui.colored_label(theme.warning, "The set has changed since this test.");
    }
    let color = match report.passed.filter(|_| !is_outdated) {
        Some(true) => theme.good,
        Some(false) => theme.danger,
        None => theme.weak,
    };
    ui.label(RichText::new(&report.headline).font(bold(13.0)).color(color));
    ui.spacing_mut().item_spacing.y = 0.0;
    ui.spacing_mut().interact_size.y = 22.0;
    let mut chosen = None;
    for batch in report.batches.iter().filter(|batch| batch.is_noteworthy()).take(MOST_LINES) {
        for mistake in batch.trial.verdict.mistakes() {
            let index = batch.mazes.start + mistake.case;
            let Some(maze) = report.tested.get(index) else { continue };
            let line = quiet_button(ui, &format!("{}: {}", maze.title(index), mistake.describe()));
            if ui.add(line.wrap()).on_hover_text("Show the route that it missed").clicked() {
                chosen = Some(Arc::clone(maze));
            }
        }
        for line in batch.trial.notes() {
            ui.weak(format!("{}: {line}", batch.label()));
        }
    }
    if let Some(maze) = chosen {
        match app
            .editor
            .document()
            .set()
            .shared()
            .iter()
            .position(|other| Arc::ptr_eq(other, &maze))
        {
            Some(index) => dispatch::show_maze(app, index),
            None => app.toasts.push("That maze has changed since the test. Run it again.".into()),
        }
        app.settings.shows.route = true;
        ui.ctx().request_repaint();
    }
}
