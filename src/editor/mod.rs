//! The open document and the edits to it. This module works in cell coordinates and needs no
//! window.

mod document;
mod entry;
mod field;
mod gestures;
mod maze_selection;
mod pending;
mod selection;
mod selection_edits;
mod set_edits;
mod state;
#[cfg(test)]
mod tests;
mod tools;
mod whole_maze;

pub use document::{Document, DocumentId, Moment, Revision};
pub use entry::{Entry, MazeId, to_set};
pub use field::Field;
pub use gestures::Hover;
pub use maze_selection::ListClick;
pub use pending::Edges;
pub use state::Editor;
pub use tools::{Button, Tool, ToolOptions};
pub use whole_maze::Reshape;
