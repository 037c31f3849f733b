//! The shortcut sheet, and About.

use eframe::egui::{Align, Label, Layout, RichText, Ui};

use super::{Fate, answers_ui};
use crate::editor::Tool;
use crate::maze::Direction;
use crate::ui::command::Command;
use crate::ui::widgets::{caption, from_right};

const MOUSE: [[&str; 2]; 5] = [
    ["Erase with any tool", "Right button"],
    ["Line from last cell", "Shift+click"],
    ["Pan", "Wheel, Space+drag"],
    ["Zoom", "Ctrl+wheel, pinch"],
    ["Resize", "Drag an edge"],
];

/// The column of each of [`Command::groups`], chosen to come out about even.
const COLUMNS: [usize; 8] = [0, 1, 1, 2, 2, 3, 3, 3];

pub fn shortcuts_ui(ui: &mut Ui) -> Fate {
    ui.heading(Command::Shortcuts.label());
    ui.spacing_mut().item_spacing.x = 20.0;
    let count = if ui.available_width() < 800.0 { 2 } else { 4 };
    ui.set_width(ui.available_width() - 12.0);
    ui.columns(count, |columns| {
        for (group, column) in Command::groups().into_iter().zip(COLUMNS) {
            let column = column * count / 4;
            let rows: Vec<_> = group
                .commands
                .into_iter()
                .filter_map(|command| row(&columns[column], command))
                .collect();
            table_ui(&mut columns[column], group.title, rows);
        }
        table_ui(&mut columns[0], "Mouse", MOUSE.map(|row| row.map(str::to_owned)));
    });
    Fate::close_if(answers_ui(ui, &["Close"], true).is_some())
}

/// A family of commands shares one row.
fn row(ui: &Ui, command: Command) -> Option<[String; 2]> {
    let keys = command.shortcut_text(ui.ctx())?;
    match command {
        Command::Tool(Tool::Jewel(Some(jewel))) => {
            (jewel.letter() == 'A').then(|| ["Jewel A to J".into(), "1 to 0".into()])
        }
        Command::Walk(direction) => {
            (direction == Direction::Up).then(|| [command.label(), "Arrows, WASD".into()])
        }
        Command::MoveCursor(direction) | Command::DrawToward(direction) => {
            let held = if matches!(command, Command::DrawToward(_)) { "Shift+" } else { "" };
            (direction == Direction::Up).then(|| [command.label(), format!("{held}Arrows")])
        }
        Command::TurnSelection(turn) => Some([turn.label().into(), keys]),
        _ => Some([command.label().replace('…', ""), keys]),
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

pub fn about_ui(ui: &mut Ui) -> Fate {
    ui.heading(concat!("jewelmaze ", env!("CARGO_PKG_VERSION")));
    ui.label("Walk from the start to the exit within the step budget, collecting the most value from the jewels. A route may revisit cells and cross the exit.");
    ui.weak("The puzzle is problem 1044 of the HDU Online Judge. This program is under the MIT or Apache 2.0 licence; its typeface, Inter, under the SIL Open Font License.");
    Fate::close_if(answers_ui(ui, &["Close"], true).is_some())
}
