//! Making puzzles, and cases that trip up solutions.

mod batch;
mod climb;
mod contest;
mod contest_grids;
mod error;
mod fair_search;
mod level;
#[cfg(test)]
mod level_tests;
mod level_walls;
mod misreading;
mod place;
mod recipe;
mod test_case;
#[cfg(test)]
mod tests;
mod textbook;
mod tricky;
mod tune;
mod walls;

pub use batch::{AnyRecipe, make_all};
pub use contest::Contest;
pub use error::GenerateError;
pub use level::{Level, LevelRecipe};
pub use misreading::{Misreading, best_over};
pub use place::{Goal, ValueRange};
pub use recipe::Recipe;
pub use test_case::maze_from_rows;
pub use textbook::is_worst_case;
#[cfg(feature = "internals")]
pub use tricky::with_random_values;
pub use tricky::{random_case, tricky_cases};
pub use tune::{Candidate, Tuning};
pub use walls::Style;
