//! Making puzzles, and cases that trip up solutions.

mod climb;
mod error;
mod place;
mod recipe;
#[cfg(test)]
mod tests;
mod tricky;
mod tune;
mod walls;

pub use error::GenerateError;
pub use place::{Goal, ValueRange};
pub use recipe::{Recipe, split_recipe};
pub use tricky::{random_case, tricky_cases};
pub use tune::{Candidate, Tuning};
pub use walls::Style;
