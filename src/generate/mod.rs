//! Making puzzles, and cases that trip up solutions.

mod error;
mod place;
mod recipe;
#[cfg(test)]
mod tests;
mod tricky;
mod walls;

pub use error::GenerateError;
pub use place::{Goal, ValueRange};
pub use recipe::{Recipe, suggest};
pub use tricky::{random_case, tricky_cases};
pub use walls::Style;
