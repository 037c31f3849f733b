//! The command palette, which finds any command or maze by part of its name.

use eframe::egui::{Button, Key, RichText, ScrollArea, Sense, Ui};
use itertools::Itertools as _;

use super::buttons::pressed;
use super::frame::largest_body;
use crate::editor::MazeId;
use crate::ui::cx::Cx;
use crate::ui::keys::shortcut_text;
use crate::ui::kit::translate::tr;
use crate::ui::kit::widgets::text_field_ui;
use crate::words::{Message, msg};
use crate::workbench::commands::Command;
use crate::workbench::{Action, DialogAction, Workbench};

const LIST_HEIGHT: f32 = 336.0;

/// The most mazes that are listed. A longer query finds any other.
const MOST_MAZES: usize = 50;

#[derive(Clone, Copy)]
enum Target {
    Command(Command),
    Maze(MazeId),
}

struct Row {
    target: Target,
    name: Message,
    rank: Rank,
}

/// How well a name matches the query, best first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Rank {
    Exact,
    Prefix,
    AllWords,
}

#[derive(Default)]
pub struct PaletteState {
    query: String,
    /// The rows for `query`, which are kept because a set may have 10,000 names to search.
    found: Option<Vec<Row>>,
    chosen: usize,
}

pub fn palette_ui(ui: &mut Ui, cx: &mut Cx, state: &mut PaletteState) {
    let [up, down, enter, escape] =
        [Key::ArrowUp, Key::ArrowDown, Key::Enter, Key::Escape].map(|key| pressed(ui, key));
    let width = ui.available_width();
    let field =
        text_field_ui(ui, tr!("palette-search"), tr!("palette-hint"), &mut state.query, width);
    field.request_focus();
    state.found.take_if(|_| field.changed());
    let found = state.found.get_or_insert_with(|| matches(cx.workbench, &state.query));
    if field.changed() || found.is_empty() {
        state.chosen = 0;
    } else {
        state.chosen =
            (state.chosen + found.len() + usize::from(down) - usize::from(up)) % found.len();
    }

    let mut picked = found.get(state.chosen).filter(|_| enter).map(|row| row.target);
    let height = LIST_HEIGHT.min(largest_body(ui.ctx()).y - field.rect.height() - 10.0);
    let list = ScrollArea::vertical().max_height(height).min_scrolled_height(height);
    list.auto_shrink([false, true]).show(ui, |ui| {
        ui.spacing_mut().item_spacing.y = 0.0;
        for (index, Row { target, name, .. }) in found.iter().enumerate() {
            let note = match *target {
                Target::Command(command) => shortcut_text(ui.ctx(), command).unwrap_or_default(),
                Target::Maze(_) => tr!("palette-go-to-maze"),
            };
            let row = Button::selectable(index == state.chosen, tr!(name))
                .right_text(RichText::new(note).weak())
                .truncate()
                .sense(Sense::CLICK);
            let response = ui.add(row.min_size([ui.available_width(), 28.0].into()));
            if index == state.chosen && (up || down || field.changed()) {
                response.scroll_to_me(None);
            }
            if response.clicked() {
                picked = Some(*target);
            }
        }
        if found.is_empty() {
            ui.weak(tr!("palette-nothing"));
        }
    });
    if picked.is_some() || escape {
        field.surrender_focus();
        cx.dialog(DialogAction::Close);
    }
    match picked {
        Some(Target::Command(command)) => cx.run(command),
        Some(Target::Maze(id)) => cx.send(Action::ShowMaze(id)),
        None => {}
    }
}

/// Returns the commands and the mazes whose names contain every word of the query, best first.
fn matches(workbench: &Workbench, query: &str) -> Vec<Row> {
    let query = query.trim().to_lowercase();
    let row = |target, name: Message| Some(Row { target, rank: rank(&name, &query)?, name });
    let is_listed = |&command: &Command| {
        workbench.is_enabled(command)
            && !command.spec().is_navigation
            && command != Command::Palette
    };
    let commands = enum_iterator::all().filter(is_listed);
    let mut found: Vec<Row> = commands
        .filter_map(|command| row(Target::Command(command), entry(workbench, command)))
        .collect();
    if !query.is_empty() {
        let mazes = workbench.editor().document().entries().iter().enumerate();
        let mazes = mazes.filter_map(|(index, maze)| row(Target::Maze(maze.id), maze.title(index)));
        found.extend(mazes.sorted_by_key(|row| row.rank).take(MOST_MAZES));
    }
    found.sort_by_key(|row| row.rank);
    found
}

/// Ranks a name in the window's language and in English, which needs no input method.
fn rank(name: &Message, query: &str) -> Option<Rank> {
    let rank_of = |name: String| match name.to_lowercase() {
        name if name.trim_end_matches('…') == query => Some(Rank::Exact),
        name if name.starts_with(query) => Some(Rank::Prefix),
        name if query.split_whitespace().all(|word| name.contains(word)) => Some(Rank::AllWords),
        _ => None,
    };
    [tr!(name), name.to_string()].into_iter().filter_map(rank_of).min()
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
