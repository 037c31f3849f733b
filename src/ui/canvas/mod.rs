//! The board in the middle of the window.

mod answer;
mod board;
mod cache;
mod callout;
mod checks;
mod game;
mod guides;
mod miniature;
mod overlay_layer;
mod pointer;
mod route_layer;
mod routes;
mod rulers;
mod scene;
mod shapes;
mod state;
mod terrain;
mod value_field;
mod view;
mod walker;
mod wall_tiles;

pub use board::canvas_ui;
pub use miniature::Miniature;
pub use overlay_layer::paint_swatch;
pub use shapes::paint_marker;
pub use state::{Canvas, canvas_id};
