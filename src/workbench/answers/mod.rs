//! What the solver says about the mazes in the window, and how the user is looking at that.

mod insight;
mod list_scores;
mod overlay;
mod shown_maze;
mod spotlight;

pub use insight::{Insight, InsightAction, Replay, WallChange};
pub use list_scores::{ListScores, Summary};
pub use overlay::Overlay;
pub use shown_maze::{Answers, Wanted};
pub use spotlight::Subject;
