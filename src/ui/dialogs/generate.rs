//! Generating puzzles of a depth, with a live preview.

use eframe::egui::{Grid, Ui};

use super::answers::{Answer, answers_ui};
use super::offers::Cards;
use super::preview::form_beside_preview;
use crate::generate::{Recipe, Style, ValueRange};
use crate::maze::limits::MAX_AMOUNT;
use crate::maze::{Jewel, Value};
use crate::random::fresh_seed;
use crate::ui::cx::Cx;
use crate::ui::kit::theme::Theme;
use crate::ui::kit::widgets::{NumberField, choice_ui, meter_ui, size_ui};
use crate::workbench::dialogs::{GenerateForm, Order, Placement};
use crate::workbench::{Action, DialogAction, Unready};

pub const DEPTH_HELP: &str = "A greedy player grabs the nearest or the richest jewel. Depth is how often \
    they must be overruled to find the best score.";
pub const DEEPEST: u32 = 6;

pub fn generate_ui(ui: &mut Ui, cx: &mut Cx, form: &GenerateForm, cards: &mut Cards) {
    let mut order = form.order;
    let mut preview = form_beside_preview(ui, "Generate puzzles", |ui| {
        order_ui(ui, &mut order);
        ui.weak(DEPTH_HELP);
        if let Some(progress) = form.offers.progress() {
            meter_ui(ui, progress, ui.available_width(), Theme::of(ui).accent);
        }
    });
    if order != form.order {
        cx.send(Action::Dialog(DialogAction::SetOrder(order)));
    }
    match (form.offers.get(), form.offers.newest()) {
        // The last offers stay, dimmed, until the new ones are ready.
        (Err(Unready::Working), Some(outdated)) => {
            preview.set_opacity(0.4);
            cards.show(&mut preview, Ok(outdated), None)
        }
        (offers, _) => cards.show(&mut preview, offers, None),
    };
    let take = |label, placement| {
        Answer::of_dialog(label, DialogAction::TakeGenerated(placement))
            .enabled_if(form.mazes().is_some())
    };
    let mut answers = vec![take("Add to Set", Placement::Append)];
    if order.count == 1 {
        answers.push(take("Replace This Maze", Placement::Replace));
    }
    answers.push(Answer::cancel());
    answers_ui(ui, cx, &answers);
}

fn order_ui(ui: &mut Ui, order: &mut Order) {
    choice_ui(ui, &mut order.recipe.style, &Style::ALL, Style::label);
    Grid::new("recipe").spacing([16.0, 8.0]).show(ui, |ui| {
        ui.label("Puzzles");
        let field =
            NumberField::new("Number of puzzles", 1..=100, 44.0).changing_when_typed_whole();
        if let Some(count) = field.show(ui, order.count as u32) {
            // A pack is expected to begin gently and to end deep.
            if order.count == 1 && order.recipe.goal.depth == Some(2) {
                order.recipe.goal.depth = Some(0);
                order.deepest = 3;
            }
            order.count = count as usize;
        }
        ui.end_row();
        ui.label("Depth");
        ui.horizontal(|ui| depths_ui(ui, order));
        ui.end_row();
        recipe_ui(ui, &mut order.recipe);
    });
}

/// Either end pushes the other along.
fn depths_ui(ui: &mut Ui, Order { recipe, deepest, count }: &mut Order) {
    let end_ui = |ui: &mut Ui, name, depth: usize| {
        let field = NumberField::new(name, 0..=DEEPEST, 44.0).changing_when_typed_whole();
        field.show(ui, depth as u32).map(|it| it as usize)
    };
    if let Some(least) = end_ui(ui, "Depth", recipe.goal.depth.unwrap_or(0)) {
        recipe.goal.depth = Some(least);
        *deepest = least.max(*deepest);
    }
    if *count > 1 {
        ui.weak("rising to");
        if let Some(most) = end_ui(ui, "Greatest depth", *deepest) {
            *deepest = most;
            recipe.goal.depth = recipe.goal.depth.min(Some(most));
        }
    }
}

fn recipe_ui(ui: &mut Ui, Recipe { seed, size, goal, .. }: &mut Recipe) {
    ui.label("Size");
    *size = size_ui(ui, *size, false).unwrap_or(*size);
    ui.end_row();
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
        if let Some(typed) = NumberField::new("Seed", 0..=u32::MAX, 96.0).show(ui, *seed as u32) {
            *seed = typed.into();
        }
        if ui.button("Shuffle").clicked() {
            *seed = fresh_seed();
        }
    });
    ui.end_row();
}

/// Either end pushes the other along.
fn values_ui(ui: &mut Ui, values: &mut ValueRange) {
    let end_ui = |ui: &mut Ui, name, value: Value| {
        let field = NumberField::new(name, 0..=MAX_AMOUNT, 76.0).changing_when_typed_whole();
        field.show(ui, value.get()).map(Value::clamped)
    };
    if let Some(least) = end_ui(ui, "Least value", values.least) {
        *values = ValueRange { least, most: values.most.max(least) };
    }
    ui.weak("to");
    if let Some(most) = end_ui(ui, "Greatest value", values.most) {
        *values = ValueRange { least: values.least.min(most), most };
    }
}
