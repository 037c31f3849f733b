//! An export's format and options, and its result.

use std::num::NonZeroUsize;

use clap::ValueEnum;
use serde::{Deserialize, Serialize};

use super::{ExportFormat, ExportWarning};
use crate::cancel::Cancelled;
use crate::format::judge::refuse_drafts;
use crate::format::{DraftError, WriteError};
use crate::maze::{Maze, MazeSet, judge};
use crate::words::{Message, ToMessage, msg};

/// The format and options of an export. The settings file keeps one `Export` for each format,
/// without the choice of mazes.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
#[expect(clippy::struct_excessive_bools, reason = "each is a tick box or a flag of its own")]
pub struct Export {
    pub format: ExportFormat,
    /// The indices of the mazes to export, in order, or `None` for all. An image shows only the
    /// first.
    #[serde(skip)]
    pub only: Option<Vec<usize>>,
    pub cases_per_file: NonZeroUsize,
    /// Whether images show the best route, and a booklet has answers.
    pub solution: bool,
    /// Whether a booklet is only the answer key. This is not remembered, so that a later export or
    /// Print cannot hand the answers to a class.
    #[serde(skip)]
    pub answers_only: bool,
    /// Whether an image leaves out the title, the intro and the key.
    #[serde(skip)]
    pub is_card_alone: bool,
    pub cover: bool,
    pub per_page: PerPage,
    pub paper: Paper,
    pub layout: Layout,
    /// The time limit for each test file. Only layouts that state limits use it.
    pub time_limit_ms: u32,
    pub memory_limit_mb: u32,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, ValueEnum, Serialize, Deserialize)]
pub enum PerPage {
    #[value(name = "1")]
    One = 1,
    #[default]
    #[value(name = "2")]
    Two = 2,
    #[value(name = "4")]
    Four = 4,
    #[value(name = "6")]
    Six = 6,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, ValueEnum, Serialize, Deserialize)]
pub enum Paper {
    #[default]
    A4,
    Letter,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, ValueEnum, Serialize, Deserialize)]
pub enum Layout {
    /// 1.in, 1.out, 2.in and so on, as Luogu and HUSTOJ take them
    #[default]
    Flat,
    /// The same, with the limits in config.yaml
    Hydro,
    /// A problem package, with a statement, a validator and a solution
    Kattis,
}

impl Layout {
    /// Returns the layout's default memory limit. The Kattis layout's is higher, because
    /// `DOMjudge`, which imports Kattis packages, cannot run Java within HDU's limit.
    pub fn usual_memory_mb(self) -> u32 {
        match self {
            Self::Flat | Self::Hydro => judge::MEMORY_LIMIT_MB,
            Self::Kattis => 256,
        }
    }
}

#[derive(Clone, Debug)]
pub struct Exported {
    pub bytes: Vec<u8>,
    pub warnings: Vec<ExportWarning>,
}

impl From<String> for Exported {
    fn from(text: String) -> Self {
        Self { bytes: text.into(), warnings: Vec::new() }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum ExportError {
    #[error(transparent)]
    Write(#[from] WriteError),
    #[error(transparent)]
    Draft(#[from] DraftError),
    #[error(transparent)]
    Cancelled(#[from] Cancelled),
}

impl ToMessage for ExportError {
    fn message(&self) -> Message {
        match self {
            Self::Write(error) => error.message(),
            Self::Draft(error) => error.message(),
            Self::Cancelled(_) => msg!("cancelled"),
        }
    }
}

impl Default for Export {
    fn default() -> Self {
        Self::new(ExportFormat::JudgeInput)
    }
}

impl Export {
    pub const USUAL_CASES_PER_FILE: NonZeroUsize = NonZeroUsize::new(judge::MAX_CASES).unwrap();

    /// Creates an export of the whole set, with the default options.
    pub fn new(format: ExportFormat) -> Self {
        Self {
            format,
            only: None,
            cases_per_file: Self::USUAL_CASES_PER_FILE,
            solution: false,
            answers_only: false,
            is_card_alone: false,
            cover: false,
            per_page: PerPage::default(),
            paper: Paper::default(),
            layout: Layout::default(),
            time_limit_ms: judge::TIME_LIMIT_MS,
            memory_limit_mb: judge::MEMORY_LIMIT_MB,
        }
    }

    /// Sets the layout. The memory limit changes to the new layout's default, unless the user has
    /// changed the limit.
    pub fn set_layout(&mut self, layout: Layout) {
        if self.memory_limit_mb == self.layout.usual_memory_mb() {
            self.memory_limit_mb = layout.usual_memory_mb();
        }
        self.layout = layout;
    }

    pub fn states_limits(&self) -> bool {
        self.format == ExportFormat::Tests && self.layout != Layout::Flat
    }

    /// Returns the mazes to export, with their indices in the set.
    pub fn chosen<'a>(
        &self,
        set: &'a MazeSet,
    ) -> impl Iterator<Item = (usize, &'a Maze)> + Clone + use<'a> {
        let indices = self.only.clone().unwrap_or_else(|| (0..set.len()).collect());
        indices.into_iter().filter_map(|index| Some((index, set.get(index)?)))
    }

    pub(super) fn complete<'a>(&self, set: &'a MazeSet) -> Result<Vec<&'a Maze>, DraftError> {
        refuse_drafts(self.chosen(set))?;
        Ok(self.chosen(set).map(|(_, maze)| maze).collect())
    }
}
