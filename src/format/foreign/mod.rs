//! Mazes made elsewhere: grids in any symbols, and pictures.

mod block;
mod drawing;
mod lattice;
mod legend;
mod picture;
mod sketch;
#[cfg(test)]
mod tests;

pub use drawing::SymbolGrid;
pub use legend::{Legend, Role, symbol_name};
pub use picture::{Picture, Tracing};
pub use sketch::{Choices, Hints, Sketch};
