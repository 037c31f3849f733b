//! Making an export in the background, since a large set takes seconds.

use std::path::PathBuf;
use std::sync::Arc;

use super::origin::DocumentFile;
use crate::cancel::Progress;
use crate::editor::{Document, DocumentId, Entry, MazeId, to_set};
use crate::export::{Export, ExportError, Exported};
use crate::workbench::{Job, Waker};

/// An export, with the mazes as they were when the user asked for it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ExportJob {
    /// Any `only` stands for the maze on show.
    pub export: Export,
    pub entries: Arc<[Entry]>,
    pub current: usize,
    document: DocumentId,
    document_file: Option<PathBuf>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Destination {
    File(PathBuf),
    Clipboard,
}

impl ExportJob {
    pub(super) fn new(export: Export, document: &Document, origin: Option<&DocumentFile>) -> Self {
        let (entries, current) = (document.entries().into(), document.current());
        let document_file = origin.map(|origin| origin.path.clone());
        Self { export, entries, current, document: document.id(), document_file }
    }

    /// Whether it may replace the file that `last` made: only if both are of the same maze or set,
    /// in a document of the same name.
    pub fn is_repeat_of(&self, last: &Self) -> bool {
        (self.document, &self.document_file, self.lone_maze())
            == (last.document, &last.document_file, last.lone_maze())
    }

    /// The export with `only` filled in.
    pub fn resolved(&self) -> Export {
        Export { only: self.lone_maze().and(Some(self.current)), ..self.export.clone() }
    }

    /// `None` if the whole set is exported.
    fn lone_maze(&self) -> Option<MazeId> {
        let is_of_one = self.export.only.is_some() || self.export.format.is_image();
        is_of_one.then(|| self.entries[self.current].id)
    }

    /// Only makes the bytes, so that no file changes without the workbench knowing.
    pub fn spawn(&self, waker: &Waker) -> Job<Result<Exported, ExportError>> {
        let (export, entries) = (self.resolved(), Arc::clone(&self.entries));
        Job::spawn(waker, move |job| {
            let watch =
                Progress { cancel: &job.cancel, on_progress: &|share| job.set_progress(share) };
            Ok(export.write(&to_set(&entries), watch))
        })
    }
}
