//! The Export dialog's settings and preview.

use std::sync::Arc;

use resvg::tiny_skia::Pixmap;

use crate::cancel::Progress;
use crate::editor::to_set;
use crate::export::{Export, ExportError, ExportFormat, ExportWarning, rasterize, svg};
use crate::maze::MazeSet;
use crate::workbench::files::ExportJob;
use crate::workbench::jobs::{Derived, RunOn};
use crate::workbench::{NotReady, Waker};

pub struct ExportForm {
    pub job: ExportJob,
    pub view: PreviewView,
    preview: Derived<(Export, PreviewView), Result<Preview, ExportError>>,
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

    /// That of the last choices, while the next is being made, so that typing does not flicker.
    pub fn preview(&self) -> Result<&Arc<Result<Preview, ExportError>>, NotReady> {
        match (self.preview.get(), self.preview.newest()) {
            (Err(NotReady::Working), Some(outdated)) => Ok(outdated),
            (preview, _) => preview,
        }
    }

    pub(super) fn set_export(&mut self, export: Export) {
        if export.format != self.job.export.format {
            self.view.page = 0;
            self.preview.forget();
        }
        self.job.export = export;
    }

    pub(super) fn follow(&mut self) {
        /// More cells than this take longer than a frame to write or solve.
        const CELLS_IN_FRAME: usize = 100_000;
        let (export, entries) = (self.job.resolved(), Arc::clone(&self.job.entries));
        let is_text = export.format.is_for_judge();
        let view = if is_text { PreviewView::default() } else { self.view };
        let cells: usize = entries.iter().map(|entry| entry.maze.size().cells()).sum();
        let effort = RunOn::in_frame_if(cells <= CELLS_IN_FRAME && is_text);
        self.preview.follow(&(export.clone(), view), effort, move |job| {
            match Preview::new(&to_set(&entries), &export, view, Progress::silent(&job.cancel)) {
                Err(ExportError::Cancelled(cancelled)) => Err(cancelled),
                preview => Ok(preview),
            }
        });
    }
}

impl Preview {
    fn new(
        set: &MazeSet,
        export: &Export,
        view: PreviewView,
        watch: Progress,
    ) -> Result<Self, ExportError> {
        let text = |format| -> Result<String, ExportError> {
            let exported = Export { format, ..export.clone() }.write(set, watch)?;
            Ok(String::from_utf8_lossy(&exported.bytes).into_owned())
        };
        let lines = |text: String| {
            let content = PreviewContent::Lines(text.lines().map(str::to_owned).collect());
            Ok(Self { content, pages: 1, warnings: export.warnings(set) })
        };
        let (svg, pages, mut warnings) = match export.format {
            ExportFormat::Ron | ExportFormat::JudgeInput | ExportFormat::JudgeOutput => {
                return lines(text(export.format)?);
            }
            ExportFormat::Tests => {
                let files = export.test_files(set, watch)?;
                let parts =
                    files.iter().flat_map(|it| ["──── ", &it.name, " ────\n", &it.text, "\n"]);
                return lines(parts.collect());
            }
            ExportFormat::Svg | ExportFormat::Png => (text(ExportFormat::Svg)?, 1, Vec::new()),
            ExportFormat::Booklet => {
                let mut booklet = export.booklet(set, watch)?;
                let pages = booklet.page_count();
                let page = booklet.draw_page(view.page.min(pages - 1));
                (svg::document(&page, ""), pages, booklet.warnings)
            }
            ExportFormat::Page => {
                let pack = export.pack(set, watch)?;
                let pages = pack.puzzles.len();
                let screen = pack.draw_screen(view.page.min(pages - 1), &export.title);
                (svg::document(&screen, ""), pages, pack.warnings)
            }
        };
        watch.cancel.check()?;
        let [width, height] = view.pixels.map(|side| side.max(1) as f32);
        let raster = rasterize(&svg, |size| (width / size.width()).min(height / size.height()))?;
        // A browser has fonts of its own.
        if matches!(export.format, ExportFormat::Png | ExportFormat::Booklet) {
            warnings.extend(raster.warning);
        }
        Ok(Self { content: PreviewContent::Image(raster.pixels), pages, warnings })
    }
}
