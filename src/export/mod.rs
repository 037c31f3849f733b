//! What is handed out: sheets, booklets, playable pages, and files and packages for judges.

mod booklet;
mod fonts;
mod formats;
mod order;
mod package;
mod page;
mod pdf;
mod png;
mod sheet;
pub mod svg;
#[cfg(test)]
mod tests;

pub use fonts::{BOLD_FONT, REGULAR_FONT};
pub use formats::{Audience, Export};
pub use order::{ExportError, ExportOptions, Exported, Layout, Paper, PerPage};
pub use png::rasterize;
