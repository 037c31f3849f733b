//! The forms in which mazes leave the program.

use std::path::Path;

use enum_iterator::{Sequence, all};

use super::booklet::Booklet;
use super::package::{self, answers};
use super::{ExportError, ExportOptions, Exported, page, png};
use crate::cancel::Watch;
use crate::format::{MAX_BYTES, WriteError, write_judge_input, write_ron};
use crate::maze::{MazeSet, judge};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Sequence)]
pub enum Export {
    Ron,
    JudgeInput,
    JudgeOutput,
    Tests,
    Page,
    Booklet,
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
    write: fn(&MazeSet, &ExportOptions, Watch) -> Result<Exported, ExportError>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Audience {
    /// It is what Save writes.
    Editor,
    Judge,
    /// The whole set, to be played or solved.
    Players,
    /// A picture of one maze.
    Eye,
}

impl ExportOptions {
    pub fn booklet<'a>(&self, set: &'a MazeSet, watch: Watch) -> Result<Booklet<'a>, ExportError> {
        Ok(Booklet::new(self.pack(set, watch)?, self))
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
                write: |set, options, watch| Ok(answers(&options.complete(set)?, watch)?.into()),
            },
            Self::Tests => ExportSpec {
                label: "Tests (zip)",
                extensions: &["zip"],
                audience: Audience::Judge,
                is_text: false,
                holds_answers: true,
                write: |set, options, watch| package::zip(&options.test_files(set, watch)?),
            },
            Self::Page => ExportSpec {
                label: "Playable page",
                extensions: &["html", "htm"],
                audience: Audience::Players,
                is_text: false,
                holds_answers: false,
                write: |set, options, watch| {
                    page::write(options.pack(set, watch)?, &options.title, watch)
                },
            },
            Self::Booklet => ExportSpec {
                label: "Booklet (PDF)",
                extensions: &["pdf"],
                audience: Audience::Players,
                is_text: false,
                holds_answers: false,
                write: |set, options, watch| options.booklet(set, watch)?.into_pdf(watch),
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

    pub fn write(
        self,
        set: &MazeSet,
        options: &ExportOptions,
        watch: Watch,
    ) -> Result<Exported, ExportError> {
        let mut exported = (self.spec().write)(set, options, watch)?;
        exported.warnings.extend(self.warnings(set, options));
        Ok(exported)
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
        let too_long = if self == Self::Tests { options.zip_warning(set) } else { None };
        too_many.into_iter().chain(too_long).chain(breaches).collect()
    }
}

fn ron(set: &MazeSet, options: &ExportOptions, _: Watch) -> Result<Exported, ExportError> {
    let text = match options.only.and_then(|index| set.get(index)) {
        Some(maze) => write_ron(&maze.clone().into()),
        None => write_ron(set),
    };
    if text.len() > MAX_BYTES {
        return Err(WriteError::TooLarge.into());
    }
    Ok(text.into())
}

fn sheet(set: &MazeSet, options: &ExportOptions) -> String {
    let first = options.chosen(set).next();
    first
        .map(|(index, maze)| super::sheet::sheet(maze, index, options.solution))
        .unwrap_or_default()
}
