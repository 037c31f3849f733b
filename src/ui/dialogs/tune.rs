//! The Tune dialog.

use std::sync::Arc;

use eframe::egui::{Grid, Ui};

use super::buttons::{DialogButton, buttons_ui};
use super::offers::Cards;
use super::preview::form_beside_preview;
use crate::generate::Tuning;
use crate::maze::{Jewel, Maze};
use crate::ui::cx::Cx;
use crate::ui::kit::theme::Theme;
use crate::ui::kit::translate::tr;
use crate::ui::kit::widgets::{NumberField, caption, meter_ui};
use crate::words::ToMessage;
use crate::workbench::dialogs::{Offer, TuneAction, TuneForm};
use crate::workbench::{DialogAction, GenerateSettings, NotReady};

#[derive(Default)]
pub struct TuneState {
    cards: Cards,
    /// Until the user clicks one, or if a better one has pushed theirs out, the best is chosen.
    clicked: Option<Arc<Maze>>,
}

pub fn tune_ui(ui: &mut Ui, cx: &mut Cx, form: &TuneForm, state: &mut TuneState) {
    let (theme, mut tuning) = (Theme::of(ui), form.tuning);
    let offers: Vec<&Offer> =
        form.offers.get().into_iter().flat_map(|offers| offers.list.iter().flatten()).collect();
    let mut preview = form_beside_preview(ui, tr!("tune-title"), |ui| {
        tuning_ui(ui, &mut tuning, form.original.grid().jewels().len());
        ui.add_space(6.0);
        if let Some(progress) = form.offers.progress() {
            ui.horizontal(|ui| {
                meter_ui(ui, progress, 190.0, theme.accent);
                if ui.button(tr!("stop")).clicked() {
                    cx.dialog(DialogAction::Tune(TuneAction::Stop));
                }
            });
        } else if let Some(best) = offers.first().filter(|best| !best.is_on_target) {
            let depth = tuning.depth;
            let text = if tuning.places {
                tr!("tune-add-jewels", depth)
            } else {
                tr!("tune-move-jewels", depth)
            };
            ui.colored_label(theme.warning, text);
            for flaw in best.flaws.iter().take(3) {
                ui.colored_label(theme.warning, tr!(flaw.sentence()));
            }
        }
    });
    if tuning != form.tuning {
        cx.dialog(DialogAction::Tune(TuneAction::Set(tuning)));
    }
    let clicked = offers.iter().find(|offer| Some(&offer.maze) == state.clicked.as_ref());
    let chosen = clicked.or(offers.first()).map(|offer| &offer.maze);
    let shown = form.offers.get().and_then(|shown| {
        if shown.list.is_empty() && form.offers.progress().is_some() {
            Err(NotReady::Working)
        } else {
            Ok(shown)
        }
    });
    if let Some(offer) =
        state.cards.show(&mut preview, shown, chosen).and_then(|index| offers.get(index))
    {
        state.clicked = Some(Arc::clone(&offer.maze));
        // Or it might give way to another before the user has taken it.
        cx.dialog(DialogAction::Tune(TuneAction::Stop));
    }
    let take = chosen.map_or(DialogAction::Close, |maze| {
        DialogAction::Tune(TuneAction::Confirm(Arc::clone(maze)))
    });
    let take = DialogButton::of_dialog(tr!("use-this-one"), take).enabled_if(chosen.is_some());
    buttons_ui(ui, cx, &[take, DialogButton::cancel()]);
}

fn tuning_ui(ui: &mut Ui, tuning: &mut Tuning, jewels_now: usize) {
    Grid::new("tuning").spacing([16.0, 8.0]).show(ui, |ui| {
        let mut row = |label: String, range, number: &mut usize| {
            ui.label(&label);
            NumberField::new(label, range, 44.0).edit(ui, number);
            ui.end_row();
        };
        row(tr!("depth"), 0..=GenerateSettings::DEEPEST, &mut tuning.depth);
        row(tr!("jewels"), jewels_now.max(1) as u32..=Jewel::COUNT as u32, &mut tuning.jewels);
    });
    ui.weak(tr!("depth-help"));
    ui.add_space(4.0);
    ui.label(caption(ui, tr!("tune-may-change")));
    ui.spacing_mut().item_spacing.y = 0.0;
    ui.checkbox(&mut tuning.budget, tr!("tune-budget"));
    ui.checkbox(&mut tuning.values, tr!("tune-values"));
    ui.checkbox(&mut tuning.places, tr!("tune-places"));
}
