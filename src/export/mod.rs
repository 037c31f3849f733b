//! Exporting mazes as sheets, booklets, playable web pages, and files and packages for judges.

mod format;
mod handout;
mod options;
mod package;
mod paint;
#[cfg(test)]
mod tests;
mod warning;
mod write;

pub use format::{Audience, ExportFormat};
pub use options::{Export, ExportError, Exported, Layout, Paper, PerPage};
pub use paint::{BOLD_FONT, REGULAR_FONT, rasterize_svg};
pub use warning::ExportWarning;
pub use write::PagePreview;
