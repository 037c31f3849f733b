//! Mazes made elsewhere. A text or a picture is cut into cells, each cell is named by its symbol or
//! its colour, and a legend says what each name means.

mod import;
mod ink;
mod legend;
mod picture;
mod picture_cells;
mod reading;
mod strips;
mod symbol_grid;
mod tables;
#[cfg(test)]
mod tests;
mod text_blocks;
mod text_cells;
mod text_drawings;
mod tracing;

pub use import::ForeignMaze;
pub use legend::{Legend, Role, symbol_name};
pub use picture::Picture;
pub use reading::ImportChoices;
