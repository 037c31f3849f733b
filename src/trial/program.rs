//! Running a program that may hang, flood its output or leave processes behind.

use std::ffi::OsString;
use std::io::{Read, Seek as _, Write as _};
use std::process::{Command, ExitStatus, Stdio};
use std::sync::mpsc::{self, Receiver, Sender};
use std::time::{Duration, Instant};

use process_wrap::std::{ChildWrapper, CommandWrap};

use super::TrialError;
use crate::cancel::Cancel;

/// Far more than ten answers, with room for forgotten debug prints.
const MOST_OUTPUT: usize = 1 << 20;
const MOST_STDERR: usize = 4 << 10;
/// How long output may trail the program's end. Only an escaped child holds a pipe for longer.
const GRACE: Duration = Duration::from_millis(250);

/// A program and its arguments, run directly and never through a shell.
#[derive(Clone, Debug)]
pub struct Program {
    pub path: OsString,
    pub arguments: Vec<OsString>,
    pub time_limit: Duration,
}

pub enum RunEnd {
    Exited(ExitStatus),
    TimedOut,
    Flooded,
}

pub struct Run {
    pub ending: RunEnd,
    pub stdout: String,
    pub stderr: String,
    pub time: Duration,
    pub read_input: bool,
    pub left_children: bool,
}

impl Program {
    pub const USUAL_TIME_LIMIT: Duration = Duration::from_secs(2);

    pub(super) fn run(&self, input: &str, cancel: &Cancel) -> Result<Run, TrialError> {
        cancel.check()?;
        // A file, as on a judge: unlike a pipe it cannot block, and its position shows what was read.
        let mut stdin = tempfile::tempfile()?;
        stdin.write_all(input.as_bytes())?;
        stdin.rewind()?;
        let mut child = self.spawn(stdin.try_clone()?.into())?;
        let started = Instant::now();
        let stdout = head_of(child.0.stdout().take())?;
        let stderr = tail_of(child.0.stderr().take())?;

        let (mut output, mut errors) = (Vec::new(), Vec::new());
        let ending = loop {
            output.extend(stdout.try_iter().flatten());
            errors.extend(stderr.try_iter().flatten());
            cancel.check()?;
            if output.len() > MOST_OUTPUT {
                break RunEnd::Flooded;
            } else if let Some(status) = child.0.try_wait()? {
                break RunEnd::Exited(status);
            } else if started.elapsed() > self.time_limit {
                break RunEnd::TimedOut;
            }
            // Most runs take a millisecond, and a search makes thousands.
            std::thread::sleep(
                (started.elapsed() / 8)
                    .clamp(Duration::from_micros(100), Duration::from_millis(10)),
            );
        };
        let time = started.elapsed();
        // Once the program itself has gone, its process group exists only if something is left in it.
        let left_children =
            cfg!(unix) && matches!(ending, RunEnd::Exited(_)) && child.0.start_kill().is_ok();
        drop(child);

        let rest = |pipe: Receiver<Vec<u8>>| {
            let deadline = Instant::now() + GRACE;
            std::iter::from_fn(move || {
                let patience = deadline.checked_duration_since(Instant::now())?;
                pipe.recv_timeout(patience).ok()
            })
            .flatten()
        };
        output.extend(rest(stdout));
        errors.extend(rest(stderr));
        Ok(Run {
            ending: if output.len() > MOST_OUTPUT { RunEnd::Flooded } else { ending },
            stdout: String::from_utf8_lossy(&output).into_owned(),
            stderr: String::from_utf8_lossy(&errors).into_owned(),
            time,
            read_input: stdin.stream_position()? > 0,
            left_children,
        })
    }

    fn spawn(&self, stdin: Stdio) -> Result<Running, TrialError> {
        let mut command = Command::new(&self.path);
        command.args(&self.arguments).stdin(stdin).stdout(Stdio::piped()).stderr(Stdio::piped());
        let mut command = CommandWrap::from(command);
        #[cfg(unix)]
        command.wrap(process_wrap::std::ProcessGroup::leader());
        #[cfg(windows)]
        command.wrap(process_wrap::std::JobObject);
        let program = self.path.display().to_string();
        command.spawn().map(Running).map_err(|cause| TrialError::Start { program, cause })
    }
}

/// Stops the program and all that it started, however the run ends.
struct Running(Box<dyn ChildWrapper>);

impl Drop for Running {
    fn drop(&mut self) {
        // Both fail only if there is nothing left to stop.
        self.0.start_kill().ok();
        self.0.wait().ok();
    }
}

/// Reads a pipe on a thread, which `pump` hands each piece to, and an empty one at the end. It
/// answers whether to read on.
fn read_on_thread(
    pipe: Option<impl Read + Send + 'static>,
    mut pump: impl FnMut(&[u8], &Sender<Vec<u8>>) -> bool + Send + 'static,
) -> std::io::Result<Receiver<Vec<u8>>> {
    let (sender, receiver) = mpsc::channel();
    if let Some(mut pipe) = pipe {
        std::thread::Builder::new().spawn(move || {
            let mut buffer = [0; 8192];
            loop {
                let length = pipe.read(&mut buffer).unwrap_or(0);
                if !pump(&buffer[..length], &sender) || length == 0 {
                    return;
                }
            }
        })?;
    }
    Ok(receiver)
}

/// Standard output as it comes, until there is too much.
fn head_of(pipe: Option<impl Read + Send + 'static>) -> std::io::Result<Receiver<Vec<u8>>> {
    let mut length = 0;
    read_on_thread(pipe, move |piece, sender| {
        length += piece.len();
        sender.send(piece.to_vec()).is_ok() && length <= MOST_OUTPUT
    })
}

/// The end of standard error, which is where the reason for a crash is.
fn tail_of(pipe: Option<impl Read + Send + 'static>) -> std::io::Result<Receiver<Vec<u8>>> {
    let mut tail = Vec::new();
    read_on_thread(pipe, move |piece, sender| {
        tail.extend(piece);
        tail.drain(..tail.len().saturating_sub(MOST_STDERR));
        // The empty message only asks whether anyone still listens.
        sender.send(if piece.is_empty() { std::mem::take(&mut tail) } else { Vec::new() }).is_ok()
    })
}
