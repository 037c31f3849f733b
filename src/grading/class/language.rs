//! The languages that a solution can be written in.

use std::path::Path;

use crate::grading::run::Runtime;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum SourceLanguage {
    C,
    Cpp,
    Java,
    Python,
    Rust,
}

impl SourceLanguage {
    /// Detects the language from the file's extension. A final `.txt` is ignored, because Notepad
    /// and some learning platforms add one.
    pub fn of(path: &Path) -> Option<Self> {
        let ending = without_txt(path).extension()?.to_str()?;
        Some(match ending.to_ascii_lowercase().as_str() {
            "c" if ending == "c" => Self::C,
            "c" | "c++" | "cc" | "cpp" | "cxx" => Self::Cpp,
            "java" => Self::Java,
            "py" => Self::Python,
            "rs" => Self::Rust,
            _ => return None,
        })
    }

    pub fn is_c_family(self) -> bool {
        matches!(self, Self::C | Self::Cpp)
    }

    pub fn runtime(self) -> Runtime {
        match self {
            Self::C | Self::Cpp | Self::Rust => Runtime::Native,
            Self::Java => Runtime::Java,
            Self::Python => Runtime::Python,
        }
    }

    /// Lists the language's compilers or interpreters. The first one that is installed is used.
    pub fn tools(self) -> &'static [&'static str] {
        match self {
            Self::C => &["gcc", "clang", "cc"],
            Self::Cpp => &["g++", "clang++", "c++"],
            Self::Java => &["javac"],
            // On Windows, `python3` tends to be a stub that only opens the Microsoft Store.
            Self::Python if cfg!(windows) => &["py", "python"],
            Self::Python => &["python3", "python"],
            Self::Rust => &["rustc"],
        }
    }

    /// Returns a minimal program that every working compiler accepts.
    pub fn empty_program(self) -> &'static str {
        match self {
            Self::C => "#include <stdio.h>\nint main(void) { return 0; }\n",
            Self::Cpp => "#include <cstdio>\nint main() { return 0; }\n",
            Self::Java => "class Main { public static void main(String[] none) {} }\n",
            Self::Python => "",
            Self::Rust => "fn main() {}\n",
        }
    }
}

/// Returns the file name without an added `.txt`, so `a.cpp.txt` gives `a.cpp`.
pub fn without_txt(path: &Path) -> &Path {
    let stem = Path::new(path.file_stem().unwrap_or_default());
    let is_txt = path.extension().is_some_and(|ending| ending.eq_ignore_ascii_case("txt"));
    if is_txt && stem.extension().is_some() {
        stem
    } else {
        path.file_name().unwrap_or_default().as_ref()
    }
}
