//! Build, read, write and solve the jewel mazes of HDU 1044, "Collect More Jewels".
//!
//! A route leads from the start `@` to the exit `<` within a budget of steps, and the best one
//! collects the most value from the jewels `A` to `J`.
//!
//! ```
//! use jewelmaze::{Budget, Grid, Jewel, Maze, Value};
//!
//! let mut maze = Maze::new(Grid::from_rows(["@<A"])?, Budget::new(3)?);
//! maze.set_value(Jewel::from_letter('A').unwrap(), Value::new(70)?);
//!
//! let outcome = jewelmaze::solve(&maze);
//! let route = outcome.route().unwrap();
//! assert_eq!((route.score(), route.moves().as_str()), (70, "RRL"));
//!
//! let input = jewelmaze::write_judge_input([&maze])?;
//! assert_eq!(jewelmaze::read(input.as_bytes())?.set.get(0), Some(&maze));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! The default feature `window` is the editor. Without it, the library and the subcommands build
//! with no graphics dependencies.

// Some code in the lower modules is called only by the editor, so it is unused without `window`.
#![cfg_attr(not(feature = "window"), allow(dead_code, unused_imports))]

mod cancel;
mod cli;
mod cores;
#[cfg(feature = "window")]
mod editor;
mod export;
mod format;
mod generate;
mod grading;
#[cfg(feature = "internals")]
#[doc(hidden)]
pub mod internals;
mod logging;
mod maze;
mod picture;
mod random;
mod signals;
mod solve;
mod suggest;
#[cfg(test)]
mod testing;
#[cfg(feature = "window")]
mod ui;
mod words;
#[cfg(feature = "window")]
mod workbench;

// This list is the whole public interface, and every release keeps it working.
pub use cli::run;
pub use format::{
    Loaded, ReadError, Source, WriteError, read, write_judge_input, write_judge_output, write_ron,
};
pub use maze::{
    Budget, Cell, Grid, GridError, Jewel, LimitError, Marker, Maze, MazeSet, Mazes, Missing, Pos,
    Puzzle, Score, Size, Steps, Value,
};
pub use solve::{Outcome, Pickup, Route, best_score, solve};

/// The limits that HDU 1044 sets on its input, which are narrower than those of a [`Maze`].
pub mod judge {
    pub use crate::maze::judge::{Breach, MAX_BUDGET, MAX_CASES, MAX_JEWELS, MAX_SIDE, breaches};
}
