//! The menu bar, and the menu of an entry in the list of mazes.

use eframe::egui::{Atom, Button, MenuBar, RichText, Ui, containers::menu::SubMenuButton, vec2};

use super::App;
use super::command::{Command, Part};
use super::files::{self, Action, Intent};
use super::icons::Icon;
use super::lens::Overlay;
use super::widgets::{FIRST_MENU, is_attended, take_focus_if_asked};
use crate::editor::Reshape;
use crate::maze::Turn;

pub fn menu_bar_ui(ui: &mut Ui, app: &mut App) {
    use Command as C;
    ui.spacing_mut().interact_size.y = 24.0;
    MenuBar::new().ui(ui, |ui| {
        ui.spacing_mut().button_padding.x = 9.0;
        ui.spacing_mut().item_spacing.x = 2.0;
        take_focus_if_asked(ui, FIRST_MENU);
        ui.menu_button(FIRST_MENU, |ui| {
            items_ui(ui, app, &[&[C::New, C::Open]]);
            submenu_ui(ui, "Open Recent", |ui| recent_files_ui(ui, app));
            submenu_ui(ui, "Examples", |ui| items_ui(ui, app, &[&C::examples()]));
            items_ui(
                ui,
                app,
                &[&[C::Import], &[C::Save, C::SaveAs], &[C::Export, C::RepeatExport], &[C::Quit]],
            );
        });

        ui.menu_button("Edit", |ui| {
            let clipboard = [C::Cut, C::Copy, C::Paste, C::Delete, C::SelectAll];
            let options = [C::MirrorLeftRight, C::MirrorTopBottom, C::FilledBox];
            items_ui(
                ui,
                app,
                &[&[C::Undo, C::Redo], &clipboard, &Turn::ALL.map(C::TurnSelection), &options],
            );
        });
        ui.menu_button("Maze", |ui| {
            let making = [C::Generate, C::Suggest, C::RaiseScore, C::LowerScore];
            items_ui(
                ui,
                app,
                &[
                    &[C::AddMaze, C::DuplicateMaze, C::RenameMaze, C::DeleteMaze],
                    &making,
                    &[C::Resize],
                ],
            );
            submenu_ui(ui, "Rows and Columns", |ui| {
                items_ui(ui, app, &[&Reshape::LINES.map(C::Reshape)])
            });
            let turns = Turn::ALL.map(|turn| C::Reshape(Reshape::Turn(turn)));
            submenu_ui(ui, "Transform", |ui| {
                items_ui(ui, app, &[&turns, &Reshape::WHOLE.map(C::Reshape)])
            });
            items_ui(ui, app, &[&[], &[C::AddTrickyCases, C::Show(Part::TrialPanel), C::Play]]);
        });
        ui.menu_button("View", |ui| {
            let insight = [C::Overlay(Overlay::WhatIf), C::Overlay(Overlay::Reach), C::Replay];
            items_ui(ui, app, &[&[C::ZoomIn, C::ZoomOut, C::Fit], &insight, &C::LAYERS, &[]]);
            submenu_ui(ui, "Theme", |ui| items_ui(ui, app, &[&C::THEMES]));
            submenu_ui(ui, "Interface Scale", |ui| items_ui(ui, app, &[&C::SCALES]));
        });
        ui.menu_button("Help", |ui| items_ui(ui, app, &[&[C::Palette, C::Shortcuts], &[C::About]]));
    });
}

pub fn maze_menu_ui(ui: &mut Ui, app: &mut App) {
    use Command as C;
    items_ui(
        ui,
        app,
        &[
            &[C::RenameMaze, C::DuplicateMaze, C::Play],
            &[C::MoveMazeUp, C::MoveMazeDown],
            &[C::DeleteMaze],
        ],
    );
}

/// Groups of commands with a line between them.
pub fn items_ui(ui: &mut Ui, app: &mut App, groups: &[&[Command]]) {
    space_items(ui);
    for (index, group) in groups.iter().enumerate() {
        if index > 0 {
            ui.separator();
        }
        for &command in *group {
            let mark = if command.is_on(app) == Some(true) { Icon::CHECK } else { Icon::BLANK };
            let keys = command
                .shortcut_text(ui.ctx())
                .map_or_else(String::new, |keys| format!("    {keys}"));
            let item = Button::new((mark.atom(), command.title(app)))
                .shortcut_text(RichText::new(keys).weak());
            let response =
                ui.add_enabled(command.is_enabled(app), item).accessible_name(command.title(app));
            if response.clicked() {
                app.commands.push(command);
            }
            if let Command::Reshape(Reshape::Insert(axis) | Reshape::Delete(axis)) = command
                && is_attended(&response)
            {
                app.canvas.marked_line = Some(axis);
            }
        }
    }
}

fn space_items(ui: &mut Ui) {
    ui.spacing_mut().item_spacing.y = 1.0;
    ui.spacing_mut().interact_size.y = 24.0;
    ui.spacing_mut().button_padding = vec2(6.0, 2.0);
}

fn submenu_ui(ui: &mut Ui, title: &str, contents: impl FnOnce(&mut Ui)) {
    SubMenuButton::from_button(Button::new((
        Icon::BLANK.atom(),
        title,
        Atom::grow(),
        Icon::RIGHT.atom(),
    )))
    .ui(ui, contents);
}

fn recent_files_ui(ui: &mut Ui, app: &mut App) {
    space_items(ui);
    if app.settings.recent_files.is_empty() {
        ui.add_enabled(false, Button::new("No files yet"));
    }
    for path in app.settings.recent_files.clone() {
        let name = path.file_name().unwrap_or_default().display().to_string();
        if ui.button(name).on_hover_text(path.display().to_string()).clicked() {
            files::act(app, Action::Guard(Intent::Open(vec![path])));
        }
    }
}
