//! What an export is asked for, and what comes of it.

use std::num::NonZeroUsize;

use crate::cancel::{Cancelled, Watch};
use crate::format::WriteError;
use crate::format::judge::refuse_drafts;
use crate::maze::{Maze, MazeSet, Score, judge};
use crate::solve::best_score;
use crate::words::list;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ExportOptions {
    /// The index of the one maze to export. Without it, images show the first, and the rest take all.
    pub only: Option<usize>,
    pub cases_per_file: NonZeroUsize,
    /// Whether images show the best route, and a booklet has answers.
    pub solution: bool,
    /// Of a page, a booklet or a Kattis problem.
    pub title: String,
    pub per_page: PerPage,
    pub paper: Paper,
    pub layout: Layout,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, clap::ValueEnum)]
pub enum PerPage {
    #[value(name = "1")]
    One,
    #[default]
    #[value(name = "2")]
    Two,
    #[value(name = "4")]
    Four,
    #[value(name = "6")]
    Six,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, clap::ValueEnum)]
pub enum Paper {
    #[default]
    A4,
    Letter,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, clap::ValueEnum)]
pub enum Layout {
    /// 1.in, 1.out, 2.in and so on, as Luogu and HUSTOJ take them
    #[default]
    Flat,
    /// The same, with the limits in config.yaml
    Hydro,
    /// A problem package, with a statement, a validator and a solution
    Kattis,
}

impl Default for ExportOptions {
    fn default() -> Self {
        Self {
            only: None,
            cases_per_file: const { NonZeroUsize::new(judge::MAX_CASES).unwrap() },
            solution: false,
            title: "Jewel mazes".to_owned(),
            per_page: PerPage::default(),
            paper: Paper::default(),
            layout: Layout::default(),
        }
    }
}

pub struct Exported {
    pub bytes: Vec<u8>,
    pub warnings: Vec<String>,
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
    Cancelled(#[from] Cancelled),
}

/// The mazes that can be handed to players.
pub struct Pack<'a> {
    pub puzzles: Vec<Puzzle<'a>>,
    pub warnings: Vec<String>,
}

#[derive(Clone, Copy)]
pub struct Puzzle<'a> {
    pub maze: &'a Maze,
    pub best: Score,
}

impl ExportOptions {
    /// The mazes to export, with their places in the set.
    pub(super) fn chosen<'a>(
        &self,
        set: &'a MazeSet,
    ) -> impl Iterator<Item = (usize, &'a Maze)> + Clone + use<'a> {
        let only = self.only;
        set.iter().enumerate().filter(move |&(index, _)| only.is_none_or(|only| only == index))
    }

    pub(super) fn complete<'a>(&self, set: &'a MazeSet) -> Result<Vec<&'a Maze>, WriteError> {
        refuse_drafts(self.chosen(set))?;
        Ok(self.chosen(set).map(|(_, maze)| maze).collect())
    }

    pub fn pack<'a>(&self, set: &'a MazeSet, watch: Watch) -> Result<Pack<'a>, ExportError> {
        const MOST_NAMED: usize = 5;

        let (mut puzzles, mut left_out) = (Vec::new(), Vec::new());
        for (index, maze) in self.chosen(set) {
            watch.cancel.check()?;
            match best_score(maze) {
                Some(best) => puzzles.push(Puzzle { maze, best }),
                None if maze.missing().is_some() => {
                    left_out.push(format!("\"{}\" (a draft)", maze.title(index)))
                }
                None => left_out.push(format!("\"{}\" (impossible)", maze.title(index))),
            }
        }
        if puzzles.is_empty() {
            return Err(WriteError::NothingToPlay.into());
        }
        if left_out.len() > MOST_NAMED {
            let more = left_out.drain(MOST_NAMED..).count();
            left_out.push(format!("{more} more"));
        }
        let warning = (!left_out.is_empty()).then(|| format!("left out {}", list(left_out)));
        let bare = puzzles.iter().position(|puzzle| puzzle.maze.grid().jewels().is_empty());
        let bare = bare.map(|index| format!("puzzle {} has no jewels to collect", index + 1));
        Ok(Pack { puzzles, warnings: warning.into_iter().chain(bare).collect() })
    }
}
