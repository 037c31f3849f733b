//! Detecting a file's format, and reading the file.

use super::foreign::{ForeignMaze, ImportChoices, Picture};
use super::{
    ExtraContent, Loaded, MAX_BYTES, ReadError, ReadWarning, judge, ron_file, ron_tidy, tidy,
};
use crate::words::msg;

/// The content of a file: mazes that are ready to use, or a foreign maze to import.
pub enum FileContent {
    Mazes(Loaded),
    /// A maze from another program, which needs `ImportChoices` to be converted.
    ForeignMaze(ForeignMaze),
}

impl FileContent {
    /// Imports a bare grid in our own symbols at once, since the user has nothing to choose.
    pub fn with_bare_grid_read(self) -> Result<Self, ReadError> {
        match self {
            Self::ForeignMaze(foreign) if foreign.is_our_own() => {
                foreign.load(&ImportChoices::default()).map(Self::Mazes)
            }
            other => Ok(other),
        }
    }

    /// Returns the mazes. A foreign maze is imported using `hints` and safe guesses, and a warning
    /// lists the guesses.
    pub fn into_mazes(self, hints: &ImportChoices) -> Result<Loaded, ReadError> {
        match self {
            Self::Mazes(loaded) => Ok(loaded),
            Self::ForeignMaze(foreign) => foreign.load(hints),
        }
    }
}

/// Reads RON, the judge's input, a grid in any plain symbols, or a picture.
///
/// Text is UTF-8, or UTF-16 with a byte-order mark, and may stand among prose.
///
/// # Errors
/// If the bytes hold no maze, are ambiguous or mistyped, or pass the limits.
pub fn read(bytes: &[u8]) -> Result<Loaded, ReadError> {
    examine(bytes)?.into_mazes(&ImportChoices::default())
}

pub fn examine(bytes: &[u8]) -> Result<FileContent, ReadError> {
    if bytes.len() > MAX_BYTES {
        return Err(ReadError::too_large());
    }
    if let Some(picture) = Picture::of_file(bytes) {
        return Ok(FileContent::ForeignMaze(ForeignMaze::Picture(picture)));
    }
    let (text, _, has_undecoded) = encoding_rs::UTF_8.decode(bytes);
    if text.bytes().take(16 << 10).any(|byte| matches!(byte, 0..=8 | 0xe..=0x19)) {
        return Err(ReadError::new(msg!("read-binary")));
    }
    let is_damaged = |text: &String| has_undecoded && text.contains(char::REPLACEMENT_CHARACTER);
    match examine_text(&text) {
        Ok(FileContent::Mazes(loaded))
            if [&loaded.set.details.title, &loaded.set.details.intro]
                .into_iter()
                .chain(loaded.set.iter().flat_map(|maze| [&maze.name, &maze.notes]))
                .chain(loaded.set.comments())
                .any(is_damaged) =>
        {
            let warnings = [loaded.typed_warnings, vec![ReadWarning::DamagedText]].concat();
            let loaded = Loaded::new(loaded.set, loaded.source, warnings);
            Ok(FileContent::Mazes(Loaded { extras: Some(ExtraContent::Undecoded), ..loaded }))
        }
        Err(error) if has_undecoded => Err(error.with_undecoded_letters()),
        other => other,
    }
}

/// Whether the bytes are meant as a RON set, which may still have a mistake in it.
pub fn looks_like_ron(bytes: &[u8]) -> bool {
    ron_tidy::find_start(&encoding_rs::UTF_8.decode(bytes).0).is_some()
}

/// Like [`examine`], for text that is already decoded. It does not check the size limit.
pub fn examine_text(text: &str) -> Result<FileContent, ReadError> {
    if text.trim().is_empty() {
        return Err(ReadError::new(msg!("read-empty")));
    }
    if let Some(start) = ron_tidy::find_start(text) {
        return ron_file::read(text, start).map(FileContent::Mazes);
    }
    match judge::read(&tidy::plain_text(text)) {
        Ok(Some(loaded)) => Ok(FileContent::Mazes(loaded)),
        Ok(None) => ForeignMaze::in_text(text).map(FileContent::ForeignMaze),
        Err(error) if text.contains('@') => Err(error),
        Err(_) if ForeignMaze::looks_like_a_table(text) => {
            ForeignMaze::in_text(text).map(FileContent::ForeignMaze)
        }
        Err(error) => ForeignMaze::in_text(text)
            .ok()
            .filter(ForeignMaze::is_table_of_digits)
            .map(FileContent::ForeignMaze)
            .ok_or(error),
    }
}

/// Reads the mazes in a text with no size limit. It is meant for RON that the program wrote.
pub fn read_text(text: &str) -> Result<Loaded, ReadError> {
    examine_text(text)?.into_mazes(&ImportChoices::default())
}
