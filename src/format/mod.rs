//! Bytes to mazes and back.

mod booklet;
pub mod disk;
mod error;
mod export;
mod fonts;
pub mod foreign;
pub mod judge;
mod loaded;
mod order;
mod package;
mod page;
mod png;
mod read;
mod ron_file;
mod ron_tidy;
mod ron_tokens;
mod svg;
mod svg_shapes;
#[cfg(test)]
mod tests;
mod tidy;

pub use error::{ReadError, WriteError};
pub use export::{Audience, Export};
pub use fonts::{BOLD_FONT, REGULAR_FONT};
pub use judge::{write_judge_input, write_judge_output};
pub use loaded::{Extras, Loaded, MAX_BYTES, Source};
pub use order::{ExportError, ExportOptions, Exported, Layout, Paper, PerPage};
pub use png::rasterize;
pub use read::{Content, examine, examine_text, read, read_text};
pub use ron_file::write_ron;
pub use tidy::plain_text;
