//! Short messages that show over the canvas for a few seconds.

use eframe::egui::{Align2, Area, Context, Frame, Id, Margin, Order, Rect, vec2};

use crate::editor::{Document, Revision};

const MOST_SHOWN: usize = 4;

#[derive(Default)]
pub struct Toasts(Vec<Toast>);

struct Toast {
    text: String,
    gone_at: Option<f64>,
    /// For a message about an edit, which the next one would make untrue.
    about: Option<Moment>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
struct Moment {
    revision: Revision,
    maze: usize,
}

impl Toasts {
    pub fn push(&mut self, text: String) {
        self.0.retain(|toast| toast.text != text);
        self.0.push(Toast { text, gone_at: None, about: None });
    }

    pub fn extend(&mut self, texts: impl IntoIterator<Item = String>) {
        texts.into_iter().for_each(|text| self.push(text));
    }

    /// Adds notices about the document as it is now, and drops those about how it was.
    pub fn follow(&mut self, document: &Document, notices: Vec<String>) {
        let about = Some(Moment { revision: document.revision(), maze: document.current() });
        self.0.retain(|toast| {
            (toast.about.is_none() || toast.about == about) && !notices.contains(&toast.text)
        });
        self.0.extend(notices.into_iter().map(|text| Toast { text, gone_at: None, about }));
    }

    /// Those past the first few wait their turn.
    pub fn ui(&mut self, ctx: &Context, canvas: Rect) {
        let now = ctx.input(|input| input.time);
        self.0.retain(|toast| toast.gone_at.is_none_or(|gone_at| now < gone_at));
        let mut anchor = canvas.center_bottom() - vec2(0.0, 12.0);
        for toast in self.0.iter_mut().take(MOST_SHOWN).rev() {
            let reading_time = 2.5 + toast.text.len() as f64 / 20.0;
            ctx.request_repaint_after_secs(
                (*toast.gone_at.get_or_insert(now + reading_time) - now) as f32,
            );
            let area =
                Area::new(Id::unique(&toast.text)).order(Order::Foreground).interactable(false);
            let shown = area.pivot(Align2::CENTER_BOTTOM).fixed_pos(anchor).show(ctx, |ui| {
                ui.set_max_width((canvas.width() - 48.0).clamp(200.0, 560.0));
                Frame::popup(ui.style())
                    .inner_margin(Margin::symmetric(14, 8))
                    .show(ui, |ui| ui.label(&toast.text));
            });
            anchor.y -= shown.response.rect.height() + 6.0;
        }
    }
}
