//! Exports, which are made in the background since a large set takes seconds.

use std::num::NonZeroUsize;
use std::path::PathBuf;

use eframe::egui::Context;

use super::{Action, Purpose, announce};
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
pub struct Order {
    request: ExportRequest,
    /// `None` is the clipboard.
    path: Option<PathBuf>,
    /// The index of the maze, if it was of only one.
    only: Option<usize>,
}

pub struct Outcome {
    order: Order,
    /// What was exported, or why nothing was.
    result: Result<Vec<u8>, String>,
    warnings: Vec<String>,
}

impl super::Files {
    /// Not if that would put one maze in the file that was made for another.
    pub fn can_repeat_export(&self, document: &Document) -> bool {
        let is_same = |order: &Order| {
            order.path.is_none() || order.only.is_none_or(|only| only == document.current())
        };
        self.last_export.as_ref().is_some_and(is_same)
    }

    pub fn last_request(&self) -> Option<ExportRequest> {
        self.last_export.as_ref().map(|order| order.request)
    }
}

pub fn repeat_export(app: &mut App) {
    app.editor.settle();
    if let Some(Order { request, path, .. }) = app.files.last_export.clone() {
        export(app, request, path);
    }
}

/// To `path`, or else to the clipboard.
pub fn export(app: &mut App, request: ExportRequest, path: Option<PathBuf>) {
    if app.files.export.is_some() {
        return app
            .toasts
            .push("The last export is still being made. Try again when it is done.".into());
    }
    let (set, options) =
        (app.editor.document().set().clone(), request.options(app.editor.document()));
    let order = app.files.last_export.insert(Order { request, path, only: options.only }).clone();
    app.files.export = Some(Job::spawn(&app.waker, move |job| {
        let result = request.export.bytes(&set, &options).map_err(sentence).and_then(|bytes| {
            if let Some(path) = &order.path {
                disk::write(path, &bytes).map_err(sentence)?;
            }
            Ok(bytes)
        });
        job.publish(Outcome { order, result, warnings: request.export.warnings(&set, &options) });
    }));
}

pub fn keep_up(ctx: &Context, app: &mut App) {
    const MOST_WARNINGS: usize = 2;

    let finished = app.files.export.take_if(|job| job.is_finished()).and_then(|job| job.take());
    let Some(Outcome { order, result, mut warnings }) = finished else { return };
    ctx.request_repaint();
    let news = match (result, order.path) {
        (Err(cause), _) => {
            let question = Question::new("Nothing was exported", cause + ".")
                .answer("Export Elsewhere…", Action::Pick(Purpose::Export(order.request)))
                .answer("Cancel", Action::Nothing);
            return app.dialogs.push(Dialog::Question(question));
        }
        (Ok(text), None) => {
            ctx.copy_text(String::from_utf8_lossy(&text).into_owned());
            "copied to the clipboard".to_owned()
        }
        (Ok(_), Some(path)) => {
            if let Some(origin) = app.files.origin.as_mut().filter(|origin| origin.path == path) {
                origin.accept_change();
            }
            format!("exported {}", path.display())
        }
    };
    let more = warnings.drain(MOST_WARNINGS.min(warnings.len())..).count();
    let more =
        (more > 0).then(|| format!("the export dialog lists {}", count(more, "more warning")));
    announce(app, std::iter::once(news).chain(warnings).chain(more));
}
