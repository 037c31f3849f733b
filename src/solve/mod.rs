//! The best route, and everything else that can be said exactly about a maze.
//!
//! A breadth-first search from each marker gives the [`legs`] between them, and a table over sets
//! of jewels gives the shortest [`tours`]. Neither depends on the values or the budget.

mod analysis;
mod batch_scores;
mod best;
mod bitboard;
mod checks;
mod choice;
mod corridors;
mod depth;
mod detours;
mod distances;
mod facts;
mod fairness;
pub mod greedy;
mod grid_distances;
mod hint;
#[cfg(test)]
mod hint_tests;
mod joined;
mod legs;
mod level;
mod outcome;
mod places;
mod reason;
mod route;
#[cfg(test)]
mod shortcut_tests;
#[cfg(test)]
mod tests;
mod tours;
mod what_if;

pub use analysis::{Analysis, JewelStatus, Reach, ScoreRise, analyse};
pub use best::{best_score, best_score_of, outcome_of, solve};
pub use checks::{FailedCheck, FailedChecks, jewels_in_brief, takes_and_leaves};
pub use choice::{BestChoice, is_obvious};
pub use depth::{TooSlow, TwoWayTours};
pub use distances::shortest_walk;
pub use facts::Facts;
pub use fairness::{Flaw, JEWELS_FOR_EVERY_RULE, LEAST_JEWELS};
pub use grid_distances::GridDistances;
pub use hint::{Hint, HintStage};
pub use joined::joined_to;
pub use legs::Legs;
pub use level::Level;
pub use outcome::Outcome;
pub use places::PlaceRules;
pub use reason::{Reason, points_from};
pub use route::{Pickup, Route};
pub use tours::{Scores, Tours};
pub use what_if::{ScoreChange, WhatIf};
