//! The forms in which mazes leave the program.

use std::io::{Cursor, Write as _};
use std::num::NonZeroUsize;
use std::path::Path;

use serde::{Deserialize, Serialize};

use super::judge::refuse_drafts;
use super::{MAX_BYTES, WriteError, png, svg, write_judge_input, write_judge_output, write_ron};
use crate::maze::{Maze, MazeSet, judge};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Export {
    Ron,
    JudgeInput,
    JudgeOutput,
    Tests,
    Svg,
    Png,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ExportOptions {
    /// The index of the one maze to export. Without it, images show the first, and the rest take all.
    pub only: Option<usize>,
    pub cases_per_file: NonZeroUsize,
    /// Whether images show the best route.
    pub solution: bool,
}

impl Default for ExportOptions {
    fn default() -> Self {
        Self {
            only: None,
            cases_per_file: const { NonZeroUsize::new(judge::MAX_CASES).unwrap() },
            solution: false,
        }
    }
}

/// One file in a zip of tests.
pub struct TestFile {
    pub name: String,
    pub text: String,
}

impl ExportOptions {
    /// The mazes to export, with their places in the set.
    fn chosen<'a>(
        &self,
        set: &'a MazeSet,
    ) -> impl Iterator<Item = (usize, &'a Maze)> + Clone + use<'a> {
        let only = self.only;
        set.iter().enumerate().filter(move |&(index, _)| only.is_none_or(|only| only == index))
    }

    fn complete<'a>(&self, set: &'a MazeSet) -> Result<Vec<&'a Maze>, WriteError> {
        refuse_drafts(self.chosen(set))?;
        Ok(self.chosen(set).map(|(_, maze)| maze).collect())
    }

    /// `1.in`, `1.out`, `2.in` and so on.
    pub fn test_files(&self, set: &MazeSet) -> Result<Vec<TestFile>, WriteError> {
        let mut files = Vec::new();
        for (number, cases) in (1..).zip(self.complete(set)?.chunks(self.cases_per_file.get())) {
            files.push(TestFile {
                name: format!("{number}.in"),
                text: write_judge_input(cases.iter().copied())?,
            });
            files.push(TestFile {
                name: format!("{number}.out"),
                text: write_judge_output(cases.iter().copied())?,
            });
        }
        Ok(files)
    }
}

impl Export {
    pub fn for_path(path: &Path) -> Option<Self> {
        match path.extension()?.to_str()?.to_ascii_lowercase().as_str() {
            "ron" => Some(Self::Ron),
            "in" | "txt" => Some(Self::JudgeInput),
            "out" | "ans" => Some(Self::JudgeOutput),
            "zip" => Some(Self::Tests),
            "svg" => Some(Self::Svg),
            "png" => Some(Self::Png),
            _ => None,
        }
    }

    pub fn extension(self) -> &'static str {
        match self {
            Self::Ron => "ron",
            Self::JudgeInput => "in",
            Self::JudgeOutput => "out",
            Self::Tests => "zip",
            Self::Svg => "svg",
            Self::Png => "png",
        }
    }

    pub fn label(self) -> &'static str {
        match self {
            Self::Ron => "Maze set",
            Self::JudgeInput => "Judge input",
            Self::JudgeOutput => "Expected output",
            Self::Tests => "Tests (zip)",
            Self::Svg => "SVG",
            Self::Png => "PNG",
        }
    }

    pub fn is_image(self) -> bool {
        matches!(self, Self::Svg | Self::Png)
    }

    pub fn bytes(self, set: &MazeSet, options: &ExportOptions) -> Result<Vec<u8>, WriteError> {
        let sheet = || {
            options
                .chosen(set)
                .next()
                .map(|(index, maze)| svg::sheet(maze, index, options.solution))
                .unwrap_or_default()
        };
        Ok(match self {
            Self::Ron => {
                let one = options
                    .only
                    .and_then(|index| set.get(index))
                    .map(|maze| MazeSet::from(maze.clone()));
                let text = write_ron(one.as_ref().unwrap_or(set));
                if text.len() > MAX_BYTES {
                    return Err(WriteError::TooLarge);
                }
                text.into_bytes()
            }
            Self::JudgeInput => write_judge_input(options.complete(set)?)?.into_bytes(),
            Self::JudgeOutput => write_judge_output(options.complete(set)?)?.into_bytes(),
            Self::Tests => zipped(&options.test_files(set)?).map_err(WriteError::encoding)?,
            Self::Svg => sheet().into_bytes(),
            Self::Png => png::from_svg(&sheet())?,
        })
    }

    /// What the judge would object to in this export, a line for each.
    pub fn warnings(self, set: &MazeSet, options: &ExportOptions) -> Vec<String> {
        let mazes = options.chosen(set).count();
        let cases = match self {
            Self::JudgeInput | Self::JudgeOutput => mazes,
            Self::Tests => mazes.min(options.cases_per_file.get()),
            Self::Ron | Self::Svg | Self::Png => return Vec::new(),
        };
        let too_many = (cases > judge::MAX_CASES).then(|| {
            format!("there are {cases} cases in one file; the judge allows {}", judge::MAX_CASES)
        });
        let breaches = options.chosen(set).flat_map(|(index, maze)| {
            judge::breaches(maze)
                .into_iter()
                .map(move |breach| format!("{}: {breach}", maze.reference(index)))
        });
        too_many.into_iter().chain(breaches).collect()
    }
}

/// Flat and with nothing else in it, as Luogu demands; Hydro and HUSTOJ take the same.
fn zipped(files: &[TestFile]) -> zip::result::ZipResult<Vec<u8>> {
    let mut archive = zip::ZipWriter::new(Cursor::new(Vec::new()));
    for file in files {
        archive.start_file(file.name.as_str(), zip::write::SimpleFileOptions::default())?;
        archive.write_all(file.text.as_bytes())?;
    }
    Ok(archive.finish()?.into_inner())
}
