//! Making the bytes of an export.

use super::booklet::Booklet;
use super::package::{self, answers};
use super::sheet::sheet;
use super::{Export, ExportError, ExportFormat, ExportWarning, Exported, page, png};
use crate::cancel::Progress;
use crate::format::{WriteError, ron_within_limit, write_judge_input};
use crate::maze::{MazeSet, judge};

impl Export {
    pub fn write(&self, set: &MazeSet, watch: Progress) -> Result<Exported, ExportError> {
        let first = self.chosen(set).next().map_or(0, |(index, _)| index);
        let sheet = || sheet(&set.shared()[first], first, self.solution);
        let mut exported = match self.format {
            ExportFormat::Ron => {
                let chosen = MazeSet::new(self.chosen(set).map(|(_, maze)| maze.clone()));
                ron_within_limit(&chosen.map_err(WriteError::encoding)?)?.into()
            }
            ExportFormat::JudgeInput => write_judge_input(self.complete(set)?)?.into(),
            ExportFormat::JudgeOutput => answers(&self.complete(set)?, watch)?.into(),
            ExportFormat::Tests => package::zip(&self.test_files(set, watch)?)?,
            ExportFormat::Page => page::write(self.pack(set, watch)?, &self.title, watch)?,
            ExportFormat::Booklet => self.booklet(set, watch)?.into_pdf(watch)?,
            ExportFormat::Svg => sheet().into(),
            ExportFormat::Png => png::from_svg(&sheet())?,
        };
        exported.warnings.extend(self.warnings(set));
        Ok(exported)
    }

    pub fn booklet<'a>(
        &self,
        set: &'a MazeSet,
        watch: Progress,
    ) -> Result<Booklet<'a>, ExportError> {
        Ok(Booklet::new(self.pack(set, watch)?, self))
    }

    /// What an image leaves out, or what the judge would object to.
    pub fn warnings(&self, set: &MazeSet) -> Vec<ExportWarning> {
        let (mazes, is_zip) = (self.chosen(set).count(), self.format == ExportFormat::Tests);
        let mut warnings = Vec::new();
        if self.format.is_image() && mazes > 1 {
            warnings.push(ExportWarning::FirstMazeOnly(mazes));
        } else if self.format.is_for_judge() {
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
