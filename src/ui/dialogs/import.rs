//! The Import dialog, for a grid in other symbols or a picture.

use eframe::egui::{ComboBox, Grid, RichText, Ui, UiBuilder};

use super::buttons::DialogButton;
use super::import_picture::{self, PictureView};
use super::preview::{form_beside_preview, lines_ui, message_ui};
use crate::format::foreign::{ForeignMaze, ImportChoices, Legend, Role, symbol_name};
use crate::ui::canvas::Miniature;
use crate::ui::cx::Cx;
use crate::ui::kit::theme::Theme;
use crate::ui::kit::translate::tr;
use crate::ui::kit::widgets::caption;
use crate::words::{ToMessage, excerpt, sentence};
use crate::workbench::DialogAction;
use crate::workbench::dialogs::{ImportAction, ImportForm, ImportPreview, Placement};
use crate::workbench::files::ImportSource;

#[derive(Default)]
pub struct ImportState {
    result: Miniature,
    picture: PictureView,
}

pub fn import_ui(
    ui: &mut Ui,
    cx: &mut Cx,
    form: &ImportForm,
    state: &mut ImportState,
) -> Vec<DialogButton> {
    let theme = Theme::of(ui);
    let mut choices = form.choices.clone();
    let shown = form.result.get_or_last();
    let mut room = form_beside_preview(ui, tr!("import-title"), |ui| {
        let Ok(preview) = shown else { return };
        alternatives_ui(ui, &mut choices, preview);
        if preview.picture.is_some() {
            import_picture::choices_ui(ui, &mut choices, preview);
        }
        choices.roles.extend(legend_ui(ui, &preview.legend));
        ui.add_space(4.0);
        if let (Err(error), ForeignMaze::Picture(_)) = (&preview.mazes, &*form.original) {
            ui.colored_label(theme.danger, tr!(error.sentence()));
        }
        if !preview.differences.is_empty() {
            ui.colored_label(theme.warning, tr!("import-rings"));
        }
        for warning in preview.mazes.iter().flat_map(|loaded| &loaded.typed_warnings) {
            let color = if warning.is_description() { theme.weak } else { theme.warning };
            ui.colored_label(color, tr!(warning.sentence()));
        }
    });
    match (shown, &*form.original) {
        (Ok(preview), ForeignMaze::Text { text, .. }) => {
            comparison_ui(&mut room, text, preview, &mut state.result);
        }
        (Ok(preview), ForeignMaze::Picture(_)) => {
            if let Some(picture) = &preview.picture {
                state.picture.show(&room, picture, preview, &mut choices);
            }
        }
        (Err(not_ready), _) => message_ui(&mut room, tr!(not_ready), theme.weak),
    }
    if choices != form.choices {
        cx.dialog(DialogAction::Import(ImportAction::SetChoices(choices)));
    }

    let take = |label, placement| {
        DialogButton::of_dialog(label, DialogAction::Import(ImportAction::Confirm(placement)))
            .enabled_if(form.result.get().is_ok_and(|result| result.mazes.is_ok()))
    };
    let add = take(tr!("add-to-list"), Placement::Append);
    let [first, second] = match form.arrived_by {
        ImportSource::Open { .. } => [take(tr!("open"), Placement::Replace), add],
        ImportSource::Import | ImportSource::Paste => {
            [add, take(tr!("paste-into-maze"), Placement::Replace)]
        }
    };
    vec![first, second, DialogButton::cancel()]
}

/// Shows a text and the result: side by side if the maze is tall, and otherwise stacked.
fn comparison_ui(ui: &mut Ui, text: &str, preview: &ImportPreview, result: &mut Miniature) {
    let room = ui.max_rect();
    let maze = preview.mazes.as_ref().map(|loaded| &loaded.set.shared()[0]);
    let is_tall = maze.is_ok_and(|maze| {
        maze.size().height() as f32 * room.width() > maze.size().width() as f32 * room.height()
    });
    let halves = if is_tall {
        room.split_left_right_at_fraction(0.5)
    } else {
        room.split_top_bottom_at_fraction(0.5)
    };
    let [mut before, mut after] =
        [(halves.0, tr!("import-original")), (halves.1, tr!("import-result"))].map(
            |(half, title)| {
                let mut half =
                    ui.new_child(UiBuilder::new().id_salt(&title).max_rect(half.shrink(10.0)));
                half.label(caption(&half, title));
                half
            },
        );
    let lines: Vec<String> = text.lines().take(600).map(|line| excerpt(line, 600)).collect();
    lines_ui(&mut before, &lines);
    match maze {
        Ok(maze) => result.paint(&after, after.available_rect_before_wrap(), maze, None),
        Err(error) => message_ui(&mut after, tr!(error.sentence()), Theme::of(ui).danger),
    }
}

fn alternatives_ui(ui: &mut Ui, choices: &mut ImportChoices, preview: &ImportPreview) {
    if preview.alternatives.is_empty() {
        return;
    }
    ui.colored_label(Theme::of(ui).warning, tr!("import-which-reading"));
    let size = preview.mazes.as_ref().ok().map(|loaded| loaded.set.shared()[0].size());
    for alternative in &preview.alternatives {
        let mut meanings = preview.legend.0.iter();
        let is_shown = size == Some(alternative.size)
            && meanings
                .any(|meaning| meaning.symbol == alternative.wall && meaning.role == Role::Wall);
        if ui.radio(is_shown, sentence(tr!(alternative))).clicked() {
            *choices = alternative.choices();
        }
    }
    ui.separator();
}

/// Shows what each symbol means, and returns the symbol and its new role if the user changes one.
fn legend_ui(ui: &mut Ui, legend: &Legend) -> Option<(char, Role)> {
    let mut chosen = None;
    Grid::new("legend").spacing([14.0, 6.0]).show(ui, |ui| {
        for meaning in &legend.0 {
            let name = tr!(symbol_name(meaning.symbol));
            let label = RichText::new(&name);
            let is_word = name.chars().count() > 1;
            ui.label(if is_word { label } else { label.monospace().size(15.0) });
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
    chosen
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
