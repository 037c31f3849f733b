//! How the tool works; the cell, the judge's limits and the zoom.

use eframe::egui::{Label, RichText, Sides, Ui};

use super::App;
use super::theme::Theme;
use crate::editor::{Hover, lost_markers};
use crate::maze::judge;
use crate::words::{list, sentence};

pub fn status_bar_ui(ui: &mut Ui, app: &mut App) {
    let theme = Theme::of(ui);
    let small = |text: String| RichText::new(text).small().color(theme.weak);
    let (editor, maze) = (&app.editor, app.editor.shown());
    let breaches: Vec<String> = judge::breaches(maze).into_iter().map(sentence).collect();
    let cell = app.canvas.hovered_cell().or(app.canvas.shows_cursor().then(|| editor.cursor()));
    let cut_off = editor
        .resize_frame()
        .map(|_| lost_markers(editor.document().maze(), maze))
        .unwrap_or_default();

    Sides::new().height(20.0).shrink_left().truncate().show(
        ui,
        |ui| {
            let hint = if cut_off.is_empty() {
                small(hint(app))
            } else {
                small(format!("This cuts off {}", list(cut_off))).color(theme.warning)
            };
            ui.add(Label::new(hint).truncate());
        },
        |ui| {
            ui.spacing_mut().item_spacing.x = 16.0;
            ui.label(small(format!("{}%", app.canvas.zoom_percent())));
            if breaches.is_empty() {
                ui.label(small("Fits the judge's limits".into()));
            } else {
                ui.label(small("Outside the judge's limits".into()).color(theme.warning))
                    .on_hover_text(breaches.join("\n"));
            }
            if let Some(cell) = cell.filter(|&cell| maze.size().contains(cell)) {
                ui.label(small(sentence(cell.describe())));
            }
        },
    );
}

fn hint(app: &App) -> String {
    let editor = &app.editor;
    let on_marker = || {
        app.canvas
            .hovered_cell()
            .filter(|&pos| editor.hover(pos, false) == Hover::Grab)
            .and_then(|pos| editor.shown().grid().marker_at(pos))
    };
    if app.play.is_some() {
        "Walk with the arrows, WASD or a click · Backspace takes back · H hints · Enter leaves by the exit".into()
    } else if editor.is_floating() {
        "Drag the paste or use the arrows · Enter or a click outside places it · Esc drops it"
            .into()
    } else if editor.has_gesture() {
        editor.span().map_or_else(String::new, |span| format!("{} · ", span.size())) + "Esc cancels"
    } else if let Some(area) = editor.selected_area() {
        format!(
            "{} selected · drag or use the arrows to move · Shift+H and Shift+V flip · Z rotates",
            area.size()
        )
    } else if app.canvas.is_on_edge() {
        "Drag the edge to resize the maze".into()
    } else if let Some(marker) = on_marker() {
        format!("Drag to move {marker} · right-click removes it")
    } else if app.canvas.shows_cursor() {
        "Arrows move the cursor · Enter uses the tool · Shift+Enter erases · Shift+arrows draw"
            .into()
    } else {
        editor.tool().hint().into()
    }
}
