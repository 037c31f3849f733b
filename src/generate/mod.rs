//! Making puzzles, and cases that trip up solutions.

mod climb;
mod contest;
mod contest_grids;
mod error;
mod misreading;
mod place;
mod recipe;
mod test_case;
#[cfg(test)]
mod tests;
mod tricky;
mod tune;
mod walls;

pub use contest::contest_files;
pub use error::GenerateError;
pub use misreading::{Misreading, best_over};
pub use place::{Goal, ValueRange};
pub use recipe::{Recipe, split_recipe};
#[cfg(feature = "internals")]
pub use tricky::with_random_values;
pub use tricky::{maze_from_rows, random_case, tricky_cases};
pub use tune::{Candidate, Tuning};
pub use walls::Style;
