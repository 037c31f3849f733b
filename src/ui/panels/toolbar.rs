//! The toolbar: tools on the left, and views and Play on the right.

use eframe::egui::{Button, ComboBox, RichText, ScrollArea, Ui, vec2};

use crate::editor::Tool;
use crate::ui::command_ui::{command_ui, menu_items_ui};
use crate::ui::cx::Cx;
use crate::ui::kit::icons::icon_atom;
use crate::ui::kit::theme::bold;
use crate::ui::kit::translate::tr;
use crate::ui::kit::widgets::{from_right, icon_button, primary_button};
use crate::workbench::commands::Command;
use crate::workbench::{Overlay, ViewPart};

/// In a toolbar narrower than this, tools show only their icons.
const WIDTH_FOR_LABELS: f32 = 1240.0;
/// A toolbar narrower than this leaves Route and What If to the View menu.
const WIDTH_FOR_VIEWS: f32 = 840.0;
const VIEWS_WIDTH: f32 = 146.0;
const PLAY_WIDTH: f32 = 74.0;

pub fn toolbar_ui(ui: &mut Ui, cx: &mut Cx) {
    let with_labels = ui.available_width() >= WIDTH_FOR_LABELS;
    let with_views = ui.available_width() >= WIDTH_FOR_VIEWS;
    ui.spacing_mut().interact_size.y = 30.0;
    ui.spacing_mut().item_spacing.x = 4.0;
    ui.horizontal(|ui| {
        if cx.workbench.play().is_some() {
            return play_tools_ui(ui, cx);
        }
        ScrollArea::horizontal()
            .max_width(
                ui.available_width() - PLAY_WIDTH - if with_views { VIEWS_WIDTH } else { 0.0 },
            )
            .show(ui, |ui| tools_ui(ui, cx, with_labels));
        from_right(ui, |ui| {
            ui.spacing_mut().button_padding.x = 18.0;
            command_ui(ui, cx, Command::Play, primary_button(ui, tr!("play")));
            if !with_views {
                return;
            }
            ui.add_space(6.0);
            ui.spacing_mut().button_padding.x = 12.0;
            for view in [Command::Overlay(Overlay::WhatIf), Command::Show(ViewPart::Route)] {
                command_ui(ui, cx, view, Button::new(tr!(view.spec().label)));
            }
        });
    });
}

fn tools_ui(ui: &mut Ui, cx: &mut Cx, with_labels: bool) {
    ui.spacing_mut().button_padding.x = 8.0;
    ui.spacing_mut().item_spacing.x = 2.0;
    let chosen = cx.workbench.editor().tool();
    let mut tool_ui = |ui: &mut Ui, command: Command, with_label: bool| {
        let spec = command.spec();
        let button = if with_label {
            Button::new((icon_atom(spec.icon), tr!(spec.label)))
        } else {
            icon_button(spec.icon)
        };
        let is_on = cx.workbench.is_on(command) == Some(true);
        command_ui(ui, cx, command, button.frame_when_inactive(is_on).min_size(vec2(32.0, 30.0)));
    };
    for tool in enum_iterator::all() {
        if matches!(tool, Tool::Select | Tool::Start) {
            ui.separator();
        }
        tool_ui(ui, Command::Tool(tool), with_labels);
    }
    ui.separator();
    for option in [Command::MirrorLeftRight, Command::MirrorTopBottom] {
        tool_ui(ui, option, false);
    }
    if chosen == Tool::Box {
        tool_ui(ui, Command::FilledBox, false);
    }
    if chosen == Tool::Carve {
        let style = cx.workbench.editor().options.style;
        let styles: Vec<Command> = enum_iterator::all().map(Command::CarveStyle).collect();
        let choice =
            ComboBox::from_id_salt("carve style").width(96.0).selected_text(tr!(style.label()));
        choice
            .show_ui(ui, |ui| menu_items_ui(ui, cx, &[&styles]))
            .response
            .accessible_name(tr!("carve-style-name"));
    }
}

fn play_tools_ui(ui: &mut Ui, cx: &mut Cx) {
    ui.add_space(4.0);
    ui.label(RichText::new(tr!("playing")).font(bold(14.0)));
    ui.add_space(12.0);
    for command in [Command::TakeBack, Command::Restart] {
        command_ui(ui, cx, command, Button::new(tr!(command.spec().label)));
    }
    if !cx.workbench.editor().document().details().hide_goal {
        command_ui(ui, cx, Command::Hint, Button::new(tr!("hint")));
    }
    from_right(ui, |ui| {
        command_ui(ui, cx, Command::StopPlaying, primary_button(ui, tr!("stop-playing")))
    });
}
