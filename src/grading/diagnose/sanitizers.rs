//! Finding the line at fault in a C or C++ program, from what the sanitizers print.

use std::path::Path;

use crate::cancel::Cancel;
use crate::format::write_judge_input;
use crate::grading::class::Sources;
use crate::grading::run::Program;
use crate::maze::Maze;
use crate::words::{Message, excerpt, msg};

/// Runs a program that was built with sanitizers, and says where it first goes wrong.
pub fn sanitizer_fault(
    program: &Program,
    sources: &Sources,
    input: &[Maze],
    cancel: &Cancel,
) -> Option<Message> {
    let input = write_judge_input(input).ok()?;
    let output = program.with_a_quarter_of_the_time().run(&input, cancel).ok()?.stderr_start;
    let at_line = |(place, fault): (&str, Message)| {
        let (file, line) = own_line(place, sources)?;
        Some(msg!("fault-at-line", file, line, fault))
    };
    // Such a line reads "a.cpp:9:5: runtime error: index 50 out of bounds for type 'char [50]'".
    let findings = || output.lines().filter_map(|line| line.split_once(": runtime error: "));
    let bad_index = findings().find_map(|(place, text)| at_line((place, bad_index(text)?)));
    // A stack trace has lines such as "#0 0x55d0 in bfs(int) a.cpp:9", with the innermost first.
    let frames = output.lines().filter(|line| line.trim_start().starts_with('#'));
    let fatal = || {
        let fault = fatal_fault(&output)?;
        frames.into_iter().find_map(|frame| at_line((frame, fault.clone())))
    };
    let other = || findings().find_map(|(place, text)| at_line((place, other_fault(text))));
    bad_index.or_else(fatal).or_else(other)
}

/// Returns the file and line at the end of `place`, if the file is one of the solution's own.
fn own_line<'a>(place: &str, sources: &'a Sources) -> Option<(&'a Path, u32)> {
    sources.files.iter().find_map(|file| {
        let (before, after) = place.split_once(&format!("{}:", file.name.display()))?;
        let before = before.strip_suffix("./").unwrap_or(before);
        let line = after.split(':').next()?.parse().ok()?;
        (before.is_empty() || before.ends_with(' ')).then_some((&*file.handed_in_as, line))
    })
}

fn bad_index(text: &str) -> Option<Message> {
    let (index, rest) = text.strip_prefix("index ")?.split_once(' ')?;
    let (length, _) = rest.split_once('[')?.1.split_once(']')?;
    Some(msg!("fault-index", index, length))
}

/// Describes the fault at which the address sanitizer stopped the program.
fn fatal_fault(output: &str) -> Option<Message> {
    let (before, kind) = output.split_once("ERROR: AddressSanitizer: ")?;
    Some(match kind.split_whitespace().next()? {
        "ABRT" if before.contains("!this->empty()") => msg!("fault-empty"),
        "ABRT" if before.contains("size()") => msg!("fault-outside-array"),
        "ABRT" => msg!("fault-aborted"),
        "FPE" => msg!("fault-division"),
        "stack-overflow" => msg!("fault-stack"),
        kind if kind.contains("-buffer-") => msg!("fault-outside-array"),
        _ => msg!("fault-bad-memory"),
    })
}

fn other_fault(text: &str) -> Message {
    if let Some(detail) = text.strip_prefix("signed integer overflow: ") {
        msg!("fault-overflow", sum = detail.split(" cannot").next().unwrap_or_default())
    } else if text.contains("without returning a value") {
        msg!("fault-no-return")
    } else {
        Message::Text(excerpt(text, 120))
    }
}
