//! A maze and its route as plain shapes, for the canvas and for every export alike.
//!
//! Lengths are in cells: the cell at column `x`, row `y` covers `x..x + 1` by `y..y + 1`. Where
//! detail depends on how large the picture will be, `cell` is the side of a cell in points.

mod icon;
mod lanes;
mod marker;
mod outline;
mod overlay;
mod palette;
mod reach;
mod route;
mod shape;
mod walls;
mod what_if;

pub use icon::Icon;
pub use marker::{
    MarkerStyle, marker_icon, marker_shapes, shapes_of_marker, shows_details, walker_shapes,
};
pub use outline::Bend;
pub use overlay::{OverlayPicture, Tint};
pub use palette::{Color, Palette};
pub use reach::{ReachBands, sealed_swatch};
pub use route::{Tone, route_shapes};
pub use shape::{Point, Shape};
pub use walls::{CORNER_RADIUS, LEAST_CELL_FOR_RELIEF, WallLayer, wall_layers, wall_loops};
pub use what_if::{effect_swatch, what_if_picture};
