//! Resizing about an anchor.

use eframe::egui::{Button, Grid, Key, Ui, Vec2};

use super::{Fate, answers_ui};
use crate::editor::lost_markers;
use crate::maze::{Anchor, Maze, Size};
use crate::ui::App;
use crate::ui::theme::Theme;
use crate::ui::widgets::{WIDTH_FIELD, ask_for_focus, size_ui};
use crate::words::list;

pub struct ResizeDialog {
    size: Size,
    anchor: Anchor,
    has_opened: bool,
}

impl ResizeDialog {
    pub fn new(maze: &Maze) -> Self {
        Self { size: maze.size(), anchor: Anchor::default(), has_opened: false }
    }

    pub(super) fn ui(&mut self, ui: &mut Ui, app: &mut App) -> Fate {
        ui.heading("Resize");
        if !ui.is_sizing_pass() && !std::mem::replace(&mut self.has_opened, true) {
            ask_for_focus(ui.ctx(), WIDTH_FIELD);
        }
        let entered =
            ui.ctx().text_edit_focused() && ui.input(|input| input.key_pressed(Key::Enter));
        Grid::new("resize").spacing([24.0, 10.0]).show(ui, |ui| {
            ui.label("Width × height");
            self.size = size_ui(ui, self.size).unwrap_or(self.size);
            ui.end_row();
            ui.label("Keep in place");
            ui.vertical(|ui| self.anchor_ui(ui));
            ui.end_row();
        });
        let maze = app.editor.shown();
        let resized =
            maze.with_grid(maze.grid().reframed(self.anchor.frame(maze.size(), self.size)));
        match lost_markers(maze, &resized) {
            lost if lost.is_empty() => ui.weak("The start, the exit and the jewels all stay."),
            lost => {
                ui.colored_label(Theme::of(ui).warning, format!("This cuts off {}.", list(lost)))
            }
        };
        let answer = answers_ui(ui, &["Resize", "Cancel"], true).or(entered.then_some(0));
        if answer == Some(0) {
            app.editor.replace_maze("Resize", resized);
        }
        Fate::close_if(answer.is_some())
    }

    fn anchor_ui(&mut self, ui: &mut Ui) {
        ui.spacing_mut().item_spacing = Vec2::splat(3.0);
        for (row, vertical) in (0..).zip(["top", "middle", "bottom"]) {
            ui.horizontal(|ui| {
                for (column, horizontal) in (0..).zip(["left", "centre", "right"]) {
                    let is_chosen = self.anchor == Anchor { column, row };
                    let button = Button::new(if is_chosen { "•" } else { "" })
                        .selected(is_chosen)
                        .min_size([34.0, 28.0].into());
                    if ui
                        .add(button)
                        .accessible_name(format!("Anchor {vertical} {horizontal}"))
                        .clicked()
                    {
                        self.anchor = Anchor { column, row };
                    }
                }
            });
        }
    }
}
