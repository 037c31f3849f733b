//! The user's own flags for the compiler, and the files and folders that they name.

use std::ffi::OsString;
use std::path::{Path, PathBuf};

/// The compiler options that can have a path attached, as in `-Iinclude`.
const BEFORE_A_PATH: [&str; 6] = ["-idirafter", "-include", "-iquote", "-isystem", "-I", "-L"];

#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct CompilerFlags {
    /// The flags, with their paths made absolute because the compiler runs in another folder.
    pub words: Vec<OsString>,
    pub paths: Vec<PathBuf>,
}

impl CompilerFlags {
    pub fn new(typed: &[String]) -> Self {
        let mut flags = Self::default();
        for word in typed {
            let (option, rest) = word.split_at(path_start(word));
            let mut absolute = OsString::from(option);
            match std::path::absolute(rest) {
                Ok(path) if Path::new(rest).exists() => {
                    absolute.push(&path);
                    flags.paths.push(path);
                }
                _ => absolute.push(rest),
            }
            flags.words.push(absolute);
        }
        flags
    }

    /// Adds the flags that make a C or C++ program report the line of a fault.
    pub fn with_sanitizers(&self) -> Self {
        let added = ["-O0", "-g1", "-fsanitize=address,undefined", "-D_GLIBCXX_ASSERTIONS"];
        let words = self.words.iter().cloned().chain(added.map(OsString::from)).collect();
        Self { words, paths: self.paths.clone() }
    }

    pub fn has_sanitizer(&self) -> bool {
        self.words.iter().any(|word| word.as_encoded_bytes().starts_with(b"-fsanitize="))
    }
}

/// Returns the offset at which a path would begin in `word`. For a flag that cannot hold a path,
/// this is the word's length.
fn path_start(word: &str) -> usize {
    if let Some(option) = BEFORE_A_PATH.iter().find(|&option| word.starts_with(option)) {
        option.len()
    } else if word.starts_with("--") {
        word.find('=').map_or(word.len(), |equals| equals + 1)
    } else if word.starts_with('-') {
        word.len()
    } else {
        0
    }
}
