//! Telling what kind of text a file is, and reading it as that.

use super::{Loaded, MAX_BYTES, ReadError, encoding, judge, ron_file, ron_tidy, tidy};

/// Reads RON, the judge's input or a bare grid, in any common encoding and among any prose.
///
/// # Errors
/// If the bytes hold no maze, are ambiguous or mistyped, or pass the limits.
pub fn read(bytes: &[u8]) -> Result<Loaded, ReadError> {
    if bytes.len() > MAX_BYTES {
        return Err(ReadError::too_large());
    }
    read_text(&encoding::decode(bytes)?)
}

/// Like [`read`], with no limit on the length.
pub fn read_text(text: &str) -> Result<Loaded, ReadError> {
    if text.trim().is_empty() {
        return Err(ReadError::new("it is empty; there is no maze to read"));
    }
    match ron_tidy::find_start(text) {
        Some(start) => ron_file::read(text, start),
        None => judge::read(&tidy::plain_text(text)),
    }
}
