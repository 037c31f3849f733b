//! Making the bytes of an export.

use resvg::tiny_skia::Pixmap;

use super::handout::{Booklet, Pack, Sheet, Wording, page};
use super::package::{self, answers};
use super::paint::{Typesetter, rasterize};
use super::{Audience, Export, ExportError, ExportFormat, ExportWarning, Exported};
use crate::cancel::Progress;
use crate::format::{WriteError, ron_within_limit, write_judge_input};
use crate::maze::{MazeSet, judge};
use crate::picture::Drawing;

/// A rendered preview of one page of a handout.
pub struct PagePreview {
    pub pixels: Pixmap,
    pub pages: usize,
    pub warnings: Vec<ExportWarning>,
}

impl Export {
    pub fn write(&self, set: &MazeSet, progress: Progress) -> Result<Exported, ExportError> {
        let mut exported = match self.format {
            ExportFormat::Ron => {
                let chosen = MazeSet::new(self.chosen(set).map(|(_, maze)| maze.clone()));
                ron_within_limit(
                    &chosen.map_err(WriteError::encoding)?.with_details(set.details.clone()),
                )?
                .into()
            }
            ExportFormat::JudgeInput => write_judge_input(self.complete(set)?)?.into(),
            ExportFormat::JudgeOutput => answers(&self.complete(set)?, progress)?.into(),
            ExportFormat::Tests => package::zip(&self.test_files(set, progress)?)?,
            ExportFormat::Page => page::write(self.pack(set, progress)?, progress)?,
            ExportFormat::Booklet => {
                Booklet::new(self.pack(set, progress)?, self, progress)?.into_pdf(progress)?
            }
            ExportFormat::Svg => self.sheet(set).into_svg(),
            ExportFormat::Png => self.sheet(set).into_png()?,
        };
        exported.warnings.extend(self.warnings(set));
        Ok(exported)
    }

    /// Draws a booklet's page, a web page's puzzle or a sheet, at the largest size that fits
    /// `pixels`.
    pub fn preview(
        &self,
        set: &MazeSet,
        page: usize,
        pixels: [u32; 2],
        progress: Progress,
    ) -> Result<PagePreview, ExportError> {
        let render =
            |drawing: &Drawing, mut typesetter: Typesetter, pages, mut warnings: Vec<_>| {
                progress.cancel.check()?;
                let [width, height] = pixels.map(|side| side.max(1) as f32);
                let pixels = rasterize(
                    drawing,
                    (width / drawing.size.x).min(height / drawing.size.y),
                    &mut typesetter,
                )?;
                // Missing letters matter only for PNG and PDF, since a browser has its own fonts.
                if matches!(self.format, ExportFormat::Png | ExportFormat::Booklet) {
                    warnings.extend(typesetter.warning());
                }
                Ok(PagePreview { pixels, pages, warnings })
            };
        match self.format {
            ExportFormat::Booklet => {
                let mut booklet = Booklet::new(self.pack(set, progress)?, self, progress)?;
                let pages = booklet.page_count();
                render(
                    &booklet.draw_page(page.min(pages - 1)),
                    booklet.typesetter,
                    pages,
                    booklet.warnings,
                )
            }
            ExportFormat::Page => {
                let Pack { puzzles, wording, warnings } = self.pack(set, progress)?;
                let index = page.min(puzzles.len() - 1);
                let sheet = Sheet::new(puzzles[index].maze, index, wording, self);
                render(&sheet.drawing, sheet.typesetter, puzzles.len(), warnings)
            }
            _ => {
                let sheet = self.sheet(set);
                render(&sheet.drawing, sheet.typesetter, 1, sheet.warnings)
            }
        }
    }

    fn sheet(&self, set: &MazeSet) -> Sheet {
        let first = self.chosen(set).next().map_or(0, |(index, _)| index);
        Sheet::new(&set.shared()[first], first, Wording(&set.details), self)
    }

    /// Returns warnings about mazes that an image leaves out, or that the judge would object to.
    pub fn warnings(&self, set: &MazeSet) -> Vec<ExportWarning> {
        let mazes = self.chosen(set).count();
        let is_zip = self.format == ExportFormat::Tests;
        let mut warnings = Vec::new();
        if self.format.spec().is_image && mazes > 1 {
            warnings.push(ExportWarning::FirstMazeOnly(mazes));
        } else if self.format.is_for(Audience::Judge) {
            let cases = if is_zip { mazes.min(self.cases_per_file.get()) } else { mazes };
            if cases > judge::MAX_CASES {
                warnings.push(ExportWarning::TooManyCases(cases));
            }
            warnings.extend(if is_zip { self.zip_warning(set) } else { None });
            for (index, maze) in self.chosen(set) {
                let warning =
                    |breach| ExportWarning::Breach { maze: maze.reference(index), breach };
                warnings.extend(judge::breaches(maze).into_iter().map(warning));
            }
        }
        warnings
    }
}
