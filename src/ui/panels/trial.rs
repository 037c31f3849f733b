//! The panel for testing a solution.

use eframe::egui::{Button, Checkbox, Key, Label, RichText, ScrollArea, Ui};

use crate::editor::MazeId;
use crate::format::write_judge_input;
use crate::picture::Icon;
use crate::trial::{Batch, Report, TrialStatus};
use crate::ui::cx::Cx;
use crate::ui::kit::theme::{Theme, bold};
use crate::ui::kit::translate::tr;
use crate::ui::kit::widgets::{
    NumberField, caption, from_right, icon_button_ui, meter_ui, primary_button, quiet_button,
    text_field_ui,
};
use crate::words::{Message, msg};
use crate::workbench::commands::Command;
use crate::workbench::files::FileAction;
use crate::workbench::{Action, Setting, SolutionSettings, TrialKind, Trials, ViewPart};

/// Failures past this many are marked in the list but not spelled out.
const MOST_LINES: usize = 100;

pub fn trial_panel_ui(ui: &mut Ui, cx: &mut Cx, trials: &Trials) {
    let mut solution = cx.workbench.settings().solution.clone();
    ui.horizontal(|ui| {
        ui.label(caption(ui, tr!("test-solution")));
        from_right(ui, |ui| {
            if icon_button_ui(ui, Icon::CLOSE, tr!("close-panel")).clicked() {
                cx.run(Command::Show(ViewPart::TrialPanel));
            }
            ui.weak(tr!("time-limit-unit"));
            NumberField::new(tr!("time-limit"), 10..=600_000, 60.0)
                .edit(ui, &mut solution.time_limit_ms);
        });
    });
    let entered = ui.horizontal(|ui| command_line_ui(ui, cx, &mut solution)).inner;
    let is_named = !solution.program.trim().is_empty();
    if solution != cx.workbench.settings().solution {
        cx.send(Action::Set(Setting::Solution(solution)));
    }
    ui.horizontal(|ui| match trials.progress() {
        Some(share_done) => {
            if ui.button(tr!("stop")).clicked() {
                cx.send(Action::StopTrial);
            }
            meter_ui(ui, share_done, ui.available_width(), Theme::of(ui).accent);
        }
        _ => start_buttons_ui(ui, cx, is_named, entered),
    });
    ScrollArea::vertical().auto_shrink(false).min_scrolled_height(30.0).show(ui, |ui| {
        if let Some(report) = &trials.report {
            report_ui(ui, cx, report, trials);
        } else {
            ui.weak(tr!("trial-intro"));
            ui.weak(tr!("trial-intro-more"));
        }
    });
}

/// Returns whether Enter was pressed in it.
fn command_line_ui(ui: &mut Ui, cx: &mut Cx, solution: &mut SolutionSettings) -> bool {
    let width = 0.7 * (ui.available_width() - 130.0);
    let program =
        text_field_ui(ui, tr!("program"), tr!("program-hint"), &mut solution.program, width);
    if ui.button(tr!("browse")).clicked() {
        cx.send(Action::File(FileAction::ChooseProgram));
    }
    let arguments = text_field_ui(
        ui,
        tr!("arguments"),
        tr!("arguments"),
        &mut solution.arguments,
        ui.available_width(),
    );
    (program.lost_focus() || arguments.lost_focus())
        && ui.input(|input| input.key_pressed(Key::Enter))
}

fn start_buttons_ui(ui: &mut Ui, cx: &mut Cx, is_named: bool, entered: bool) {
    let test = ui.add_enabled(is_named, primary_button(ui, tr!("test-these-mazes")));
    if test.on_hover_text(tr!("test-these-mazes-help")).clicked() || entered && is_named {
        cx.send(Action::StartTrial(TrialKind::OnThisSet));
    }
    let stress = ui.add_enabled(is_named, Button::new(tr!("stress-test")));
    if stress.on_hover_text(tr!("stress-test-help")).clicked() {
        cx.send(Action::StartTrial(TrialKind::Stress));
    }
    let mut is_watching = cx.workbench.trials().is_some_and(Trials::is_watching);
    let watch = ui.add_enabled(is_named, Checkbox::new(&mut is_watching, tr!("again-on-save")));
    let help = tr!("again-on-save-help");
    if watch.on_hover_text(help).changed() {
        cx.send(Action::WatchSolution(is_watching));
    }
}

fn report_ui(ui: &mut Ui, cx: &mut Cx, report: &Report, trials: &Trials) {
    let (theme, document) = (Theme::of(ui), cx.workbench.editor().document());
    let is_outdated = trials.is_outdated(document);
    if is_outdated {
        ui.colored_label(theme.warning, tr!("trial-outdated"));
    }
    let color = match report.status {
        TrialStatus::Passed if !is_outdated => theme.good,
        TrialStatus::Failed if !is_outdated => theme.danger,
        _ => theme.weak,
    };
    ui.label(RichText::new(tr!(report.headline)).font(bold(13.0)).color(color));
    ui.spacing_mut().item_spacing.y = 2.0;
    ui.spacing_mut().interact_size.y = 20.0;
    ui.spacing_mut().button_padding = [0.0, 0.0].into();
    for advice in &report.advice {
        passage_ui(ui, advice);
    }
    for batch in Batch::noteworthy(&report.batches).take(MOST_LINES) {
        for (index, failure) in batch.failures() {
            let Some(tested) = trials.tested.get(index) else { continue };
            let (number, name) = (index + 1, tested.title(index));
            let place = if tested.name.trim().is_empty() {
                name
            } else {
                msg!("maze-number-and-name", number, name)
            };
            let line = quiet_button(ui, tr!("at-place", place, cause = failure));
            if ui.add(line.wrap()).on_hover_text(tr!("show-missed-route")).clicked() {
                show_route(cx, tested.id);
            }
        }
        for note in &batch.trial.notes {
            passage_ui(ui, note);
        }
        let copy = quiet_button(ui, tr!("copy-input", mazes = batch.label()));
        if let Some(entries) = trials.tested.get(batch.mazes.clone())
            && !batch.trial.is_regardless_of_input
            && ui.add(copy).clicked()
        {
            let mazes = entries.iter().map(|entry| &*entry.maze);
            cx.send(Action::CopyText(write_judge_input(mazes).unwrap_or_default()));
        }
    }
    if let Some(cost) = &report.cost {
        ui.weak(tr!(cost));
    }
}

/// Several lines are a program's own words, in which columns matter.
fn passage_ui(ui: &mut Ui, message: &Message) {
    let text = tr!(message);
    let passage = if text.contains('\n') { RichText::new(text).monospace() } else { text.into() };
    ui.add(Label::new(passage).selectable(true));
}

fn show_route(cx: &mut Cx, maze: MazeId) {
    if cx.workbench.editor().document().index_of(maze).is_none() {
        cx.send(Action::Notify(msg!("tested-maze-deleted")));
    }
    cx.send(Action::ShowMaze(maze));
    if !cx.workbench.settings().shows.route {
        cx.run(Command::Show(ViewPart::Route));
    }
}
