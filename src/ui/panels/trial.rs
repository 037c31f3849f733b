//! The panel for testing a solution.

use eframe::egui::{Button, Key, RichText, ScrollArea, Ui};

use crate::picture::Icon;
use crate::ui::cx::Cx;
use crate::ui::kit::theme::{Theme, bold};
use crate::ui::kit::widgets::{
    NumberField, caption, from_right, icon_button_ui, meter_ui, primary_button, quiet_button,
    text_field_ui,
};
use crate::workbench::command::Command;
use crate::workbench::files::FileAction;
use crate::workbench::{Action, Part, Setting, SolutionSettings, Standing, TrialKind, TrialReport};

/// Failures past this many are marked in the list but not spelled out.
const MOST_LINES: usize = 100;

pub fn trial_panel_ui(ui: &mut Ui, cx: &mut Cx, report: Option<&TrialReport>) {
    let mut solution = cx.workbench.settings().solution.clone();
    ui.horizontal(|ui| {
        ui.label(caption(ui, "Test a solution"));
        from_right(ui, |ui| {
            if icon_button_ui(ui, Icon::CLOSE, "Close panel").clicked() {
                cx.run(Command::Show(Part::TrialPanel));
            }
            ui.weak("ms a run");
            NumberField::new("Time limit in milliseconds", 10..=600_000, 60.0)
                .edit(ui, &mut solution.time_limit_ms);
        });
    });
    let entered = ui.horizontal(|ui| command_line_ui(ui, cx, &mut solution)).inner;
    let is_named = !solution.program.trim().is_empty();
    if solution != cx.workbench.settings().solution {
        cx.send(Action::Set(Setting::Solution(solution)));
    }
    ui.horizontal(|ui| match report.map(|report| report.standing) {
        Some(Standing::Running { share_done }) => {
            if ui.button("Stop").clicked() {
                cx.send(Action::StopTrial);
            }
            meter_ui(ui, share_done, ui.available_width(), Theme::of(ui).accent);
        }
        _ => start_buttons_ui(ui, cx, is_named, entered),
    });
    ScrollArea::vertical().auto_shrink(false).min_scrolled_height(30.0).show(ui, |ui| {
        if let Some(report) = report {
            report_ui(ui, cx, report);
        } else {
            ui.weak("Your program reads the judge's input and prints its output.");
            ui.weak("It runs only when you ask.");
        }
    });
}

/// Returns whether Enter was pressed in it.
fn command_line_ui(ui: &mut Ui, cx: &mut Cx, solution: &mut SolutionSettings) -> bool {
    let width = 0.62 * (ui.available_width() - 130.0);
    let program =
        text_field_ui(ui, "Program", "Program, such as ./solution", &mut solution.program, width);
    if ui.button("Browse…").clicked() {
        cx.send(Action::File(FileAction::ChooseProgram));
    }
    let arguments =
        text_field_ui(ui, "Arguments", "Arguments", &mut solution.arguments, ui.available_width());
    (program.lost_focus() || arguments.lost_focus())
        && ui.input(|input| input.key_pressed(Key::Enter))
}

fn start_buttons_ui(ui: &mut Ui, cx: &mut Cx, is_named: bool, entered: bool) {
    let test = ui
        .add_enabled(is_named, primary_button(ui, "Test on This Set"))
        .on_hover_text("Run it as a judge would, ten cases at a time");
    if test.clicked() || entered && is_named {
        cx.send(Action::StartTrial(TrialKind::OnThisSet));
    }
    let stress = ui
        .add_enabled(is_named, Button::new("Stress Test"))
        .on_hover_text("Search for an input that it gets wrong, and shrink that");
    if stress.clicked() {
        cx.send(Action::StartTrial(TrialKind::Stress));
    }
}

fn report_ui(ui: &mut Ui, cx: &mut Cx, report: &TrialReport) {
    let (theme, document) = (Theme::of(ui), cx.workbench.editor().document());
    let is_outdated = report.is_outdated(document);
    if is_outdated {
        ui.colored_label(theme.warning, "The set has changed since this test.");
    }
    let color = match report.standing {
        Standing::Passed if !is_outdated => theme.good,
        Standing::Failed if !is_outdated => theme.danger,
        _ => theme.weak,
    };
    ui.label(RichText::new(&report.headline).font(bold(13.0)).color(color));
    ui.spacing_mut().item_spacing.y = 0.0;
    ui.spacing_mut().interact_size.y = 22.0;
    for batch in report.batches.iter().filter(|batch| batch.is_noteworthy()).take(MOST_LINES) {
        for mistake in batch.trial.verdict.mistakes() {
            let index = batch.mazes.start + mistake.case;
            let Some(tested) = report.tested.get(index) else { continue };
            let line =
                quiet_button(ui, &format!("{}: {}", tested.title(index), mistake.describe()));
            if !ui.add(line.wrap()).on_hover_text("Show the route that it missed").clicked() {
                continue;
            }
            if document.index_of(tested.id).is_none() {
                cx.send(Action::Notify("That maze has been deleted since the test.".into()));
            }
            cx.send(Action::ShowMaze(tested.id));
            if !cx.workbench.settings().shows.route {
                cx.run(Command::Show(Part::Route));
            }
        }
        for line in batch.trial.notes() {
            ui.weak(format!("{}: {line}", batch.label()));
        }
    }
}
