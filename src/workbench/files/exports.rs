//! Making an export in the background, since a large set takes seconds.

use std::path::PathBuf;
use std::sync::Arc;

use crate::cancel::Watch;
use crate::editor::{Document, Entry, MazeId, to_set};
use crate::export::{Export, ExportError, Exported};
use crate::workbench::job::{Job, Waker};

/// An export, with the mazes as they were when the user asked for it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ExportJob {
    /// Any `only` stands for the maze on show.
    pub export: Export,
    pub entries: Arc<[Entry]>,
    pub current: usize,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Destination {
    File(PathBuf),
    Clipboard,
}

impl ExportJob {
    pub fn new(export: Export, document: &Document) -> Self {
        Self { export, entries: document.entries().into(), current: document.current() }
    }

    /// The export with `only` filled in.
    pub fn resolved(&self) -> Export {
        Export { only: self.lone_maze().and(Some(self.current)), ..self.export.clone() }
    }

    /// `None` if the whole set is exported.
    pub fn lone_maze(&self) -> Option<MazeId> {
        let is_of_one = self.export.only.is_some() || self.export.format.is_image();
        is_of_one.then(|| self.entries[self.current].id)
    }

    /// Only makes the bytes, so that no file changes without the workbench knowing.
    pub fn spawn(&self, waker: &Waker) -> Job<Result<Exported, ExportError>> {
        let (export, entries) = (self.resolved(), Arc::clone(&self.entries));
        Job::spawn(waker, move |job| {
            let watch =
                Watch { cancel: &job.cancel, on_progress: &|share| job.set_progress(share) };
            Ok(export.write(&to_set(&entries), watch))
        })
    }
}
