//! The panel for testing solutions: naming them, and starting a test.

use eframe::egui::{Button, Checkbox, Key, ScrollArea, Ui};

use super::grades::grades_ui;
use super::test_report::report_ui;
use crate::grading::{Grade, StudentReport, as_csv};
use crate::picture::Icon;
use crate::ui::cx::Cx;
use crate::ui::kit::theme::Theme;
use crate::ui::kit::translate::tr;
use crate::ui::kit::widgets::{
    NumberField, caption, from_right, icon_button_ui, meter_ui, primary_button, quiet_button,
    text_field_ui,
};
use crate::workbench::commands::Command;
use crate::workbench::files::{FileAction, PathPurpose};
use crate::workbench::{Action, Setting, SolutionSettings, SolutionTests, TestKind, ViewPart};

/// In a panel narrower than this, the limits and the program each get a row of their own.
const WIDTH_FOR_SHARED_ROWS: f32 = 520.0;

pub fn test_panel_ui(ui: &mut Ui, cx: &mut Cx, testing: &SolutionTests) {
    const HEIGHT_FOR_FIXED_CONTROLS: f32 = 320.0;

    let area = ScrollArea::vertical().auto_shrink(false).min_scrolled_height(30.0);
    // The controls of a narrow panel are tall, so in a low window they scroll away with the report.
    if is_narrow(ui) && ui.available_height() < HEIGHT_FOR_FIXED_CONTROLS {
        area.show(ui, |ui| {
            controls_ui(ui, cx, testing);
            results_ui(ui, cx, testing);
        });
    } else {
        controls_ui(ui, cx, testing);
        area.show(ui, |ui| results_ui(ui, cx, testing));
    }
}

fn is_narrow(ui: &Ui) -> bool {
    ui.available_width() < WIDTH_FOR_SHARED_ROWS
}

fn controls_ui(ui: &mut Ui, cx: &mut Cx, testing: &SolutionTests) {
    let mut solution = cx.workbench.settings().solution.clone();
    let is_class = testing.is_for_a_class();
    heading_ui(ui, cx, &mut solution);
    let entered = command_line_ui(ui, cx, &mut solution, is_class);
    let is_named = !solution.program.trim().is_empty();
    if solution != cx.workbench.settings().solution {
        cx.send(Action::Set(Setting::Solution(solution)));
    }
    ui.horizontal_wrapped(|ui| {
        if let Some(share_done) = testing.progress() {
            if ui.button(tr!("stop")).clicked() {
                cx.send(Action::StopTest);
            }
            return meter_ui(
                ui,
                share_done,
                ui.available_size_before_wrap().x,
                Theme::of(ui).accent,
            );
        }
        if !is_named {
            ui.disable();
        }
        start_buttons_ui(ui, cx, is_class, entered && is_named);
        if let Some(grades) = &testing.grades {
            saving_buttons_ui(ui, cx, &grades.rows);
        }
        let mut is_watching = testing.is_watching();
        if !is_class {
            let watch = ui.add(Checkbox::new(&mut is_watching, tr!("again-on-save")));
            if watch.on_hover_text(tr!("again-on-save-help")).changed() {
                cx.send(Action::WatchSolution(is_watching));
            }
        }
    });
}

fn results_ui(ui: &mut Ui, cx: &mut Cx, testing: &SolutionTests) {
    if let Some(report) = &testing.report {
        report_ui(ui, cx, report, testing);
        if testing.needs_trust(&cx.workbench.settings().solution) {
            ui.label(tr!("run-unconfined-question"));
            if ui.add(quiet_button(ui, tr!("run-unconfined"))).clicked() {
                cx.send(Action::RunUnconfined);
            }
        }
    } else {
        ui.weak(tr!("test-intro"));
        ui.weak(tr!("test-intro-more"));
    }
    if let Some(grades) = &testing.grades {
        grades_ui(ui, cx, grades, testing);
    }
}

