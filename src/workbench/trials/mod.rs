//! Running the user's solution from the window.

mod command_line;
mod state;

pub use command_line::with_home;
pub use state::{TrialKind, Trials};
