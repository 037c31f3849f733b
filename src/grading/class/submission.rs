//! A solution as the user specifies it: source files or a command.

use std::ffi::OsString;
use std::path::Path;

use super::language::SourceLanguage;
use super::program_files::Sources;
use super::reading;
use super::source_file::{SourceFile, is_header};
use crate::grading::error::GradingError;
use crate::words::{Message, msg};

#[derive(Clone, Debug)]
pub enum Submission {
    /// A program and its arguments, which run as they were typed.
    Command(Vec<OsString>),
    Sources {
        sources: Box<Sources>,
        arguments: Vec<OsString>,
    },
}

impl Submission {
    /// Interprets the user's words. The first is a source file, a folder that holds one program, or
    /// else a command.
    pub fn named(words: Vec<OsString>) -> Result<Self, GradingError> {
        let Some((first, arguments)) = words.split_first() else { return Ok(Self::Command(words)) };
        let path = Path::new(first);
        // A bare word such as `java` is a command, even beside a folder of that name.
        let sources = if path.is_dir() && which::which(path).is_err() {
            only_program_in(path).map_err(GradingError::Sources)?
        } else if let Some(language) = SourceLanguage::of(path) {
            let main = reading::read_source(path).map_err(GradingError::Sources)?;
            Sources::lone(language, main, headers_beside(path))
        } else {
            return Ok(Self::Command(words));
        };
        Ok(Self::Sources { sources: sources.into(), arguments: arguments.into() })
    }
}

fn only_program_in(folder: &Path) -> Result<Sources, Message> {
    let mut programs = Sources::programs_in(reading::read(folder)?.files()?);
    match programs.len() {
        1 => Ok(programs.remove(0)),
        programs => Err(msg!("test-not-one-program", folder, programs)),
    }
}

fn headers_beside(source: &Path) -> Vec<SourceFile> {
    let folder = std::path::absolute(source).ok().and_then(|path| path.parent()?.read_dir().ok());
    let paths = folder.into_iter().flatten().flatten().map(|entry| entry.path());
    paths
        .filter(|path| is_header(path))
        .filter_map(|path| reading::read_source(&path).ok())
        .collect()
}
