//! One file of a solution, and what can be told from its text without compiling it.

use std::borrow::Cow;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use encoding_rs::{Encoding, UTF_8};
use itertools::Itertools as _;

use super::language::{SourceLanguage, without_txt};

#[derive(Clone, Debug)]
pub struct SourceFile {
    /// The file's path in the student's folder, as it was handed in.
    pub handed_in_as: PathBuf,
    /// The file's path in the scratch folder.
    pub name: PathBuf,
    pub bytes: Arc<[u8]>,
}

impl SourceFile {
    pub fn new(path: PathBuf, bytes: &[u8]) -> Self {
        // No compiler reads UTF-16, which Notepad calls Unicode.
        let bytes = match Encoding::for_bom(bytes) {
            Some(_) => UTF_8.decode(bytes).0.as_bytes().into(),
            None => bytes.into(),
        };
        let plain = path.with_file_name(without_txt(&path));
        let name = if is_code(&plain) { plain } else { path.clone() };
        Self { handed_in_as: path, name, bytes }
    }

    pub fn language(&self) -> Option<SourceLanguage> {
        SourceLanguage::of(&self.name)
    }

    pub fn text(&self) -> Cow<'_, str> {
        String::from_utf8_lossy(&self.bytes)
    }

    pub fn is_utf_8(&self) -> bool {
        str::from_utf8(&self.bytes).is_ok()
    }

    /// Returns the text without comments, or string and character literals. Python is not
    /// supported.
    pub fn code(&self) -> String {
        let text = self.text();
        let mut code = String::with_capacity(text.len());
        let mut rest = &*text;
        while let Some(letter) = rest.chars().next() {
            let skipped = comment_or_literal_length(rest);
            code.push(if skipped.is_some() { ' ' } else { letter });
            rest = &rest[skipped.unwrap_or(letter.len_utf8())..];
        }
        code
    }

    /// Whether the file defines a function called `main`.
    pub fn has_main(&self) -> bool {
        self.words_before_main().is_some()
    }

    pub fn has_void_main(&self) -> bool {
        self.words_before_main().is_some_and(|code| code.trim_end().ends_with("void"))
    }

    /// Whether this file refers to `other` by name, with `#include` or with Python's `import`.
    pub fn includes(&self, other: &Self) -> bool {
        let file_name = other.name.file_name().unwrap_or_default().to_string_lossy();
        let module = other.name.file_stem().unwrap_or_default();
        let is_python = self.language() == Some(SourceLanguage::Python);
        self.text().lines().map(str::trim_start).any(|line| {
            if is_python {
                let mut words = line.split([' ', '.', ',', ';']);
                matches!(words.next(), Some("import" | "from")) && words.any(|word| word == module)
            } else {
                line.starts_with('#') && line.split(['"', '/', '<', '>']).contains(&&*file_name)
            }
        })
    }

    fn words_before_main(&self) -> Option<String> {
        let code = self.code();
        let is_in_word = |letter: char| letter.is_alphanumeric() || matches!(letter, '_' | '.');
        let (start, _) = code.match_indices("main").find(|&(start, word)| {
            !code[..start].ends_with(is_in_word)
                && code[start + word.len()..].trim_start().starts_with('(')
        })?;
        Some(code[..start].to_owned())
    }
}

pub fn is_header(path: &Path) -> bool {
    let ending = without_txt(path).extension().unwrap_or_default();
    ["h", "hh", "hpp", "hxx"].iter().any(|header| ending.eq_ignore_ascii_case(header))
}

/// Whether `path` names a source file or a header.
pub fn is_code(path: &Path) -> bool {
    is_header(path) || SourceLanguage::of(path).is_some()
}

/// Returns the length of the comment or literal at the start of `text`, if there is one.
fn comment_or_literal_length(text: &str) -> Option<usize> {
    let line = || &text[..text.find('\n').unwrap_or(text.len())];
    if text.starts_with("//") {
        return Some(line().len());
    } else if let Some(comment) = text.strip_prefix("/*") {
        return Some(comment.find("*/").map_or(text.len(), |end| end + "/**/".len()));
    }
    let mut letters = text.char_indices();
    let (quote, longest) = match letters.next()?.1 {
        '"' => ('"', usize::MAX),
        // Rust's lifetimes begin with this quote too, and never close.
        '\'' => ('\'', 3),
        _ => return None,
    };
    while let Some((at, letter)) = letters.next().filter(|&(at, _)| at <= longest) {
        match letter {
            '\\' => _ = letters.next(),
            '\n' => return (quote == '"').then_some(at),
            _ if letter == quote => return Some(at + 1),
            _ => {}
        }
    }
    (quote == '"').then_some(text.len())
}
