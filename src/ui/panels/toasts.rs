//! The workbench's notices, shown over the canvas for a few seconds each.

use std::collections::HashMap;

use eframe::egui::{Align2, Area, Context, Frame, Id, Margin, Order, Rect, TextStyle, Ui, vec2};

use crate::ui::cx::Cx;
use crate::ui::kit::translate::tr;
use crate::ui::kit::widgets::quiet_button;
use crate::workbench::files::FileAction;
use crate::workbench::{Action, Notice, NoticeId};

/// The most notices that are shown at once. Later notices wait until there is room.
const MOST_SHOWN: usize = 4;

/// The extra seconds for which a notice stays on screen if it has a button.
const TIME_TO_CLICK: f64 = 4.0;
const BUTTON_WIDTH: f32 = 64.0;

#[derive(Default)]
pub struct Toasts {
    expires_at: HashMap<NoticeId, f64>,
}

pub fn toasts_ui(ctx: &Context, cx: &mut Cx, toasts: &mut Toasts, canvas: Rect) {
    let now = ctx.input(|input| input.time);
    let earlier = std::mem::take(&mut toasts.expires_at);
    let mut anchor = canvas.center_bottom() - vec2(0.0, 12.0);
    for notice in cx.workbench.notices().iter().take(MOST_SHOWN).rev() {
        let text = tr!(notice.text);
        let reading_time = 2.5 + text.len() as f64 / 20.0;
        let clicking_time = if notice.file.is_some() { TIME_TO_CLICK } else { 0.0 };
        let expires_at =
            earlier.get(&notice.id).copied().unwrap_or(now + reading_time + clicking_time);
        if now >= expires_at {
            cx.send(Action::DismissNotice(notice.id));
            continue;
        }
        toasts.expires_at.insert(notice.id, expires_at);
        ctx.request_repaint_after_secs((expires_at - now) as f32);
        // A notice with no button lets the mouse through, so that the user can draw under it.
        let area = Area::new(Id::unique(notice.id)).interactable(notice.file.is_some());
        let area = area.order(Order::Foreground);
        let shown = area.pivot(Align2::CENTER_BOTTOM).fixed_pos(anchor).show(ctx, |ui| {
            ui.set_max_width((canvas.width() - 48.0).clamp(200.0, 560.0));
            Frame::popup(ui.style())
                .inner_margin(Margin::symmetric(14, 8))
                .show(ui, |ui| notice_ui(ui, cx, notice, text));
        });
        if notice.file.is_some() && shown.response.contains_pointer() {
            toasts.expires_at.insert(notice.id, expires_at.max(now + TIME_TO_CLICK));
        }
        anchor.y -= shown.response.rect.height() + 6.0;
    }
}

fn notice_ui(ui: &mut Ui, cx: &mut Cx, notice: &Notice, text: String) {
    let Some(file) = &notice.file else {
        ui.label(text);
        return;
    };
    let font = TextStyle::Body.resolve(ui.style());
    let room = ui.available_width() - BUTTON_WIDTH;
    let words = ui.painter().layout(text, font, ui.visuals().text_color(), room);
    ui.horizontal(|ui| {
        ui.label(words);
        if ui.add(quiet_button(ui, tr!("open"))).clicked() {
            cx.send(Action::File(FileAction::View(file.clone())));
            cx.send(Action::DismissNotice(notice.id));
        }
    });
}
