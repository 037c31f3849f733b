//! The bars under the maze: an overlay's legend, and the replay's controls.

use eframe::egui::{
    Align2, Area, Context, Frame, Id, Label, Margin, Order, Rect, RichText, Sense, Slider,
    TextStyle, TextWrapMode, Ui, Vec2, vec2,
};

use crate::maze::Steps;
use crate::picture::{Icon, OverlayPicture, ReachBands, effect_swatch, sealed_swatch};
use crate::solve::{Analysis, ScoreChange};
use crate::ui::canvas::paint_swatch;
use crate::ui::cx::Cx;
use crate::ui::kit::theme::Theme;
use crate::ui::kit::translate::tr;
use crate::ui::kit::widgets::{icon_button_ui, meter_ui, whole_or_brief};
use crate::workbench::commands::Command;
use crate::workbench::{Action, Answers, InsightAction, NotReady, Overlay, Replay};

const SWATCH: f32 = 16.0;

/// Shows the bars, and returns the part of the canvas above them. The bars float over the canvas,
/// so that the maze neither moves nor shrinks when they appear.
pub fn insight_bar_ui(ctx: &Context, cx: &mut Cx, canvas: Rect) -> Rect {
    let (Some(insight), Some(answers)) = (cx.workbench.insight(), cx.workbench.answers()) else {
        return canvas;
    };
    let mut room = canvas;
    match insight.overlay {
        Some(Overlay::WhatIf) => bar_ui(ctx, "what if", &mut room, |ui| what_if_ui(ui, answers)),
        Some(Overlay::Reach) => bar_ui(ctx, "reach", &mut room, |ui| reach_ui(ui, answers)),
        None => {}
    }
    if let (Some(replay), Ok(analysis)) = (insight.replay, answers.analysis()) {
        bar_ui(ctx, "replay", &mut room, |ui| {
            ui.horizontal(|ui| replay_ui(ui, cx, replay, analysis, canvas.width()));
        });
    }
    room
}

fn bar_ui(ctx: &Context, name: &str, room: &mut Rect, contents: impl FnOnce(&mut Ui)) {
    let area = Area::new(Id::unique(name)).order(Order::Middle).fade_in(false);
    let area = area.pivot(Align2::CENTER_BOTTOM);
    let shown = area.fixed_pos(room.center_bottom() - vec2(0.0, 3.0)).show(ctx, |ui| {
        let theme = Theme::of(ui);
        let frame = Frame::new().fill(theme.panel).stroke((1.0, theme.line)).corner_radius(8);
        frame.inner_margin(Margin::symmetric(8, 2)).show(ui, |ui| {
            ui.spacing_mut().interact_size.y = 22.0;
            ui.spacing_mut().button_padding.y = 2.0;
            ui.spacing_mut().item_spacing.x = 5.0;
            ui.style_mut().wrap_mode = Some(TextWrapMode::Extend);
            ui.spacing_mut().item_spacing.y = 0.0;
            contents(ui);
        });
    });
    room.max.y = shown.response.rect.top();
}

fn reach_ui(ui: &mut Ui, answers: &Answers) {
    let palette = Theme::of(ui).maze;
    let bands = answers.analysis().ok().and_then(|analysis| ReachBands::of(analysis));
    ui.small(if bands.is_some() { tr!("reach-legend") } else { tr!("reach-nothing") });
    ui.horizontal(|ui| {
        for (spare, swatch) in bands.iter().flat_map(|bands| bands.legend(SWATCH, palette)) {
            let (least, most) = spare.into_inner();
            let text = if least == most || most > 9999 {
                most.to_string()
            } else {
                format!("{least}–{most}")
            };
            legend_ui(ui, &swatch, text);
        }
        legend_ui(ui, &sealed_swatch(SWATCH, palette), tr!("walled-off"));
    });
}

fn legend_ui(ui: &mut Ui, swatch: &OverlayPicture, meaning: String) {
    let rect = ui.allocate_exact_size(Vec2::splat(SWATCH), Sense::hover()).0;
    paint_swatch(ui, rect, swatch);
    ui.add(Label::new(RichText::new(meaning).weak()));
    ui.add_space(5.0);
}

fn what_if_ui(ui: &mut Ui, answers: &Answers) {
    ui.small(tr!("what-if-legend"));
    ui.horizontal(|ui| {
        for (effect, meaning) in [
            (ScoreChange::Gain(1), tr!("what-if-gain")),
            (ScoreChange::Loss(1), tr!("what-if-loss")),
            (ScoreChange::Impossible, tr!("impossible")),
        ] {
            legend_ui(ui, &effect_swatch(effect, SWATCH, Theme::of(ui).maze), meaning);
        }
        what_if_progress_ui(ui, answers);
    });
}

fn what_if_progress_ui(ui: &mut Ui, answers: &Answers) {
    let theme = Theme::of(ui);
    match answers.what_if_to_draw() {
        Ok(map) if map.is_complete() && map.is_blank() => _ = ui.weak(tr!("what-if-nothing")),
        Ok(map) if map.is_complete() => {}
        Err(failure @ NotReady::Failed(_)) => _ = ui.colored_label(theme.danger, tr!(failure)),
        map => {
            let progress = map.map_or(0.0, |map| map.progress());
            meter_ui(ui, progress, 100.0, theme.accent);
            ui.weak(format!("{:.0}%", progress * 100.0));
        }
    }
}

fn replay_ui(ui: &mut Ui, cx: &mut Cx, replay: Replay, analysis: &Analysis, room: f32) {
    let Some(route) = analysis.outcome.route() else { return };
    if !replay.is_paused {
        ui.ctx().request_repaint();
    }
    let (icon, name) =
        if replay.is_paused { (Icon::PLAY, tr!("resume")) } else { (Icon::PAUSE, tr!("pause")) };
    if icon_button_ui(ui, icon, name).clicked() {
        cx.run(Command::PauseReplay);
    }
    let mut step = replay.steps_walked as Steps;
    ui.spacing_mut().slider_width = (room - 330.0).clamp(60.0, 360.0);
    ui.visuals_mut().selection.bg_fill = Theme::of(ui).accent;
    let slider = Slider::new(&mut step, 0..=route.steps()).show_value(false);
    if ui.add(slider).accessible_name(tr!("replay-position")).changed() {
        cx.send(Action::Insight(InsightAction::SeekReplay(step)));
    }
    let score = route.first_steps(&analysis.puzzle, step).score();
    // The label has a fixed width, so that the slider does not move under the pointer.
    let width = 190.0;
    let font = TextStyle::Body.resolve(ui.style());
    let whole = tr!("replay-step", step, score, steps = route.steps());
    let text = whole_or_brief(ui, font, width, whole, tr!("replay-step-brief", step, score));
    ui.add_sized([width, 22.0], Label::new(text).truncate());
    if icon_button_ui(ui, Icon::CLOSE, tr!("end-replay")).clicked() {
        cx.run(Command::Replay);
    }
}
