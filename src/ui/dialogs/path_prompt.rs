//! Getting a path: by the system's dialog, or typed where there is none.

use std::path::{Path, PathBuf};

use eframe::egui::{Key, Ui};

use super::{Dialog, Fate, answers_ui, pressed};
use crate::ui::App;
use crate::ui::files::{self, Picked, Picker, Purpose};
use crate::ui::widgets::text_field_ui;

pub struct PathPrompt {
    purpose: Purpose,
    text: String,
    has_had_focus: bool,
}

impl PathPrompt {
    pub fn new(purpose: Purpose, suggested: &Path) -> Self {
        Self { purpose, text: suggested.display().to_string(), has_had_focus: false }
    }

    pub(super) fn ui(&mut self, ui: &mut Ui, app: &mut App) -> Fate {
        ui.heading(format!("{} a file", self.purpose.verb()));
        ui.weak("Type the file's path.");
        let field = text_field_ui(ui, "Path", "", &mut self.text, ui.available_width());
        self.has_had_focus |= field.has_focus();
        if !self.has_had_focus {
            field.request_focus();
        }
        let path = typed_path(&self.text);
        let entered = field.lost_focus() && path.is_some() && pressed(ui, Key::Enter);
        let answer = answers_ui(ui, &[self.purpose.verb(), "Cancel"], path.is_some());
        if entered || answer == Some(0) {
            files::take_paths(app, self.purpose.clone(), Vec::from_iter(path), false);
        }
        Fate::close_if(entered || answer.is_some())
    }
}

fn typed_path(text: &str) -> Option<PathBuf> {
    let text = Some(text.trim().trim_matches('"')).filter(|text| !text.is_empty())?;
    Some(
        text.strip_prefix("~/")
            .zip(dirs::home_dir())
            .map_or_else(|| text.into(), |(rest, home)| home.join(rest)),
    )
}

/// Some systems' dialogs are not modal. This one is, so the document cannot change meanwhile.
pub(super) fn waiting_ui(ui: &mut Ui, app: &mut App, picker: &Picker) -> Fate {
    ui.heading(format!("{} a file", picker.purpose.verb()));
    ui.weak("Choose it in the system's file dialog.");
    let type_it = || Dialog::Path(PathPrompt::new(picker.purpose.clone(), &picker.suggested));
    match (answers_ui(ui, &["Type the Path Instead", "Cancel"], true), picker.picked()) {
        (_, Some(Picked::Paths(paths))) => {
            files::take_paths(app, picker.purpose.clone(), paths, true)
        }
        (Some(0), _) | (_, Some(Picked::NoDialog)) => app.dialogs.push(type_it()),
        (Some(_), _) => {}
        (None, None) => return Fate::Stay,
    }
    Fate::Close
}
