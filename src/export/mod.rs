//! What is handed out: sheets, booklets, playable pages, and files and packages for judges.

mod booklet;
mod fonts;
mod format;
mod options;
mod pack;
mod package;
mod page;
mod pdf;
mod png;
mod sheet;
pub mod svg;
#[cfg(test)]
mod tests;
mod warning;
mod write;

pub use fonts::{BOLD_FONT, REGULAR_FONT};
pub use format::ExportFormat;
pub use options::{Export, ExportError, Exported, Layout, Paper, PerPage};
pub use png::rasterize;
pub use warning::ExportWarning;
