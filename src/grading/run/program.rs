//! Running a program that may hang, flood its output or leave processes behind.

use std::ffi::OsStr;
use std::fs::File;
use std::io::{self, Read as _, Seek as _, SeekFrom, Write as _};
use std::path::{MAIN_SEPARATOR, Path, PathBuf};
use std::process::{Command, ExitStatus};
use std::sync::Arc;
use std::time::{Duration, Instant};

use super::Child;
use super::bounds::Bounds;
use super::limits::Limits;
use super::sandbox::{Policy, confined_command};
use super::scratch::{MOST_WRITTEN_BYTES, Scratch};
use super::usage::Usage;
use crate::cancel::Cancel;
use crate::grading::build::Build;
use crate::grading::error::GradingError;

/// The limit on standard output, in bytes. It is far more than ten answers need, with room for
/// forgotten debug prints.
const MOST_OUTPUT: u64 = 1 << 20;
const STDERR_KEPT: u64 = 16 << 10;
/// How often the scratch folder's size is checked. Listing it is slower than polling the process.
const TIME_BETWEEN_LISTINGS: Duration = Duration::from_millis(20);

/// The search for leaks needs a call that the sandbox denies, and no judge minds a leak.
const SANITIZER_OPTIONS: &str = "detect_leaks=0:quarantine_size_mb=16:handle_abort=1";

/// A solution or a compiler that is ready to run.
#[derive(Clone, Debug)]
pub struct Program {
    pub build: Build,
    /// The limits, already multiplied by the factors of the program's runtime.
    pub limits: Limits,
    /// The folder and sandbox to run in, or `None` for a command that runs as the user typed it.
    pub place: Option<Place>,
}