fn heading_ui(ui: &mut Ui, cx: &mut Cx, solution: &mut SolutionSettings) {
    let is_narrow = is_narrow(ui);
    ui.horizontal(|ui| {
        ui.label(caption(ui, tr!("test-solution")));
        from_right(ui, |ui| {
            if icon_button_ui(ui, Icon::CLOSE, tr!("close-panel")).clicked() {
                cx.run(Command::Show(ViewPart::TestPanel));
            }
            if !is_narrow {
                limits_ui(ui, solution);
                worst_cases_ui(ui, solution);
            }
        });
    });
    if is_narrow {
        ui.horizontal(|ui| {
            ui.spacing_mut().item_spacing.x = 4.0;
            worst_cases_ui(ui, solution);
            from_right(ui, |ui| limits_ui(ui, solution));
        });
    }
}

/// Shows the limits from right to left.
fn limits_ui(ui: &mut Ui, solution: &mut SolutionSettings) {
    ui.weak(tr!("unit-megabytes"));
    NumberField::new(tr!("memory-limit"), 1..=65_536, 48.0)
        .edit(ui, &mut solution.memory_limit_mb)
        .on_hover_text(tr!("limits-help"));
    ui.weak(tr!("unit-milliseconds"));
    NumberField::new(tr!("time-limit"), 10..=600_000, 56.0)
        .edit(ui, &mut solution.time_limit_ms)
        .on_hover_text(tr!("limits-help"));
}

fn worst_cases_ui(ui: &mut Ui, solution: &mut SolutionSettings) {
    ui.checkbox(&mut solution.worst_cases, tr!("worst-cases-short"))
        .on_hover_text(tr!("worst-cases-help"));
}

/// Shows the fields for the program and its arguments, and returns whether Enter was pressed there.
fn command_line_ui(
    ui: &mut Ui,
    cx: &mut Cx,
    solution: &mut SolutionSettings,
    is_class: bool,
) -> bool {
    let is_narrow = is_narrow(ui);
    let SolutionSettings { program, arguments, .. } = solution;
    let mut program_ui = |ui: &mut Ui, width| {
        text_field_ui(ui, tr!("program"), tr!("program-hint"), program, width).lost_focus()
    };
    let mut lost_focus = is_narrow && program_ui(ui, ui.available_width());
    ui.horizontal(|ui| {
        if !is_narrow {
            let share = if is_class { 1.0 } else { 0.7 };
            lost_focus |= program_ui(ui, share * (ui.available_width() - 170.0));
        }
        for (label, purpose) in [
            (tr!("choose-files"), PathPurpose::Program),
            (tr!("choose-folder"), PathPurpose::SolutionFolder),
        ] {
            if ui.button(label).clicked() {
                cx.send(Action::File(FileAction::Choose(purpose)));
            }
        }
        if !is_class {
            let name = tr!("arguments");
            let width = ui.available_width();
            lost_focus |= text_field_ui(ui, name.clone(), name, arguments, width).lost_focus();
        }
    });
    lost_focus && ui.input(|input| input.key_pressed(Key::Enter))
}

fn saving_buttons_ui(ui: &mut Ui, cx: &mut Cx, grades: &[Grade]) {
    let language = cx.workbench.language();
    if ui.button(tr!("save-grades")).clicked() {
        let table = as_csv(grades, language);
        cx.send(Action::File(FileAction::Choose(PathPurpose::Grades(table))));
    }
    if ui.button(tr!("save-reports")).on_hover_text(tr!("save-reports-help")).clicked() {
        let reports = StudentReport::of_all(grades, language);
        cx.send(Action::File(FileAction::Choose(PathPurpose::StudentReports(reports))));
    }
}

fn start_buttons_ui(ui: &mut Ui, cx: &mut Cx, is_class: bool, entered: bool) {
    let [label, help] = if is_class {
        [tr!("grade-all"), tr!("grade-all-help")]
    } else {
        [tr!("test-thoroughly"), tr!("test-thoroughly-help")]
    };
    if ui.add(primary_button(ui, label)).on_hover_text(help).clicked() || entered {
        cx.send(Action::StartTest(TestKind::Thorough));
    }
    if ui
        .add(Button::new(tr!("test-these-mazes")))
        .on_hover_text(tr!("test-these-mazes-help"))
        .clicked()
    {
        cx.send(Action::StartTest(TestKind::OnThisSet));
    }
}
