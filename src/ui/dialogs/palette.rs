//! The command palette, which finds any command by part of its name.

use eframe::egui::{Button, Key, RichText, ScrollArea, Sense, Ui};

use super::buttons::pressed;
use crate::ui::cx::Cx;
use crate::ui::keys::shortcut_text;
use crate::ui::kit::widgets::text_field_ui;
use crate::workbench::commands::Command;
use crate::workbench::{DialogAction, Workbench};

const LIST_HEIGHT: f32 = 336.0;

#[derive(Default)]
pub struct PaletteState {
    query: String,
    chosen: usize,
}

pub fn palette_ui(ui: &mut Ui, cx: &mut Cx, state: &mut PaletteState) {
    let [up, down, enter, escape] =
        [Key::ArrowUp, Key::ArrowDown, Key::Enter, Key::Escape].map(|key| pressed(ui, key));
    let width = ui.available_width();
    let field = text_field_ui(ui, "Search commands", "Type a command", &mut state.query, width);
    field.request_focus();
    let found = matches(cx.workbench, &state.query);
    if field.changed() || found.is_empty() {
        state.chosen = 0;
    } else {
        state.chosen =
            (state.chosen + found.len() + usize::from(down) - usize::from(up)) % found.len();
    }

    let mut run = if enter { found.get(state.chosen).copied() } else { None };
    let height = LIST_HEIGHT.min(0.6 * ui.ctx().content_rect().height());
    let list = ScrollArea::vertical().max_height(height).min_scrolled_height(height);
    list.auto_shrink([false, true]).show(ui, |ui| {
        ui.spacing_mut().item_spacing.y = 0.0;
        for (index, &command) in found.iter().enumerate() {
            let keys = RichText::new(shortcut_text(ui.ctx(), command).unwrap_or_default()).weak();
            let row = Button::selectable(index == state.chosen, entry(cx.workbench, command))
                .right_text(keys)
                .sense(Sense::CLICK);
            let response = ui.add(row.min_size([ui.available_width(), 28.0].into()));
            if index == state.chosen && (up || down || field.changed()) {
                response.scroll_to_me(None);
            }
            if response.clicked() {
                run = Some(command);
            }
        }
        if found.is_empty() {
            ui.weak("No command that can be used now has that name.");
        }
    });
    if run.is_some() || escape {
        field.surrender_focus();
        cx.dialog(DialogAction::Close);
    }
    if let Some(command) = run {
        cx.run(command);
    }
}

/// Those that hold every word of the query; whole names and beginnings come first.
fn matches(workbench: &Workbench, query: &str) -> Vec<Command> {
    let query = query.trim().to_lowercase();
    let name = |command: &Command| entry(workbench, *command).to_lowercase();
    let mut found: Vec<Command> =
        enum_iterator::all().filter(|&it| workbench.is_enabled(it)).collect();
    found.retain(|&command| !command.spec().is_navigation && command != Command::Palette);
    found.retain(|command| query.split_whitespace().all(|word| name(command).contains(word)));
    found.sort_by_cached_key(|command| {
        (name(command).trim_end_matches('…') != query, !name(command).starts_with(&query))
    });
    found
}

/// With no menu around it, a label may need a word more.
fn entry(workbench: &Workbench, command: Command) -> String {
    let title = workbench.title_of(command);
    match command {
        Command::Tool(_) | Command::Letter(_) => format!("{title} Tool"),
        Command::Example(Some(_)) => format!("Example: {title}"),
        _ => title,
    }
}
