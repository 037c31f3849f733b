//! The cards on which Generate and Tune show the mazes that they have found.

use std::sync::Arc;

use eframe::egui::text::LayoutJob;
use eframe::egui::{
    Align, Align2, FontId, Rect, Role, ScrollArea, Sense, Ui, UiBuilder, WidgetInfo, vec2,
};

use super::preview::message_ui;
use crate::maze::Maze;
use crate::ui::canvas::Miniature;
use crate::ui::kit::theme::{Theme, bold};
use crate::ui::kit::translate::tr;
use crate::ui::kit::widgets::{paint_card, paint_small_text, quiet_button};
use crate::words::ToMessage;
use crate::workbench::NotReady;
use crate::workbench::dialogs::{Offer, Offers};

/// More than this many scroll.
const MOST_ACROSS: usize = 3;

#[derive(Default)]
pub struct Cards {
    pictures: Vec<Miniature>,
}

impl Cards {
    /// With `chosen`, a card is clicked to choose it. Without, each has a button that asks for
    /// another. Returns the index of the one that was clicked.
    pub fn show(
        &mut self,
        ui: &mut Ui,
        offers: Result<&Arc<Offers>, NotReady>,
        chosen: Option<&Arc<Maze>>,
    ) -> Option<usize> {
        let theme = Theme::of(ui);
        let (text, color) = match offers.map(Arc::as_ref) {
            Ok(Offers { error: Some(error), .. }) => (tr!(error.sentence()), theme.danger),
            Ok(Offers { list, .. }) if !list.is_empty() => return self.cards_ui(ui, list, chosen),
            Ok(_) => (tr!("nothing-found"), theme.weak),
            Err(not_ready) => (tr!(not_ready), theme.weak),
        };
        message_ui(ui, text, color);
        None
    }

    fn cards_ui(
        &mut self,
        ui: &mut Ui,
        offers: &[Option<Offer>],
        chosen: Option<&Arc<Maze>>,
    ) -> Option<usize> {
        let across = ((offers.len() as f32).sqrt().ceil() as usize).min(MOST_ACROSS);
        let down = offers.len().div_ceil(across);
        // Part of a row shows, to say that there is more.
        let rows_in_view = if down > MOST_ACROSS { MOST_ACROSS as f32 - 0.3 } else { down as f32 };
        let size = (ui.available_size() / vec2(across as f32, rows_in_view)).floor();
        self.pictures.resize_with(offers.len(), Miniature::default);
        let mut clicked = None;
        ScrollArea::vertical().id_salt("cards").show(ui, |ui| {
            let (_, room) = ui.allocate_space(size * vec2(across as f32, down as f32));
            for (index, (offer, picture)) in offers.iter().zip(&mut self.pictures).enumerate() {
                let corner =
                    room.min + size * vec2((index % across) as f32, (index / across) as f32);
                let card = Rect::from_min_size(corner, size).shrink(5.0);
                match offer {
                    _ if !ui.is_rect_visible(card) => {}
                    None => paint_small_text(
                        ui,
                        card.center(),
                        Align2::CENTER_CENTER,
                        tr!("working"),
                        Theme::of(ui).weak,
                    ),
                    Some(offer) if card_ui(ui, card, index, offer, picture, chosen) => {
                        clicked = Some(index)
                    }
                    Some(_) => {}
                }
            }
        });
        clicked
    }
}

/// Returns whether it, or its button, was clicked.
fn card_ui(
    ui: &mut Ui,
    card: Rect,
    index: usize,
    offer: &Offer,
    picture: &mut Miniature,
    chosen: Option<&Arc<Maze>>,
) -> bool {
    let is_chosen = chosen == Some(&offer.maze);
    let sense = if chosen.is_some() { Sense::click() } else { Sense::hover() };
    let mut response = ui.interact(card, ui.scope_id().with(index), sense);
    let changes = offer.changes.iter().map(|change| tr!(change)).collect::<Vec<_>>().join(" · ");
    if !changes.is_empty() {
        response = response.on_hover_text(&changes);
    }
    let name = || tr!("offer-name", number = index + 1, title = offer.title, changes);
    response.widget_info(|| WidgetInfo::selected(Role::Button, true, is_chosen, name()));
    if chosen.is_some() {
        paint_card(ui, &response, is_chosen);
    }
    let words = card.with_min_y(card.bottom() - if changes.is_empty() { 44.0 } else { 54.0 });
    picture.paint(ui, card.with_max_y(words.top()).shrink(4.0), &offer.maze, offer.route.as_ref());
    paint_words(ui, words.shrink2(vec2(8.0, 0.0)), offer, changes);
    if chosen.is_some() {
        return response.clicked();
    }
    let place = Rect::from_center_size(words.center_top() + vec2(0.0, 30.0), vec2(110.0, 24.0));
    let mut room = ui.new_child(UiBuilder::new().max_rect(place).id_salt(index));
    room.put(place, quiet_button(ui, tr!("reroll")))
        .accessible_name(tr!("reroll-name", number = index + 1))
        .clicked()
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
