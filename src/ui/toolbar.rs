//! The tools on the left; the views and Play on the right.

use eframe::egui::{Button, RichText, ScrollArea, Ui, vec2};

use super::App;
use super::command::{Command, Part};
use super::icons::Icon;
use super::lens::Overlay;
use super::theme::bold;
use super::widgets::{command_ui, from_right, icon_button, primary_button};
use crate::editor::Tool;

/// Narrower than this, tools show only their icons.
const WIDTH_FOR_LABELS: f32 = 1130.0;
const VIEWS_WIDTH: f32 = 290.0;

pub fn toolbar_ui(ui: &mut Ui, app: &mut App) {
    let with_labels = ui.available_width() >= WIDTH_FOR_LABELS;
    ui.spacing_mut().interact_size.y = 30.0;
    ui.spacing_mut().item_spacing.x = 4.0;
    ui.horizontal(|ui| {
        if app.play.is_some() {
            return play_tools_ui(ui, app);
        }
        ScrollArea::horizontal()
            .max_width(ui.available_width() - VIEWS_WIDTH)
            .show(ui, |ui| tools_ui(ui, app, with_labels));
        from_right(ui, |ui| {
            ui.spacing_mut().button_padding.x = 18.0;
            command_ui(ui, app, Command::Play, primary_button(ui, "Play"));
            ui.add_space(6.0);
            ui.spacing_mut().button_padding.x = 12.0;
            for view in [
                Command::Overlay(Overlay::Reach),
                Command::Overlay(Overlay::WhatIf),
                Command::Show(Part::Route),
            ] {
                command_ui(ui, app, view, Button::new(view.label()));
            }
        });
    });
}

fn tools_ui(ui: &mut Ui, app: &mut App, with_labels: bool) {
    ui.spacing_mut().button_padding.x = 8.0;
    ui.spacing_mut().item_spacing.x = 2.0;
    let mut tool_ui = |ui: &mut Ui, command: Command, with_label: bool| {
        let icon = Icon::of(command);
        let button = if with_label {
            Button::new((icon.atom(), command.label()))
        } else {
            icon_button(icon)
        };
        command_ui(
            ui,
            app,
            command,
            button.frame_when_inactive(command.is_on(app) == Some(true)).min_size(vec2(32.0, 30.0)),
        );
    };
    for tool in Tool::ALL {
        if matches!(tool, Tool::Select | Tool::Start) {
            ui.separator();
        }
        tool_ui(ui, Command::Tool(tool), with_labels);
    }
    ui.separator();
    for option in [Command::MirrorLeftRight, Command::MirrorTopBottom, Command::FilledBox] {
        tool_ui(ui, option, false);
    }
}

fn play_tools_ui(ui: &mut Ui, app: &mut App) {
    ui.add_space(4.0);
    ui.label(RichText::new("Playing").font(bold(14.0)));
    ui.add_space(12.0);
    for command in [Command::TakeBack, Command::Restart, Command::Hint] {
        command_ui(ui, app, command, Button::new(command.label()));
    }
    from_right(ui, |ui| {
        command_ui(ui, app, Command::StopPlaying, primary_button(ui, "Back to Editing"))
    });
}
