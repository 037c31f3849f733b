//! The best route, and everything else that can be said exactly about a maze.
//!
//! A breadth-first search from each marker gives the [`legs`] between them, and a table over sets
//! of jewels gives the shortest [`tours`]. Neither depends on the values or the budget.

mod analysis;
mod bitboard;
mod facts;
mod field;
pub mod greedy;
mod legs;
mod route;
mod survey;
#[cfg(test)]
mod tests;
mod tours;
mod what_if;

use std::sync::Arc;

pub use analysis::{Analysis, Fate, Reach, Stair};
pub use facts::Facts;
pub use legs::Legs;
pub use route::{Pickup, Route};
pub use survey::Survey;
pub use tours::{Scores, Tours};
pub use what_if::{Effect, WhatIf};

use crate::maze::{Grid, Maze, Missing, Pos, Score};

/// The answer to a maze, or why it has none.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Outcome {
    /// The route with the highest score, and the fewest steps for it.
    Solved(Route),
    /// Even the shortest way to the exit, given here, is longer than the budget.
    OverBudget(Route),
    /// No way leads from the start to the exit.
    WalledOff,
    /// The maze lacks its start or its exit.
    Draft(Missing),
}

impl Outcome {
    /// The best route, if there is one within the budget.
    pub fn route(&self) -> Option<&Route> {
        match self {
            Self::Solved(route) => Some(route),
            Self::OverBudget(_) | Self::WalledOff | Self::Draft(_) => None,
        }
    }

    pub(crate) fn score(&self) -> Option<Score> {
        self.route().map(Route::score)
    }
}

/// Finds the best route, or the reason that there is none.
pub fn solve(maze: &Maze) -> Outcome {
    Survey::of(maze.grid()).outcome(maze)
}

/// The best score alone, which is quicker than [`solve`]. `None` is "Impossible", or a draft.
pub fn best_score(maze: &Maze) -> Option<Score> {
    let (legs, scores) = (Legs::measure(maze.grid()), Scores::of(maze));
    Tours::default().best_score(&legs, maze.grid().jewels(), &scores, maze.budget.get())
}

/// Analyses a maze on the calling thread.
pub fn analyse(maze: Arc<Maze>) -> Analysis {
    let survey = Arc::new(Survey::of(maze.grid()));
    Analysis::new(maze, survey)
}

/// The cells of a shortest walk between any two cells, if both are open and joined.
pub fn shortest_walk(grid: &Grid, from: Pos, to: Pos) -> Option<Vec<Pos>> {
    let mut field = (!grid.is_wall(to)).then(|| field::Field::blank(grid))?;
    field.spread(field.spot(to), None, &mut Vec::new());
    let mut cells = field.distance(from).map(|_| vec![from])?;
    field.descend(&mut cells);
    Some(cells)
}
