//! What the board draws, from the floor up. `board` puts the layers in order.

pub mod answer;
pub mod callout;
pub mod checks;
pub mod game;
pub mod guides;
mod overlay;
mod route;
pub mod routes;
pub mod rulers;
mod terrain;
mod walker;
mod wall_tiles;

pub use overlay::{OverlayLayer, paint_swatch};
pub use route::RouteLayer;
pub use terrain::Terrain;
pub use walker::Walker;
