//! Generating a puzzle, or jewels and a budget for walls drawn by hand, with a live preview.

use eframe::egui::{Align2, FontId, Grid, Rect, Role, Sense, Ui, WidgetInfo, vec2};

use super::answers::{Answer, answers_ui};
use super::preview::{form_beside_preview, message_ui};
use crate::generate::{Recipe, Style, ValueRange};
use crate::maze::limits::MAX_AMOUNT;
use crate::maze::{Jewel, Value};
use crate::random::fresh_seed;
use crate::solve::Route;
use crate::ui::canvas::Miniature;
use crate::ui::cx::Cx;
use crate::ui::kit::theme::{RADIUS, Theme};
use crate::ui::kit::widgets::{NumberField, choice_ui, focus_ring, size_ui};
use crate::words::{count, sentence};
use crate::workbench::dialogs::{GenerateForm, Offer, Placement};
use crate::workbench::{Action, DialogAction, Unready};

#[derive(Default)]
pub struct GenerateState {
    chosen: usize,
    pictures: Vec<Miniature>,
}

pub fn generate_ui(ui: &mut Ui, cx: &mut Cx, form: &GenerateForm, state: &mut GenerateState) {
    let title = if form.keeps_walls() { "Suggest jewels and budget" } else { "Generate a puzzle" };
    let mut recipe = form.recipe();
    let mut preview =
        form_beside_preview(ui, title, |ui| recipe_ui(ui, &mut recipe, form.keeps_walls()));
    offers_ui(&mut preview, form, state);
    if recipe != form.recipe() {
        cx.send(Action::Dialog(DialogAction::SetRecipe(recipe)));
    }
    let take = |label, placement| {
        Answer::of_dialog(label, DialogAction::TakeOffer { index: state.chosen, placement })
            .enabled_if(matches!(form.offers(), Ok(Ok(_))))
    };
    let mut answers = if form.keeps_walls() {
        vec![take("Use This One", Placement::Replace)]
    } else {
        vec![take("Add to Set", Placement::Append), take("Replace This Maze", Placement::Replace)]
    };
    answers.push(Answer::cancel());
    answers_ui(ui, cx, &answers);
}

fn recipe_ui(ui: &mut Ui, recipe: &mut Recipe, keeps_walls: bool) {
    let Recipe { seed, size, style, goal } = recipe;
    if keeps_walls {
        ui.weak("The walls stay, and so do the start and the exit if they are joined.");
    } else {
        choice_ui(ui, style, &Style::ALL, Style::label);
    }
    Grid::new("recipe").spacing([16.0, 8.0]).show(ui, |ui| {
        if !keeps_walls {
            ui.label("Size");
            *size = size_ui(ui, *size, false).unwrap_or(*size);
            ui.end_row();
        }
        ui.label("Jewels");
        let field = NumberField::new("Number of jewels", 1..=Jewel::COUNT as u32, 44.0);
        if let Some(jewels) = field.show(ui, goal.jewels as u32) {
            goal.jewels = jewels as usize;
        }
        ui.end_row();
        ui.label("Values");
        ui.horizontal(|ui| values_ui(ui, &mut goal.values));
        ui.end_row();
        ui.label("Seed");
        ui.horizontal(|ui| {
            if let Some(typed) = NumberField::new("Seed", 0..=u32::MAX, 96.0).show(ui, *seed as u32)
            {
                *seed = typed.into();
            }
            if ui.button("Shuffle").clicked() {
                *seed = fresh_seed();
            }
        });
        ui.end_row();
    });
    ui.checkbox(&mut goal.unique, "Only one set of jewels is best");
    ui.checkbox(&mut goal.beat_greedy, "Greedy players fall short");
}

fn offers_ui(ui: &mut Ui, form: &GenerateForm, state: &mut GenerateState) {
    let theme = Theme::of(ui);
    let room = ui.max_rect();
    let (text, color) = match (form.offers(), form.newest_offers()) {
        (Ok(Ok(offers)), _) => return state.cards_ui(ui, room, offers),
        // The last offers stay, dimmed, until the new ones are ready.
        (Err(Unready::Working), Some(Ok(offers))) => {
            ui.set_opacity(0.4);
            return state.cards_ui(ui, room, offers);
        }
        (Ok(Err(error)), _) => (sentence(error) + ".", theme.danger),
        (Err(unready), _) => (unready.to_string(), theme.weak),
    };
    message_ui(ui, text, color);
}

impl GenerateState {
    fn cards_ui(&mut self, ui: &Ui, room: Rect, offers: &[Offer]) {
        let (theme, across) = (Theme::of(ui), offers.len().min(2));
        let size = room.size() / vec2(across as f32, offers.len().div_ceil(across) as f32);
        self.chosen = self.chosen.min(offers.len() - 1);
        self.pictures.resize_with(offers.len(), Miniature::default);
        for (index, (offer, picture)) in offers.iter().zip(&mut self.pictures).enumerate() {
            let card = Rect::from_min_size(
                room.min + size * vec2((index % across) as f32, (index / across) as f32),
                size,
            )
            .shrink(4.0);
            let score = offer.route.as_ref().map_or(0, Route::score);
            let summary = format!(
                "{score} of {} within {}",
                offer.maze.total(),
                count(offer.maze.budget, "step")
            );
            if offers.len() > 1 {
                let response = ui.interact(card, ui.scope_id().with(index), Sense::click());
                response.widget_info(|| {
                    WidgetInfo::selected(
                        Role::Button,
                        true,
                        index == self.chosen,
                        format!("Suggestion {}: {summary}", index + 1),
                    )
                });
                if response.clicked() {
                    self.chosen = index;
                }
                if index == self.chosen || response.hovered() {
                    ui.painter().rect_filled(
                        card,
                        RADIUS,
                        if index == self.chosen { theme.selected } else { theme.button },
                    );
                }
                focus_ring(ui, &response);
            }
            picture.paint(
                ui,
                card.with_max_y(card.bottom() - 18.0).shrink(6.0),
                &offer.maze,
                offer.route.as_ref(),
            );
            ui.painter().text(
                card.center_bottom() - vec2(0.0, 5.0),
                Align2::CENTER_BOTTOM,
                summary,
                FontId::proportional(12.0),
                theme.text,
            );
        }
    }
}

/// Either end pushes the other along.
fn values_ui(ui: &mut Ui, values: &mut ValueRange) {
    let end_ui = |ui: &mut Ui, name, value: Value| {
        NumberField::new(name, 0..=MAX_AMOUNT, 76.0).show(ui, value.get()).map(Value::clamped)
    };
    if let Some(least) = end_ui(ui, "Least value", values.least) {
        *values = ValueRange { least, most: values.most.max(least) };
    }
    ui.weak("to");
    if let Some(most) = end_ui(ui, "Greatest value", values.most) {
        *values = ValueRange { least: values.least.min(most), most };
    }
}
