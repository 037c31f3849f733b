//! Mazes made elsewhere: grids in any symbols, and pictures.

mod block;
mod import;
mod lattice;
mod legend;
mod picture;
mod symbol_grid;
#[cfg(test)]
mod tests;

pub use import::{ForeignMaze, ImportChoices, ImportHints};
pub use legend::{Legend, Role, symbol_name};
pub use picture::{Picture, PictureSettings};
pub use symbol_grid::SymbolGrid;
