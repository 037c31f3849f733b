//! The Export dialog's settings and preview.

use std::sync::Arc;

use resvg::tiny_skia::Pixmap;

use crate::cancel::Progress;
use crate::export::{Audience, Export, ExportError, ExportFormat, ExportWarning, PagePreview};
use crate::maze::{MazeSet, SetDetails};
use crate::workbench::Waker;
use crate::workbench::files::ExportJob;
use crate::workbench::jobs::{Derived, RunOn};

pub struct ExportForm {
    pub job: ExportJob,
    pub view: PreviewView,
    pub preview: Derived<(Export, Arc<SetDetails>, PreviewView), Result<Preview, ExportError>>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct PreviewView {
    /// The width and height that a picture has room for.
    pub pixels: [u32; 2],
    /// Of a booklet's pages, or a playable page's puzzles.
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
    pub fn new(job: ExportJob, waker: &Waker) -> Self {
        Self { job, view: PreviewView::default(), preview: Derived::new(waker) }
    }

    pub(super) fn change_format(&mut self, export: Export) {
        self.view.page = 0;
        self.preview.forget();
        self.job.export = export;
    }

    pub(super) fn follow(&mut self) {
        /// More cells than this take longer than a frame to write or solve.
        const CELLS_IN_FRAME: usize = 100_000;
        let (export, source) = (self.job.resolved(), self.job.clone());
        let is_text = export.format.is_for(Audience::Judge);
        let view = if is_text { PreviewView::default() } else { self.view };
        let cells: usize = source.entries.iter().map(|entry| entry.puzzle.size().cells()).sum();
        let effort = RunOn::in_frame_if(cells <= CELLS_IN_FRAME && is_text);
        self.preview.follow(
            &(export.clone(), Arc::clone(&source.details), view),
            effort,
            move |job| match Preview::new(
                &source.to_set(),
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
        watch: Progress,
    ) -> Result<Self, ExportError> {
        if export.format.is_for(Audience::Players) {
            let PagePreview { pixels, pages, warnings } =
                export.preview(set, view.page, view.pixels, watch)?;
            return Ok(Self { content: PreviewContent::Image(pixels), pages, warnings });
        }
        let text: String = if export.format == ExportFormat::Tests {
            let files = export.test_files(set, watch)?;
            files.iter().flat_map(|it| ["──── ", &it.name, " ────\n", &it.text, "\n"]).collect()
        } else {
            String::from_utf8_lossy(&export.write(set, watch)?.bytes).into_owned()
        };
        let content = PreviewContent::Lines(text.lines().map(str::to_owned).collect());
        Ok(Self { content, pages: 1, warnings: export.warnings(set) })
    }
}
