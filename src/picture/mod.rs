//! A maze and its route as plain shapes, for the canvas and for image export alike.
//!
//! Lengths are in cells: the cell at column `x`, row `y` covers `x..x + 1` by `y..y + 1`.

mod icon;
mod marker;
mod palette;
mod route;
mod shape;

pub use icon::Icon;
pub use marker::{MarkerStyle, marker_icon, marker_shapes, walker_shapes};
pub use palette::{Color, Palette};
pub use route::{Tone, route_shapes};
pub use shape::{Point, Shape};
