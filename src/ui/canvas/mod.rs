//! The board in the middle of the window.

mod board;
mod guides;
mod marks;
mod miniature;
mod pointer;
mod route_layer;
mod routes;
mod rulers;
mod scene;
mod shapes;
mod state;
mod terrain;
mod view;

pub use board::canvas_ui;
pub use marks::CellMark;
pub use miniature::Miniature;
pub use shapes::paint_marker;
pub use state::{Canvas, canvas_id};
