//! The best route, and everything else that can be said exactly about a maze.
//!
//! A breadth-first search from each marker gives the [`legs`] between them, and a table over sets
//! of jewels gives the shortest [`tours`]. Neither depends on the values or the budget.

mod analysis;
mod best;
mod bitboard;
mod corridors;
mod design;
mod distances;
mod grid_distances;
mod hints;
mod joined;
mod legs;
mod outcome;
mod route;
#[cfg(test)]
mod shortcut_tests;
#[cfg(test)]
mod tests;
mod tours;
mod what_if;

pub use analysis::{Analysis, JewelStatus, Reach, ScoreRise, analyse};
pub use best::{best_score, best_score_of, outcome_of, solve};
pub use design::{
    BestChoice, Facts, FailedCheck, FailedChecks, Flaw, JEWELS_FOR_EVERY_RULE, LEAST_JEWELS, Level,
    PlaceRules, TooSlow, TwoWayTours, greedy, is_obvious, jewels_in_brief, takes_and_leaves,
};
pub use distances::shortest_walk;
pub use grid_distances::GridDistances;
pub use hints::{Hint, HintStage, Reason, points_from};
pub use joined::joined_to;
pub use legs::Legs;
pub use outcome::Outcome;
pub use route::{Pickup, Route};
pub use tours::{Scores, Tours};
pub use what_if::{ScoreChange, WhatIf};
