//! The inspector while playing.

use eframe::egui::{Button, RichText, Ui};

use super::best_route::{headline_ui, score_ui};
use super::jewels::icon_ui;
use crate::ui::command_ui::command_ui;
use crate::ui::cx::Cx;
use crate::ui::kit::theme::{Theme, bold};
use crate::ui::kit::widgets::{caption, meter_ui, primary_button, quiet_button};
use crate::words::count;
use crate::workbench::commands::Command;
use crate::workbench::{Play, Stars};

pub fn game_ui(ui: &mut Ui, cx: &mut Cx, play: &Play) {
    let (maze, held) = (play.maze(), play.walked.jewels());
    if play.has_left {
        return result_ui(ui, cx, play);
    }
    progress_ui(ui, play);
    if play.is_on_exit() {
        command_ui(ui, cx, Command::Leave, primary_button(ui, &Command::Leave.spec().label));
    }
    ui.add_space(12.0);
    ui.label(caption(ui, "Jewels"));
    for jewel in maze.grid().jewels().iter() {
        ui.horizontal(|ui| {
            icon_ui(ui, jewel, !held.contains(jewel));
            ui.label(maze.worth(jewel).to_string());
            ui.weak(if held.contains(jewel) { "Collected" } else { "" });
        });
    }
}

fn progress_ui(ui: &mut Ui, play: &Play) {
    let (theme, maze) = (Theme::of(ui), play.maze());
    ui.label(caption(ui, "Your score"));
    player_score_ui(ui, play);
    ui.add_space(10.0);
    ui.label(caption(ui, "Steps left"));
    let color = if play.exit_in_reach() { theme.warning } else { theme.danger };
    ui.label(RichText::new(play.steps_left().to_string()).font(bold(32.0)));
    let share_left = play.steps_left() as f32 / maze.budget.get().max(1) as f32;
    meter_ui(ui, share_left, ui.available_width(), color);
    ui.add_space(8.0);
    let (text, color) = match (play.refusal, play.hint.as_ref()) {
        _ if play.goal().is_none() => {
            ("The exit is out of reach from the very start: this maze is impossible.", theme.danger)
        }
        _ if !play.exit_in_reach() => {
            ("The exit has gone out of reach. Take back a step, or restart.", theme.danger)
        }
        (Some(refusal), _) => (refusal, theme.warning),
        (_, Some(hint)) => (hint.advice.as_str(), theme.accent),
        _ if play.is_on_exit()
            && (play.steps_left() < 2 || Some(play.walked.score()) == play.goal()) =>
        {
            ("You are on the exit. Press Enter to leave.", theme.good)
        }
        _ if play.is_on_exit() => {
            ("You are on the exit. Press Enter to leave, or walk on for more.", theme.good)
        }
        _ => ("Collect what you can, and reach the exit before your steps run out.", theme.weak),
    };
    ui.scope(|ui| {
        ui.set_min_height(36.0);
        ui.colored_label(color, text);
    });
}

fn player_score_ui(ui: &mut Ui, play: &Play) {
    let goal = play.goal().unwrap_or(0);
    score_ui(ui, play.walked.score(), goal, &format!("goal {goal}"));
}

fn result_ui(ui: &mut Ui, cx: &mut Cx, play: &Play) {
    let (theme, stars) = (Theme::of(ui), play.stars().unwrap_or(Stars::NONE));
    ui.label(RichText::new(stars.to_string()).size(40.0).color(theme.warning));
    match play.goal().unwrap_or(0) - play.walked.score() {
        0 => headline_ui(ui, "Best possible!", theme.good),
        short => headline_ui(ui, &format!("{} short", count(short, "point")), theme.text),
    }
    player_score_ui(ui, play);
    ui.add_space(12.0);
    ui.horizontal(|ui| {
        let mut steps = vec![(Command::Restart, "Try Again")];
        if cx.workbench.is_enabled(Command::NextMaze) {
            steps.insert(usize::from(stars < Stars::MOST), (Command::NextMaze, "Next Maze"));
        }
        for (place, (command, text)) in steps.into_iter().enumerate() {
            let button = if place == 0 { primary_button(ui, text) } else { Button::new(text) };
            command_ui(ui, cx, command, button);
        }
    });
    ui.add_space(6.0);
    if let Some(best) = play.best_route() {
        let order = crate::words::list(best.collected().chars());
        let order = if order.is_empty() { "nothing" } else { &order };
        ui.label(format!("The best route takes {order} in {}.", count(best.steps(), "step")));
        ui.weak("It is drawn in colour, and yours in grey.");
    } else {
        command_ui(ui, cx, Command::ShowAnswer, quiet_button(ui, "Show the Answer"));
    }
}
