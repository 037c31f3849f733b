//! Controls that several panels share.

use std::ops::RangeInclusive;

use eframe::egui::emath::Numeric;
use eframe::egui::{
    self, Align, Align2, Button, Color32, DragValue, FontId, Frame, Id, Layout, Margin, Pos2, Rect,
    Response, RichText, Role, ScrollArea, Sense, Stroke, TextEdit, TextStyle, Ui, WidgetInfo, pos2,
    vec2,
};

use super::icons::icon_atom;
use super::right_to_left::field_layouter;
use super::theme::{RADIUS, Theme, bold};
use crate::format::plain_text;
use crate::maze::Size;
use crate::maze::limits::MAX_SIDE;
use crate::picture::Icon;
use crate::ui::kit::translate::tr;

/// The size limit for editable text. A text field lays out all of its text on every key press,
/// which takes half a second for a megabyte.
pub const MOST_EDITABLE_BYTES: usize = 20_000;

pub const WHOLE_TEXTURE: Rect = Rect::from_min_max(pos2(0.0, 0.0), pos2(1.0, 1.0));

/// Returns a highlighted button, for the action that most users want next.
pub fn primary_button(ui: &Ui, text: impl Into<String>) -> Button<'static> {
    let theme = Theme::of(ui);
    Button::new(RichText::new(text).font(bold(13.0)).color(theme.on_accent)).fill(theme.accent)
}

/// A button that looks like a link.
pub fn quiet_button(ui: &Ui, text: impl Into<String>) -> Button<'static> {
    Button::new(RichText::new(text).color(Theme::of(ui).accent)).frame_when_inactive(false)
}

pub fn icon_button(icon: Icon) -> Button<'static> {
    Button::new(icon_atom(icon)).frame_when_inactive(false)
}

pub fn icon_button_ui(ui: &mut Ui, icon: Icon, name: String) -> Response {
    ui.add(icon_button(icon)).accessible_name(&name).on_hover_text(name)
}

pub fn caption(ui: &Ui, text: impl Into<String>) -> RichText {
    RichText::new(text.into().to_uppercase())
        .font(bold(11.0))
        .extra_letter_spacing(0.4)
        .color(Theme::of(ui).weak)
}

/// Lays out a row of controls from the right edge leftward.
pub fn from_right<R>(ui: &mut Ui, contents: impl FnOnce(&mut Ui) -> R) -> R {
    let line = vec2(ui.available_width(), ui.spacing().interact_size.y);
    ui.allocate_ui_with_layout(line, Layout::right_to_left(Align::Center), contents).inner
}

/// Shows `contents`, with a scroll bar in the margin to their right if they are taller than
/// `most_height`.
pub fn scrolling_ui(ui: &mut Ui, most_height: Option<f32>, contents: impl FnOnce(&mut Ui)) {
    const SCROLL_BAR_OFFSET: i8 = 10;

    let Some(height) = most_height else { return contents(ui) };
    let width = ui.available_width();
    let area = ScrollArea::vertical().max_height(height).min_scrolled_height(height);
    Frame::new().outer_margin(Margin { right: -SCROLL_BAR_OFFSET, ..Margin::ZERO }).show(
        ui,
        |ui| {
            area.auto_shrink([false, true]).show(ui, |ui| {
                ui.set_max_width(width);
                contents(ui);
            })
        },
    );
}

/// A field for an integer, which the user can type or drag.
pub struct NumberField {
    name: String,
    range: RangeInclusive<u32>,
    width: f32,
    takes_focus: bool,
    is_live: bool,
}

impl NumberField {
    /// Creates a field that a screen reader announces as `name`.
    pub fn new(name: String, range: RangeInclusive<u32>, width: f32) -> Self {
        Self { name, range, width, takes_focus: false, is_live: true }
    }

    /// Makes the field change its number only when typing is finished. Use it for a number that
    /// affects other fields, which must not react to the "5" of a half-typed "500".
    pub fn changing_when_typed_whole(self) -> Self {
        Self { is_live: false, ..self }
    }

    pub fn focus_if(self, takes_focus: bool) -> Self {
        Self { takes_focus, ..self }
    }

