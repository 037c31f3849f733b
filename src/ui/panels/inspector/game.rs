//! The inspector while playing.

use eframe::egui::{Align, Button, Layout, RichText, Ui, vec2};

use super::best_route::{headline_ui, note_ui, score_ui};
use super::jewels::icon_ui;
use crate::solve::Hint;
use crate::ui::command_ui::command_ui;
use crate::ui::cx::Cx;
use crate::ui::kit::theme::{Theme, bold};
use crate::ui::kit::translate::tr;
use crate::ui::kit::widgets::{caption, meter_ui, primary_button, quiet_button};
use crate::words::{Message, ToMessage as _};
use crate::workbench::commands::Command;
use crate::workbench::{Action, Play, Stars};

pub fn game_ui(ui: &mut Ui, cx: &mut Cx, play: &Play) {
    let maze = play.puzzle();
    let held = play.walked.jewels();
    if play.has_left {
        return result_ui(ui, cx, play);
    }
    let hides_goal = cx.workbench.editor().document().details().hide_goal;
    progress_ui(ui, play, hides_goal);
    if let Some(Hint::TakeBack { steps, to }) = play.hint {
        if ui.add(primary_button(ui, tr!("take-back-steps", steps))).clicked() {
            cx.send(Action::WalkTo(to));
        }
    } else if play.is_on_exit() {
        command_ui(ui, cx, Command::Leave, primary_button(ui, tr!("finish")));
    }
    ui.add_space(12.0);
    if cx.workbench.is_presenting() {
        ui.weak(tr!("play-full-screen-keys"));
        return;
    }
    ui.label(caption(ui, tr!("jewels")));
    for jewel in maze.grid().jewels().iter() {
        ui.horizontal(|ui| {
            icon_ui(ui, jewel, !held.contains(jewel));
            ui.label(maze.worth(jewel).to_string());
            if held.contains(jewel) {
                ui.weak(tr!("play-collected"));
            }
        });
    }
}

fn progress_ui(ui: &mut Ui, play: &Play, hides_goal: bool) {
    let theme = Theme::of(ui);
    let maze = play.puzzle();
    ui.label(caption(ui, tr!("play-score")));
    player_score_ui(ui, play, hides_goal);
    ui.add_space(10.0);
    ui.label(caption(ui, tr!("play-steps-left")));
    let color = if play.exit_in_reach() { theme.warning } else { theme.danger };
    ui.label(RichText::new(play.steps_left().to_string()).font(bold(32.0)));
    let share_left = play.steps_left() as f32 / maze.budget.get().max(1) as f32;
    meter_ui(ui, share_left, ui.available_width(), color);
    ui.add_space(8.0);
    let (text, color) = match (play.refusal.as_ref(), play.hint.as_ref()) {
        _ if play.goal().is_none() => (tr!("play-impossible"), theme.danger),
        (None, Some(hint)) => (tr!(hint.message()), theme.accent),
        _ if !play.exit_in_reach() => (tr!("play-out-of-reach"), theme.danger),
        (Some(refusal), _) => (tr!(refusal), theme.warning),
        _ if play.is_on_exit()
            && (play.steps_left() < 2
                || !hides_goal && Some(play.walked.score()) == play.goal()) =>
        {
            (tr!("play-on-exit"), theme.good)
        }
        _ if play.is_on_exit() => (tr!("play-on-exit-early"), theme.good),
        _ => (tr!("play-advice"), theme.weak),
    };
    ui.scope(|ui| {
        ui.set_min_height(36.0);
        ui.colored_label(color, text);
    });
}

fn player_score_ui(ui: &mut Ui, play: &Play, hides_goal: bool) {
    let score = play.walked.score();
    let goal = play.goal().unwrap_or(0);
    // The score can exceed the goal if the player can no longer reach the exit.
    let (most, unit) = if hides_goal || score > goal {
        (play.puzzle().total(), tr!("play-points", score))
    } else {
        (goal, tr!("play-of-goal", goal))
    };
    // The note continues the phrase that the score begins, so it sits beside it on its baseline.
    score_ui(ui, score, most, |ui| {
        let line = vec2(ui.available_width(), ui.spacing().interact_size.y);
        ui.allocate_ui_with_layout(line, Layout::left_to_right(Align::Center), |ui| {
            note_ui(ui, unit)
        });
    });
    meter_ui(ui, score as f32 / most.max(1) as f32, ui.available_width(), Theme::of(ui).accent);
    ui.add_space(2.0);
}

fn result_ui(ui: &mut Ui, cx: &mut Cx, play: &Play) {
    let theme = Theme::of(ui);
    let stars = play.stars().unwrap_or(Stars::NONE);
    ui.label(RichText::new(stars.to_string()).size(40.0).color(theme.warning));
    let hides_goal = cx.workbench.editor().document().details().hide_goal;
    match play.goal().unwrap_or(0) - play.walked.score() {
        0 => headline_ui(ui, tr!("play-best"), theme.good),
        _ if hides_goal => headline_ui(ui, tr!("play-not-best"), theme.text),
        short => headline_ui(ui, tr!("play-short", short), theme.text),
    }
    player_score_ui(ui, play, hides_goal);
    if play.hints_taken > 0 {
        ui.weak(tr!("hints-taken", hints = play.hints_taken));
    }
    if let Some(reason) = play.reason() {
        ui.label(tr!(reason.message()));
    }
    ui.add_space(12.0);
    ui.horizontal(|ui| {
        let mut steps = vec![(Command::Restart, tr!("try-again"))];
        if cx.workbench.is_enabled(Command::NextMaze) {
            steps.insert(0, (Command::NextMaze, tr!("next-maze")));
        }
        for (place, (command, text)) in steps.into_iter().enumerate() {
            let button = if place == 0 { primary_button(ui, text) } else { Button::new(text) };
            command_ui(ui, cx, command, button);
        }
    });
    ui.add_space(6.0);
    if let Some(best) = play.best_route() {
        let order = Message::list(best.collected().chars());
        ui.label(tr!(
            "play-best-route",
            order,
            jewels = best.pickups().len(),
            steps = best.steps()
        ));
        ui.weak(tr!("play-route-colours"));
    } else {
        command_ui(ui, cx, Command::ShowAnswer, quiet_button(ui, tr!("show-answer")));
    }
}
