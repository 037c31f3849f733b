//! An export that is still being chosen, with exactly what it would hold.

use std::sync::Arc;

use resvg::tiny_skia::Pixmap;
use resvg::usvg::Size;

use crate::cancel::{Cancel, Cancelled};
use crate::editor::{Document, to_set};
use crate::format::{Export, ExportError, ExportOptions, WriteError, rasterize};
use crate::maze::MazeSet;
use crate::workbench::derived::{Derived, Effort, Unready};
use crate::workbench::files::ExportRequest;
use crate::workbench::{Settings, Waker};

pub struct ExportForm {
    pub request: ExportRequest,
    /// The width and height that a picture has room for.
    pub preview_pixels: [u32; 2],
    preview: Derived<PreviewKey, Result<Preview, WriteError>>,
    previewed: Option<PreviewKey>,
}

#[derive(Clone, Copy, PartialEq)]
struct PreviewKey {
    request: ExportRequest,
    pixels: [u32; 2],
}

pub struct Preview {
    pub content: PreviewContent,
    pub warnings: Vec<String>,
}

pub enum PreviewContent {
    Lines(Vec<String>),
    Image(Pixmap),
}

impl ExportForm {
    pub fn new(last: Option<ExportRequest>, settings: &Settings, waker: &Waker) -> Self {
        let request = last.unwrap_or(ExportRequest {
            export: Export::JudgeInput,
            whole_set: true,
            cases_per_file: settings.cases_per_file,
            solution: false,
        });
        Self { request, preview_pixels: [1, 1], preview: Derived::new(waker), previewed: None }
    }

    pub fn preview(&self) -> Result<&Arc<Result<Preview, WriteError>>, Unready> {
        self.preview.get()
    }

    pub(in crate::workbench) fn follow(&mut self, document: &Document) {
        /// More cells than this take longer than a frame to write or solve.
        const CELLS_IN_FRAME: usize = 100_000;

        let request = self.request;
        let pixels = if request.export.is_image() { self.preview_pixels } else { [1, 1] };
        let key = PreviewKey { request, pixels };
        // A large set is worth copying only for work that is about to begin.
        let is_new = self.previewed.replace(key) != Some(key);
        let entries = if is_new { document.entries().to_vec() } else { Vec::new() };
        let cells: usize = entries.iter().map(|entry| entry.maze.size().cells()).sum();
        let effort = Effort::in_frame_if(cells <= CELLS_IN_FRAME && !request.export.is_image());
        let options = request.options(document.current());
        self.preview.follow(&key, effort, move |job| {
            match Preview::new(&to_set(&entries), request.export, &options, pixels, &job.cancel) {
                Ok(preview) => Ok(Ok(preview)),
                Err(ExportError::Write(error)) => Ok(Err(error)),
                Err(ExportError::Cancelled(_)) => Err(Cancelled),
            }
        });
    }
}

impl Preview {
    fn new(
        set: &MazeSet,
        export: Export,
        options: &ExportOptions,
        [width, height]: [u32; 2],
        cancel: &Cancel,
    ) -> Result<Self, ExportError> {
        let text = |export: Export| {
            let bytes = export.bytes(set, options, cancel)?;
            Ok::<_, ExportError>(String::from_utf8_lossy(&bytes).into_owned())
        };
        let lines = |text: String| PreviewContent::Lines(text.lines().map(str::to_owned).collect());
        let content = if export.is_image() {
            let sheet = text(Export::Svg)?;
            cancel.check()?;
            let fit = |size: Size| (width as f32 / size.width()).min(height as f32 / size.height());
            PreviewContent::Image(rasterize(&sheet, fit)?)
        } else if export == Export::Tests {
            let files = options.test_files(set, cancel)?.into_iter();
            lines(
                files
                    .map(|file| ["──── ", &file.name, " ────\n", &file.text, "\n"].concat())
                    .collect(),
            )
        } else {
            lines(text(export)?)
        };
        Ok(Self { content, warnings: export.warnings(set, options) })
    }
}
