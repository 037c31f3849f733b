//! Solving one maze from scratch.

use super::grid_distances::GridDistances;
use super::joined::joined_to;
use super::legs::Legs;
use super::outcome::Outcome;
use super::tours::{Scores, Tours, all_within_reach};
use crate::maze::{Maze, Puzzle, Score};

/// Finds the best route, or the reason that there is none.
pub fn solve(maze: &Maze) -> Outcome {
    outcome_of(maze)
}

/// Computes only the best score, which is faster than [`solve`]. Returns `None` if the answer is
/// "Impossible", or if the maze lacks its start or its exit.
pub fn best_score(maze: &Maze) -> Option<Score> {
    best_score_of(maze)
}

pub fn outcome_of(puzzle: &Puzzle) -> Outcome {
    GridDistances::of(puzzle.grid()).outcome(puzzle)
}

pub fn best_score_of(puzzle: &Puzzle) -> Option<Score> {
    let grid = puzzle.grid();
    let budget = puzzle.budget.get();
    // A budget of twice the number of open cells is enough to visit every reachable cell, so only
    // connectivity matters.
    if budget as usize >= 2 * (grid.size().cells() - grid.wall_count()) {
        let [start, exit] = puzzle.ends().ok()?;
        let is_joined = joined_to(grid, start);
        let joined = grid.markers().filter(|&(_, pos)| is_joined(pos));
        let jewels = joined.filter_map(|(marker, _)| marker.jewel()).collect();
        return is_joined(exit).then(|| puzzle.score(jewels));
    }
    let legs = Legs::within(grid, budget);
    match all_within_reach(&legs, grid.jewels(), budget) {
        Ok(all) => Some(puzzle.score(all)),
        Err(candidates) => Tours::best_score(&legs, candidates, &Scores::of(puzzle), budget),
    }
}