    /// Shows the field, and returns the new number if the user changed it.
    pub fn show(self, ui: &mut Ui, number: u32) -> Option<u32> {
        let mut edited = number;
        self.edit(ui, &mut edited);
        (edited != number).then_some(edited)
    }

    pub fn edit(self, ui: &mut Ui, number: &mut impl Numeric) -> Response {
        let size = vec2(self.width, ui.spacing().interact_size.y);
        ui.allocate_ui_with_layout(size, Layout::right_to_left(Align::Center), |ui| {
            style_as_field(ui);
            ui.spacing_mut().button_padding.x = 7.0;
            // Dragging is slow enough to reach an exact number. While the user is typing the speed
            // is 1, because the arrow keys step by the speed.
            let is_typing = ui.ctx().text_edit_focused();
            let speed = if is_typing { 1.0 } else { (number.to_f64() / 300.0).max(0.2) };
            let field = DragValue::new(number).range(self.range).clamp_existing_to_range(false);
            let field = field.speed(speed).max_decimals(0).custom_parser(typed_number);
            if self.takes_focus {
                focus_next_control(ui);
            }
            ui.add(field.min_size(size).update_while_editing(self.is_live))
                .accessible_name(self.name)
        })
        .inner
    }
}

/// Parses a typed or pasted number. Full-width digits, "1,000" and "1 000" are accepted.
fn typed_number(text: &str) -> Option<f64> {
    let text: String = plain_text(text).split_whitespace().collect();
    // In "1,5" the comma is a decimal point, and the number is not fifteen.
    let marks_thousands = text.split(',').skip(1).all(|group| group.len() == 3);
    let number: f64 = text.replace(',', if marks_thousands { "" } else { "." }).parse().ok()?;
    number.is_finite().then_some(number)
}

/// Gives keyboard focus to the next control. Call this just before adding the control, because a
/// field selects its text only if it sees the focus arrive.
pub fn focus_next_control(ui: &Ui) {
    let id = ui.next_auto_id();
    ui.memory_mut(|memory| memory.request_focus(id));
}

/// Shows fields for a width and a height, and returns the new size if the user changed it.
pub fn size_ui(ui: &mut Ui, size: Size, takes_focus: bool) -> Option<Size> {
    let side = |name| NumberField::new(name, 1..=MAX_SIDE as u32, 44.0);
    let mut width = size.width() as u32;
    let mut height = size.height() as u32;
    let line = vec2(112.0, ui.spacing().interact_size.y);
    ui.allocate_ui_with_layout(line, Layout::left_to_right(Align::Center), |ui| {
        ui.spacing_mut().item_spacing.x = 6.0;
        side(tr!("width")).focus_if(takes_focus).edit(ui, &mut width);
        ui.weak("×");
        side(tr!("height")).edit(ui, &mut height);
    });
    let edited = Size::clamped(width as i32, height as i32);
    (edited != size).then_some(edited)
}

pub fn text_field_ui(
    ui: &mut Ui,
    name: String,
    hint: String,
    text: &mut String,
    width: f32,
) -> Response {
    let mut layouter =
        field_layouter(TextStyle::Body.resolve(ui.style()), Theme::of(ui).text, false);
    let field = TextEdit::singleline(text).hint_text(hint).layouter(&mut layouter);
    let field = field.desired_width(width).margin(vec2(8.0, 5.0));
    ui.scope(|ui| {
        style_as_field(ui);
        ui.add(field).accessible_name(name)
    })
    .inner
}

pub fn style_as_field(ui: &mut Ui) {
    let theme = Theme::of(ui);
    let widgets = &mut ui.visuals_mut().widgets;
    for (state, outline) in [
        (&mut widgets.inactive, theme.line),
        (&mut widgets.hovered, theme.weak),
        (&mut widgets.active, theme.accent),
    ] {
        (state.weak_bg_fill, state.bg_stroke) = (theme.field, Stroke::new(1.0, outline));
    }
}

