//! The panel while playing.

use eframe::egui::{Button, Grid, RichText, Ui};

use super::best_route::{headline_ui, score_ui};
use super::jewels::icon_ui;
use crate::solve::Route;
use crate::ui::command_ui::command_ui;
use crate::ui::cx::Cx;
use crate::ui::kit::theme::{Theme, bold};
use crate::ui::kit::widgets::{caption, meter_ui, primary_button};
use crate::words::count;
use crate::workbench::Play;
use crate::workbench::command::Command;

pub fn game_ui(ui: &mut Ui, cx: &mut Cx, play: &Play) {
    let (has_left, is_on_exit) = (play.has_left(), play.is_on_exit());
    let (maze, held) = (play.maze(), play.walked().jewels());
    if has_left {
        result_ui(ui, play);
        ui.add_space(12.0);
        ui.horizontal(|ui| {
            if cx.workbench.is_enabled(Command::NextMaze) {
                command_ui(ui, cx, Command::NextMaze, primary_button(ui, "Play the Next Maze"));
            }
            command_ui(ui, cx, Command::Restart, Button::new("Try Again"));
        });
        return;
    }
    progress_ui(ui, play);
    if is_on_exit {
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
    let (theme, maze, walked) = (Theme::of(ui), play.maze(), play.walked());
    ui.label(caption(ui, "Your score"));
    score_ui(ui, maze, walked);
    ui.add_space(10.0);
    ui.label(caption(ui, "Steps left"));
    let color = if play.exit_in_reach() { theme.warning } else { theme.danger };
    ui.label(RichText::new(play.steps_left().to_string()).font(bold(32.0)));
    meter_ui(
        ui,
        play.steps_left() as f32 / maze.budget.get().max(1) as f32,
        ui.available_width(),
        color,
    );
    ui.add_space(8.0);
    let (text, color) = match (play.refusal(), play.hint()) {
        _ if !play.is_possible() => {
            ("The exit is out of reach from the very start: this maze is impossible.", theme.danger)
        }
        _ if !play.exit_in_reach() => {
            ("The exit has gone out of reach. Take back a step, or restart.", theme.danger)
        }
        (Some(refusal), _) => (refusal, theme.warning),
        (_, Some(hint)) => (hint.advice.as_str(), theme.accent),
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

fn result_ui(ui: &mut Ui, play: &Play) {
    let (theme, yours) = (Theme::of(ui), play.walked());
    let Some(best) = play.best_route() else { return };
    ui.label(caption(ui, "Result"));
    match (best.score() - yours.score(), yours.steps() == best.steps()) {
        (0, true) => headline_ui(ui, "A perfect route", theme.good),
        (0, false) => headline_ui(ui, "The best score", theme.good),
        (short, _) => headline_ui(ui, &format!("{} short", count(short, "point")), theme.warning),
    }
    Grid::new("result").spacing([16.0, 2.0]).show(ui, |ui| {
        ui.weak("");
        ui.weak("You");
        ui.weak("The best");
        ui.end_row();
        let mut row = |name: &str, figure: fn(&Route) -> String| {
            ui.weak(name);
            ui.label(figure(yours));
            ui.label(figure(best));
            ui.end_row();
        };
        row("Score", |route| route.score().to_string());
        row("Steps", |route| route.steps().to_string());
        row(
            "Jewels",
            |route| if route.pickups().is_empty() { "none".into() } else { route.collected() },
        );
    });
    ui.weak("The best route is drawn in colour, and yours in grey.");
}
