//! Reading a maze from a picture. `steps` takes these in order:
//!
//! 1. `file` decodes the picture, with `raster` or `svg`.
//! 2. `ink` guesses the walls' colour, and `frame` takes away a frame and titles.
//! 3. `strips` cuts each axis into columns or rows, in every way that fits the ink's edges.
//! 4. `tracing` marks each cell of each such grid as wall or floor, finds where the maze ends with
//!    `extent`, and scores how unlike a maze the result is. The best score wins.
//! 5. `cell_colours` names each cell's colour, and gives the plain colours their roles.
//! 6. `check` compares the result with the picture's edges. Only it can say "cell for cell".
//!
//! A picture with no grid becomes a `shape`. If the user places the grid, `placed` reads the cells
//! instead of steps 2 to 6. Each way ends in a `lattice`, which says where each cell lies.

mod cell_colours;
mod check;
mod extent;
mod file;
mod frame;
mod ink;
mod lattice;
mod placed;
mod raster;
mod shape;
pub mod steps;
mod strips;
mod svg;
mod tracing;

pub use file::Picture;
pub use ink::{colour_name, symbol_of_colour_name};
pub use lattice::{Lattice, PlacedGrid, WallStyle};
pub use raster::Omission;