/// Shows a row of buttons that work like radio buttons.
pub fn choice_ui<T: Copy + PartialEq>(
    ui: &mut Ui,
    chosen: &mut T,
    choices: &[T],
    label: impl Fn(T) -> String,
) {
    ui.horizontal_wrapped(|ui| {
        ui.spacing_mut().item_spacing.x = 4.0;
        ui.spacing_mut().button_padding.x = 8.0;
        for &choice in choices {
            if ui.add(Button::new(label(choice)).selected(*chosen == choice)).clicked() {
                *chosen = choice;
            }
        }
    });
}

/// One of the joined buttons of [`segments_ui`].
pub struct Segment {
    pub text: String,
    /// The name that a screen reader announces.
    pub name: String,
    pub is_chosen: bool,
    pub is_dim: bool,
}

/// Shows joined buttons of equal width that fill `place`, and returns their responses.
pub fn segments_ui(ui: &Ui, id: Id, place: Rect, segments: Vec<Segment>) -> Vec<Response> {
    let theme = Theme::of(ui);
    ui.painter().rect(place, RADIUS, theme.panel, (1.0, theme.line), egui::StrokeKind::Inside);
    let size = vec2(place.width() / segments.len() as f32, place.height());
    let show = |(index, segment): (usize, Segment)| {
        let rect = Rect::from_min_size(place.min + vec2(size.x * index as f32, 0.0), size);
        let response = ui.interact(rect, id.with(index), Sense::click());
        response.widget_info(|| {
            WidgetInfo::selected(Role::Button, true, segment.is_chosen, &segment.name)
        });
        paint_card(ui, &response, segment.is_chosen);
        let (font, color) = match segment {
            Segment { is_chosen: true, .. } => (bold(12.0), theme.accent),
            Segment { is_dim: true, .. } if !response.hovered() => {
                (FontId::proportional(12.0), theme.weak)
            }
            _ => (FontId::proportional(12.0), theme.text),
        };
        ui.painter().text(rect.center(), Align2::CENTER_CENTER, segment.text, font, color);
        response
    };
    segments.into_iter().enumerate().map(show).collect()
}

/// Shows a thin progress bar, filled to `share`, which is from 0 to 1.
pub fn meter_ui(ui: &mut Ui, share: f32, width: f32, color: Color32) {
    let rect = ui.allocate_exact_size(vec2(width, 6.0), Sense::hover()).0;
    ui.painter().rect_filled(rect, 3, Theme::of(ui).button);
    if share > 0.0 {
        let filled = rect.with_max_x(rect.left() + (width * share.min(1.0)).max(6.0));
        ui.painter().rect_filled(filled, 3, color);
    }
}

/// Whether a control is hovered or has keyboard focus, so that it should show its preview.
pub fn is_hovered_or_focused(response: &Response) -> bool {
    response.hovered() || response.has_focus()
}

/// Outlines a custom-painted control while it has keyboard focus.
pub fn focus_ring(ui: &Ui, response: &Response) {
    if response.has_focus() {
        let stroke = Stroke::new(1.0, Theme::of(ui).accent);
        ui.painter().rect_stroke(response.rect, RADIUS, stroke, egui::StrokeKind::Inside);
    }
}

/// Paints the background and the focus ring of a clickable card.
pub fn paint_card(ui: &Ui, response: &Response, is_chosen: bool) {
    let fill = if is_chosen { Theme::of(ui).selected } else { Theme::of(ui).button };
    if is_chosen || response.hovered() {
        ui.painter().rect_filled(response.rect, RADIUS, fill);
    }
    focus_ring(ui, response);
}

/// Paints a small label for a chart or a table.
pub fn paint_small_text(ui: &Ui, at: Pos2, anchor: Align2, text: String, color: Color32) {
    ui.painter().text(at, anchor, text, FontId::proportional(11.0), color);
}

/// Returns `whole` if it fits in the width `room`, and otherwise `brief`. Truncating the text
/// instead could cut a number, which would then read as a different number.
pub fn whole_or_brief(ui: &Ui, font: FontId, room: f32, whole: String, brief: String) -> String {
    let width = ui.painter().layout_no_wrap(whole.clone(), font, Color32::PLACEHOLDER).size().x;
    if width <= room { whole } else { brief }
}
