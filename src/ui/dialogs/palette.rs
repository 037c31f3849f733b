//! The command palette, which finds any command by part of its name.

use eframe::egui::{Button, Key, RichText, ScrollArea, Sense, Ui};

use super::buttons::pressed;
use crate::ui::cx::Cx;
use crate::ui::keys::shortcut_text;
use crate::ui::kit::translate::tr;
use crate::ui::kit::widgets::text_field_ui;
use crate::words::{Message, msg};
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
    let field =
        text_field_ui(ui, tr!("palette-search"), tr!("palette-hint"), &mut state.query, width);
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
            let row = Button::selectable(index == state.chosen, tr!(entry(cx.workbench, command)))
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
            ui.weak(tr!("palette-nothing"));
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

/// Returns the commands whose names contain every word of the query. Names are searched in the
/// window's language and in English, which needs no input method. Exact matches come first, and
/// then names that start with the query.
fn matches(workbench: &Workbench, query: &str) -> Vec<Command> {
    let query = query.trim().to_lowercase();
    let rank = |command: Command| {
        let entry = entry(workbench, command);
        let names = [tr!(entry), entry.to_string()].map(|name| name.to_lowercase());
        let found =
            names.iter().filter(|name| query.split_whitespace().all(|word| name.contains(word)));
        found.map(|name| [name.trim_end_matches('…') != query, !name.starts_with(&query)]).min()
    };
    let is_listed = |&command: &Command| {
        workbench.is_enabled(command)
            && !command.spec().is_navigation
            && command != Command::Palette
    };
    let mut found: Vec<_> = enum_iterator::all()
        .filter(is_listed)
        .filter_map(|command| Some((rank(command)?, command)))
        .collect();
    found.sort_by_key(|&(rank, _)| rank);
    found.into_iter().map(|(_, command)| command).collect()
}

/// Returns a command's name in the palette. Some labels need an extra word outside their menu.
fn entry(workbench: &Workbench, command: Command) -> Message {
    let title = workbench.title_of(command);
    match command {
        Command::Tool(_) | Command::Letter(_) => msg!("palette-tool", title),
        Command::Example(Some(_)) => msg!("palette-example", title),
        Command::Language(Some(_)) => msg!("palette-language", title),
        _ => title,
    }
}