/// The folder and sandbox in which a source file is compiled and run.
#[derive(Clone, Debug)]
pub struct Place {
    pub scratch: Arc<Scratch>,
    /// The sandbox policy, or `None` if the user has turned confinement off.
    pub policy: Option<Policy>,
    /// The PATH of a confined program.
    pub tool_folders: Vec<PathBuf>,
    /// The system's headers and libraries on macOS.
    pub sdk: Option<PathBuf>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum RunEnd {
    Exited(ExitStatus),
    TimedOut,
    Idle,
    OutOfMemory,
    Flooded,
    WroteTooMuch,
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

impl ProgramRun {
    pub fn has_succeeded(&self) -> bool {
        matches!(self.ending, RunEnd::Exited(status) if status.success())
    }
}

/// A program's standard streams. They are files, as on an online judge: unlike pipes, files cannot
/// block, and the file position shows how much input was read.
struct Streams {
    stdin: File,
    stdout: File,
    stderr: File,
}

impl Program {
    pub fn with_a_quarter_of_the_time(&self) -> Self {
        Self { limits: Limits { time: self.limits.time / 4, ..self.limits }, ..self.clone() }
    }

    pub fn is_confined(&self) -> bool {
        self.place.as_ref().is_some_and(|place| place.policy.is_some())
    }

    pub fn run(&self, input: &str, cancel: &Cancel) -> Result<ProgramRun, GradingError> {
        cancel.check()?;
        let run = self.run_with(self.streams(input)?, cancel);
        if let Some(scratch) = self.scratch() {
            scratch.restore()?;
        }
        run
    }

    fn scratch(&self) -> Option<&Scratch> {
        self.place.as_ref().map(|place| &*place.scratch)
    }

    /// Creates the files for the standard streams. They are in the scratch folder, so that a
    /// confined program can still open `/dev/stdin`.
    fn streams(&self, input: &str) -> io::Result<Streams> {
        let folder =
            self.scratch().map_or_else(std::env::temp_dir, |scratch| scratch.path().to_owned());
        let file = || tempfile::tempfile_in(&folder);
        let mut stdin = file()?;
        stdin.write_all(input.as_bytes())?;
        stdin.rewind()?;
        Ok(Streams { stdin, stdout: file()?, stderr: file()? })
    }

    fn run_with(&self, mut streams: Streams, cancel: &Cancel) -> Result<ProgramRun, GradingError> {
        let mut child = self.spawn(&streams)?;
        let started = Instant::now();
        let ending = self.watch(&mut child, &streams, cancel);
        let elapsed = started.elapsed();
        let left_children = child.end();
        // Some systems report a program's CPU time only once it has ended.
        if matches!(ending, Ok(RunEnd::Idle)) && !self.limits.is_idle(2 * elapsed, child.usage()) {
            return Err(GradingError::BusyMachine);
        }
        let stderr_from = streams.stderr.metadata()?.len().saturating_sub(STDERR_KEPT);
        Ok(ProgramRun {
            ending: ending?,
            stdout: self.text_of(&streams.stdout, 0)?,
            stderr_start: self.text_of(&streams.stderr, 0)?,
            stderr_end: self.text_of(&streams.stderr, stderr_from)?,
            usage: child.usage(),
            read_input: streams.stdin.stream_position()? > 0,
            left_children,
        })
    }

    fn watch(
        &self,
        child: &mut Child,
        streams: &Streams,
        cancel: &Cancel,
    ) -> Result<RunEnd, GradingError> {
        let started = Instant::now();
        let mut last_listing = started;
        loop {
            let status = child.try_wait()?;
            let usage = child.usage();
            cancel.check()?;
            if streams.stdout.metadata()?.len() > MOST_OUTPUT
                || streams.stderr.metadata()?.len() >= MOST_WRITTEN_BYTES
            {
                return Ok(RunEnd::Flooded);
            }
            if status.is_some() || last_listing.elapsed() > TIME_BETWEEN_LISTINGS {
                last_listing = Instant::now();
                if status.is_some_and(passed_file_size)
                    || self.scratch().is_some_and(Scratch::is_too_full)
                {
                    return Ok(RunEnd::WroteTooMuch);
                }
            }
            match status {
                _ if usage.peak_bytes > self.process_bytes() => return Ok(RunEnd::OutOfMemory),
                Some(_) if usage.cpu > self.limits.time => return Ok(RunEnd::TimedOut),
                Some(status) => return Ok(RunEnd::Exited(status)),
                None if usage.cpu > *self.limits.close_times().end() => {
                    return Ok(RunEnd::TimedOut);
                }
                None if self.limits.is_idle(started.elapsed(), usage) => return Ok(RunEnd::Idle),
                None => {}
            }
            // Polling starts fast, because most runs take a millisecond and a search makes
            // thousands.
            let pause = started.elapsed() / 8;
            std::thread::sleep(pause.clamp(Duration::from_micros(100), Duration::from_millis(10)));
        }
    }

    fn process_bytes(&self) -> u64 {
        self.limits.process_bytes(self.build.runtime)
    }

    fn spawn(&self, streams: &Streams) -> Result<Child, GradingError> {
        let program = self.build.command.first().cloned().unwrap_or_default();
        let bounds = Bounds {
            limits: self.limits,
            process_bytes: self.process_bytes(),
            file_bytes: self.scratch().map(|_| MOST_WRITTEN_BYTES),
            is_confined: self.is_confined(),
        };
        let spawn = || {
            let mut command = match &self.place {
                Some(place) => place.command(&program)?,
                None => Command::new(&program),
            };
            command
                .args(self.build.command.iter().skip(1))
                .stdin(streams.stdin.try_clone()?)
                .stdout(streams.stdout.try_clone()?)
                .stderr(streams.stderr.try_clone()?);
            Child::spawn(command, bounds)
        };
        spawn()
            .map_err(|cause| GradingError::Start { program: program.display().to_string(), cause })
    }

    /// Reads a stream's text from offset `from`. Paths in the scratch folder are shortened to the
    /// names that the solution's author knows.
    fn text_of(&self, mut file: &File, from: u64) -> io::Result<String> {
        let mut bytes = Vec::new();
        file.seek(SeekFrom::Start(from))?;
        file.take(MOST_OUTPUT).read_to_end(&mut bytes)?;
        let text = String::from_utf8_lossy(&bytes);
        Ok(match self.scratch() {
            Some(scratch) => {
                text.replace(&format!("{}{MAIN_SEPARATOR}", scratch.path().display()), "")
            }
            None => text.into_owned(),
        })
    }
}

/// Whether the system ended the program for making one file too large.
#[cfg(unix)]
fn passed_file_size(status: ExitStatus) -> bool {
    std::os::unix::process::ExitStatusExt::signal(&status) == Some(libc::SIGXFSZ)
}

#[cfg(not(unix))]
fn passed_file_size(_: ExitStatus) -> bool {
    false
}

impl Place {
    fn command(&self, program: &OsStr) -> io::Result<Command> {
        let scratch: &Path = self.scratch.path();
        let mut command = Command::new(program);
        if let Some(policy) = &self.policy {
            command = confined_command(program, scratch, policy)?;
            let path = std::env::join_paths(&self.tool_folders).map_err(io::Error::other)?;
            command.env_clear().env("PATH", path).env("HOME", scratch);
            // No Windows program starts without `SystemRoot`.
            command.envs(std::env::var_os("SystemRoot").map(|folder| ("SystemRoot", folder)));
        }
        // Temporary files go in the scratch folder, because a killed compiler leaves them behind.
        // On Windows its full path may not be ASCII.
        command.env("TMPDIR", scratch).envs([("TMP", "."), ("TEMP", ".")]);
        command.envs(self.sdk.iter().map(|folder| ("SDKROOT", folder)));
        command.env("ASAN_OPTIONS", SANITIZER_OPTIONS);
        // Java encodes the names of class files in the locale's charset, which may be plain ASCII.
        command.env("LC_ALL", if cfg!(target_os = "macos") { "en_US.UTF-8" } else { "C.UTF-8" });
        command.current_dir(scratch);
        Ok(command)
    }
}
