//! The maze's name, size and notes, above the grid.

use std::sync::Arc;

use eframe::egui::text::{CCursor, CCursorRange, LayoutJob, TextWrapping};
use eframe::egui::{
    Color32, Context, FontId, Galley, Id, Label, RichText, ScrollArea, TextBuffer, TextEdit,
    TextStyle, Ui, vec2,
};

use super::App;
use super::theme::{Theme, bold};
use super::widgets::{from_right, size_ui};
use crate::editor::Field;

fn name_id() -> Id {
    Id::unique("maze name")
}

/// Puts the keyboard in the name, with all of it selected.
pub fn focus_name(ctx: &Context, name: &str) {
    let mut state = TextEdit::load_state(ctx, name_id()).unwrap_or_default();
    state.cursor.set_char_range(Some(CCursorRange::two(
        CCursor::new(0),
        CCursor::new(name.chars().count()),
    )));
    state.store(ctx, name_id());
    ctx.memory_mut(|memory| memory.request_focus(name_id()));
}

pub fn heading_ui(ui: &mut Ui, app: &mut App) {
    let maze = app.editor.shown().clone();
    let title = maze.title(app.editor.document().current());
    if app.play.is_some() {
        // Notes may give the answer away.
        ui.add(Label::new(RichText::new(title).font(bold(16.0))).truncate());
        return;
    }
    ui.spacing_mut().item_spacing.y = 0.0;
    let mut edit = None;
    ui.horizontal(|ui| {
        let mut name = maze.name.clone();
        let mut shortened = one_line(bold(16.0), Theme::of(ui).text);
        let mut field = TextEdit::singleline(&mut name)
            .id(name_id())
            .font(bold(16.0))
            .hint_text(RichText::new(title).font(bold(16.0)));
        if !ui.memory(|memory| memory.has_focus(name_id())) {
            field = field.layouter(&mut shortened);
        }
        if ui
            .add(inline(field).desired_width(ui.available_width() - 136.0))
            .accessible_name("Name")
            .changed()
        {
            edit = Some(Field::Name(name));
        }
        edit = from_right(ui, |ui| size_ui(ui, maze.size())).map(Field::Size).or(edit.take());
    });
    // A low window needs its height for the grid.
    let is_low = ui.ctx().content_rect().height() < 700.0;
    let height = if is_low { ui.spacing().interact_size.y } else { 52.0 };
    // A fading edge would cover most of so few lines.
    ui.spacing_mut().scroll.fade.strength = 0.0;
    ScrollArea::vertical().max_height(height).min_scrolled_height(height).show(ui, |ui| {
        let mut notes = maze.notes.clone();
        let (id, color) = (Id::unique("maze notes"), Theme::of(ui).weak);
        let mut shortened = one_line(TextStyle::Body.resolve(ui.style()), color);
        let mut field = TextEdit::multiline(&mut notes)
            .id(id)
            .hint_text("Add notes")
            .desired_rows(1)
            .text_color(color);
        if is_low && !ui.memory(|memory| memory.has_focus(id)) {
            field = field.layouter(&mut shortened);
        }
        if ui.add(inline(field).desired_width(f32::INFINITY)).accessible_name("Notes").changed() {
            edit = Some(Field::Notes(notes));
        }
    });
    if let Some(edit) = edit {
        app.editor.edit_field(&edit);
    }
}

/// Reads as plain text until it has the keyboard.
fn inline(field: TextEdit<'_>) -> TextEdit<'_> {
    field.background_color(Color32::TRANSPARENT).margin(vec2(6.0, 2.0))
}

/// Lays out a field's text as one line, which ends in an ellipsis if there is more.
fn one_line(font: FontId, color: Color32) -> impl FnMut(&Ui, &dyn TextBuffer, f32) -> Arc<Galley> {
    move |ui, text, width| {
        let mut job = LayoutJob::simple(text.as_str().to_owned(), font.clone(), color, width);
        job.wrap = TextWrapping::truncate_at_width(width);
        ui.fonts_mut(|fonts| fonts.layout_job(job))
    }
}
