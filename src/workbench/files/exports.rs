//! Making an export in the background, since a large set takes seconds.

use std::path::PathBuf;
use std::sync::Arc;

use super::origin::DocumentFile;
use crate::cancel::Progress;
use crate::editor::{DocumentId, Editor, Entry, MazeId, to_set};
use crate::export::{Audience, Export, ExportError, Exported};
use crate::maze::{MazeSet, SetDetails};
use crate::words::Language;
use crate::workbench::{Job, Waker};

/// An export, with the mazes as they were when the user asked for it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ExportRequest {
    /// The export options. If `only` is `Some`, its content is ignored and it means the selected
    /// mazes.
    pub export: Export,
    pub entries: Arc<[Entry]>,
    pub details: Arc<SetDetails>,
    pub selected: Vec<usize>,
    window_language: Language,
    current: usize,
    document: DocumentId,
    document_file: Option<PathBuf>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Destination {
    File(PathBuf),
    Clipboard,
    /// A temporary file, which the system's PDF viewer opens.
    Viewer,
}

impl ExportRequest {
    pub(super) fn new(
        export: Export,
        editor: &Editor,
        origin: Option<&DocumentFile>,
        window_language: Language,
    ) -> Self {
        let document = editor.document();
        Self {
            export,
            entries: document.entries().into(),
            details: document.details().clone().into(),
            selected: editor.selected_mazes(),
            window_language,
            current: document.current(),
            document: document.id(),
            document_file: origin.map(|origin| origin.path.clone()),
        }
    }
    /// Returns the set to export. A handout for a set with no language uses the window's language.
    pub fn to_set(&self) -> MazeSet {
        let mut details = SetDetails::clone(&self.details);
        if self.export.format.is_for(Audience::Players) {
            details.language.get_or_insert(self.window_language.into());
        }
        to_set(&self.entries).with_details(details)
    }

    /// Returns whether this export may overwrite the file that `last` wrote. Both must export the
    /// same mazes from the same document, and the document's path must be unchanged.
    pub fn is_repeat_of(&self, last: &Self) -> bool {
        (self.document, &self.document_file, self.chosen_ids())
            == (last.document, &last.document_file, last.chosen_ids())
    }

    /// Returns the export options with `only` set to the indices of the mazes to export.
    pub fn resolved(&self) -> Export {
        let only = if self.export.format.spec().is_image {
            Some(vec![self.current])
        } else {
            self.export.only.as_ref().map(|_| self.selected.clone())
        };
        Export { only, ..self.export.clone() }
    }

    /// Returns the ids of the exported mazes, or `None` if the whole set is exported.
    fn chosen_ids(&self) -> Option<Vec<MazeId>> {
        Some(self.resolved().only?.into_iter().map(|index| self.entries[index].id).collect())
    }

    /// Starts a job that produces the export's bytes. The job writes no file, so that no file
    /// changes without the workbench knowing.
    pub fn spawn(&self, waker: &Waker) -> Job<Result<Exported, ExportError>> {
        let request = self.clone();
        Job::spawn(waker, move |job| {
            let progress =
                Progress { cancel: &job.cancel, on_progress: &|share| job.set_progress(share) };
            Ok(request.resolved().write(&request.to_set(), progress))
        })
    }
}
