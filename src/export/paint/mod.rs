//! Turning a drawing into SVG, PDF or pixels, and setting its text in fonts.

mod fonts;
mod pdf;
mod pixels;
mod shaping;
pub mod svg;
mod typesetter;

pub use fonts::{BOLD_FONT, REGULAR_FONT};
pub use pdf::Pdf;
pub use pixels::{rasterize, rasterize_svg};
pub use typesetter::{LINE_HEIGHT, Typesetter};
