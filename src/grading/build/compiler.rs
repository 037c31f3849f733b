//! Running a compiler in a solution's scratch folder.

use std::ffi::{OsStr, OsString};
use std::path::{Path, PathBuf};
use std::time::Duration;

use super::compiler_flags::CompilerFlags;
use super::outcome::{Build, CompilerOutput};
use super::toolchain::Toolchain;
use crate::cancel::Cancel;
use crate::grading::error::GradingError;
use crate::grading::run::{Limits, Place, Program, RunEnd, Scratch};

const COMPILER_LIMITS: Limits = Limits { time: Duration::from_secs(30), megabytes: 1024 };

/// The subfolder of the scratch folder that holds the judge's own files. A solution's hidden files
/// are never copied, so none of them can clash with it.
pub const OWN_FOLDER: &str = ".judge";

pub struct Compiler<'a> {
    pub toolchain: &'a Toolchain,
    /// The user's own flags. They come last, so that they override the default flags.
    pub flags: &'a CompilerFlags,
    /// The limits of the compiled program, not of the compiler.
    pub limits: Limits,
    pub place: Place,
    pub cancel: &'a Cancel,
}

impl Compiler<'_> {
    pub fn scratch(&self) -> &Scratch {
        &self.place.scratch
    }

    /// Returns the name that the compiler gives the program, within the scratch folder.
    pub fn program_name() -> PathBuf {
        Path::new(".solution").with_extension(std::env::consts::EXE_EXTENSION)
    }

    pub fn program_path(&self) -> PathBuf {
        self.scratch().path().join(Self::program_name())
    }

    /// Runs the compiler and returns its warnings.
    pub fn run(
        &self,
        arguments: impl IntoIterator<Item: AsRef<OsStr>>,
    ) -> Result<CompilerOutput, GradingError> {
        let mut command = vec![OsString::from(&self.toolchain.compiler)];
        command.extend(arguments.into_iter().map(|argument| (&argument).into()));
        command.extend_from_slice(&self.flags.words);
        let place = Some(self.place.clone());
        let compiler = Program { build: Build::of(command), limits: COMPILER_LIMITS, place };
        let run = compiler.run("", self.cancel)?;
        let output = CompilerOutput(format!("{}{}", run.stderr_start, run.stdout));
        match run.ending {
            _ if run.has_succeeded() => Ok(output),
            RunEnd::Exited(_) | RunEnd::Flooded => Err(GradingError::Compile(output)),
            _ => Err(GradingError::CompilerStopped),
        }
    }
}

/// Makes a file name safe as an argument, so that no compiler takes it for a flag or a file of
/// flags.
pub fn as_argument(name: &Path) -> PathBuf {
    if name.to_string_lossy().starts_with(['-', '@']) {
        Path::new(".").join(name)
    } else {
        name.into()
    }
}
