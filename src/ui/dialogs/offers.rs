//! The cards on which Generate shows the mazes that it has made.

use std::sync::Arc;

use eframe::egui::{Align2, Rect, Role, ScrollArea, Sense, Ui, UiBuilder, Vec2, WidgetInfo, vec2};

use super::preview::message_ui;
use crate::ui::canvas::Miniature;
use crate::ui::kit::theme::{Theme, bold};
use crate::ui::kit::translate::tr;
use crate::ui::kit::widgets::{paint_small_text, quiet_button};
use crate::words::ToMessage;
use crate::workbench::NotReady;
use crate::workbench::dialogs::{Offer, Offers};

/// The most cards in a row, and the most rows in view. Further rows are reached by scrolling.
const MOST_ACROSS: f32 = 3.0;
const LEAST_CARD: f32 = 140.0;

#[derive(Default)]
pub struct Cards {
    pictures: Vec<Miniature>,
}

impl Cards {
    /// Shows the cards, and returns the index of the card whose Try Another button was clicked.
    pub fn show(&mut self, ui: &mut Ui, offers: Result<&Arc<Offers>, NotReady>) -> Option<usize> {
        let theme = Theme::of(ui);
        let (text, color) = match offers.map(Arc::as_ref) {
            Ok(Offers { error: Some(error), .. }) => (tr!(error.sentence()), theme.danger),
            Ok(Offers { list, .. }) => return self.cards_ui(ui, list),
            Err(not_ready) => (tr!(not_ready), theme.weak),
        };
        message_ui(ui, text, color);
        None
    }

    fn cards_ui(&mut self, ui: &mut Ui, offers: &[Option<Offer>]) -> Option<usize> {
        let fitting =
            (ui.available_size() / LEAST_CARD).floor().clamp(Vec2::ONE, Vec2::splat(MOST_ACROSS));
        let across = (offers.len() as f32).sqrt().ceil().min(fitting.x) as usize;
        let down = offers.len().div_ceil(across);
        // The last row in view is cut off, to show that the list scrolls.
        let rows_in_view =
            if down as f32 > fitting.y { (fitting.y - 0.3).max(1.3) } else { down as f32 };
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
                    None => paint_small_text(
                        ui,
                        card.center(),
                        Align2::CENTER_CENTER,
                        tr!("working"),
                        Theme::of(ui).weak,
                    ),
                    Some(offer) if card_ui(ui, card, index, offer, picture) => {
                        clicked = Some(index)
                    }
                    Some(_) => {}
                }
            }
        });
        clicked
    }
}

/// Shows one card, and returns whether its Try Another button was clicked.
fn card_ui(ui: &mut Ui, card: Rect, index: usize, offer: &Offer, picture: &mut Miniature) -> bool {
    let response = ui.interact(card, ui.scope_id().with(index), Sense::hover());
    let name = || tr!("offer-name", number = index + 1, title = offer.title);
    response.widget_info(|| WidgetInfo::labeled(Role::Image, true, name()));
    let footer = card.with_min_y(card.bottom() - 44.0);
    if ui.is_rect_visible(card) {
        picture.paint(
            ui,
            card.with_max_y(footer.top()).shrink(4.0),
            &offer.maze,
            offer.route.as_ref(),
        );
    }
    let color = Theme::of(ui).text;
    ui.painter().text(footer.center_top(), Align2::CENTER_TOP, tr!(offer.title), bold(12.5), color);
    let place = Rect::from_center_size(footer.center_top() + vec2(0.0, 30.0), vec2(110.0, 24.0));
    let mut room = ui.new_child(UiBuilder::new().max_rect(place).id_salt(index));
    room.put(place, quiet_button(ui, tr!("reroll")))
        .accessible_name(tr!("reroll-name", number = index + 1))
        .clicked()
}
