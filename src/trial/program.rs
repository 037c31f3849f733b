//! Running a program that may hang, flood its output or leave processes behind.

use std::ffi::OsString;
use std::io::{Read, Seek as _, Write as _};
use std::process::{Command, ExitStatus, Stdio};
use std::sync::mpsc::{self, Receiver};
use std::time::{Duration, Instant};

use process_wrap::std::{ChildWrapper, CommandWrap};

use super::TrialError;
use crate::cancel::Cancel;

/// Far more than ten answers, with room for forgotten debug prints.
const MOST_OUTPUT: usize = 1 << 20;
const MOST_STDERR: u64 = 4 << 10;
/// How long output may trail the program's end. Only an escaped child holds a pipe for longer.
const GRACE: Duration = Duration::from_millis(250);

/// A program and its arguments, run directly and never through a shell.
#[derive(Clone, Debug)]
pub struct Program {
    pub path: OsString,
    pub arguments: Vec<OsString>,
    pub time_limit: Duration,
}

pub enum Ending {
    Exited(ExitStatus),
    TimedOut,
    Flooded,
}

pub struct Run {
    pub ending: Ending,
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
        let stdout = collect(child.0.stdout().take(), MOST_OUTPUT as u64 + 1, false)?;
        let stderr = collect(child.0.stderr().take(), MOST_STDERR, true)?;

        let mut output = Vec::new();
        let ending = loop {
            output.extend(stdout.try_iter().flatten());
            cancel.check()?;
            if output.len() > MOST_OUTPUT {
                break Ending::Flooded;
            } else if let Some(status) = child.0.try_wait()? {
                break Ending::Exited(status);
            } else if started.elapsed() > self.time_limit {
                break Ending::TimedOut;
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
            cfg!(unix) && matches!(ending, Ending::Exited(_)) && child.0.start_kill().is_ok();
        drop(child);

        let deadline = Instant::now() + GRACE;
        let rest = |pipe: Receiver<Vec<u8>>| {
            std::iter::from_fn(move || {
                pipe.recv_timeout(deadline.saturating_duration_since(Instant::now())).ok()
            })
            .flatten()
        };
        output.extend(rest(stdout));
        Ok(Run {
            ending: if output.len() > MOST_OUTPUT { Ending::Flooded } else { ending },
            stdout: String::from_utf8_lossy(&output).into_owned(),
            stderr: String::from_utf8_lossy(&rest(stderr).collect::<Vec<u8>>()).into_owned(),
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

/// Reads up to `limit` bytes of a pipe on a thread. With `drain`, the rest is read and dropped, so
/// that the program is not held up.
fn collect(
    pipe: Option<impl Read + Send + 'static>,
    limit: u64,
    drain: bool,
) -> std::io::Result<Receiver<Vec<u8>>> {
    let (sender, receiver) = mpsc::channel();
    if let Some(mut pipe) = pipe {
        std::thread::Builder::new().spawn(move || {
            let (mut kept, mut buffer) = (pipe.by_ref().take(limit), [0; 8192]);
            while let Ok(length @ 1..) = kept.read(&mut buffer) {
                if sender.send(buffer[..length].to_vec()).is_err() {
                    return;
                }
            }
            if drain {
                std::io::copy(&mut pipe, &mut std::io::sink()).ok();
            }
        })?;
    }
    Ok(receiver)
}
