//! Each jewel's value, and when it is taken or why it is not.

use eframe::egui::{
    Align, Color32, Label, Layout, Rect, RichText, Role, Sense, TextStyle, Ui, Vec2, WidgetInfo,
};

use crate::editor::{Field, Tool};
use crate::maze::limits::MAX_AMOUNT;
use crate::maze::{Jewel, Marker, Value};
use crate::picture::Icon;
use crate::solve::{Analysis, BestChoice, JewelStatus};
use crate::suggest::{Pin, Pins};
use crate::ui::canvas::paint_marker;
use crate::ui::cx::Cx;
use crate::ui::kit::icons::paint_icon;
use crate::ui::kit::theme::{RADIUS, Theme};
use crate::ui::kit::translate::tr;
use crate::ui::kit::widgets::{NumberField, focus_ring, from_right, quiet_button};
use crate::workbench::commands::Command;
use crate::workbench::{Action, ChecksAction, PointedAt};

pub fn jewels_ui(ui: &mut Ui, cx: &mut Cx, analysis: Option<&Analysis>, pins: Pins) {
    let maze = cx.workbench.editor().shown();
    let has_route = analysis.is_some_and(|analysis| analysis.outcome.route().is_some());
    let field_width = if maze.total() < 1_000_000 { 68.0 } else { 96.0 };
    let mut pin_places = Vec::new();
    ui.spacing_mut().item_spacing.y = 3.0;
    for jewel in maze.grid().jewels().iter() {
        let jewel_status = analysis.map(|analysis| analysis.jewel_status(jewel));
        let row = ui.push_id(jewel, |ui| {
            ui.horizontal(|ui| {
                let is_taken = matches!(jewel_status, Some(JewelStatus::Taken { .. }));
                icon_ui(ui, jewel, has_route && !is_taken);
                let worth = maze.worth(jewel) as u32;
                let name = tr!("value-of", jewel);
                let mut edited = worth;
                let field =
                    NumberField::new(name, 0..=MAX_AMOUNT, field_width).edit(ui, &mut edited);
                if edited != worth {
                    cx.set_field(Field::Value(jewel, Value::clamped(edited)));
                }
                let color = match (pins.get(jewel), is_taken) {
                    // The best route goes against the pin.
                    (Some(Pin::Taken), false) | (Some(Pin::Left), true) => Theme::of(ui).warning,
                    (_, true) => Theme::of(ui).text,
                    (_, false) => Theme::of(ui).weak,
                };
                let words = match pins.get(jewel) {
                    Some(Pin::Taken) => tr!("pinned-taken"),
                    Some(Pin::Left) => tr!("pinned-left"),
                    None => jewel_status.map(status_text).unwrap_or_default(),
                };
                from_right(ui, |ui| {
                    ui.spacing_mut().item_spacing.x = 5.0;
                    pin_places.push((jewel, ui.allocate_space(Vec2::splat(16.0)).1));
                    ui.with_layout(Layout::left_to_right(Align::Center), |ui| {
                        status_ui(ui, words, color)
                    });
                });
                field.has_focus() && !cx.workbench.editor().is_editing_field()
            })
        });
        // While a value is being edited, the board shows the best route and not the
        // hovered jewel's.
        let is_editing = ui.ctx().dragged_id().is_some() || ui.ctx().text_edit_focused();
        let is_hovered = ui.rect_contains_pointer(row.response.rect.expand(1.5));
        if row.inner.inner || is_hovered && !is_editing {
            cx.pointed_at = Some(PointedAt::Jewel(jewel));
        }
    }
    // The pins are added after all the values, so that Tab goes straight from value to value.
    let best = analysis.and_then(|analysis| analysis.best_choice);
    for (jewel, rect) in pin_places {
        pin_ui(ui, cx, rect, jewel, pins.get(jewel).is_some(), best);
    }
    if let Some(free) = maze.grid().free_jewel() {
        ui.spacing_mut().button_padding.x = 6.0;
        if ui.add(quiet_button(ui, tr!("place-jewel", free))).clicked() {
            cx.run(Command::Tool(Tool::Jewel));
        }
    }
}

/// Shows a jewel's pin button. A new pin records whether the `best` route takes the jewel, so an
/// unpinned jewel has no button while there is no route.
fn pin_ui(
    ui: &Ui,
    cx: &mut Cx,
    rect: Rect,
    jewel: Jewel,
    is_pinned: bool,
    best: Option<BestChoice>,
) {
    let theme = Theme::of(ui);
    if !is_pinned && best.is_none() {
        return;
    }
    let response =
        ui.interact(rect.expand(3.0), ui.scope_id().with(("pin", jewel)), Sense::click());
    response.widget_info(|| {
        WidgetInfo::selected(Role::Button, true, is_pinned, tr!("pin-jewel", jewel))
    });
    if is_pinned {
        ui.painter().rect_filled(rect.expand(3.0), RADIUS, theme.selected);
    }
    let color = match (is_pinned, response.hovered()) {
        (true, _) => theme.accent,
        (false, true) => theme.text,
        (false, false) => theme.weak.gamma_multiply(0.6),
    };
    paint_icon(ui.painter(), Icon::PIN, rect, color);
    focus_ring(ui, &response);
    if response.on_hover_text(tr!("pin-help")).clicked() {
        let pin = best.map(|best| if best.jewels.contains(jewel) { Pin::Taken } else { Pin::Left });
        cx.send(Action::Checks(ChecksAction::SetPin(jewel, pin.filter(|_| !is_pinned))));
    }
}

pub fn icon_ui(ui: &mut Ui, jewel: Jewel, hollow: bool) {
    let (rect, response) = ui.allocate_exact_size(Vec2::splat(26.0), Sense::hover());
    response.widget_info(|| WidgetInfo::labeled(Role::Image, true, tr!("jewel-title", jewel)));
    paint_marker(ui, rect, Marker::Jewel(jewel), hollow);
}

/// Shows a jewel's status. A long status wraps onto two small lines that fit in the row's height.
fn status_ui(ui: &mut Ui, words: String, color: Color32) {
    let font = TextStyle::Body.resolve(ui.style());
    let is_long =
        ui.painter().layout_no_wrap(words.clone(), font, color).size().x > ui.available_width();
    let text = RichText::new(words).color(color);
    ui.add(Label::new(if is_long { text.size(11.5).line_height(Some(13.0)) } else { text }).wrap());
}

fn status_text(status: JewelStatus) -> String {
    match status {
        JewelStatus::Taken { step } => tr!("jewel-taken", step),
        JewelStatus::Needs { steps } => tr!("needs-more-steps", steps),
        JewelStatus::Costs { points: 0 } => tr!("jewel-ties"),
        JewelStatus::Costs { points } => tr!("jewel-costs", points),
        JewelStatus::WalledOff => tr!("walled-off"),
        JewelStatus::NoRoute => tr!("jewel-no-route"),
    }
}
