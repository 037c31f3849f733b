//! Reading mazes from bytes, and saving them as RON or as the judge's text.

pub mod disk;
mod error;
pub mod foreign;
pub mod judge;
mod loaded;
mod read;
mod ron_comments;
mod ron_file;
mod ron_tidy;
mod ron_tokens;
mod ron_write;
pub mod test_files;
#[cfg(test)]
mod tests;
mod tidy;
mod warning;
mod write_log;

pub use error::{DraftError, ReadError, WriteError};
pub use judge::{write_judge_input, write_judge_output};
use loaded::ExtraContent;
pub use loaded::{Loaded, MAX_BYTES, Source};
pub use read::{FileContent, examine, examine_text, looks_like_ron, read, read_text};
pub use ron_write::{ron_within_limit, write_ron};
pub use tidy::plain_text;
pub use warning::ReadWarning;
pub use write_log::WriteLog;
