//! An export that is still being chosen, with exactly what it would hold.

use std::sync::Arc;

use resvg::tiny_skia::Pixmap;
use resvg::usvg::Size;

use crate::cancel::{Cancelled, Watch};
use crate::editor::{Document, to_set};
use crate::export::{Audience, Export, ExportError, ExportOptions, rasterize};
use crate::format::WriteError;
use crate::maze::MazeSet;
use crate::workbench::derived::{Derived, Effort, Unready};
use crate::workbench::files::ExportRequest;
use crate::workbench::{Settings, Waker};

pub struct ExportForm {
    pub request: ExportRequest,
    pub view: PreviewView,
    preview: Derived<PreviewKey, Result<Preview, WriteError>>,
    previewed: Option<PreviewKey>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct PreviewView {
    /// The width and height that a picture has room for.
    pub pixels: [u32; 2],
    /// Of a booklet's pages, or a playable page's puzzles.
    pub page: usize,
}

#[derive(Clone, PartialEq)]
struct PreviewKey {
    request: ExportRequest,
    view: PreviewView,
}

pub struct Preview {
    pub content: PreviewContent,
    pub pages: usize,
    pub warnings: Vec<String>,
}

pub enum PreviewContent {
    Lines(Vec<String>),
    Image(Pixmap),
}

impl ExportForm {
    pub fn new(last: Option<ExportRequest>, settings: &Settings, waker: &Waker) -> Self {
        let options =
            ExportOptions { cases_per_file: settings.cases_per_file, ..ExportOptions::default() };
        let request =
            last.unwrap_or(ExportRequest { export: Export::JudgeInput, whole_set: true, options });
        Self {
            request,
            view: PreviewView::default(),
            preview: Derived::new(waker),
            previewed: None,
        }
    }

    /// That of the last choices, while the next is being made, so that typing does not flicker.
    pub fn preview(&self) -> Result<&Arc<Result<Preview, WriteError>>, Unready> {
        match (self.preview.get(), self.preview.newest()) {
            (Err(Unready::Working), Some(outdated)) => Ok(outdated),
            (preview, _) => preview,
        }
    }

    pub(in crate::workbench) fn set_request(&mut self, request: ExportRequest) {
        if request.export != self.request.export {
            self.view.page = 0;
            self.preview.forget();
        }
        self.request = request;
    }

    pub(in crate::workbench) fn follow(&mut self, document: &Document) {
        /// More cells than this take longer than a frame to write or solve.
        const CELLS_IN_FRAME: usize = 100_000;

        let export = self.request.export;
        let is_text = export.spec().audience == Audience::Judge;
        let view = if is_text { PreviewView::default() } else { self.view };
        let key = PreviewKey { request: self.request.clone(), view };
        // A large set is worth copying only for work that is about to begin.
        let is_new = self.previewed.replace(key.clone()).as_ref() != Some(&key);
        let entries = if is_new { document.entries().to_vec() } else { Vec::new() };
        let cells: usize = entries.iter().map(|entry| entry.maze.size().cells()).sum();
        let options = self.request.options(document.current());
        self.preview.follow(
            &key,
            Effort::in_frame_if(cells <= CELLS_IN_FRAME && is_text),
            move |job| match Preview::new(
                &to_set(&entries),
                export,
                &options,
                view,
                Watch::silent(&job.cancel),
            ) {
                Ok(preview) => Ok(Ok(preview)),
                Err(ExportError::Write(error)) => Ok(Err(error)),
                Err(ExportError::Cancelled(_)) => Err(Cancelled),
            },
        );
    }
}

impl Preview {
    fn new(
        set: &MazeSet,
        export: Export,
        options: &ExportOptions,
        view: PreviewView,
        watch: Watch,
    ) -> Result<Self, ExportError> {
        let text = |export: Export| {
            Ok::<_, ExportError>(
                String::from_utf8_lossy(&export.write(set, options, watch)?.bytes).into_owned(),
            )
        };
        let lines = |text: String| Self {
            content: PreviewContent::Lines(text.lines().map(str::to_owned).collect()),
            pages: 1,
            warnings: export.warnings(set, options),
        };
        let (svg, pages, mut warnings) = match export {
            Export::Ron | Export::JudgeInput | Export::JudgeOutput => {
                return Ok(lines(text(export)?));
            }
            Export::Tests => {
                let files = options.test_files(set, watch)?.into_iter();
                return Ok(lines(
                    files
                        .map(|file| ["──── ", &file.name, " ────\n", &file.text, "\n"].concat())
                        .collect(),
                ));
            }
            Export::Svg | Export::Png => (text(Export::Svg)?, 1, Vec::new()),
            Export::Booklet => {
                let mut booklet = options.booklet(set, watch)?;
                let pages = booklet.page_count();
                (
                    crate::export::svg::document(&booklet.draw_page(view.page.min(pages - 1)), ""),
                    pages,
                    booklet.warnings,
                )
            }
            Export::Page => {
                let pack = options.pack(set, watch)?;
                let pages = pack.puzzles.len();
                (
                    crate::export::svg::document(
                        &pack.draw_screen(view.page.min(pages - 1), &options.title),
                        "",
                    ),
                    pages,
                    pack.warnings,
                )
            }
        };
        watch.cancel.check()?;
        let [width, height] = view.pixels.map(|side| side.max(1) as f32);
        let raster =
            rasterize(&svg, |size: Size| (width / size.width()).min(height / size.height()))?;
        // A browser has fonts of its own.
        warnings.extend(raster.warning.filter(|_| matches!(export, Export::Png | Export::Booklet)));
        Ok(Self { content: PreviewContent::Image(raster.pixels), pages, warnings })
    }
}
