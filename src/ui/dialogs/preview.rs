//! The layout of a dialog that has a preview: a narrow form, and all other room for the preview.

use eframe::egui::{
    Align, Color32, FontId, Label, Layout, Rect, RichText, ScrollArea, TextStyle, Ui, UiBuilder,
    vec2,
};

use super::frame::largest_body;
use crate::ui::kit::theme::{RADIUS, Theme};

const FORM_WIDTH: f32 = 312.0;
const TALLEST: f32 = 640.0;

/// Shows the form under its title, and returns the room for the preview.
pub fn form_beside_preview(ui: &mut Ui, title: String, form: impl FnOnce(&mut Ui)) -> Ui {
    let height = largest_body(ui.ctx()).y.min(TALLEST).floor();
    let (_, room) = ui.allocate_space(vec2(ui.available_width(), height));
    let (left, right) = room.split_left_right_at_x(room.left() + FORM_WIDTH);
    let mut child =
        |rect| ui.new_child(UiBuilder::new().max_rect(rect).layout(Layout::top_down(Align::Min)));
    ScrollArea::vertical().id_salt("form").show(&mut child(left), |ui| {
        // The form is narrowed to leave room for the scroll bar.
        ui.set_max_width(FORM_WIDTH - 8.0);
        ui.heading(title);
        form(ui);
    });
    let preview = child(right.with_min_x(right.left() + 4.0));
    preview.painter().rect_filled(preview.max_rect(), RADIUS, Theme::of(&preview).canvas);
    preview
}

/// Shows a message in the middle of the preview area, in place of the preview.
pub fn message_ui(ui: &mut Ui, text: String, color: Color32) {
    let room = ui.max_rect();
    let galley = ui.painter().layout(text, FontId::proportional(13.0), color, room.width() - 60.0);
    let place = Rect::from_center_size(room.center(), galley.size());
    ui.put(place, Label::new(galley));
}

/// Shows scrollable lines of monospace text. Only the lines in view are laid out.
pub fn lines_ui(ui: &mut Ui, lines: &[String]) {
    ui.spacing_mut().item_spacing.y = 0.0;
    let row_height = ui.text_style_height(&TextStyle::Monospace);
    ScrollArea::both().auto_shrink(false).show_rows(ui, row_height, lines.len(), |ui, rows| {
        for line in &lines[rows] {
            let text = RichText::new(line).monospace().line_height(Some(row_height));
            ui.add(Label::new(text).extend());
        }
    });
}
