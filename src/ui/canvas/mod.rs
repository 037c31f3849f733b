//! The board in the middle of the window.

mod board;
mod cache;
mod input;
mod layers;
mod miniature;
mod scene;
mod shapes;
mod state;
mod view;

pub use board::canvas_ui;
pub use layers::paint_swatch;
pub use miniature::Miniature;
pub use shapes::paint_marker;
pub use state::{Canvas, canvas_id};
