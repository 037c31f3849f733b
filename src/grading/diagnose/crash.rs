//! Saying in words how a program crashed.

use std::path::Path;
use std::process::ExitStatus;

use crate::grading::run::{Limits, ProgramRun};
use crate::words::{Message, excerpt, msg};

enum Crash {
    BadMemory,
    StackOverflow,
    Division,
    Aborted,
    BadInstruction,
}

pub fn describe(status: ExitStatus, run: &ProgramRun, limits: Limits) -> Message {
    // The kernel counts resident pages in batches, so the reported peak can be a little low.
    let has_filled_stack = run.usage.peak_bytes >= limits.stack_bytes() / 8 * 7;
    match (kind(status), status.code()) {
        (Some(Crash::BadMemory), _) if !has_filled_stack => msg!("crash-bad-memory"),
        (Some(Crash::BadMemory | Crash::StackOverflow), _) => {
            msg!("crash-stack-overflow", megabytes = limits.stack_bytes() >> 20)
        }
        (Some(Crash::Division), _) => msg!("crash-division"),
        (Some(Crash::Aborted), _) => msg!("crash-aborted"),
        (Some(Crash::BadInstruction), _) => msg!("crash-bad-instruction"),
        (None, Some(_)) if let Some(exception) = exception(&run.stderr_start) => exception,
        (None, Some(status)) => msg!("crash-exit-status", status),
        (None, None) => msg!("crash-other", status = status.to_string()),
    }
}

/// Describes the exception in a stack trace from Java or Python, if there is one.
pub fn exception(trace: &str) -> Option<Message> {
    // The lines of a trace are indented, and Python's heading ends in a colon.
    let is_exception = |line: &&str| {
        !line.starts_with([' ', '\t'])
            && !line.ends_with(':')
            && (line.contains("Error") || line.contains("Exception"))
    };
    let line = excerpt(trace.lines().find(is_exception)?, 200);
    Some(match thrown_at(trace) {
        Some((file, number)) => msg!("crash-exception-at", file, number, line),
        None => msg!("crash-exception", line),
    })
}

/// Returns the innermost file and line of a stack trace that is the solution's own.
fn thrown_at(trace: &str) -> Option<(&str, u32)> {
    let lines = || trace.lines().map(str::trim_start);
    // Python's own files have a full path or a name in angle brackets, and come innermost last.
    let python = lines().rev().find_map(|line| {
        let (file, rest) = line.strip_prefix("File \"")?.split_once("\", line ")?;
        let is_own = Path::new(file).is_relative() && !file.starts_with('<');
        Some((file, rest.split(',').next()?.parse().ok()?)).filter(|_| is_own)
    });
    // Java's own classes have their module's name and a slash before them.
    python.or_else(|| {
        lines().find_map(|line| {
            let (method, place) = line.strip_prefix("at ")?.split_once('(')?;
            let (file, number) = place.strip_suffix(')')?.split_once(':')?;
            Some((file, number.parse().ok()?)).filter(|_| !method.contains('/'))
        })
    })
}

fn kind(status: ExitStatus) -> Option<Crash> {
    #[cfg(unix)]
    match std::os::unix::process::ExitStatusExt::signal(&status) {
        Some(libc::SIGSEGV | libc::SIGBUS) => return Some(Crash::BadMemory),
        Some(libc::SIGFPE) => return Some(Crash::Division),
        Some(libc::SIGABRT) => return Some(Crash::Aborted),
        Some(libc::SIGILL | libc::SIGTRAP) => return Some(Crash::BadInstruction),
        _ => {}
    }
    // Windows gives the code of the exception as the exit status.
    Some(match status.code()? as u32 {
        0xC000_0005 => Crash::BadMemory,
        0xC000_00FD => Crash::StackOverflow,
        0xC000_0094 => Crash::Division,
        0xC000_0409 => Crash::Aborted,
        0xC000_001D => Crash::BadInstruction,
        _ => return None,
    })
}
