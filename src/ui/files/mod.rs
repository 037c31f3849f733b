//! Opening, saving and closing, with every question asked before anything could be lost.

mod exporting;
mod opening;
mod picker;
mod saving;

use std::path::PathBuf;

use eframe::egui::{Context, ViewportCommand};

pub use exporting::{ExportRequest, export, repeat_export};
pub use opening::{paste, start, take_dropped};
pub use picker::{Picked, Picker, watch_for_missing_dialogs};

use super::dialogs::{Dialog, PathPrompt, Question};
use super::{App, Environment};
use crate::editor::{Document, Fingerprint, Job, Origin, Orphan, Recovery, Waker};
use crate::format::Export;
use crate::words::sentence;

/// Something that would replace the open document.
#[derive(Clone, Debug)]
pub enum Intent {
    New,
    /// Open whichever file the user goes on to choose.
    Choose,
    /// Opens the first, and adds the mazes of the others.
    Open(Vec<PathBuf>),
    Example(Option<usize>),
    Quit,
}

/// What a path is wanted for.
#[derive(Clone, Debug)]
pub enum Purpose {
    Open,
    Import,
    Program,
    Save { then: Option<Intent> },
    Export(ExportRequest),
}

/// One move in a flow. Each answer to a question is one of these.
#[derive(Clone, Debug)]
pub enum Action {
    Nothing,
    /// Asks about unsaved work, then proceeds.
    Guard(Intent),
    Proceed(Intent),
    Save {
        then: Option<Intent>,
    },
    Pick(Purpose),
    /// Any overwrite has been agreed to.
    Use(Purpose, Vec<PathBuf>),
    Reload,
    Restore,
    DiscardRecovered,
    LeaveRecovered,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Closing {
    No,
    Agreed,
    Sent,
}

pub struct Files {
    origin: Option<Origin>,
    /// A change on disk that the user has been told of, and is not told of again on every focus.
    known_change: Option<Fingerprint>,
    /// Set on focus, and acted on once no dialog is in the way.
    should_check_disk: bool,
    recovery: Recovery,
    orphan: Option<Orphan>,
    last_export: Option<exporting::Order>,
    export: Option<Job<exporting::Outcome>>,
    native_dialogs: bool,
    closing: Closing,
    title: String,
}

impl Files {
    pub fn new(environment: &Environment, waker: &Waker) -> Self {
        Self {
            origin: None,
            known_change: None,
            should_check_disk: false,
            recovery: Recovery::new(environment.data_folder.join("recovery"), waker),
            orphan: None,
            last_export: None,
            export: None,
            native_dialogs: environment.native_dialogs,
            closing: Closing::No,
            title: String::new(),
        }
    }

    pub fn check_disk_soon(&mut self) {
        self.should_check_disk = true;
    }

    fn name(&self) -> String {
        self.origin.as_ref().map_or_else(|| "Untitled".to_owned(), Origin::file_name)
    }

    /// Finishes what is being written. Unsaved work stays recoverable unless the user let it go.
    pub fn close(&mut self, document: &Document) {
        if let Some(export) = self.export.take() {
            export.stop();
        }
        if self.closing == Closing::No {
            self.recovery.track(document, self.origin.as_ref());
            self.recovery.flush();
        } else {
            self.recovery.discard();
        }
    }
}

pub fn act(app: &mut App, action: Action) {
    app.editor.settle();
    (app.waker)();
    let is_unsaved = matches!(action, Action::Guard(_)) && has_unsaved_work(app);
    match action {
        Action::Nothing => {}
        Action::Guard(intent) if is_unsaved => {
            let question = Question::new(
                format!("Save the changes to {}?", app.files.name()),
                "They will be lost if you do not.",
            )
            .answer("Save", Action::Save { then: Some(intent.clone()) })
            .answer("Don't Save", Action::Proceed(intent))
            .answer("Cancel", Action::Nothing);
            app.dialogs.push(Dialog::Question(question));
        }
        Action::Guard(intent) | Action::Proceed(intent) => opening::proceed(app, intent),
        Action::Save { then } => saving::save(app, then),
        Action::Pick(purpose) => {
            let suggested = suggested_path(app, &purpose);
            app.dialogs.push(if app.files.native_dialogs {
                Dialog::Picking(Picker::open(purpose, suggested, &app.waker))
            } else {
                Dialog::Path(PathPrompt::new(purpose, &suggested))
            });
        }
        Action::Use(purpose, paths) => match (purpose, paths.first().cloned()) {
            (_, None) => {}
            (Purpose::Open, _) => opening::proceed(app, Intent::Open(paths)),
            (Purpose::Import, _) => opening::import(app, &paths),
            (Purpose::Program, Some(path)) => {
                app.settings.solution.program = path.display().to_string()
            }
            (Purpose::Save { then }, Some(path)) => saving::write(app, &path, then),
            (Purpose::Export(request), Some(path)) => export(app, request, Some(path)),
        },
        Action::Reload => opening::reload(app),
        Action::Restore => opening::restore(app),
        Action::DiscardRecovered => opening::discard_recovered(app),
        Action::LeaveRecovered => app.files.orphan = None,
    }
}

/// Goes on with paths that the user has chosen. The system's dialog confirms an overwrite, but
/// adds no extension; so whoever adds one, or has no such dialog, must ask.
pub fn take_paths(
    app: &mut App,
    purpose: Purpose,
    mut paths: Vec<PathBuf>,
    mut overwrite_agreed: bool,
) {
    if let Some((export, path)) = purpose.writes().zip(paths.first_mut()) {
        if Export::for_path(path) != Some(export) && !path.is_dir() {
            path.add_extension(export.extension());
            overwrite_agreed = false;
        }
        if !overwrite_agreed && path.is_file() {
            let question =
                Question::new("Replace this file?", format!("{} already exists.", path.display()))
                    .answer("Replace", Action::Use(purpose.clone(), paths))
                    .answer("Choose Another…", Action::Pick(purpose))
                    .answer("Cancel", Action::Nothing);
            return app.dialogs.push(Dialog::Question(question));
        }
    }
    act(app, Action::Use(purpose, paths));
}

impl Purpose {
    pub fn verb(&self) -> &'static str {
        match self {
            Self::Open => "Open",
            Self::Import => "Import",
            Self::Program => "Choose",
            Self::Save { .. } => "Save",
            Self::Export(_) => "Export",
        }
    }

