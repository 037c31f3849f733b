//! The result of compiling: a command to run, and the compiler's output cut to a readable length.

use std::ffi::OsString;

use crate::grading::run::Runtime;
use crate::words::{Message, excerpt, msg};

const LINES_SHOWN: usize = 30;

/// How to run a program, and what was learnt while compiling it.
#[derive(Clone, Debug, Default)]
pub struct Build {
    /// The program and its arguments. They are run directly, never through a shell.
    pub command: Vec<OsString>,
    pub runtime: Runtime,
    pub calls_freopen: bool,
    /// A hint, shown if the solution fails, that it names a file outside its sandbox folder.
    pub outside_path: Option<Message>,
    pub uses_i64_format: bool,
    /// A note on what needed HDU's older dialect, if the solution compiled only in that.
    pub old_dialect: Option<Message>,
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

    /// Returns the first error, or else the first warning, without the folder of the file it names.
    pub fn gist(&self) -> Option<Message> {
        let find = |is_wanted: fn(&str) -> bool| self.0.lines().find(|line| is_wanted(line));
        let line = find(is_error).or_else(|| find(|line| line.contains("warning:")))?;
        let place = &line[..line.find(": ").unwrap_or(0)];
        let name = place.rfind(['/', '\\']).map_or(0, |slash| slash + 1);
        Some(Message::Text(excerpt(&line[name..], 240)))
    }

    /// Returns the start of the output, which includes the first error however far down it is.
    pub fn beginning(&self) -> Message {
        let mut lines: Vec<&str> = self.0.lines().collect();
        let all = lines.len();
        if let Some(error @ 20..) = lines.iter().position(|line| is_error(line)) {
            lines.splice(10..error, ["…"]);
        }
        let shown: Vec<String> =
            lines.iter().take(LINES_SHOWN).map(|line| excerpt(line, 240)).collect();
        let output = shown.join("\n");
        if shown.len() < all {
            msg!("compiler-output-cut", output, all)
        } else {
            Message::Text(output)
        }
    }
}

/// Whether the line is an error message from gcc, clang, javac, rustc, Python or a linker.
fn is_error(line: &str) -> bool {
    ["error:", "error[", "Error:", "undefined reference"].iter().any(|mark| line.contains(mark))
}
