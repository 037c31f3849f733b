//! Finding any command by typing part of its name.

use eframe::egui::{Button, Key, RichText, ScrollArea, Sense, Ui};

use super::{Fate, pressed};
use crate::ui::App;
use crate::ui::command::Command;
use crate::ui::widgets::text_field_ui;

const LIST_HEIGHT: f32 = 336.0;

#[derive(Default)]
pub struct Palette {
    query: String,
    chosen: usize,
}

impl Palette {
    pub(super) fn ui(&mut self, ui: &mut Ui, app: &mut App) -> Fate {
        let [up, down, enter, escape] =
            [Key::ArrowUp, Key::ArrowDown, Key::Enter, Key::Escape].map(|key| pressed(ui, key));
        let field = text_field_ui(
            ui,
            "Search commands",
            "Type a command",
            &mut self.query,
            ui.available_width(),
        );
        field.request_focus();
        let found = self.matches(app);
        let moved =
            self.chosen + found.len() + usize::from(down) - usize::from(up && !found.is_empty());
        self.chosen = if field.changed() { 0 } else { moved % found.len().max(1) };

        let mut run = found.get(self.chosen).copied().filter(|_| enter);
        ScrollArea::vertical()
            .max_height(LIST_HEIGHT)
            .min_scrolled_height(LIST_HEIGHT)
            .auto_shrink([false, true])
            .show(ui, |ui| {
                ui.spacing_mut().item_spacing.y = 0.0;
                for (index, &command) in found.iter().enumerate() {
                    let keys =
                        RichText::new(command.shortcut_text(ui.ctx()).unwrap_or_default()).weak();
                    let row = Button::selectable(index == self.chosen, entry(command, app))
                        .right_text(keys)
                        .sense(Sense::CLICK);
                    let response = ui.add(row.min_size([ui.available_width(), 28.0].into()));
                    if index == self.chosen && (up || down || field.changed()) {
                        response.scroll_to_me(None);
                    }
                    run = run.or(response.clicked().then_some(command));
                }
                if found.is_empty() {
                    ui.weak("No command that can be used now has that name.");
                }
            });
        app.commands.extend(run);
        if run.is_some() || escape {
            field.surrender_focus();
            return Fate::Close;
        }
        Fate::Stay
    }

    /// Those that hold every word of the query; whole names and beginnings come first.
    fn matches(&self, app: &App) -> Vec<Command> {
        let query = self.query.trim().to_lowercase();
        let name = |command: &Command| entry(*command, app).to_lowercase();
        let usable = Command::all().filter(|command| {
            command.is_enabled(app) && !command.is_navigation() && *command != Command::Palette
        });
        let mut found: Vec<Command> = usable
            .filter(|command| query.split_whitespace().all(|word| name(command).contains(word)))
            .collect();
        found.sort_by_cached_key(|command| {
            (name(command).trim_end_matches('…') != query, !name(command).starts_with(&query))
        });
        found
    }
}

/// With no menu around it, a label may need a word more.
fn entry(command: Command, app: &App) -> String {
    match command {
        Command::Tool(_) => format!("{} Tool", command.label()),
        Command::Example(Some(_)) => format!("Example: {}", command.label()),
        _ => command.title(app),
    }
}
