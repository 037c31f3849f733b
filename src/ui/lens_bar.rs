//! Under the canvas: an overlay's legend, and the replay's controls.

use eframe::egui::{Button, Label, RichText, Sense, Slider, Ui, Vec2};

use super::App;
use super::canvas::CellMark;
use super::command::Command;
use super::icons::Icon;
use super::lens::{self, Overlay};
use super::theme::Theme;
use super::widgets::{command_ui, from_right, icon_button_ui, meter_ui};
use crate::maze::{Score, Steps};
use crate::solve::{Effect, Reach};

pub fn lens_bar_ui(ui: &mut Ui, app: &mut App) {
    if app.lens.wants_what_if() {
        ui.horizontal_wrapped(|ui| what_if_ui(ui, app));
    } else if app.lens.overlay == Some(Overlay::Reach) {
        ui.horizontal_wrapped(|ui| {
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
        });
    }
    if app.lens.replay.is_some() {
        ui.horizontal(|ui| replay_ui(ui, app));
    }
}

fn legend_ui(ui: &mut Ui, mark: &CellMark, meaning: &str) {
    let rect = ui.allocate_exact_size(Vec2::splat(16.0), Sense::hover()).0;
    mark.paint_swatch(ui, rect);
    ui.add(Label::new(RichText::new(meaning).weak()).extend());
    ui.add_space(6.0);
}

fn what_if_ui(ui: &mut Ui, app: &mut App) {
    let theme = Theme::of(ui);
    for (effect, meaning) in
        [(Effect::Gain(1), "Gain"), (Effect::Loss(1), "Loss"), (Effect::Impossible, "Impossible")]
    {
        legend_ui(ui, &CellMark::of_effect(effect, 1, theme.maze), meaning);
    }
    match lens::what_if(app) {
        Some(map) if map.is_complete() && map.is_blank() => {
            _ = ui.weak("No single wall changes the score")
        }
        Some(map) if map.is_complete() => {
            let most = if ui.available_size_before_wrap().x > 200.0 { " Most" } else { "" };
            command_ui(ui, app, Command::RaiseScore, Button::new(format!("Raise{most}")));
            command_ui(ui, app, Command::LowerScore, Button::new(format!("Lower{most}")));
        }
        map => {
            let progress = map.map_or(0.0, |map| map.progress());
            meter_ui(ui, progress, 100.0, theme.accent);
            ui.weak(format!("{:.0}%", progress * 100.0));
        }
    }
}

fn replay_ui(ui: &mut Ui, app: &mut App) {
    /// A long route goes faster, so that no replay lasts much longer than this.
    const LONGEST_SECONDS: f32 = 20.0;
    const STEPS_PER_SECOND: f32 = 7.0;

    let Some(analysis) = app.analysis() else { return };
    let Some((replay, route)) = app.lens.replay.as_mut().zip(analysis.outcome.route()) else {
        app.lens.replay = None;
        return;
    };
    let length = route.steps() as f32;
    if !replay.is_paused {
        // Resuming at the end starts again.
        replay.steps_walked %= length;
        replay.steps_walked += ui.input(|input| input.stable_dt).min(0.1)
            * STEPS_PER_SECOND.max(length / LONGEST_SECONDS);
        replay.is_paused = replay.steps_walked >= length;
        ui.ctx().request_repaint();
    }
    replay.steps_walked = replay.steps_walked.min(length);

    let (icon, name) =
        if replay.is_paused { (Icon::PLAY, "Resume") } else { (Icon::PAUSE, "Pause") };
    if icon_button_ui(ui, icon, name).clicked() {
        app.commands.push(Command::PauseReplay);
    }
    let mut step = replay.steps_walked as Steps;
    ui.spacing_mut().slider_width = (ui.available_width() - 250.0).max(60.0);
    ui.visuals_mut().selection.bg_fill = Theme::of(ui).accent;
    if ui
        .add(Slider::new(&mut step, 0..=route.steps()).show_value(false))
        .accessible_name("Replay position")
        .changed()
    {
        (replay.steps_walked, replay.is_paused) = (step as f32, true);
    }
    let score: Score = route
        .pickups()
        .iter()
        .filter(|pickup| pickup.step <= step)
        .map(|pickup| analysis.maze.worth(pickup.jewel))
        .sum();
    ui.label(format!("Step {step} of {} · score {score}", route.steps()));
    if from_right(ui, |ui| icon_button_ui(ui, Icon::CLOSE, "End replay")).clicked() {
        app.lens.replay = None;
    }
}
