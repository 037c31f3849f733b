//! Importing mazes from other programs. A text or a picture is cut into cells, each cell is named
//! by its symbol or its colour, and a legend says what each name means.

mod import;
mod legend;
mod pictures;
mod reading;
mod symbol_grid;
#[cfg(test)]
mod tests;
mod texts;

pub use import::ForeignMaze;
pub use legend::{Legend, Role, symbol_name};
pub use pictures::{Lattice, Omission, Picture, PlacedGrid, WallStyle, symbol_of_colour_name};
pub use reading::{Alternative, ImportChoices};
