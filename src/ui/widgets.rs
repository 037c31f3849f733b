//! Controls that several panels share.

use std::ops::RangeInclusive;

use eframe::egui::{
    self, Align, Button, Color32, Context, DragValue, Id, Layout, Rect, Response, RichText, Sense,
    Stroke, TextEdit, Ui, vec2,
};

use super::App;
use super::command::Command;
use super::icons::Icon;
use super::theme::{Theme, bold};
use crate::maze::Size;
use crate::maze::limits::MAX_SIDE;

pub const WIDTH_FIELD: &str = "Width";
pub const BUDGET_FIELD: &str = "Step budget";
pub const FIRST_MENU: &str = "File";

/// Adds `button` for a command: enabled, named and explained by the table, and run on a click.
pub fn command_ui(ui: &mut Ui, app: &mut App, command: Command, button: Button) -> Response {
    let button = match command.is_on(app) {
        Some(on) => button.selected(on),
        None => button,
    };
    let has_text = button.atoms().text().is_some();
    let mut response = ui.add_enabled(command.is_enabled(app), button);
    if !has_text {
        response = response.accessible_name(command.label());
    }
    if response.clicked() {
        app.commands.push(command);
    }
    response.on_hover_ui(|ui| {
        ui.horizontal(|ui| {
            ui.label(RichText::new(command.label()).font(bold(13.0)));
            ui.weak(command.shortcut_text(ui.ctx()).unwrap_or_default());
        });
        command.help().map(|help| ui.label(help));
    })
}

/// The one button that most people want next.
pub fn primary_button(ui: &Ui, text: &str) -> Button<'static> {
    let theme = Theme::of(ui);
    Button::new(RichText::new(text).font(bold(13.0)).color(theme.on_accent)).fill(theme.accent)
}

/// A button that looks like a link.
pub fn quiet_button(ui: &Ui, text: &str) -> Button<'static> {
    Button::new(RichText::new(text).color(Theme::of(ui).accent)).frame_when_inactive(false)
}

pub fn icon_button(icon: Icon) -> Button<'static> {
    Button::new(icon.atom()).frame_when_inactive(false)
}

pub fn icon_button_ui(ui: &mut Ui, icon: Icon, name: &str) -> Response {
    ui.add(icon_button(icon)).accessible_name(name).on_hover_text(name)
}

pub fn caption(ui: &Ui, text: &str) -> RichText {
    RichText::new(text.to_uppercase())
        .font(bold(11.0))
        .extra_letter_spacing(0.4)
        .color(Theme::of(ui).weak)
}

/// A line of controls, from the right edge leftward.
pub fn from_right<R>(ui: &mut Ui, contents: impl FnOnce(&mut Ui) -> R) -> R {
    let line = vec2(ui.available_width(), ui.spacing().interact_size.y);
    ui.allocate_ui_with_layout(line, Layout::right_to_left(Align::Center), contents).inner
}

/// A whole number that can be typed or dragged. Returns the new number when it changes.
pub fn number_ui(
    ui: &mut Ui,
    name: &str,
    number: u32,
    range: RangeInclusive<u32>,
    width: f32,
) -> Option<u32> {
    let mut edited = number;
    let size = vec2(width, ui.spacing().interact_size.y);
    ui.allocate_ui_with_layout(size, Layout::right_to_left(Align::Center), |ui| {
        dress_as_field(ui);
        ui.spacing_mut().button_padding.x = 7.0;
        // Slow enough to drag to an exact number; the arrow keys need a whole step, though.
        let speed =
            if ui.ctx().text_edit_focused() { 1.0 } else { (f64::from(number) / 300.0).max(0.2) };
        let field = DragValue::new(&mut edited)
            .range(range)
            .clamp_existing_to_range(false)
            .speed(speed)
            .max_decimals(0);
        take_focus_if_asked(ui, name);
        ui.add(field.min_size(size).update_while_editing(true)).accessible_name(name);
    });
    (edited != number).then_some(edited)
}

/// Sends the keyboard to the control with this name, once that is drawn.
pub fn ask_for_focus(ctx: &Context, name: &str) {
    ctx.data_mut(|data| data.insert_temp(Id::unique(name), true));
}

/// Call just before adding the control: a field selects its text only if it sees the focus arrive.
pub fn take_focus_if_asked(ui: &Ui, name: &str) {
    // A dialog's first frame only measures it, and its controls are disabled then.
    if ui.is_enabled() && ui.data_mut(|data| data.remove_temp(Id::unique(name))) == Some(true) {
        let id = ui.next_auto_id();
        ui.memory_mut(|memory| memory.request_focus(id));
    }
}

/// Width × height. Returns the new size when it changes.
pub fn size_ui(ui: &mut Ui, size: Size) -> Option<Size> {
    let side_ui = |ui: &mut Ui, name, side: i32| {
        number_ui(ui, name, side as u32, 1..=MAX_SIDE as u32, 44.0).map_or(side, |side| side as i32)
    };
    let line = vec2(112.0, ui.spacing().interact_size.y);
    let edited = ui.allocate_ui_with_layout(line, Layout::left_to_right(Align::Center), |ui| {
        ui.spacing_mut().item_spacing.x = 6.0;
        let width = side_ui(ui, WIDTH_FIELD, size.width());
        ui.weak("×");
        Size::clamped(width, side_ui(ui, "Height", size.height()))
    });
    Some(edited.inner).filter(|&edited| edited != size)
}

pub fn text_field_ui(
    ui: &mut Ui,
    name: &str,
    hint: &str,
    text: &mut String,
    width: f32,
) -> Response {
    let field =
        TextEdit::singleline(text).hint_text(hint).desired_width(width).margin(vec2(8.0, 5.0));
    ui.scope(|ui| {
        dress_as_field(ui);
        ui.add(field).accessible_name(name)
    })
    .inner
}

fn dress_as_field(ui: &mut Ui) {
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

/// A row of buttons of which one is chosen.
pub fn choice_ui<T: Copy + PartialEq>(
    ui: &mut Ui,
    chosen: &mut T,
    choices: &[T],
    label: impl Fn(T) -> &'static str,
) {
    ui.horizontal_wrapped(|ui| {
        ui.spacing_mut().item_spacing.x = 4.0;
        for &choice in choices {
            if ui.add(Button::new(label(choice)).selected(*chosen == choice)).clicked() {
                *chosen = choice;
            }
        }
    });
}

/// A thin bar filled to `share`, from 0 to 1.
pub fn meter_ui(ui: &mut Ui, share: f32, width: f32, color: Color32) {
    let rect = ui.allocate_exact_size(vec2(width, 6.0), Sense::hover()).0;
    ui.painter().rect_filled(rect, 3, Theme::of(ui).button);
    if share > 0.0 {
        ui.painter().rect_filled(
            Rect::from_min_size(rect.min, vec2((width * share.min(1.0)).max(6.0), 6.0)),
            3,
            color,
        );
    }
}

/// Whether the pointer or the keyboard is on a control, so that it should show its preview.
pub fn is_attended(response: &Response) -> bool {
    response.hovered() || response.has_focus()
}

/// Outlines a hand-drawn control while the keyboard is on it.
pub fn focus_ring(ui: &Ui, response: &Response) {
    if response.has_focus() {
        ui.painter().rect_stroke(
            response.rect,
            super::theme::RADIUS,
            Stroke::new(1.0, Theme::of(ui).accent),
            egui::StrokeKind::Inside,
        );
    }
}
