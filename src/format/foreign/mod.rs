//! Mazes made elsewhere: grids in any symbols, and pictures.

mod block;
mod drawing;
mod import;
mod lattice;
mod legend;
mod picture;
#[cfg(test)]
mod tests;

pub use drawing::SymbolGrid;
pub use import::{Choices, Hints, Sketch};
pub use legend::{Legend, Role, symbol_name};
pub use picture::{Picture, Tracing};
