//! The dialog of rules and shortcuts, and the About dialog.

use eframe::egui::{Align, Frame, Label, Layout, Margin, RichText, Ui};

use super::buttons::DialogButton;
use crate::maze::Direction;
use crate::ui::keys::shortcut_text;
use crate::ui::kit::translate::tr;
use crate::ui::kit::widgets::{caption, from_right};
use crate::workbench::commands::{Command, Group, Letter};

fn mouse_rows() -> [[String; 2]; 6] {
    [
        [tr!("sheet-erase"), tr!("sheet-right-button")],
        [tr!("sheet-line"), tr!("sheet-shift-click")],
        [tr!("sheet-type-value"), tr!("sheet-double-click")],
        [tr!("sheet-pan"), tr!("sheet-pan-keys")],
        [tr!("sheet-zoom"), tr!("sheet-zoom-keys")],
        [tr!("resize"), tr!("sheet-drag-edge")],
    ]
}

/// Returns a group's column. The shortcuts are split into four columns of about equal height.
fn column_of(group: Group) -> usize {
    match group {
        Group::Tools => 0,
        Group::Cursor | Group::Edit => 1,
        Group::Mazes | Group::File => 2,
        Group::Puzzle | Group::View | Group::Play => 3,
    }
}

pub fn shortcuts_ui(ui: &mut Ui) -> Vec<DialogButton> {
    ui.heading(tr!("shortcuts"));
    let clear_of_scroll_bar = Margin { right: 14, ..Margin::ZERO };
    Frame::new().inner_margin(clear_of_scroll_bar).show(ui, |ui| {
        ui.label(tr!("rules-in-full"));
        ui.separator();
        sheet_ui(ui);
    });
    vec![DialogButton::close()]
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
            table_ui(&mut columns[column], tr!(group.title()), rows);
        }
        table_ui(&mut columns[0], tr!("sheet-mouse"), mouse_rows());
    });
}

/// Returns a command's label and keys. Related commands, such as the four arrows, share one row.
fn row(ui: &Ui, command: Command) -> Option<[String; 2]> {
    let label = tr!(command.spec().label);
    let keys = shortcut_text(ui.ctx(), command)?;
    match command {
        Command::Letter(Letter::A) => Some([tr!("sheet-jewels"), tr!("sheet-digits")]),
        Command::Walk(Direction::Up) => Some([label, tr!("sheet-arrows-wasd")]),
        Command::MoveCursor(Direction::Up) => Some([label, tr!("sheet-arrows")]),
        Command::DrawToward(Direction::Up) => Some([label, tr!("sheet-shift-arrows")]),
        Command::Letter(_) | Command::Walk(_) | Command::MoveCursor(_) | Command::DrawToward(_) => {
            None
        }
        Command::TurnSelection(turn) => Some([tr!(turn), keys]),
        _ => Some([label.replace('…', ""), keys]),
    }
}

fn table_ui(ui: &mut Ui, title: String, rows: impl IntoIterator<Item = [String; 2]>) {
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

pub fn about_ui(ui: &mut Ui) -> Vec<DialogButton> {
    ui.heading(concat!("jewelmaze ", env!("CARGO_PKG_VERSION")));
    ui.label(tr!("rules-in-full"));
    ui.weak(tr!("about-text"));
    vec![DialogButton::close()]
}
