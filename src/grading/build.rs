//! What compiling gives: a command to run, and what the compiler said, cut to a readable length.

use std::ffi::OsString;

use super::limits::Runtime;
use crate::words::{Message, excerpt, msg};

const LINES_SHOWN: usize = 30;

/// How to run a program, and what was learnt while compiling it.
#[derive(Clone, Debug, Default)]
pub struct Build {
    /// It is run directly, and never through a shell.
    pub command: Vec<OsString>,
    pub runtime: Runtime,
    pub calls_freopen: bool,
    /// What to say of a file outside its folder that it names, should it fail.
    pub outside_path: Option<Message>,
    pub uses_i64_format: bool,
    /// The standard, if only HDU's older dialect would do.
    pub old_standard: Option<&'static str>,
    pub warnings: CompilerOutput,
}

impl Build {
    pub fn of(command: Vec<OsString>) -> Self {
        Self { command, ..Self::default() }
    }
}

#[derive(Clone, Debug, Default)]
pub struct CompilerOutput(pub String);

impl CompilerOutput {
    pub fn error_count(&self) -> usize {
        self.0.lines().filter(|line| is_error(line)).count()
    }

    /// The first error or else the first warning, without the folder of the file that it names.
    pub fn gist(&self) -> Option<Message> {
        let find = |is_wanted: fn(&str) -> bool| self.0.lines().find(|line| is_wanted(line));
        let line = find(is_error).or_else(|| find(|line| line.contains("warning:")))?;
        let place = &line[..line.find(": ").unwrap_or(0)];
        let name = place.rfind(['/', '\\']).map_or(0, |slash| slash + 1);
        Some(Message::Text(excerpt(&line[name..], 240)))
    }

    /// Its beginning, which takes in the first error however far down that is.
    pub fn beginning(&self) -> Message {
        let mut lines: Vec<&str> = self.0.lines().collect();
        let all = lines.len();
        if let Some(error @ 20..) = lines.iter().position(|line| is_error(line)) {
            lines.splice(10..error, ["…"]);
        }
        let shown: Vec<String> =
            lines.iter().take(LINES_SHOWN).map(|it| excerpt(it, 240)).collect();
        let output = shown.join("\n");
        if shown.len() < all {
            msg!("compiler-output-cut", output, all)
        } else {
            Message::Text(output)
        }
    }
}

/// As gcc, clang, javac, rustc, Python or a linker writes it.
fn is_error(line: &str) -> bool {
    ["error:", "error[", "Error:", "undefined reference"].iter().any(|mark| line.contains(mark))
}
