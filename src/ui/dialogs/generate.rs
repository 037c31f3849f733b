//! The Generate dialog.

use eframe::egui::{Grid, Ui};

use super::buttons::DialogButton;
use super::offers::Cards;
use super::preview::form_beside_preview;
use crate::generate::Style;
use crate::maze::Jewel;
use crate::maze::limits::MAX_AMOUNT;
use crate::random::fresh_seed;
use crate::solve::Level;
use crate::ui::cx::Cx;
use crate::ui::kit::theme::Theme;
use crate::ui::kit::translate::tr;
use crate::ui::kit::widgets::{NumberField, choice_ui, meter_ui, size_ui};
use crate::workbench::dialogs::{GenerateAction, GenerateForm, Placement};
use crate::workbench::{DialogAction, GenerateSettings};

pub fn generate_ui(
    ui: &mut Ui,
    cx: &mut Cx,
    form: &GenerateForm,
    cards: &mut Cards,
) -> Vec<DialogButton> {
    let tab = form.tab();
    let mut settings = form.settings;
    let mut seed = tab.seed;
    let mut preview = form_beside_preview(ui, tr!("generate-title"), |ui| {
        choice_ui(ui, &mut settings.is_custom, &[false, true], |is_custom| {
            if is_custom { tr!("generate-custom") } else { tr!("generate-levels") }
        });
        ui.separator();
        if form.settings.is_custom {
            custom_ui(ui, &mut settings, &mut seed);
        } else {
            levels_ui(ui, &mut settings);
        }
        ui.horizontal(|ui| {
            if ui.button(tr!("shuffle")).clicked() {
                seed = fresh_seed();
            }
            if let Some(progress) = tab.offers.progress() {
                meter_ui(ui, progress, ui.available_width(), Theme::of(ui).accent);
            }
        });
    });
    // The seed is sent before the settings, because the settings may switch to the other tab.
    if seed != tab.seed {
        cx.dialog(DialogAction::Generate(GenerateAction::SetSeed(seed)));
    }
    if settings != form.settings {
        cx.dialog(DialogAction::Generate(GenerateAction::SetSettings(settings)));
    }
    if let Some(index) = cards.show(&mut preview, tab.offers.get_or_last()) {
        cx.dialog(DialogAction::Generate(GenerateAction::Reroll(index)));
    }

    let is_ready = tab.offers.get().is_ok_and(|offers| offers.list.iter().all(Option::is_some));
    let take = |label, placement| {
        DialogButton::of_dialog(label, DialogAction::Generate(GenerateAction::Confirm(placement)))
            .enabled_if(is_ready)
    };
    let mut buttons = vec![take(tr!("add-to-list"), Placement::Append)];
    if settings.count == 1 {
        buttons.push(take(tr!("replace-maze"), Placement::Replace));
    }
    buttons.push(DialogButton::cancel());
    buttons
}

fn levels_ui(ui: &mut Ui, settings: &mut GenerateSettings) {
    Grid::new("levels").spacing([16.0, 8.0]).show(ui, |ui| {
        count_row_ui(ui, settings);
        ui.label(tr!("level"));
        ui.horizontal(|ui| {
            let levels = Level::FIRST.number()..=Level::LAST.number();
            let fields = [tr!("first-level"), tr!("last-level")]
                .map(|name| NumberField::new(name, levels.clone(), 44.0));
            let between = (settings.count > 1).then(|| tr!("range-to"));
            settings.levels =
                range_ui(ui, fields, between, settings.levels.map(Level::number)).map(Level::from);
        });
        ui.end_row();
    });
    ui.weak(tr!("levels-help"));
}

fn count_row_ui(ui: &mut Ui, settings: &mut GenerateSettings) {
    ui.label(tr!("puzzles"));
    NumberField::new(tr!("number-of-puzzles"), 1..=GenerateSettings::MOST_PUZZLES, 44.0)
        .changing_when_typed_whole()
        .edit(ui, &mut settings.count);
    ui.end_row();
}

fn custom_ui(ui: &mut Ui, settings: &mut GenerateSettings, seed: &mut u64) {
    Grid::new("custom").spacing([16.0, 8.0]).show(ui, |ui| {
        count_row_ui(ui, settings);
        ui.label(tr!("depth"));
        ui.horizontal(|ui| {
            let fields = [tr!("depth"), tr!("greatest-depth")]
                .map(|name| NumberField::new(name, 0..=GenerateSettings::DEEPEST, 44.0));
            settings.depths = range_ui(
                ui,
                fields,
                (settings.count > 1).then(|| tr!("rising-to")),
                settings.depths,
            );
        });
        ui.end_row();
        ui.label(tr!("size"));
        if let Some(size) = size_ui(ui, settings.size(), false) {
            settings.size = [size.width(), size.height()];
        }
        ui.end_row();
        ui.label(tr!("jewels"));
        NumberField::new(tr!("number-of-jewels"), 1..=Jewel::COUNT as u32, 44.0)
            .edit(ui, &mut settings.jewels);
        ui.end_row();
        ui.label(tr!("values"));
        ui.horizontal(|ui| {
            let fields = [tr!("least-value"), tr!("greatest-value")]
                .map(|name| NumberField::new(name, 0..=MAX_AMOUNT, 76.0));
            settings.values = range_ui(ui, fields, Some(tr!("range-to")), settings.values);
        });
        ui.end_row();
        ui.label(tr!("seed"));
        NumberField::new(tr!("seed"), 0..=u32::MAX, 96.0).edit(ui, seed);
        ui.end_row();
    });
    choice_ui(ui, &mut settings.style, &Style::ALL, |style| tr!(style.label()));
    ui.weak(tr!("depth-help"));
}

/// Shows fields for the two ends of a range. Moving one end past the other moves both. If there is
/// no word to put `between` the fields, only the first field is shown.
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
