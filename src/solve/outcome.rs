//! The answer to a maze.

use super::route::Route;
use crate::maze::{Missing, Score};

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

    /// The best score, if there is a route within the budget.
    pub fn score(&self) -> Option<Score> {
        self.route().map(Route::score)
    }
}
