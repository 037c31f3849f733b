//! Solving one maze from scratch.

use super::{Legs, Outcome, Scores, Survey, Tours};
use crate::cancel::{Cancel, Cancelled};
use crate::maze::{Maze, Score};

/// Finds the best route, or the reason that there is none.
pub fn solve(maze: &Maze) -> Outcome {
    Survey::of(maze.grid()).outcome(maze)
}

/// The best score alone, which is quicker than [`solve`]. `None` is "Impossible", or a draft.
pub fn best_score(maze: &Maze) -> Option<Score> {
    Cancel::never(|cancel| cancellable_best_score(maze, cancel))
}

pub fn cancellable_best_score(maze: &Maze, cancel: &Cancel) -> Result<Option<Score>, Cancelled> {
    let (legs, scores) = (Legs::measure_unless_cancelled(maze.grid(), cancel)?, Scores::of(maze));
    Ok(Tours::default().best_score(&legs, maze.grid().jewels(), &scores, maze.budget.get()))
}
