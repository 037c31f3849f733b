//! Buttons and menu items for commands. Their labels and tooltips come from the command table.

use eframe::egui::{Button, Response, RichText, ScrollArea, Ui, vec2};

use super::cx::Cx;
use super::keys::shortcut_text;
use super::kit::icons::icon_atom;
use super::kit::theme::bold;
use super::kit::widgets::is_hovered_or_focused;
use crate::editor::Reshape;
use crate::picture::Icon;
use crate::ui::kit::translate::{has_font_for, tr};
use crate::words::Language;
use crate::workbench::commands::Command;

pub fn command_ui(ui: &mut Ui, cx: &mut Cx, command: Command, mut button: Button) -> Response {
    if let Some(is_on) = cx.workbench.is_on(command) {
        button = button.selected(is_on);
    }
    let spec = command.spec();
    let has_text = button.atoms().text().is_some();
    let mut response = ui.add_enabled(cx.workbench.is_enabled(command), button);
    if !has_text {
        response = response.accessible_name(tr!(spec.label));
    }
    if response.clicked() {
        cx.run(command);
    }
    response.on_hover_ui(|ui| {
        ui.horizontal(|ui| {
            ui.label(RichText::new(tr!(spec.label)).font(bold(13.0)));
            ui.weak(shortcut_text(ui.ctx(), command).unwrap_or_default());
        });
        if let Some(help) = spec.help {
            ui.label(tr!(help));
        }
    })
}

/// Shows groups of commands as menu items, with a separator between the groups.
pub fn menu_items_ui(ui: &mut Ui, cx: &mut Cx, groups: &[&[Command]]) {
    space_menu_items(ui);
    for (index, group) in groups.iter().enumerate() {
        if index > 0 {
            ui.separator();
        }
        for &command in *group {
            menu_item_ui(ui, cx, command);
        }
    }
}

/// Shows a menu's items, with a scroll bar if they do not fit under the menu bar.
pub fn scrolling_menu_ui(ui: &mut Ui, items_ui: impl FnOnce(&mut Ui)) {
    const MENU_BAR_AND_MARGINS: f32 = 48.0;

    let height = (ui.ctx().content_rect().height() - MENU_BAR_AND_MARGINS).max(0.0);
    ScrollArea::vertical().max_height(height).min_scrolled_height(height).show(ui, items_ui);
}

pub fn space_menu_items(ui: &mut Ui) {
    ui.spacing_mut().item_spacing.y = 1.0;
    ui.spacing_mut().interact_size.y = 24.0;
    ui.spacing_mut().button_padding = vec2(6.0, 2.0);
}

fn menu_item_ui(ui: &mut Ui, cx: &mut Cx, command: Command) {
    let workbench = cx.workbench;
    let mark = if workbench.is_on(command) == Some(true) { Icon::CHECK } else { Icon::BLANK };
    let keys = shortcut_text(ui.ctx(), command).map(|keys| format!("    {keys}"));
    let title = match command {
        // A reader of Chinese looks for its own name, which needs a font that has it.
        Command::Language(Some(Language::Chinese)) if has_font_for(ui.ctx(), Language::Chinese) => {
            workbench.title_of(command).in_language(Language::Chinese)
        }
        _ => tr!(workbench.title_of(command)),
    };
    let item = Button::new((icon_atom(mark), title.as_str()))
        .shortcut_text(RichText::new(keys.unwrap_or_default()).weak());
    let response = ui.add_enabled(workbench.is_enabled(command), item).accessible_name(title);
    if response.clicked() {
        cx.run(command);
    }
    if let Command::Reshape(Reshape::Insert(axis) | Reshape::Delete(axis)) = command
        && is_hovered_or_focused(&response)
    {
        cx.marked_line = Some(axis);
    }
}
