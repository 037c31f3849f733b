//! The forms in which mazes leave the program.

use std::io::{Cursor, Write as _};
use std::num::NonZeroUsize;
use std::path::Path;

use enum_iterator::{Sequence, all};

use super::judge::{output_for, refuse_drafts};
use super::{MAX_BYTES, WriteError, png, svg, write_judge_input, write_ron};
use crate::cancel::{Cancel, Cancelled};
use crate::maze::{Maze, MazeSet, judge};
use crate::solve::best_score;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Sequence)]
pub enum Export {
    Ron,
    JudgeInput,
    JudgeOutput,
    Tests,
    Svg,
    Png,
}

/// All that there is to say about a format.
pub struct ExportSpec {
    pub label: &'static str,
    /// The first is the one that is given to a name that has none.
    pub extensions: &'static [&'static str],
    pub audience: Audience,
    /// Whether it can go to the clipboard.
    pub is_text: bool,
    /// Whether it holds best scores, so that made-up budgets and values would make it wrong.
    pub holds_answers: bool,
    write: fn(&MazeSet, &ExportOptions, &Cancel) -> Result<Vec<u8>, ExportError>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Audience {
    /// It is what Save writes.
    Editor,
    Judge,
    /// A picture of one maze.
    Eye,
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum ExportError {
    #[error(transparent)]
    Write(#[from] WriteError),
    #[error(transparent)]
    Cancelled(#[from] Cancelled),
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
    pub fn test_files(&self, set: &MazeSet, cancel: &Cancel) -> Result<Vec<TestFile>, ExportError> {
        let mut files = Vec::new();
        for (number, cases) in (1..).zip(self.complete(set)?.chunks(self.cases_per_file.get())) {
            files.push(TestFile {
                name: format!("{number}.in"),
                text: write_judge_input(cases.iter().copied())?,
            });
            files.push(TestFile { name: format!("{number}.out"), text: answers(cases, cancel)? });
        }
        Ok(files)
    }
}

impl Export {
    pub fn spec(self) -> ExportSpec {
        match self {
            Self::Ron => ExportSpec {
                label: "Maze set",
                extensions: &["ron"],
                audience: Audience::Editor,
                is_text: true,
                holds_answers: false,
                write: ron,
            },
            Self::JudgeInput => ExportSpec {
                label: "Judge input",
                extensions: &["in", "txt"],
                audience: Audience::Judge,
                is_text: true,
                holds_answers: false,
                write: |set, options, _| Ok(write_judge_input(options.complete(set)?)?.into()),
            },
            Self::JudgeOutput => ExportSpec {
                label: "Expected output",
                extensions: &["out", "ans"],
                audience: Audience::Judge,
                is_text: true,
                holds_answers: true,
                write: |set, options, cancel| Ok(answers(&options.complete(set)?, cancel)?.into()),
            },
            Self::Tests => ExportSpec {
                label: "Tests (zip)",
                extensions: &["zip"],
                audience: Audience::Judge,
                is_text: false,
                holds_answers: true,
                write: tests,
            },
            Self::Svg => ExportSpec {
                label: "SVG",
                extensions: &["svg"],
                audience: Audience::Eye,
                is_text: true,
                holds_answers: false,
                write: |set, options, _| Ok(sheet(set, options).into()),
            },
            Self::Png => ExportSpec {
                label: "PNG",
                extensions: &["png"],
                audience: Audience::Eye,
                is_text: false,
                holds_answers: false,
                write: |set, options, _| Ok(png::from_svg(&sheet(set, options))?),
            },
        }
    }

    pub fn for_path(path: &Path) -> Option<Self> {
        let extension = path.extension()?.to_str()?.to_ascii_lowercase();
        all::<Self>().find(|export| export.spec().extensions.contains(&extension.as_str()))
    }

    pub fn extension(self) -> &'static str {
        self.spec().extensions[0]
    }

    pub fn is_image(self) -> bool {
        self.spec().audience == Audience::Eye
    }

    pub fn bytes(
        self,
        set: &MazeSet,
        options: &ExportOptions,
        cancel: &Cancel,
    ) -> Result<Vec<u8>, ExportError> {
        (self.spec().write)(set, options, cancel)
    }

    /// What this export leaves out, or what the judge would object to in it, a line for each.
    pub fn warnings(self, set: &MazeSet, options: &ExportOptions) -> Vec<String> {
        let mazes = options.chosen(set).count();
        if self.is_image() && mazes > 1 {
            return vec![format!(
                "an image holds one maze, so this is the first of {mazes}; choose another with --maze"
            )];
        }
        if self.spec().audience != Audience::Judge {
            return Vec::new();
        }
        let cases =
            if self == Self::Tests { mazes.min(options.cases_per_file.get()) } else { mazes };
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

fn ron(set: &MazeSet, options: &ExportOptions, _: &Cancel) -> Result<Vec<u8>, ExportError> {
    let text = match options.only.and_then(|index| set.get(index)) {
        Some(maze) => write_ron(&maze.clone().into()),
        None => write_ron(set),
    };
    if text.len() > MAX_BYTES {
        return Err(WriteError::TooLarge.into());
    }
    Ok(text.into())
}

fn answers(mazes: &[&Maze], cancel: &Cancel) -> Result<String, Cancelled> {
    let scores = mazes.iter().map(|maze| cancel.check().map(|()| best_score(maze)));
    Ok(output_for(scores.collect::<Result<Vec<_>, _>>()?))
}

fn tests(set: &MazeSet, options: &ExportOptions, cancel: &Cancel) -> Result<Vec<u8>, ExportError> {
    Ok(zipped(&options.test_files(set, cancel)?).map_err(WriteError::encoding)?)
}

fn sheet(set: &MazeSet, options: &ExportOptions) -> String {
    let first = options.chosen(set).next();
    first.map(|(index, maze)| svg::sheet(maze, index, options.solution)).unwrap_or_default()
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
