//! The cards on which Generate and Tune show the mazes that they have found.

use std::sync::Arc;

use eframe::egui::text::LayoutJob;
use eframe::egui::{Align, Align2, FontId, Rect, Role, Sense, Ui, WidgetInfo, vec2};

use super::preview::message_ui;
use crate::maze::Maze;
use crate::ui::canvas::Miniature;
use crate::ui::kit::theme::{Theme, bold};
use crate::ui::kit::translate::tr;
use crate::ui::kit::widgets::paint_card;
use crate::words::ToMessage;
use crate::workbench::NotReady;
use crate::workbench::dialogs::{Offer, Offers};

const MOST_CARDS: usize = 12;

#[derive(Default)]
pub struct Cards {
    pictures: Vec<Miniature>,
}

impl Cards {
    /// With `chosen`, the cards can be clicked. Returns the one that was.
    pub fn show<'a>(
        &mut self,
        ui: &mut Ui,
        offers: Result<&'a Arc<Offers>, NotReady>,
        chosen: Option<&Arc<Maze>>,
    ) -> Option<&'a Offer> {
        let theme = Theme::of(ui);
        let (text, color) = match offers.map(Arc::as_ref) {
            Ok(Offers { error: Some(error), .. }) => (tr!(error.sentence()), theme.danger),
            Ok(Offers { list: offers, .. }) if !offers.is_empty() => {
                return self.cards_ui(ui, &offers[..offers.len().min(MOST_CARDS)], chosen);
            }
            Ok(_) => (tr!("nothing-found"), theme.weak),
            Err(not_ready) => (tr!(not_ready), theme.weak),
        };
        message_ui(ui, text, color);
        None
    }

    fn cards_ui<'a>(
        &mut self,
        ui: &Ui,
        offers: &'a [Offer],
        chosen: Option<&Arc<Maze>>,
    ) -> Option<&'a Offer> {
        let room = ui.max_rect().shrink(4.0);
        let across = (offers.len() as f32).sqrt().ceil() as usize;
        let size = room.size() / vec2(across as f32, offers.len().div_ceil(across) as f32);
        self.pictures.resize_with(offers.len(), Miniature::default);
        let mut clicked = None;
        for (index, (offer, picture)) in offers.iter().zip(&mut self.pictures).enumerate() {
            let corner = room.min + size * vec2((index % across) as f32, (index / across) as f32);
            let card = Rect::from_min_size(corner, size).shrink(3.0);
            let is_chosen = chosen == Some(&offer.maze);
            let sense = if chosen.is_some() { Sense::click() } else { Sense::hover() };
            let mut response = ui.interact(card, ui.scope_id().with(index), sense);
            let changes =
                offer.changes.iter().map(|change| tr!(change)).collect::<Vec<_>>().join(" · ");
            if !changes.is_empty() {
                response = response.on_hover_text(&changes);
            }
            let name = || tr!("offer-name", number = index + 1, title = offer.title, changes);
            response.widget_info(|| WidgetInfo::selected(Role::Button, true, is_chosen, name()));
            if chosen.is_some() {
                paint_card(ui, &response, is_chosen);
            }
            if response.clicked() {
                clicked = Some(offer);
            }

            let words_top = card.bottom() - if changes.is_empty() { 22.0 } else { 54.0 };
            let above_words = card.with_max_y(words_top).shrink(6.0);
            picture.paint(ui, above_words, &offer.maze, offer.route.as_ref());
            paint_words(ui, card.with_min_y(words_top).shrink2(vec2(8.0, 0.0)), offer, changes);
        }
        clicked
    }
}

fn paint_words(ui: &Ui, room: Rect, offer: &Offer, changes: String) {
    let theme = Theme::of(ui);
    let color = if offer.is_on_target { theme.text } else { theme.warning };
    ui.painter().text(room.center_top(), Align2::CENTER_TOP, tr!(offer.title), bold(12.5), color);
    let font = FontId::proportional(12.0);
    let mut job = LayoutJob::simple(changes, font, theme.weak, room.width());
    job.wrap.max_rows = 2;
    job.halign = Align::Center;
    let detail = ui.painter().layout_job(job);
    ui.painter().galley(room.center_top() + vec2(0.0, 18.0), detail, theme.weak);
}
