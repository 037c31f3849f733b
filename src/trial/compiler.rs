//! Running the usual compiler on the PATH.

use std::ffi::{OsStr, OsString};
use std::io::ErrorKind;
use std::path::PathBuf;
use std::sync::Arc;
use std::time::Duration;

use tempfile::TempDir;

use super::build::{Build, CompilerOutput};
use super::program::RunEnd;
use super::{Limits, Program, SourceLanguage, TrialError};
use crate::cancel::Cancel;

pub struct Compiler<'a> {
    pub language: SourceLanguage,
    /// The user's own, which come last so that they count most.
    pub flags: &'a [String],
    /// Of the program that is made.
    pub limits: Limits,
    pub scratch: &'a Arc<TempDir>,
    pub cancel: &'a Cancel,
}

pub struct Compiled {
    pub tool: &'static str,
    pub warnings: CompilerOutput,
}

impl Compiler<'_> {
    pub fn path(&self, name: &str) -> PathBuf {
        self.scratch.path().join(name)
    }

    pub fn program_path(&self) -> PathBuf {
        self.path("solution").with_extension(std::env::consts::EXE_EXTENSION)
    }

    pub fn run(
        &self,
        arguments: impl IntoIterator<Item: AsRef<OsStr>>,
    ) -> Result<Compiled, TrialError> {
        let mut arguments: Vec<OsString> = arguments.into_iter().map(|it| (&it).into()).collect();
        arguments.extend(self.flags.iter().map(OsString::from));
        let limits = Limits { time: Duration::from_mins(1), megabytes: Some(4096) };
        for &tool in self.language.tools() {
            let command = [&[tool.into()], &arguments[..]].concat();
            let build =
                Build { is_java: self.language == SourceLanguage::Java, ..Build::of(command) };
            let program = Program { build, limits, scratch: Some(Arc::clone(self.scratch)) };
            let run = match program.run("", self.cancel) {
                Err(TrialError::Start { cause, .. }) if cause.kind() == ErrorKind::NotFound => {
                    continue;
                }
                run => run?,
            };
            let output = CompilerOutput(run.stderr_start + &run.stdout);
            return match run.ending {
                RunEnd::Exited(status) if status.success() => {
                    Ok(Compiled { tool, warnings: output })
                }
                RunEnd::Exited(_) | RunEnd::Flooded => Err(TrialError::Compile(output)),
                _ => Err(TrialError::CompilerStopped(tool)),
            };
        }
        Err(TrialError::NoCompiler(self.language.tools()[0]))
    }
}
