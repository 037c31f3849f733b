//! Exports, which are made in the background since a large set takes seconds.

use std::num::NonZeroUsize;
use std::path::PathBuf;

use eframe::egui::Context;

use super::{Action, Purpose, announce, show_error};
use crate::editor::{Document, Job};
use crate::format::{Export, ExportOptions, disk};
use crate::ui::App;
use crate::ui::dialogs::{Dialog, Question};
use crate::words::{count, sentence};

/// An export as the user chose it, to be repeated on whatever the document holds by then.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ExportRequest {
    pub export: Export,
    pub whole_set: bool,
    pub cases_per_file: NonZeroUsize,
    pub solution: bool,
}

impl ExportRequest {
    pub fn options(self, document: &Document) -> ExportOptions {
        let only = (!self.whole_set || self.export.is_image()).then(|| document.current());
        ExportOptions { only, cases_per_file: self.cases_per_file, solution: self.solution }
    }
}

#[derive(Clone)]
pub struct Done {
    pub request: ExportRequest,
    /// `None` is the clipboard.
    path: Option<PathBuf>,
}

pub struct Outcome {
    request: ExportRequest,
    result: Result<Vec<String>, String>,
}

impl super::Files {
    pub fn last_request(&self) -> Option<ExportRequest> {
        self.last_export.as_ref().map(|done| done.request)
    }
}

pub fn repeat_export(app: &mut App, ctx: &Context) {
    app.editor.settle();
    match app.files.last_export.clone() {
        Some(Done { request, path: Some(path) }) => write(app, request, path),
        Some(Done { request, path: None }) => copy_export(app, request, ctx),
        None => {}
    }
}

pub fn copy_export(app: &mut App, request: ExportRequest, ctx: &Context) {
    let (set, options) = (app.editor.document().set(), request.options(app.editor.document()));
    match request.export.bytes(set, &options) {
        Ok(bytes) => {
            ctx.copy_text(String::from_utf8_lossy(&bytes).into_owned());
            announce(
                app,
                with_warnings(
                    "copied to the clipboard".into(),
                    request.export.warnings(set, &options),
                ),
            );
            app.files.last_export = Some(Done { request, path: None });
        }
        Err(error) => show_error(app, "Nothing was copied", sentence(error) + "."),
    }
}

pub fn write(app: &mut App, request: ExportRequest, path: PathBuf) {
    // Two at once could finish in the wrong order.
    app.files.exports.iter_mut().for_each(Job::wait);
    app.files.last_export = Some(Done { request, path: Some(path.clone()) });
    let (set, options) =
        (app.editor.document().set().clone(), request.options(app.editor.document()));
    app.files.exports.push(Job::spawn(&app.waker, move |job| {
        let bytes = request.export.bytes(&set, &options).map_err(sentence);
        let written = bytes.and_then(|bytes| disk::write(&path, &bytes).map_err(sentence));
        let news = || {
            with_warnings(
                format!("exported {}", path.display()),
                request.export.warnings(&set, &options),
            )
        };
        job.publish(Outcome { request, result: written.map(|()| news()) });
    }));
}

fn with_warnings(news: String, mut warnings: Vec<String>) -> Vec<String> {
    const MOST_WARNINGS: usize = 2;

    let more = warnings.drain(MOST_WARNINGS.min(warnings.len())..).count();
    let more =
        (more > 0).then(|| format!("the export dialog lists {}", count(more, "more warning")));
    std::iter::once(news).chain(warnings).chain(more).collect()
}

pub fn keep_up(app: &mut App) {
    let finished: Vec<Outcome> = app
        .files
        .exports
        .extract_if(.., |job| job.is_finished())
        .filter_map(|job| job.take())
        .collect();
    for Outcome { request, result } in finished {
        match result {
            Ok(messages) => announce(app, messages),
            Err(cause) => {
                let question = Question::new("Nothing was exported", cause + ".")
                    .answer("Export Elsewhere…", Action::Pick(Purpose::Export(request)))
                    .answer("Cancel", Action::Nothing);
                app.dialogs.push(Dialog::Question(question));
                (app.waker)();
            }
        }
    }
}
