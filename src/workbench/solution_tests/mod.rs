//! Running the user's solutions from the window.

mod command_line;
mod run;
mod state;

pub use command_line::{as_typed, is_solution, with_home};
pub use run::{Grades, TestKind};
pub use state::SolutionTests;
