//! Writing the document to its own file.

use std::path::Path;

use super::{Action, Intent, Purpose, act};
use crate::editor::Origin;
use crate::ui::App;
use crate::ui::dialogs::{Dialog, Question};
use crate::words::sentence;

pub fn save(app: &mut App, then: Option<Intent>) {
    let Some(origin) = app.files.origin.clone().filter(|origin| origin.is_ron) else {
        return act(app, Action::Pick(Purpose::Save { then }));
    };
    if origin.change_on_disk().is_none() {
        return write(app, &origin.path, then);
    }
    if !app.editor.document().is_modified() && Origin::open(&origin.path).is_ok() {
        return act(app, Action::Reload);
    }
    let text = "Something else has written to it since it was opened. Saving over it would lose those changes.";
    let question = Question::new(format!("{} has changed on disk", origin.file_name()), text)
        .answer("Save As…", Action::Pick(Purpose::Save { then: then.clone() }))
        .answer("Overwrite", Action::Use(Purpose::Save { then }, vec![origin.path]))
        .answer("Reload", Action::Reload)
        .answer("Cancel", Action::Nothing);
    app.dialogs.push(Dialog::Question(question));
}

pub fn write(app: &mut App, path: &Path, then: Option<Intent>) {
    match Origin::save(path, app.editor.document().set()) {
        Ok(origin) => {
            app.editor.mark_saved();
            app.settings.remember_file(&origin.path);
            app.toasts.push(format!("Saved {}.", origin.file_name()));
            (app.files.origin, app.files.known_change) = (Some(origin), None);
            act(app, then.map_or(Action::Nothing, Action::Proceed));
        }
        Err(error) => {
            let question = Question::new("Your work was not saved", sentence(error) + ".")
                .answer("Save As…", Action::Pick(Purpose::Save { then }))
                .answer("Cancel", Action::Nothing);
            app.dialogs.push(Dialog::Question(question));
        }
    }
}
