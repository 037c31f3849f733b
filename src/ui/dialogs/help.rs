//! The dialog of rules and shortcuts, and the About dialog.

use eframe::egui::{Align, Frame, Label, Layout, Margin, RichText, ScrollArea, Ui};

use super::buttons::{DialogButton, buttons_ui};
use crate::maze::Direction;
use crate::ui::cx::Cx;
use crate::ui::keys::shortcut_text;
use crate::ui::kit::widgets::{caption, from_right};
use crate::workbench::DialogAction;
use crate::workbench::commands::{Command, Group, Letter};

const RULES: &str = "Walk from the ring to the arch within the step budget, and collect the most \
    value that you can. A step goes up, down, left or right, and entering a jewel's cell collects \
    it once. You may go back over your own steps, and pass through the exit to return to it \
    later; the walk only has to end there.";

const MOUSE: [[&str; 2]; 6] = [
    ["Erase with any tool", "Right button"],
    ["Line from last cell", "Shift+click"],
    ["Type a value", "Double-click"],
    ["Pan", "Wheel, Space+drag"],
    ["Zoom", "Ctrl+wheel, pinch"],
    ["Resize", "Drag an edge"],
];

/// Of four, chosen to come out about even.
fn column_of(group: Group) -> usize {
    match group {
        Group::Tools => 0,
        Group::Cursor | Group::Edit => 1,
        Group::Mazes | Group::File => 2,
        Group::Puzzle | Group::View | Group::Play => 3,
    }
}

pub fn shortcuts_ui(ui: &mut Ui, cx: &mut Cx) {
    ui.heading(Command::Shortcuts.spec().label);
    // The sheet scrolls by itself, so that Close stays in sight.
    let height = (ui.ctx().content_rect().height() - 130.0).max(100.0);
    ScrollArea::vertical().max_height(height).min_scrolled_height(height).show(ui, |ui| {
        let clear_of_scroll_bar = Margin { right: 14, ..Margin::ZERO };
        Frame::new().inner_margin(clear_of_scroll_bar).show(ui, |ui| {
            ui.label(RULES);
            ui.separator();
            sheet_ui(ui);
        });
    });
    buttons_ui(ui, cx, &[DialogButton::of_dialog("Close", DialogAction::Close)]);
}

fn sheet_ui(ui: &mut Ui) {
    ui.spacing_mut().item_spacing.x = 20.0;
    let count = if ui.available_width() < 1000.0 { 2 } else { 4 };
    ui.columns(count, |columns| {
        for group in enum_iterator::all() {
            let column = column_of(group) * count / 4;
            let rows: Vec<_> = enum_iterator::all::<Command>()
                .filter(|command| command.spec().group == group)
                .filter_map(|command| row(&columns[column], command))
                .collect();
            table_ui(&mut columns[column], group.title(), rows);
        }
        table_ui(&mut columns[0], "Mouse", MOUSE.map(|row| row.map(str::to_owned)));
    });
}

/// A family of commands shares one row.
fn row(ui: &Ui, command: Command) -> Option<[String; 2]> {
    let keys = shortcut_text(ui.ctx(), command)?;
    match command {
        Command::Letter(letter) => {
            (letter == Letter::A).then(|| ["Jewel A to J".into(), "1 to 0".into()])
        }
        Command::Walk(direction) => {
            (direction == Direction::Up).then(|| [command.spec().label, "Arrows, WASD".into()])
        }
        Command::MoveCursor(direction) | Command::DrawToward(direction) => {
            let held = if matches!(command, Command::DrawToward(_)) { "Shift+" } else { "" };
            (direction == Direction::Up).then(|| [command.spec().label, format!("{held}Arrows")])
        }
        Command::TurnSelection(turn) => Some([turn.label().into(), keys]),
        _ => Some([command.spec().label.replace('…', ""), keys]),
    }
}

fn table_ui(ui: &mut Ui, title: &str, rows: impl IntoIterator<Item = [String; 2]>) {
    ui.spacing_mut().item_spacing = [4.0, 0.0].into();
    ui.spacing_mut().interact_size.y = 17.0;
    ui.label(caption(ui, title));
    ui.add_space(3.0);
    for [action, keys] in rows {
        from_right(ui, |ui| {
            ui.label(RichText::new(keys).small().color(ui.visuals().hyperlink_color));
            ui.with_layout(Layout::left_to_right(Align::Center), |ui| {
                ui.add(Label::new(RichText::new(action).small()).truncate());
            });
        });
    }
    ui.add_space(10.0);
}

pub fn about_ui(ui: &mut Ui, cx: &mut Cx) {
    ui.heading(concat!("jewelmaze ", env!("CARGO_PKG_VERSION")));
    ui.label(RULES);
    ui.weak("The puzzle is problem 1044 of the HDU Online Judge. This program is under the MIT or Apache 2.0 licence; its typeface, Inter, under the SIL Open Font License.");
    buttons_ui(ui, cx, &[DialogButton::of_dialog("Close", DialogAction::Close)]);
}
