//! The workbench's notices, shown over the canvas for a few seconds each.

use std::collections::HashMap;

use eframe::egui::{Align2, Area, Context, Frame, Id, Margin, Order, Rect, vec2};

use crate::ui::cx::Cx;
use crate::ui::kit::translate::tr;
use crate::workbench::{Action, NoticeId};

/// The others wait their turn.
const MOST_SHOWN: usize = 4;

#[derive(Default)]
pub struct Toasts {
    gone_at: HashMap<NoticeId, f64>,
}

pub fn toasts_ui(ctx: &Context, cx: &mut Cx, toasts: &mut Toasts, canvas: Rect) {
    let now = ctx.input(|input| input.time);
    let earlier = std::mem::take(&mut toasts.gone_at);
    let mut anchor = canvas.center_bottom() - vec2(0.0, 12.0);
    for notice in cx.workbench.notices().iter().take(MOST_SHOWN).rev() {
        let text = tr!(notice.text);
        let reading_time = 2.5 + text.len() as f64 / 20.0;
        let gone_at = earlier.get(&notice.id).copied().unwrap_or(now + reading_time);
        if now >= gone_at {
            cx.send(Action::DismissNotice(notice.id));
            continue;
        }
        toasts.gone_at.insert(notice.id, gone_at);
        ctx.request_repaint_after_secs((gone_at - now) as f32);
        let area = Area::new(Id::unique(notice.id)).order(Order::Foreground).interactable(false);
        let shown = area.pivot(Align2::CENTER_BOTTOM).fixed_pos(anchor).show(ctx, |ui| {
            ui.set_max_width((canvas.width() - 48.0).clamp(200.0, 560.0));
            Frame::popup(ui.style())
                .inner_margin(Margin::symmetric(14, 8))
                .show(ui, |ui| ui.label(text));
        });
        anchor.y -= shown.response.rect.height() + 6.0;
    }
}
