//! The languages that a solution can be written in.

use std::path::Path;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SourceLanguage {
    C,
    Cpp,
    Java,
    Python,
    Rust,
}

impl SourceLanguage {
    pub fn of(path: &Path) -> Option<Self> {
        let ending = path.extension()?.to_str()?;
        Some(match ending.to_ascii_lowercase().as_str() {
            "c" if ending == "c" => Self::C,
            "c" | "c++" | "cc" | "cpp" | "cxx" => Self::Cpp,
            "java" => Self::Java,
            "py" => Self::Python,
            "rs" => Self::Rust,
            _ => return None,
        })
    }

    /// The first that is installed is used.
    pub(super) fn tools(self) -> &'static [&'static str] {
        match self {
            Self::C => &["gcc", "clang", "cc"],
            Self::Cpp => &["g++", "clang++", "c++"],
            Self::Java => &["javac"],
            // On Windows, `python3` tends to be a stub that only points to the store.
            Self::Python if cfg!(windows) => &["py", "python"],
            Self::Python => &["python3", "python"],
            Self::Rust => &["rustc"],
        }
    }

    /// What every working compiler accepts.
    pub(super) fn empty_program(self) -> &'static str {
        match self {
            Self::C => "#include <stdio.h>\nint main(void) { return 0; }\n",
            Self::Cpp => "#include <cstdio>\nint main() { return 0; }\n",
            Self::Java => "class Main { public static void main(String[] none) {} }\n",
            Self::Python => "",
            Self::Rust => "fn main() {}\n",
        }
    }
}
