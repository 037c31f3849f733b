//! Generating puzzles, and test cases that catch mistakes in solutions.

mod contest;
mod contest_grids;
mod error;
#[cfg(test)]
mod level_tests;
mod misreading;
mod recipe;
mod search;
mod test_case;
#[cfg(test)]
mod tests;
mod textbook;
mod tricky;
mod variant;
mod walls;

pub use contest::Contest;
pub use error::GenerateError;
pub use misreading::{Misreading, best_over};
pub use recipe::{Recipe, make_all};
pub use search::Aim;
pub use test_case::maze_from_rows;
pub use textbook::is_worst_case;
#[cfg(feature = "internals")]
pub use tricky::with_random_values;
pub use tricky::{random_case, tricky_cases};
pub use variant::variant;
pub use walls::Style;
