//! A maze and its route as plain shapes, for the canvas and for every export alike.
//!
//! Lengths are in cells: the cell at column `x`, row `y` covers `x..x + 1` by `y..y + 1`. Where
//! detail depends on how large the picture will be, `cell` is the side of a cell in points.

mod board;
mod board_marks;
mod icon;
mod lanes;
mod marker;
mod outline;
mod overlay;
mod palette;
mod point;
mod reach;
mod route;
mod shape;
mod text;
mod walls;
mod what_if;

pub use board::Board;
pub use board_marks::Mark;
pub use icon::Icon;
pub use marker::{MarkerStyle, marker_icon, marker_shapes, shows_details, walker_shapes};
pub use overlay::{OverlayPicture, Tint};
pub use palette::{Color, Palette};
pub use point::Point;
pub use reach::{ReachBands, sealed_swatch};
pub use route::{Tone, route_shapes};
pub use shape::{Bend, Drawing, Shape};
pub use text::{FontWeight, Text, TextAlign};
pub use walls::{CORNER_RADIUS, LEAST_CELL_FOR_RELIEF, wall_layers};
pub use what_if::{effect_swatch, what_if_picture};
