//! Every way in which mazes come into the window.

use std::path::{Path, PathBuf};

use super::{Action, Closing, Intent, Purpose, act, announce, notice_missing_file, show_error};
use crate::editor::examples::{self, EXAMPLES};
use crate::editor::{Document, Opened, Origin, Orphan};
use crate::format::{Extras, disk};
use crate::maze::Maze;
use crate::ui::App;
use crate::ui::dialogs::{Dialog, Question};
use crate::words::{count, sentence};

/// Opens the named file or else the last one, and offers any lost work.
pub fn start(app: &mut App, file: Option<PathBuf>) {
    if let Some(path) = file {
        open(app, &path);
    } else if let Some(path) =
        app.settings.recent_files.first().cloned().filter(|path| path.is_file())
    {
        match Origin::open(&path) {
            Ok(opened) => install_opened(app, opened),
            Err(error) => app.toasts.push(format!("The last file could not be reopened: {error}.")),
        }
    }
    offer_recovered(app);
}

pub fn proceed(app: &mut App, intent: Intent) {
    match intent {
        Intent::New => install(app, Document::new(Maze::room().into()), None),
        Intent::Choose => act(app, Action::Pick(Purpose::Open)),
        Intent::Open(paths) => {
            if paths.first().is_some_and(|first| open(app, first)) {
                import(app, &paths[1..]);
            }
        }
        Intent::Example(index) => {
            let one = index
                .and_then(|index| EXAMPLES.get(index))
                .map(|maze| Document::new(maze.clone().into()));
            install(app, one.unwrap_or_else(examples::tour), None);
        }
        Intent::Quit => app.files.closing = Closing::Agreed,
    }
}

pub fn take_dropped(app: &mut App, paths: Vec<PathBuf>) {
    act(app, Action::Guard(Intent::Open(paths)));
}

pub fn import(app: &mut App, paths: &[PathBuf]) {
    for path in paths {
        match disk::load(path) {
            Ok(loaded) => app.editor.import("Import", loaded),
            Err(error) => show_error(app, "This file cannot be imported", error),
        }
    }
}

pub fn paste(app: &mut App, text: &str) {
    if app.play.is_some() {
        return;
    }
    app.canvas.let_go(&mut app.editor);
    app.editor.release();
    if let Some(pos) = app.canvas.hovered_cell() {
        app.editor.drag_to(pos);
    }
    match app.editor.paste(text) {
        Ok(()) => {}
        Err(error) if error.line().is_some() => {
            show_error(app, "The clipboard cannot be pasted", sentence(error))
        }
        Err(error) => app.toasts.push(format!("The clipboard cannot be pasted: {error}.")),
    }
}

/// Reloads a file that something else has changed, or asks if that would lose edits.
pub fn notice_outside_change(app: &mut App) {
    notice_missing_file(app);
    let Some(origin) = &app.files.origin else { return };
    let Some(change) =
        origin.change_on_disk().filter(|&change| Some(change) != app.files.known_change)
    else {
        return;
    };
    app.files.known_change = Some(change);
    app.editor.settle();
    if !app.editor.document().is_modified() {
        return reload(app);
    }
    let text = "You have edits here too. Reloading replaces them, though Undo brings them back.";
    let question = Question::new(format!("{} has changed on disk", app.files.name()), text)
        .answer("Reload", Action::Reload)
        .answer("Keep Mine", Action::Nothing);
    app.dialogs.push(Dialog::Question(question));
}

pub fn reload(app: &mut App) {
    match app.files.origin.as_ref().map(|origin| Origin::open(&origin.path)) {
        Some(Ok(Opened { loaded, origin })) => {
            app.play = None;
            app.editor.reload(&loaded.set);
            app.toasts.push(format!("Reloaded {}, which had changed on disk.", origin.file_name()));
            announce(app, loaded.warnings);
            (app.files.origin, app.files.known_change) = (Some(origin), None);
        }
        Some(Err(error)) => {
            show_error(app, "The file has changed on disk, and cannot be read", error)
        }
        None => {}
    }
}

pub fn restore(app: &mut App) {
    if let Some(orphan) = app.files.orphan.take() {
        let origin = orphan.origin.clone();
        let document = app.files.recovery.adopt(orphan);
        install(app, document, origin);
    }
}

pub fn discard_recovered(app: &mut App) {
    match app.files.orphan.take().map(Orphan::discard) {
        Some(Err(error)) => show_error(app, "The recovered work cannot be deleted", error),
        _ => offer_recovered(app),
    }
}

fn offer_recovered(app: &mut App) {
    let mut problems = Vec::new();
    app.files.orphan = Orphan::find(app.files.recovery.folder(), &mut problems);
    app.toasts.extend(problems);
    if let Some(orphan) = &app.files.orphan {
        let name = orphan.origin.as_ref().map_or_else(
            || "an untitled set".to_owned(),
            |origin| origin.path.display().to_string(),
        );
        let text = format!(
            "The editor ended with unsaved changes to {name} ({}).",
            count(orphan.set.len(), "maze")
        );
        let question = Question::new("Restore your unsaved work?", text)
            .answer("Restore", Action::Restore)
            .answer("Discard", Action::DiscardRecovered)
            .answer("Not Now", Action::LeaveRecovered);
        app.dialogs.push(Dialog::Question(question));
    }
}

/// Returns whether it opened; if not, the open document stays.
fn open(app: &mut App, path: &Path) -> bool {
    Origin::open(path)
        .map(|opened| install_opened(app, opened))
        .map_err(|error| show_error(app, "This file cannot be opened", error))
        .is_ok()
}

fn install_opened(app: &mut App, Opened { loaded, origin }: Opened) {
    app.settings.remember_file(&origin.path);
    install(app, Document::new(loaded.set), Some(origin));
    announce(app, loaded.warnings);
    if loaded.extras == Some(Extras::Comments) {
        app.toasts.push("Saving will not keep this file's comments. Notes are kept.".into());
    }
}

fn install(app: &mut App, document: Document, origin: Option<Origin>) {
    app.editor.open(document);
    (app.files.origin, app.files.known_change, app.files.last_export) = (origin, None, None);
    (app.play, app.lens.replay) = (None, None);
    app.trial.stop();
    app.canvas.reset();
}
