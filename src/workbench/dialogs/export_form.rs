//! The Export dialog's settings and preview.

use std::sync::Arc;

use resvg::tiny_skia::Pixmap;

use super::Afterwards;
use crate::cancel::Progress;
use crate::export::{Audience, Export, ExportError, ExportFormat, ExportWarning, PagePreview};
use crate::maze::{MazeSet, SetDetails};
use crate::workbench::Waker;
use crate::workbench::files::{Destination, ExportRequest, FileFlow, PathPurpose};
use crate::workbench::jobs::{Derived, RunOn};

pub struct ExportForm {
    pub request: ExportRequest,
    pub view: PreviewView,
    pub preview: Derived<(Export, Arc<SetDetails>, PreviewView), Result<Preview, ExportError>>,
}

#[derive(Clone, Debug)]
pub enum ExportAction {
    /// Brings back the options that were last chosen for this format.
    ChooseFormat(ExportFormat),
    SetOptions(Export),
    /// Edits the set's details in the form. They are copied to the document when the user exports.
    SetDetails(SetDetails),
    SetView(PreviewView),
    ToFile,
    ToClipboard,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct PreviewView {
    /// The width and height, in pixels, that are available for the preview image.
    pub pixels: [u32; 2],
    /// The index of the booklet page, or of the playable page's puzzle, to preview.
    pub page: usize,
}

pub struct Preview {
    pub content: PreviewContent,
    pub pages: usize,
    pub warnings: Vec<ExportWarning>,
}

pub enum PreviewContent {
    Lines(Vec<String>),
    Image(Pixmap),
}

impl ExportForm {
    pub fn new(request: ExportRequest, waker: &Waker) -> Self {
        Self { request, view: PreviewView::default(), preview: Derived::new(waker) }
    }

    pub(super) fn apply(&mut self, action: ExportAction, flow: &mut FileFlow) -> Afterwards {
        match action {
            ExportAction::ChooseFormat(format) => {
                self.view.page = 0;
                self.preview.forget();
                let only = self.request.export.only.take();
                self.request.export = Export { only, ..flow.settings.export(format) };
            }
            ExportAction::SetOptions(export) => {
                flow.settings.remember_export(&export);
                self.request.export = export;
            }
            ExportAction::SetDetails(details) => self.request.details = details.into(),
            ExportAction::SetView(view) => self.view = view,
            ExportAction::ToFile => {
                flow.editor.set_details(SetDetails::clone(&self.request.details));
                flow.ask_for_path(PathPurpose::Export(self.request.clone()));
                return Afterwards::Closes;
            }
            ExportAction::ToClipboard => {
                flow.editor.set_details(SetDetails::clone(&self.request.details));
                flow.export(self.request.clone(), Destination::Clipboard);
                return Afterwards::Closes;
            }
        }
        Afterwards::StaysOpen
    }

    pub(super) fn follow(&mut self) {
        /// The most cells that can be written or solved within one frame.
        const CELLS_IN_FRAME: usize = 100_000;
        let export = self.request.resolved();
        let request = self.request.clone();
        let is_text = export.format.is_for(Audience::Judge);
        let view = if is_text { PreviewView::default() } else { self.view };
        let cells: usize = request.entries.iter().map(|entry| entry.puzzle.size().cells()).sum();
        let run_on = RunOn::in_frame_if(cells <= CELLS_IN_FRAME && is_text);
        self.preview.follow(
            &(export.clone(), Arc::clone(&request.details), view),
            run_on,
            move |job| match Preview::new(
                &request.to_set(),
                &export,
                view,
                Progress::silent(&job.cancel),
            ) {
                Err(ExportError::Cancelled(cancelled)) => Err(cancelled),
                preview => Ok(preview),
            },
        );
    }
}

impl Preview {
    fn new(
        set: &MazeSet,
        export: &Export,
        view: PreviewView,
        progress: Progress,
    ) -> Result<Self, ExportError> {
        if export.format.is_for(Audience::Players) {
            let PagePreview { pixels, pages, warnings } =
                export.preview(set, view.page, view.pixels, progress)?;
            return Ok(Self { content: PreviewContent::Image(pixels), pages, warnings });
        }
        let text: String = if export.format == ExportFormat::Tests {
            let files = export.test_files(set, progress)?;
            files
                .iter()
                .flat_map(|file| ["──── ", &file.name, " ────\n", &file.text, "\n"])
                .collect()
        } else {
            String::from_utf8_lossy(&export.write(set, progress)?.bytes).into_owned()
        };
        let content = PreviewContent::Lines(text.lines().map(str::to_owned).collect());
        Ok(Self { content, pages: 1, warnings: export.warnings(set) })
    }
}
