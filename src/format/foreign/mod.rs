//! Importing mazes from other programs. A text or a picture is cut into cells, each cell is named
//! by its symbol or its colour, and a legend says what each name means.

mod cell_colours;
mod extent;
mod frame;
mod import;
mod ink;
mod legend;
mod picture;
mod picture_cells;
mod raster;
mod reading;
mod strips;
mod svg;
mod symbol_grid;
mod table_fields;
mod tables;
#[cfg(test)]
mod tests;
mod text_blocks;
mod text_cells;
mod text_drawings;
mod tracing;

pub use import::ForeignMaze;
pub use ink::symbol_of_colour_name;
pub use legend::{Legend, Role, symbol_name};
pub use picture::Picture;
pub use raster::Omission;
pub use reading::{Alternative, ImportChoices};
