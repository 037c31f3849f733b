//! The solver's results for the mazes in the window, and the overlays that show them.

mod checks;
mod insight;
mod list_scores;
mod puzzle_search;
mod shown_maze;
mod spotlight;

pub use checks::{Checks, ChecksAction};
pub use insight::{Insight, InsightAction, Overlay, Replay};
pub use list_scores::{ListScores, SortKey, Summary};
pub use puzzle_search::PuzzleSearch;
pub use shown_maze::{Answers, Wanted};
pub use spotlight::PointedAt;
