//! Naming the cause of a failure that the compiler's or the system's own words leave unclear.

use memchr::memmem;

use crate::grading::build::CompilerOutput;
use crate::grading::class::Sources;
use crate::words::{Message, excerpt, msg};

/// The errors that Python 3 gives for code written for Python 2.
const PYTHON_2_ERRORS: [&str; 6] = [
    "Missing parentheses in call to",
    "multiple exception types must be parenthesized",
    "name 'raw_input' is not defined",
    "name 'xrange' is not defined",
    "No module named 'Queue'",
    "has no attribute 'maxint'",
];
/// The errors that gcc, clang, javac, Python and rustc give for bytes that are not UTF-8.
const ENCODING_ERRORS: [&str; 5] = ["stray", "UTF-8", "utf-8", "\\ufffd", "extended character"];
/// The errors that programs print when the sandbox blocks them.
const DENIALS: [&str; 4] =
    ["Permission denied", "Operation not permitted", "AccessDeniedException", "Access is denied"];

pub fn of_compile_error(
    CompilerOutput(output): &CompilerOutput,
    sources: &Sources,
) -> Option<Message> {
    let other_encoding = sources.compiled().find(|file| !file.is_utf_8());
    match other_encoding {
        Some(file) if says(output, &ENCODING_ERRORS) => {
            Some(msg!("hint-not-utf-8", file = file.name))
        }
        _ if says(output, &PYTHON_2_ERRORS) => Some(msg!("hint-python-2")),
        _ => None,
    }
}

pub fn of_stderr(stderr: &str, is_confined: bool) -> Option<Message> {
    if says(stderr, &PYTHON_2_ERRORS) {
        Some(msg!("hint-python-2"))
    } else if is_confined && says(stderr, &DENIALS) {
        Some(msg!("hint-denied"))
    } else {
        None
    }
}

/// Whether the program calls `freopen`. The executable is searched rather than the source, because
/// it lacks whatever is in a comment or under `#ifndef ONLINE_JUDGE`.
pub fn calls_freopen(executable: &[u8]) -> bool {
    memmem::find(executable, b"freopen").is_some()
}

/// Returns a hint if the program names an absolute path. C's file functions fail silently when the
/// sandbox blocks such a file.
pub fn outside_path(sources: &Sources, executable: &[u8]) -> Option<Message> {
    let is_full_path = |text: &&str| match text.as_bytes() {
        [b'/', first, ..] => first.is_ascii_alphabetic() && !text.starts_with("/dev/"),
        [drive, b':', b'\\' | b'/', ..] => drive.is_ascii_alphabetic(),
        _ => false,
    };
    sources.compiled().find_map(|file| {
        let text = file.text();
        let strings = text.lines().flat_map(|line| line.split('"').skip(1).step_by(2));
        let mut paths = strings.filter(is_full_path).map(|path| path.replace(r"\\", r"\"));
        let path = paths.find(|path| memmem::find(executable, path.as_bytes()).is_some())?;
        Some(msg!("hint-outside-path", path = excerpt(&path, 120)))
    })
}

fn says(output: &str, phrases: &[&str]) -> bool {
    phrases.iter().any(|phrase| output.contains(phrase))
}
