//! The frame of every dialog: a body that scrolls, above buttons that stay in view.

use eframe::egui::{Context, Frame, Modal, ScrollArea, Ui, Vec2, vec2};

use super::buttons::{DialogButton, buttons_ui};
use crate::ui::cx::Cx;
use crate::ui::room::LEAST_LAYOUT;

/// The room that a dialog leaves for its margins and, below the body, for its buttons.
const AROUND_BODY: Vec2 = vec2(44.0, 92.0);

/// Returns the size of the largest body that fits the window.
pub fn largest_body(ctx: &Context) -> Vec2 {
    ctx.content_rect().size().max(LEAST_LAYOUT) - AROUND_BODY
}

/// Shows a dialog, and returns whether the user clicked outside it. `body_ui` returns the buttons.
pub fn frame_ui(
    ctx: &Context,
    cx: &mut Cx,
    modal: Modal,
    width: f32,
    body_ui: impl FnOnce(&mut Ui, &mut Cx) -> Vec<DialogButton>,
) -> bool {
    let frame = Frame::popup(&ctx.global_style()).inner_margin(16).corner_radius(12);
    let largest = largest_body(ctx);
    let shown = modal.frame(frame).show(ctx, |ui| {
        ui.set_width(width.min(largest.x));
        ui.spacing_mut().item_spacing.y = 8.0;
        let body = ScrollArea::vertical().max_height(largest.y).min_scrolled_height(largest.y);
        let buttons = body.show(ui, |ui| body_ui(ui, cx)).inner;
        if !buttons.is_empty() {
            buttons_ui(ui, cx, &buttons);
        }
    });
    shown.backdrop_response.clicked()
}
