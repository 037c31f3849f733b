//! Making an export in the background, since a large set takes seconds.

use std::path::PathBuf;
use std::sync::Arc;

use super::origin::DocumentFile;
use crate::cancel::Progress;
use crate::editor::{DocumentId, Editor, Entry, MazeId, to_set};
use crate::export::{Export, ExportError, Exported};
use crate::workbench::{Job, Waker};

/// An export, with the mazes as they were when the user asked for it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ExportJob {
    /// Any `only` stands for the selected mazes.
    pub export: Export,
    pub entries: Arc<[Entry]>,
    pub selected: Vec<usize>,
    current: usize,
    document: DocumentId,
    document_file: Option<PathBuf>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Destination {
    File(PathBuf),
    Clipboard,
}

impl ExportJob {
    pub(super) fn new(export: Export, editor: &Editor, origin: Option<&DocumentFile>) -> Self {
        let (document, selected) = (editor.document(), editor.selected_mazes());
        let (entries, current) = (document.entries().into(), document.current());
        let document_file = origin.map(|origin| origin.path.clone());
        Self { export, entries, selected, current, document: document.id(), document_file }
    }

    /// Whether it may replace the file that `last` made: only if both are of the same maze or set,
    /// in a document of the same name.
    pub fn is_repeat_of(&self, last: &Self) -> bool {
        (self.document, &self.document_file, self.chosen_ids())
            == (last.document, &last.document_file, last.chosen_ids())
    }

    /// The export with `only` filled in.
    pub fn resolved(&self) -> Export {
        let only = if self.export.format.is_image() {
            Some(vec![self.current])
        } else {
            self.export.only.as_ref().map(|_| self.selected.clone())
        };
        Export { only, ..self.export.clone() }
    }

    /// `None` if the whole set is exported.
    fn chosen_ids(&self) -> Option<Vec<MazeId>> {
        Some(self.resolved().only?.into_iter().map(|index| self.entries[index].id).collect())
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
