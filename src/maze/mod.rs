//! The maze's data types, and edits on them that have no side effects.

mod cell;
mod geometry;
mod grid;
mod intent;
pub mod judge;
mod labelled;
pub mod limits;
mod messages;
mod piece;
mod puzzle;
mod reshape;
mod rows;
mod set;
mod values;

pub use cell::{Cell, Jewel, JewelSet, Marker};
pub use geometry::{Area, Direction, Pos, Size, Turn};
pub use grid::Grid;
pub use intent::{Check, Intent, Wish};
pub use labelled::{Comments, MadeBy, Maze, title};
pub use limits::{Budget, LimitError, Score, Steps, Value};
pub use piece::Piece;
pub use puzzle::{Missing, Puzzle};
pub use reshape::{Anchor, Axis};
pub use rows::{GridError, GridReader};
pub use set::{MazeSet, Mazes, SetDetails, SetSizeCounter};
pub use values::ValueRange;
