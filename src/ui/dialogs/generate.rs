//! The Generate dialog.

use eframe::egui::{Grid, Ui};

use super::buttons::{DialogButton, buttons_ui};
use super::offers::Cards;
use super::preview::form_beside_preview;
use crate::generate::{Recipe, Style};
use crate::maze::limits::MAX_AMOUNT;
use crate::maze::{Jewel, Value};
use crate::random::fresh_seed;
use crate::ui::cx::Cx;
use crate::ui::kit::theme::Theme;
use crate::ui::kit::translate::tr;
use crate::ui::kit::widgets::{NumberField, choice_ui, meter_ui, size_ui};
use crate::workbench::dialogs::{GenerateForm, GenerateSettings, Placement};
use crate::workbench::{DialogAction, NotReady};

pub const DEEPEST: u32 = 6;

pub fn generate_ui(ui: &mut Ui, cx: &mut Cx, form: &GenerateForm, cards: &mut Cards) {
    let mut order = form.order;
    let mut preview = form_beside_preview(ui, tr!("generate-title"), |ui| {
        order_ui(ui, &mut order);
        ui.weak(tr!("depth-help"));
        if let Some(progress) = form.offers.progress() {
            meter_ui(ui, progress, ui.available_width(), Theme::of(ui).accent);
        }
    });
    if order != form.order {
        cx.dialog(DialogAction::SetGenerateSettings(order));
    }
    match (form.offers.get(), form.offers.newest()) {
        // The last offers stay, dimmed, until the new ones are ready.
        (Err(NotReady::Working), Some(outdated)) => {
            preview.set_opacity(0.4);
            cards.show(&mut preview, Ok(outdated), None)
        }
        (offers, _) => cards.show(&mut preview, offers, None),
    };
    let take = |label, placement| {
        DialogButton::of_dialog(label, DialogAction::TakeGenerated(placement))
            .enabled_if(form.mazes().is_some())
    };
    let mut answers = vec![take(tr!("add-to-list"), Placement::Append)];
    if order.count == 1 {
        answers.push(take(tr!("replace-maze"), Placement::Replace));
    }
    answers.push(DialogButton::cancel());
    buttons_ui(ui, cx, &answers);
}

fn order_ui(ui: &mut Ui, order: &mut GenerateSettings) {
    choice_ui(ui, &mut order.recipe.style, &Style::ALL, |style| tr!(style.label()));
    Grid::new("recipe").spacing([16.0, 8.0]).show(ui, |ui| {
        ui.label(tr!("puzzles"));
        let field =
            NumberField::new(tr!("number-of-puzzles"), 1..=100, 44.0).changing_when_typed_whole();
        if let Some(count) = field.show(ui, order.count as u32) {
            // A pack is expected to begin gently and to end deep.
            if order.count == 1 && order.recipe.goal.depth == Some(2) {
                order.recipe.goal.depth = Some(0);
                order.deepest = 3;
            }
            order.count = count as usize;
        }
        ui.end_row();
        ui.label(tr!("depth"));
        ui.horizontal(|ui| {
            let depths = [order.recipe.goal.depth.unwrap_or(0), order.deepest].map(|it| it as u32);
            let fields = [tr!("depth"), tr!("greatest-depth")]
                .map(|it| NumberField::new(it, 0..=DEEPEST, 44.0));
            let [first, last] =
                range_ui(ui, fields, (order.count > 1).then_some(tr!("rising-to")), depths);
            (order.recipe.goal.depth, order.deepest) = (Some(first as usize), last as usize);
        });
        ui.end_row();
        recipe_ui(ui, &mut order.recipe);
    });
}

fn recipe_ui(ui: &mut Ui, Recipe { seed, size, goal, .. }: &mut Recipe) {
    ui.label(tr!("size"));
    *size = size_ui(ui, *size, false).unwrap_or(*size);
    ui.end_row();
    ui.label(tr!("jewels"));
    NumberField::new(tr!("number-of-jewels"), 1..=Jewel::COUNT as u32, 44.0)
        .edit(ui, &mut goal.jewels);
    ui.end_row();
    ui.label(tr!("values"));
    ui.horizontal(|ui| {
        let fields = [tr!("least-value"), tr!("greatest-value")]
            .map(|it| NumberField::new(it, 0..=MAX_AMOUNT, 76.0));
        let ends = range_ui(
            ui,
            fields,
            Some(tr!("range-to")),
            [goal.values.least, goal.values.most].map(Value::get),
        );
        [goal.values.least, goal.values.most] = ends.map(Value::clamped);
    });
    ui.end_row();
    ui.label(tr!("seed"));
    ui.horizontal(|ui| {
        NumberField::new(tr!("seed"), 0..=u32::MAX, 96.0).edit(ui, seed);
        if ui.button(tr!("shuffle")).clicked() {
            *seed = fresh_seed();
        }
    });
    ui.end_row();
}

/// Two numbers, each of which pushes the other along. With no word `between`, only the first shows.
fn range_ui(
    ui: &mut Ui,
    fields: [NumberField; 2],
    between: Option<String>,
    [mut least, mut most]: [u32; 2],
) -> [u32; 2] {
    let [first, second] = fields.map(NumberField::changing_when_typed_whole);
    first.edit(ui, &mut least);
    most = most.max(least);
    if let Some(word) = between {
        ui.weak(word);
        second.edit(ui, &mut most);
    }
    [least.min(most), most]
}