    fn writes(&self) -> Option<Export> {
        match self {
            Self::Open | Self::Import | Self::Program => None,
            Self::Save { .. } => Some(Export::Ron),
            Self::Export(request) => Some(request.export),
        }
    }
}

/// A document whose file has gone is the only copy, edited or not.
fn notice_missing_file(app: &mut App) {
    let has_gone = app.files.origin.as_ref().is_some_and(|origin| !origin.path.exists());
    if has_gone && !app.editor.document().is_modified() {
        app.editor.mark_unsaved();
        app.toasts.push(format!("{} is no longer on disk. Save to keep it.", app.files.name()));
    }
}

fn has_unsaved_work(app: &mut App) -> bool {
    notice_missing_file(app);
    app.editor.document().is_modified()
}

/// Beside the document: a file to write, or the folder to look in.
fn suggested_path(app: &App, purpose: &Purpose) -> PathBuf {
    let own = app.files.origin.as_ref().map(|origin| &origin.path);
    let near = own
        .or(app.settings.recent_files.first())
        .and_then(|path| path.parent())
        .filter(|folder| folder.is_dir());
    let folder = near.map_or_else(|| std::env::current_dir().unwrap_or_default(), PathBuf::from);
    let Some(export) = purpose.writes() else { return folder.join("") };
    let stem = own.and_then(|path| path.file_stem()).unwrap_or("maze".as_ref());
    let path = folder.join(stem).with_added_extension(export.extension());
    // An export should not offer to replace the very file that is open.
    if export != Export::Ron && Some(&path) == own {
        path.with_extension(format!("export.{}", export.extension()))
    } else {
        path
    }
}

fn show_error(app: &mut App, title: &str, error: impl std::fmt::Display) {
    app.dialogs.push(Dialog::Question(
        Question::new(title, error.to_string()).answer("OK", Action::Nothing),
    ));
}

fn announce(app: &mut App, messages: impl IntoIterator<Item = String>) {
    app.toasts.extend(messages.into_iter().map(|message| sentence(message) + "."));
}

/// Holds the window open until the user has decided about unsaved work.
pub fn guard_closing(ctx: &Context, app: &mut App) {
    if !ctx.input(|input| input.viewport().close_requested()) || app.files.closing != Closing::No {
        return;
    }
    app.editor.settle();
    if has_unsaved_work(app) {
        ctx.send_viewport_cmd(ViewportCommand::CancelClose);
        ctx.send_viewport_cmd(ViewportCommand::Minimized(false));
        app.dialogs.clear();
        act(app, Action::Guard(Intent::Quit));
    }
}

/// Once a frame: the recovery file, finished exports and the window's title.
pub fn keep_up(ctx: &Context, app: &mut App) {
    exporting::keep_up(ctx, app);
    if app.dialogs.is_empty() && std::mem::take(&mut app.files.should_check_disk) {
        opening::notice_outside_change(app);
        ctx.request_repaint();
    }
    let (files, document) = (&mut app.files, app.editor.document());
    app.toasts.extend(files.recovery.track(document, files.origin.as_ref()));
    let title =
        format!("{}{} - jewelmaze", files.name(), if document.is_modified() { "*" } else { "" });
    if title != files.title {
        files.title.clone_from(&title);
        ctx.send_viewport_cmd(ViewportCommand::Title(title));
    }
    if files.closing == Closing::Agreed {
        files.closing = Closing::Sent;
        ctx.send_viewport_cmd(ViewportCommand::Close);
    }
}
