//! Running a program that may hang, flood its output or leave processes behind.

use std::ffi::OsString;
use std::fs::File;
use std::io::{self, Read as _, Seek as _, SeekFrom, Write as _};
use std::process::{Command, ExitStatus};
use std::sync::Arc;
use std::time::{Duration, Instant};

use tempfile::TempDir;

use super::{Child, TrialError, Usage};
use crate::cancel::Cancel;

/// Far more than ten answers, with room for forgotten debug prints.
const MOST_OUTPUT: u64 = 1 << 20;
const MOST_STDERR: u64 = 256 << 20;
const STDERR_KEPT: u64 = 16 << 10;

#[derive(Clone, Copy, Debug)]
pub struct Limits {
    /// Of CPU time, so that a busy machine changes no verdict.
    pub time: Duration,
    pub megabytes: Option<u32>,
}

impl Limits {
    pub const USUAL_TIME: Duration = Duration::from_secs(2);

    /// For a program that waits for ever without working.
    fn wall_clock(self) -> Duration {
        self.time.saturating_mul(4).saturating_add(Duration::from_secs(1))
    }

    fn passed_by(self, usage: Usage) -> Option<RunEnd> {
        if self.megabytes.is_some_and(|most| usage.megabytes() > most.into()) {
            Some(RunEnd::OutOfMemory)
        } else if usage.cpu > self.time {
            Some(RunEnd::TimedOut)
        } else {
            None
        }
    }
}

/// A program and its arguments, run directly and never through a shell.
#[derive(Clone, Debug)]
pub struct Program {
    pub words: Vec<OsString>,
    pub limits: Limits,
    /// Where it was compiled, and runs.
    pub(super) scratch: Option<Arc<TempDir>>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum RunEnd {
    Exited(ExitStatus),
    TimedOut,
    OutOfMemory,
    Flooded,
}

pub struct ProgramRun {
    pub ending: RunEnd,
    pub stdout: String,
    /// Its last part.
    pub stderr: String,
    pub usage: Usage,
    pub read_input: bool,
    pub left_children: bool,
}

impl Program {
    pub(super) fn run(&self, input: &str, cancel: &Cancel) -> Result<ProgramRun, TrialError> {
        cancel.check()?;
        // Files, as on a judge: unlike pipes they cannot block, and a position shows what was read.
        let [mut stdin, stdout, stderr] =
            [tempfile::tempfile()?, tempfile::tempfile()?, tempfile::tempfile()?];
        stdin.write_all(input.as_bytes())?;
        stdin.rewind()?;
        let mut child =
            self.spawn([stdin.try_clone()?, stdout.try_clone()?, stderr.try_clone()?])?;
        let ending = self.watch(&mut child, [&stdout, &stderr], cancel);
        let left_children = child.end();
        let stderr_from = stderr.metadata()?.len().saturating_sub(STDERR_KEPT);
        Ok(ProgramRun {
            ending: ending?,
            stdout: text_of(stdout, 0)?,
            stderr: text_of(stderr, stderr_from)?,
            usage: child.usage(),
            read_input: stdin.stream_position()? > 0,
            left_children,
        })
    }

    fn watch(
        &self,
        child: &mut Child,
        [stdout, stderr]: [&File; 2],
        cancel: &Cancel,
    ) -> Result<RunEnd, TrialError> {
        let started = Instant::now();
        loop {
            let status = child.try_wait()?;
            cancel.check()?;
            if stdout.metadata()?.len() > MOST_OUTPUT || stderr.metadata()?.len() > MOST_STDERR {
                return Ok(RunEnd::Flooded);
            } else if let Some(ending) =
                self.limits.passed_by(child.usage()).or(status.map(RunEnd::Exited))
            {
                return Ok(ending);
            } else if started.elapsed() > self.limits.wall_clock() {
                return Ok(RunEnd::TimedOut);
            }
            // Most runs take a millisecond, and a search makes thousands.
            std::thread::sleep(
                (started.elapsed() / 8)
                    .clamp(Duration::from_micros(100), Duration::from_millis(10)),
            );
        }
    }

    fn spawn(&self, [stdin, stdout, stderr]: [File; 3]) -> Result<Child, TrialError> {
        let path = self.words.first().cloned().unwrap_or_default();
        let mut command = Command::new(&path);
        command.args(self.words.iter().skip(1)).stdin(stdin).stdout(stdout).stderr(stderr);
        if let Some(scratch) = &self.scratch {
            command.current_dir(scratch.path());
        }
        let program = path.display().to_string();
        Child::spawn(command, self.limits.time)
            .map_err(|cause| TrialError::Start { program, cause })
    }
}

fn text_of(mut file: File, from: u64) -> io::Result<String> {
    let mut bytes = Vec::new();
    file.seek(SeekFrom::Start(from))?;
    file.take(MOST_OUTPUT).read_to_end(&mut bytes)?;
    Ok(String::from_utf8_lossy(&bytes).into_owned())
}
