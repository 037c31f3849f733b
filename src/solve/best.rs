//! Solving one maze from scratch.

use super::{Legs, Outcome, Scores, Survey, Tours};
use crate::maze::{Maze, Score};

/// Finds the best route, or the reason that there is none.
pub fn solve(maze: &Maze) -> Outcome {
    Survey::of(maze.grid()).outcome(maze)
}

/// The best score alone, which is quicker than [`solve`]. `None` is "Impossible", or a draft.
pub fn best_score(maze: &Maze) -> Option<Score> {
    let (legs, scores) = (Legs::measure(maze.grid()), Scores::of(maze));
    Tours::default().best_score(&legs, maze.grid().jewels(), &scores, maze.budget.get())
}
