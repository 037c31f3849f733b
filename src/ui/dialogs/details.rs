//! The dialog for the set's title, intro, language and hidden goal. Export shares its fields.

use eframe::egui::{ComboBox, Key, Response, ScrollArea, TextEdit, TextStyle, Ui, vec2};

use super::buttons::DialogButton;
use crate::maze::SetDetails;
use crate::ui::cx::Cx;
use crate::ui::kit::right_to_left::field_layouter;
use crate::ui::kit::theme::Theme;
use crate::ui::kit::translate::tr;
use crate::ui::kit::widgets::{MOST_EDITABLE_BYTES, style_as_field, text_field_ui};
use crate::words::{HandoutLanguage, excerpt};
use crate::workbench::DialogAction;
use crate::workbench::dialogs::DetailsAction;

pub fn details_ui(
    ui: &mut Ui,
    cx: &mut Cx,
    shown: &SetDetails,
    has_opened: &mut bool,
) -> Vec<DialogButton> {
    ui.heading(tr!("details-title"));
    ui.weak(tr!("edit-details-help"));
    // A dialog's first frame only measures it, and its controls are disabled then.
    let is_opening =
        ui.is_enabled() && !ui.is_sizing_pass() && !std::mem::replace(has_opened, true);
    let mut details = shown.clone();
    let title = title_ui(ui, &mut details.title);
    if is_opening {
        title.request_focus();
    }
    handout_fields_ui(ui, &mut details, 5);
    if details != *shown {
        cx.dialog(DialogAction::Details(DetailsAction::Set(details)));
    }
    if title.lost_focus() && ui.input(|input| input.key_pressed(Key::Enter)) {
        cx.dialog(DialogAction::Details(DetailsAction::Confirm));
    }
    vec![
        DialogButton::of_dialog(tr!("apply"), DialogAction::Details(DetailsAction::Confirm)),
        DialogButton::cancel(),
    ]
}

pub fn title_ui(ui: &mut Ui, title: &mut String) -> Response {
    if title.len() > 4 * MOST_EDITABLE_BYTES {
        return too_long_ui(ui, title);
    }
    text_field_ui(ui, tr!("title"), tr!("title"), title, ui.available_width())
}

/// Shows the fields for every detail except the title. The intro's field is `rows` lines high.
pub fn handout_fields_ui(ui: &mut Ui, details: &mut SetDetails, rows: usize) {
    if details.intro.len() > 4 * MOST_EDITABLE_BYTES {
        too_long_ui(ui, &details.intro);
    } else {
        let mut layouter =
            field_layouter(TextStyle::Body.resolve(ui.style()), Theme::of(ui).text, true);
        let intro = TextEdit::multiline(&mut details.intro).layouter(&mut layouter);
        let intro = intro.hint_text(tr!("intro-hint")).desired_rows(rows);
        ScrollArea::vertical()
            .id_salt("intro")
            .max_height(18.0 * rows as f32 + 12.0)
            .min_scrolled_height(0.0)
            .show(ui, |ui| {
                style_as_field(ui);
                ui.add(intro.desired_width(f32::INFINITY).margin(vec2(8.0, 5.0)))
                    .accessible_name(tr!("intro"));
            });
    }
    ui.horizontal(|ui| {
        let label = ui.label(tr!("handout-language"));
        let list = ComboBox::from_id_salt("language")
            .selected_text(language_name(details.language))
            .height(400.0);
        let list = list.show_ui(ui, |ui| {
            for language in enum_iterator::all() {
                ui.selectable_value(&mut details.language, language, language_name(language));
            }
        });
        list.response.labelled_by(label.id);
    });
    if details.language.is_some_and(|language| language != HandoutLanguage::English) {
        ui.weak(tr!("model-made-translation"));
    }
    ui.checkbox(&mut details.hide_goal, tr!("hide-goal")).on_hover_text(tr!("hide-goal-help"));
}

fn too_long_ui(ui: &mut Ui, text: &str) -> Response {
    ui.weak(tr!("too-long-to-edit", start = excerpt(text, 40), size = text.len() / 1000))
}

fn language_name(language: Option<HandoutLanguage>) -> String {
    match language {
        None => tr!("in-window-language"),
        Some(HandoutLanguage::English) => tr!("in-english"),
        Some(HandoutLanguage::Chinese) => tr!("in-chinese"),
        Some(HandoutLanguage::Spanish) => tr!("in-spanish"),
        Some(HandoutLanguage::French) => tr!("in-french"),
        Some(HandoutLanguage::German) => tr!("in-german"),
        Some(HandoutLanguage::Japanese) => tr!("in-japanese"),
    }
}
