//! Choosing the mazes that can be handed to players.

use super::Wording;
use crate::cancel::Progress;
use crate::export::warning::LeftOut;
use crate::export::{Export, ExportError, ExportWarning};
use crate::format::WriteError;
use crate::maze::{Maze, MazeSet, Score};
use crate::solve::best_score;

pub struct Pack<'a> {
    pub puzzles: Vec<Puzzle<'a>>,
    pub wording: Wording<'a>,
    pub warnings: Vec<ExportWarning>,
}

/// A solvable maze and its best score.
#[derive(Clone, Copy)]
pub struct Puzzle<'a> {
    pub maze: &'a Maze,
    pub best: Score,
}

impl Export {
    /// Collects the chosen mazes that can be played. Drafts and impossible mazes are left out with
    /// a warning.
    pub fn pack<'a>(&self, set: &'a MazeSet, progress: Progress) -> Result<Pack<'a>, ExportError> {
        const MOST_NAMED: usize = 5;
        let mut puzzles = Vec::new();
        let mut left_out = Vec::new();
        for (index, maze) in self.chosen(set) {
            progress.cancel.check()?;
            if let Some(best) = best_score(maze) {
                puzzles.push(Puzzle { maze, best });
            } else {
                let why =
                    if maze.missing().is_some() { LeftOut::Draft } else { LeftOut::Impossible };
                left_out.push(why(maze.title(index)));
            }
        }
        if puzzles.is_empty() {
            return Err(WriteError::NothingToPlay.into());
        }
        if left_out.len() > MOST_NAMED {
            let more = left_out.drain(MOST_NAMED..).count();
            left_out.push(LeftOut::More(more));
        }
        let warning = (!left_out.is_empty()).then_some(ExportWarning::LeftOut(left_out));
        let bare = puzzles.iter().position(|puzzle| puzzle.maze.grid().jewels().is_empty());
        let bare = bare.map(|index| ExportWarning::NoJewels(index + 1));
        Ok(Pack {
            puzzles,
            wording: Wording(&set.details),
            warnings: warning.into_iter().chain(bare).collect(),
        })
    }
}
