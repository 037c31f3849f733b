//! The maze's name, size and notes, above the grid.

use std::sync::Arc;

use eframe::egui::text::{CCursor, CCursorRange, LayoutJob, TextWrapping};
use eframe::egui::{
    Color32, Context, FontId, Galley, Id, Label, RichText, ScrollArea, TextBuffer, TextEdit,
    TextStyle, Ui, vec2,
};

use crate::editor::{Entry, Field};
use crate::ui::cx::Cx;
use crate::ui::kit::right_to_left::field_layouter;
use crate::ui::kit::theme::{Theme, bold};
use crate::ui::kit::translate::tr;
use crate::ui::kit::widgets::{MOST_EDITABLE_BYTES, from_right, size_ui};
use crate::ui::room::is_low;
use crate::words::excerpt;
use crate::workbench::Focus;

pub fn heading_ui(ui: &mut Ui, cx: &mut Cx) {
    let editor = cx.workbench.editor();
    let entry = &editor.shown_entry();
    let title = tr!(entry.title(editor.document().current()));
    if cx.workbench.play().is_some() {
        // Only the title shows during play, because the notes may give the answer away.
        ui.add(Label::new(RichText::new(title).font(bold(16.0))).truncate());
        return;
    }
    ui.spacing_mut().item_spacing.y = 0.0;
    ui.horizontal(|ui| {
        name_ui(ui, cx, entry, &title);
        if let Some(size) = from_right(ui, |ui| size_ui(ui, editor.shown().size(), false)) {
            cx.set_field(Field::Size(size));
        }
    });
    notes_ui(ui, cx, entry);
}

fn name_ui(ui: &mut Ui, cx: &mut Cx, entry: &Entry, title: &str) {
    let id = Id::unique("maze name");
    let width = ui.available_width() - 136.0;
    if is_too_long(ui, id, &entry.name) {
        ui.allocate_ui(vec2(width, 0.0), |ui| too_long_ui(ui, &entry.name));
        return;
    }
    if cx.focus == Some(Focus::Name) {
        select_all(ui.ctx(), id, &entry.name);
    }
    let mut name = String::clone(&entry.name);
    let mut shortened = one_line(bold(16.0), Theme::of(ui).text);
    let mut whole = field_layouter(bold(16.0), Theme::of(ui).text, false);
    let has_focus = ui.memory(|memory| memory.has_focus(id));
    let field = TextEdit::singleline(&mut name)
        .id(id)
        .font(bold(16.0))
        .hint_text(RichText::new(title).font(bold(16.0)))
        .layouter(if has_focus { &mut whole } else { &mut shortened });
    if ui.add(inline(field).desired_width(width)).accessible_name(tr!("name")).changed() {
        cx.set_field(Field::Name(name));
    }
}

fn notes_ui(ui: &mut Ui, cx: &mut Cx, entry: &Entry) {
    let id = Id::unique("maze notes");
    if is_too_long(ui, id, &entry.notes) {
        return too_long_ui(ui, &entry.notes);
    }
    let is_low = is_low(ui.ctx().content_rect().size());
    let height = if is_low { ui.spacing().interact_size.y } else { 52.0 };
    // The scroll area's fade is turned off, because it would cover most of so few lines.
    ui.spacing_mut().scroll.fade.strength = 0.0;
    ScrollArea::vertical().max_height(height).min_scrolled_height(height).show(ui, |ui| {
        let mut notes = String::clone(&entry.notes);
        let color = Theme::of(ui).weak;
        let mut shortened = one_line(TextStyle::Body.resolve(ui.style()), color);
        let mut whole = field_layouter(TextStyle::Body.resolve(ui.style()), color, true);
        let is_shortened = is_low && !ui.memory(|memory| memory.has_focus(id));
        let field = TextEdit::multiline(&mut notes)
            .id(id)
            .hint_text(tr!("add-notes"))
            .desired_rows(1)
            .layouter(if is_shortened { &mut shortened } else { &mut whole });
        let mut response =
            ui.add(inline(field).desired_width(f32::INFINITY)).accessible_name(tr!("notes"));
        if response.hovered()
            && let Some(command) =
                entry.made_by.as_ref().and_then(|made_by| made_by.command_for(&entry.puzzle))
        {
            response = response.on_hover_text(tr!("made-by", command));
        }
        if response.changed() {
            cx.set_field(Field::Notes(notes));
        }
    });
}

/// Whether a text is too long to edit. A focused field has a higher limit, so that it does not
/// become read-only while the user is typing.
fn is_too_long(ui: &Ui, field: Id, text: &str) -> bool {
    let slack = if ui.memory(|memory| memory.has_focus(field)) { 4 } else { 2 };
    text.len() > slack * MOST_EDITABLE_BYTES
}

fn too_long_ui(ui: &mut Ui, text: &str) {
    let start = excerpt(text, 200);
    let line = tr!("too-long-to-edit", start, size = text.len() / 1000);
    ui.horizontal(|ui| {
        ui.add_space(6.0);
        ui.add(Label::new(RichText::new(line).weak()).truncate());
    });
}

fn select_all(ctx: &Context, field: Id, text: &str) {
    let mut state = TextEdit::load_state(ctx, field).unwrap_or_default();
    let all = CCursorRange::two(CCursor::new(0), CCursor::new(text.chars().count()));
    state.cursor.set_char_range(Some(all));
    state.store(ctx, field);
    ctx.memory_mut(|memory| memory.request_focus(field));
}

/// Styles a text field to look like plain text until it has keyboard focus.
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
