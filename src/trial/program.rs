//! Running a program that may hang, flood its output or leave processes behind.

use std::fs::File;
use std::io::{self, Read as _, Seek as _, SeekFrom, Write as _};
use std::process::{Command, ExitStatus};
use std::sync::Arc;
use std::time::{Duration, Instant};

use tempfile::TempDir;

use super::build::Build;
use super::{Child, Limits, TrialError, Usage};
use crate::cancel::Cancel;

/// Far more than ten answers, with room for forgotten debug prints.
const MOST_OUTPUT: u64 = 1 << 20;
const MOST_STDERR: u64 = 256 << 20;
const STDERR_KEPT: u64 = 16 << 10;

/// A solution that is ready to run.
#[derive(Clone, Debug)]
pub struct Program {
    pub(super) build: Build,
    pub(super) limits: Limits,
    /// Where it was compiled, and runs.
    pub(super) scratch: Option<Arc<TempDir>>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum RunEnd {
    Exited(ExitStatus),
    TimedOut,
    Idle,
    OutOfMemory,
    Flooded,
}

pub struct ProgramRun {
    pub ending: RunEnd,
    pub stdout: String,
    pub stderr_start: String,
    pub stderr_end: String,
    pub usage: Usage,
    pub read_input: bool,
    pub left_children: bool,
}

impl Program {
    pub(super) fn with_a_quarter_of_the_time(&self) -> Self {
        Self { limits: Limits { time: self.limits.time / 4, ..self.limits }, ..self.clone() }
    }

    pub(super) fn run(&self, input: &str, cancel: &Cancel) -> Result<ProgramRun, TrialError> {
        cancel.check()?;
        // Files, as on a judge: unlike pipes they cannot block, and a position shows what was read.
        let [mut stdin, stdout, stderr] =
            [tempfile::tempfile()?, tempfile::tempfile()?, tempfile::tempfile()?];
        stdin.write_all(input.as_bytes())?;
        stdin.rewind()?;
        let mut child =
            self.spawn([stdin.try_clone()?, stdout.try_clone()?, stderr.try_clone()?])?;
        let started = Instant::now();
        let ending = self.watch(&mut child, [&stdout, &stderr], cancel);
        let (elapsed, left_children) = (started.elapsed(), child.end());
        // Some systems tell how much a program has worked only once it has ended.
        if matches!(ending, Ok(RunEnd::Idle)) && !self.limits.is_idle(2 * elapsed, child.usage()) {
            return Err(TrialError::BusyMachine);
        }
        let stderr_from = stderr.metadata()?.len().saturating_sub(STDERR_KEPT);
        Ok(ProgramRun {
            ending: ending?,
            stdout: text_of(&stdout, 0)?,
            stderr_start: text_of(&stderr, 0)?,
            stderr_end: text_of(&stderr, stderr_from)?,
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
                self.limit_passed_by(child.usage()).or(status.map(RunEnd::Exited))
            {
                return Ok(ending);
            } else if self.limits.is_idle(started.elapsed(), child.usage()) {
                return Ok(RunEnd::Idle);
            }
            // Most runs take a millisecond, and a search makes thousands.
            std::thread::sleep(
                (started.elapsed() / 8)
                    .clamp(Duration::from_micros(100), Duration::from_millis(10)),
            );
        }
    }

    fn limit_passed_by(&self, usage: Usage) -> Option<RunEnd> {
        if self.limits.megabytes.is_some_and(|most| usage.megabytes() > most.into()) {
            Some(RunEnd::OutOfMemory)
        } else if usage.cpu > self.limits.time {
            Some(RunEnd::TimedOut)
        } else {
            None
        }
    }

    fn spawn(&self, [stdin, stdout, stderr]: [File; 3]) -> Result<Child, TrialError> {
        let path = self.build.command.first().cloned().unwrap_or_default();
        let mut command = Command::new(&path);
        command.args(self.build.command.iter().skip(1)).stdin(stdin).stdout(stdout).stderr(stderr);
        if let Some(scratch) = &self.scratch {
            command.current_dir(scratch.path());
        }
        // Java spells the names of class files in the locale's letters, which may be ASCII alone.
        if self.build.is_java && cfg!(target_os = "linux") {
            command.env("LC_ALL", "C.UTF-8");
        }
        let program = path.display().to_string();
        Child::spawn(command, self.limits).map_err(|cause| TrialError::Start { program, cause })
    }
}

fn text_of(mut file: &File, from: u64) -> io::Result<String> {
    let mut bytes = Vec::new();
    file.seek(SeekFrom::Start(from))?;
    file.take(MOST_OUTPUT).read_to_end(&mut bytes)?;
    Ok(String::from_utf8_lossy(&bytes).into_owned())
}
