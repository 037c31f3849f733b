//! The Import dialog, for a grid in other symbols or a picture.

use std::sync::Arc;

use eframe::egui::{ComboBox, Grid, RichText, Slider, Ui};

use super::buttons::{DialogButton, buttons_ui};
use super::preview::{form_beside_preview, message_ui};
use crate::format::foreign::{ImportChoices, Legend, PictureSettings, Role, symbol_name};
use crate::maze::Size;
use crate::ui::canvas::Miniature;
use crate::ui::cx::Cx;
use crate::ui::kit::theme::Theme;
use crate::ui::kit::translate::tr;
use crate::ui::kit::widgets::size_ui;
use crate::words::ToMessage;
use crate::workbench::DialogAction;
use crate::workbench::dialogs::{ImportForm, Placement};
use crate::workbench::files::ImportSource;

pub fn import_ui(ui: &mut Ui, cx: &mut Cx, form: &ImportForm, picture: &mut Miniature) {
    let theme = Theme::of(ui);
    let (mut choices, shown) = (form.choices.clone(), form.result.newest().map(Arc::as_ref));
    let imported = shown.and_then(|result| result.as_ref().ok());
    let mut room = form_beside_preview(ui, tr!("import-title"), |ui| {
        match &mut choices {
            ImportChoices::Legend(legend) => legend_ui(ui, legend),
            ImportChoices::PictureSettings(tracing) => {
                tracing_ui(ui, tracing, imported.map(|it| it.set.shared()[0].size()))
            }
        }
        ui.add_space(4.0);
        for warning in imported.iter().flat_map(|it| it.typed_warnings.iter().rev()) {
            let color = if warning.is_description() { theme.weak } else { theme.warning };
            ui.colored_label(color, tr!(warning.sentence()));
        }
    });
    if choices != form.choices {
        cx.dialog(DialogAction::SetChoices(choices));
    }
    match (shown, form.result.get()) {
        (Some(Ok(loaded)), _) => {
            picture.paint(&room, room.max_rect().shrink(14.0), &loaded.set.shared()[0], None)
        }
        (Some(Err(error)), _) => message_ui(&mut room, tr!(error.sentence()), theme.danger),
        (None, Err(not_ready)) => message_ui(&mut room, tr!(not_ready), theme.weak),
        (None, Ok(_)) => {}
    }

    let take = |label, placement| {
        DialogButton::of_dialog(label, DialogAction::TakeImport(placement))
            .enabled_if(form.result.get().is_ok_and(|result| result.is_ok()))
    };
    let add = take(tr!("add-to-list"), Placement::Append);
    let [first, second] = match form.arrived_by {
        ImportSource::Open { .. } => [take(tr!("open"), Placement::Replace), add],
        ImportSource::Import | ImportSource::Paste => {
            [add, take(tr!("paste-into-maze"), Placement::Replace)]
        }
    };
    buttons_ui(ui, cx, &[first, second, DialogButton::cancel()]);
}

fn legend_ui(ui: &mut Ui, legend: &mut Legend) {
    let mut chosen = None;
    Grid::new("legend").spacing([14.0, 6.0]).show(ui, |ui| {
        for meaning in &legend.0 {
            let name = tr!(symbol_name(meaning.symbol));
            ui.label(RichText::new(&name).monospace().size(15.0));
            let roles = ComboBox::from_id_salt(meaning.symbol)
                .width(84.0)
                .selected_text(role_name(meaning.role));
            let shown = roles.show_ui(ui, |ui| {
                for role in enum_iterator::all::<Role>() {
                    if ui.selectable_label(role == meaning.role, role_name(role)).clicked() {
                        chosen = Some((meaning.symbol, role));
                    }
                }
            });
            shown.response.accessible_name(tr!("meaning-of", name));
            if meaning.is_sure {
                ui.weak(tr!("n-cells", cells = meaning.count));
            } else {
                ui.colored_label(
                    Theme::of(ui).warning,
                    tr!("meaning-guessed", cells = meaning.count),
                );
            }
            ui.end_row();
        }
    });
    if let Some((symbol, role)) = chosen {
        legend.choose(symbol, role);
    }
}

fn role_name(role: Role) -> String {
    match role {
        Role::Wall => tr!("tool-wall"),
        Role::Floor => tr!("floor"),
        Role::Start => tr!("tool-start"),
        Role::Exit => tr!("tool-exit"),
        Role::Jewel => tr!("tool-jewel"),
    }
}

fn tracing_ui(ui: &mut Ui, tracing: &mut PictureSettings, traced: Option<Size>) {
    let Some(size) = tracing.size.or(traced) else { return };
    Grid::new("tracing").spacing([14.0, 8.0]).show(ui, |ui| {
        ui.label(tr!("size"));
        tracing.size = size_ui(ui, size, false).or(tracing.size);
        ui.end_row();
        ui.label(tr!("threshold"));
        ui.visuals_mut().selection.bg_fill = Theme::of(ui).accent;
        ui.spacing_mut().slider_width = 170.0;
        ui.add(Slider::new(&mut tracing.threshold, 1..=255).show_value(false))
            .accessible_name(tr!("threshold"));
        ui.end_row();
    });
    ui.checkbox(&mut tracing.invert, tr!("light-is-wall"));
}
