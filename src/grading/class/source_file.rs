//! One file of a solution, and what can be told from its text without compiling it.

use std::borrow::Cow;
use std::ffi::OsStr;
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
        let is_c =
            is_header(&name) || SourceLanguage::of(&name).is_some_and(SourceLanguage::is_c_family);
        let name = if cfg!(windows) && is_c { short_ascii(&name) } else { name };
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

    /// Returns the text with `int` before a `main` that has no type, which clang refuses.
    pub fn with_typed_main(&self) -> Option<Vec<u8>> {
        let before = self.words_before_main()?;
        let line = before.rsplit('\n').next().unwrap_or_default();
        let last_line = before.trim_end().rsplit('\n').next().unwrap_or_default().trim();
        let is_untyped = line.trim().is_empty()
            && (last_line.is_empty()
                || last_line.starts_with('#')
                || last_line.ends_with([';', '}']));
        let typed = |line: &[u8]| {
            let rest = line.trim_ascii_start().strip_prefix(b"main");
            let starts_main = rest.is_some_and(|rest| rest.trim_ascii_start().starts_with(b"("));
            [if starts_main { &b"int "[..] } else { &[] }, line].concat()
        };
        let lines = self.bytes.split_inclusive(|&byte| byte == b'\n');
        is_untyped.then(|| lines.flat_map(typed).collect())
    }

    pub fn has_void_main(&self) -> bool {
        self.words_before_main().is_some_and(|code| code.trim_end().ends_with("void"))
    }

    /// Whether the file is a unit test, or something that an editor has left, and no part of a solution.
    pub fn is_for_tools(&self) -> bool {
        const LEFT_BY_EDITORS: [&str; 3] = ["module-info", "package-info", "tempCodeRunnerFile"];
        const TEST_LIBRARIES: [&str; 5] = ["org.junit", "unittest", "pytest", "gtest", "doctest"];

        let stem = self.name.file_stem().unwrap_or_default().to_string_lossy();
        let is_test = is_named_as_test(&stem)
            && TEST_LIBRARIES.iter().any(|library| self.text().contains(library));
        is_test || LEFT_BY_EDITORS.contains(&&*stem)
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

/// Replaces each part of a path that is long or not ASCII, because MinGW cannot open such a path.
fn short_ascii(path: &Path) -> PathBuf {
    const LONGEST_PART: usize = 40;

    let replaced = |part: &OsStr| {
        if part.is_ascii() && part.len() <= LONGEST_PART {
            return PathBuf::from(part);
        }
        let checksum = xxhash_rust::xxh3::xxh3_64(part.as_encoded_bytes()) as u32;
        let ending = Path::new(part).extension().filter(|_| is_code(part.as_ref()));
        PathBuf::from(format!("{checksum:08x}")).with_extension(ending.unwrap_or_default())
    };
    path.iter().map(replaced).collect()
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

/// Whether a word of a file's name marks it as a test. "Shortest" and "contest" do not.
fn is_named_as_test(stem: &str) -> bool {
    const MARKS: [&str; 3] = ["test", "unittest", "conftest"];

    let is_mark = |word: &str| MARKS.iter().any(|mark| word.starts_with(mark));
    stem.contains("Test") || stem.to_lowercase().split(|c: char| !c.is_alphabetic()).any(is_mark)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_path_for_mingw_is_ascii_and_files_stay_in_one_folder() {
        let [source, header] =
            ["作业 1/迷宫.cpp", "作业 1/maze.h"].map(|it| short_ascii(it.as_ref()));
        assert!(source.as_os_str().is_ascii() && is_code(&source), "{source:?}");
        assert_eq!(source.with_file_name("maze.h"), header);
    }

    #[test]
    fn a_name_that_only_has_test_inside_a_word_is_not_a_unit_test() {
        let is_for_tools =
            |name: &str| SourceFile::new(name.into(), b"import doctest").is_for_tools();
        for name in ["shortest_path.py", "contest.py", "Fastest.py", "LATEST.py"] {
            assert!(!is_for_tools(name), "{name}");
        }
        for name in
            ["test_maze.py", "maze_tests.py", "MazeTest.java", "unittests.py", "conftest.py"]
        {
            assert!(is_for_tools(name), "{name}");
        }
    }
}
