//! What makes a maze a good puzzle: fairness, depth, levels and the checks.

mod checks;
mod choice;
mod depth;
mod facts;
mod fairness;
pub mod greedy;
mod level;
mod places;

pub use checks::{FailedCheck, FailedChecks, jewels_in_brief, takes_and_leaves};
pub use choice::{BestChoice, is_obvious};
pub use depth::{TooSlow, TwoWayTours};
pub use facts::Facts;
pub use fairness::{Flaw, JEWELS_FOR_EVERY_RULE, LEAST_JEWELS};
pub use level::Level;
pub use places::PlaceRules;
