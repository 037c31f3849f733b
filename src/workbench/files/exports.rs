//! Making an export's bytes, in the background since a large set takes seconds.

use std::path::PathBuf;

use crate::cancel::Watch;
use crate::editor::{Document, MazeId, to_set};
use crate::export::{Export, ExportOptions, Exported};
use crate::workbench::job::{Job, Update, Waker};

/// What the export dialog asks.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ExportRequest {
    pub export: Export,
    pub whole_set: bool,
    /// Its choice of maze is not used.
    pub options: ExportOptions,
}

impl ExportRequest {
    fn is_of_one_maze(&self) -> bool {
        !self.whole_set || self.export.is_image()
    }

    /// `index` is that of "this maze".
    pub fn options(&self, index: usize) -> ExportOptions {
        let only = self.is_of_one_maze().then_some(index);
        ExportOptions { only, ..self.options.clone() }
    }
}

/// A request, tied to the maze that was on show when it was made.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ExportPlan {
    pub request: ExportRequest,
    maze: MazeId,
}

impl ExportPlan {
    pub fn new(request: ExportRequest, document: &Document) -> Self {
        Self { request, maze: document.entry().id }
    }

    /// `None` if it is of one maze, and that has been deleted.
    fn options(&self, document: &Document) -> Option<ExportOptions> {
        let index = if self.request.is_of_one_maze() { document.index_of(self.maze)? } else { 0 };
        Some(self.request.options(index))
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Destination {
    File(PathBuf),
    Clipboard,
}

#[derive(Clone)]
pub struct ExportOrder {
    pub plan: ExportPlan,
    pub destination: Destination,
}

impl ExportOrder {
    /// The same again, unless that would put one maze in the file that was made for another.
    pub fn repeated(&self, document: &Document) -> Option<Self> {
        let plan = ExportPlan::new(self.plan.request.clone(), document);
        let is_tied = plan.request.is_of_one_maze() && self.destination != Destination::Clipboard;
        if is_tied && plan != self.plan {
            return None;
        }
        Some(Self { plan, destination: self.destination.clone() })
    }
}

enum Stage {
    Working(f32),
    Ended(Result<Exported, String>),
}

/// It writes nothing itself, so no file changes behind the back of whoever guards the document.
pub struct ExportJob {
    pub order: ExportOrder,
    /// From 0 to 1.
    pub progress: f32,
    job: Job<Stage>,
}

impl ExportJob {
    pub fn start(order: ExportOrder, document: &Document, waker: &Waker) -> Self {
        let export = order.plan.request.export;
        let (entries, options) = (document.entries().to_vec(), order.plan.options(document));
        let job = Job::spawn(waker, move |job| {
            let Some(options) = options else {
                return Ok(Stage::Ended(Err("its maze has been deleted".into())));
            };
            let watch = Watch {
                cancel: &job.cancel,
                on_progress: &|share| job.publish(Stage::Working(share)),
            };
            let exported = export.write(&to_set(&entries), &options, watch);
            Ok(Stage::Ended(exported.map_err(|error| error.to_string())))
        });
        Self { order, progress: 0.0, job }
    }

    pub fn wait(&mut self) {
        self.job.wait();
    }

    /// The export, or why there is none, once the work has ended.
    pub fn take(&mut self) -> Option<Result<Exported, String>> {
        match self.job.take()? {
            Update::Done(Stage::Ended(result)) => return Some(result),
            Update::Failed(failure) => return Some(Err(failure.to_string())),
            Update::Partial(Stage::Working(share)) => self.progress = share,
            _ => {}
        }
        None
    }
}
