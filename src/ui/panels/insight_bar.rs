//! Under the canvas: an overlay's legend, and the replay's controls.

use eframe::egui::{Button, Label, RichText, Sense, Slider, Ui, Vec2};

use crate::maze::{Score, Steps};
use crate::picture::Icon;
use crate::solve::{Analysis, Effect, Reach};
use crate::ui::canvas::CellMark;
use crate::ui::command_ui::command_ui;
use crate::ui::cx::Cx;
use crate::ui::kit::theme::Theme;
use crate::ui::kit::widgets::{from_right, icon_button_ui, meter_ui};
use crate::workbench::command::Command;
use crate::workbench::{
    Action, Answers, InsightAction, Overlay, Replay, Unready, WallChange, Workbench,
};

pub fn is_needed(workbench: &Workbench) -> bool {
    workbench.insight().is_some_and(|insight| {
        insight.overlay.is_some() || insight.replay.is_some() || insight.wall_change.is_some()
    })
}

pub fn insight_bar_ui(ui: &mut Ui, cx: &mut Cx) {
    let (Some(insight), Some(answers)) = (cx.workbench.insight(), cx.workbench.answers()) else {
        return;
    };
    let overlay = if insight.wants_what_if() { Some(Overlay::WhatIf) } else { insight.overlay };
    if let Some(overlay) = overlay {
        ui.horizontal_wrapped(|ui| match overlay {
            Overlay::WhatIf => what_if_ui(ui, cx, answers),
            Overlay::Reach => reach_ui(ui),
        });
    }
    if let (Some(replay), Ok(analysis)) = (insight.replay, answers.analysis()) {
        ui.horizontal(|ui| replay_ui(ui, cx, replay, analysis));
    }
}

fn reach_ui(ui: &mut Ui) {
    let mark = |reach| CellMark::of_reach(reach, 1, Theme::of(ui).maze);
    let entries = [
        (mark(Reach::Within { spare: 1 }), "Most steps to spare"),
        (mark(Reach::Within { spare: 0 }), "None to spare"),
        (mark(Reach::Beyond), "Out of reach"),
        (mark(Reach::Sealed), "Sealed off"),
    ];
    for (mark, meaning) in entries {
        legend_ui(ui, &mark, meaning);
    }
}

fn legend_ui(ui: &mut Ui, mark: &CellMark, meaning: &str) {
    let rect = ui.allocate_exact_size(Vec2::splat(16.0), Sense::hover()).0;
    mark.paint_swatch(ui, rect);
    ui.add(Label::new(RichText::new(meaning).weak()).extend());
    ui.add_space(6.0);
}

fn what_if_ui(ui: &mut Ui, cx: &mut Cx, answers: &Answers) {
    let theme = Theme::of(ui);
    for (effect, meaning) in
        [(Effect::Gain(1), "Gain"), (Effect::Loss(1), "Loss"), (Effect::Impossible, "Impossible")]
    {
        legend_ui(ui, &CellMark::of_effect(effect, 1, theme.maze), meaning);
    }
    match answers.what_if() {
        Ok(map) if map.is_complete() && map.is_blank() => {
            _ = ui.weak("No single wall changes the score")
        }
        Ok(map) if map.is_complete() => {
            let most = if ui.available_size_before_wrap().x > 200.0 { " Most" } else { "" };
            command_ui(
                ui,
                cx,
                Command::ChangeWall(WallChange::Raise),
                Button::new(format!("Raise{most}")),
            );
            command_ui(
                ui,
                cx,
                Command::ChangeWall(WallChange::Lower),
                Button::new(format!("Lower{most}")),
            );
        }
        Err(failure @ Unready::Failed(_)) => {
            _ = ui.colored_label(theme.danger, failure.to_string())
        }
        map => {
            let progress = map.map_or(0.0, |map| map.progress());
            meter_ui(ui, progress, 100.0, theme.accent);
            ui.weak(format!("{:.0}%", progress * 100.0));
        }
    }
}

fn replay_ui(ui: &mut Ui, cx: &mut Cx, replay: Replay, analysis: &Analysis) {
    let Some(route) = analysis.outcome.route() else { return };
    if !replay.is_paused {
        ui.ctx().request_repaint();
    }
    let (icon, name) =
        if replay.is_paused { (Icon::PLAY, "Resume") } else { (Icon::PAUSE, "Pause") };
    if icon_button_ui(ui, icon, name).clicked() {
        cx.run(Command::PauseReplay);
    }
    let mut step = replay.steps_walked as Steps;
    ui.spacing_mut().slider_width = (ui.available_width() - 250.0).max(60.0);
    ui.visuals_mut().selection.bg_fill = Theme::of(ui).accent;
    if ui
        .add(Slider::new(&mut step, 0..=route.steps()).show_value(false))
        .accessible_name("Replay position")
        .changed()
    {
        cx.send(Action::Insight(InsightAction::SeekReplay(step)));
    }
    let score: Score = route
        .pickups()
        .iter()
        .filter(|pickup| pickup.step <= step)
        .map(|pickup| analysis.maze.worth(pickup.jewel))
        .sum();
    ui.label(format!("Step {step} of {} · score {score}", route.steps()));
    if from_right(ui, |ui| icon_button_ui(ui, Icon::CLOSE, "End replay")).clicked() {
        cx.run(Command::Replay);
    }
}
