//! Turning a submission into a runnable program, with the limits and sandbox that the user chose.

use std::collections::HashMap;
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, OnceLock, PoisonError};

use super::compiler::{Compiler, as_argument};
use super::compiler_flags::CompilerFlags;
use super::outcome::Build;
use super::toolchain::Toolchain;
use super::{c_family, java};
use crate::cancel::Cancel;
use crate::format::disk;
use crate::grading::class::{SourceFile, SourceLanguage, Sources, Submission};
use crate::grading::diagnose::hints;
use crate::grading::error::GradingError;
use crate::grading::report::Report;
use crate::grading::run::{
    Confinement, Limits, Place, Policy, Program, Role, Runtime, Scratch, probe,
};
use crate::words::ToMessage as _;

/// A Python script that reports a file's syntax errors without running the file.
const PYTHON_CHECK: &str = "import sys; sys.tracebacklimit = 0; compile(open(sys.argv[1], 'rb').read(), sys.argv[1], 'exec')";

/// Compiles and runs submissions. One judge serves a whole class, and looks for each compiler once.
pub struct Judge {
    /// The limits before they are multiplied for Java and Python.
    limits: Limits,
    pub confinement: Confinement,
    has_probed: OnceLock<()>,
    toolchains: Mutex<HashMap<SourceLanguage, Toolchain>>,
}

impl Judge {
    pub fn new(limits: Limits, confinement: Confinement) -> Self {
        Self { limits, confinement, has_probed: OnceLock::new(), toolchains: Mutex::default() }
    }

    /// Fails if solutions are to be confined, and this computer cannot do that.
    pub fn check_sandbox(&self, cancel: &Cancel) -> Result<(), GradingError> {
        if self.confinement == Confinement::Confined && self.has_probed.get().is_none() {
            probe::probe(cancel)?;
            self.has_probed.get_or_init(|| ());
        }
        Ok(())
    }

    /// Compiles the submission if needed, and passes the program to `run_tests`. A compile error is
    /// returned as a report, not as an error.
    pub fn judge(
        &self,
        submission: &Submission,
        flags: &CompilerFlags,
        cancel: &Cancel,
        run_tests: impl FnOnce(&Program) -> Result<Report, GradingError>,
    ) -> Result<Report, GradingError> {
        let (sources, arguments) = match submission {
            Submission::Command(words) => return run_tests(&self.as_typed(words)),
            Submission::Sources { sources, arguments } => (sources, arguments),
        };
        self.check_sandbox(cancel)?;
        let mut report = match self.compile(sources, flags, cancel) {
            Ok(mut program) => {
                program.build.command.extend_from_slice(arguments);
                run_tests(&program)?
            }
            Err(GradingError::Compile(output)) => {
                self.check_compiler(sources.language, flags, cancel)?;
                let cause = hints::of_compile_error(&output, sources);
                let advice = cause.iter().cloned().chain([output.beginning()]).collect();
                Report::of_compile_error(cause.or(output.gist()), advice)
            }
            Err(stopped @ GradingError::CompilerStopped) => {
                Report::of_compile_error(Some(stopped.sentence()), vec![stopped.sentence()])
            }
            Err(other) => return Err(other),
        };
        report.advice.extend(self.confinement.gaps());
        Ok(report)
    }

    fn as_typed(&self, words: &[OsString]) -> Program {
        let program = words.first().cloned().unwrap_or_default();
        let runtime = Runtime::of_program(&program);
        let executable = if Path::new(&program).is_file() {
            disk::read_file(program.as_ref()).ok()
        } else {
            None
        };
        let calls_freopen = runtime == Runtime::Native
            && executable.is_some_and(|bytes| hints::calls_freopen(&bytes));
        let build = Build { runtime, calls_freopen, ..Build::of(words.into()) };
        Program { build, limits: self.limits.for_runtime(runtime), place: None }
    }

    /// Checks that the compiler accepts an empty program. If it does not, a compile error is not
    /// the solution's fault.
    fn check_compiler(
        &self,
        language: SourceLanguage,
        flags: &CompilerFlags,
        cancel: &Cancel,
    ) -> Result<(), GradingError> {
        let empty = SourceFile::new("empty".into(), language.empty_program().as_bytes());
        match self.compile(&Sources::lone(language, empty, Vec::new()), flags, cancel) {
            Err(GradingError::Compile(output)) => Err(GradingError::BrokenCompiler(output)),
            result => result.map(drop),
        }
    }

    fn compile(
        &self,
        sources: &Sources,
        flags: &CompilerFlags,
        cancel: &Cancel,
    ) -> Result<Program, GradingError> {
        let toolchain = self.toolchain(sources.language, cancel)?;
        let scratch = Arc::new(Scratch::new()?);
        for file in &*sources.files {
            scratch.write(&file.name, &file.bytes)?;
        }
        let readable = [&toolchain.readable[..], &flags.paths].concat();
        let place = |role| Place {
            scratch: Arc::clone(&scratch),
            policy: match self.confinement {
                Confinement::Confined => Some(Policy { readable: readable.clone(), role }),
                Confinement::Unconfined => None,
            },
            tool_folders: toolchain.tool_folders(),
        };
        let limits = self.limits.for_runtime(sources.language.runtime());
        let compiler =
            Compiler { toolchain: &toolchain, flags, limits, place: place(Role::Compiler), cancel };
        let mut build = match sources.language {
            SourceLanguage::C | SourceLanguage::Cpp => c_family::build(&compiler, sources)?,
            SourceLanguage::Java => java::build(&compiler, sources)?,
            SourceLanguage::Python => check_python(&compiler, sources)?,
            SourceLanguage::Rust => build_rust(&compiler, sources)?,
        };
        if let Ok(executable) = std::fs::read(compiler.program_path()) {
            build.calls_freopen = hints::calls_freopen(&executable);
            if self.confinement == Confinement::Confined {
                build.outside_path = hints::outside_path(sources, &executable);
            }
        }
        scratch.finish_building();
        Ok(Program { build, limits, place: Some(place(Role::Solution)) })
    }

    fn toolchain(
        &self,
        language: SourceLanguage,
        cancel: &Cancel,
    ) -> Result<Toolchain, GradingError> {
        let mut known = self.toolchains.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(toolchain) = known.get(&language) {
            return Ok(toolchain.clone());
        }
        let toolchain = Toolchain::find(language, cancel)?;
        known.insert(language, toolchain.clone());
        Ok(toolchain)
    }
}

fn check_python(compiler: &Compiler, sources: &Sources) -> Result<Build, GradingError> {
    let main = as_argument(&sources.main.name);
    compiler.run(["-I", "-c", PYTHON_CHECK].map(Path::new).into_iter().chain([&*main]))?;
    let modules = sources.files.iter().filter(|file| file.language() == Some(sources.language));
    // `-I` keeps a lone `queue.py` from importing itself. An online judge would have renamed it.
    let option = if modules.count() > 1 { "-B" } else { "-I" };
    let command = [compiler.toolchain.compiler.clone(), option.into(), "-Xutf8".into(), main];
    Ok(Build { runtime: Runtime::Python, ..Build::of(command.map(PathBuf::into).into()) })
}

fn build_rust(compiler: &Compiler, sources: &Sources) -> Result<Build, GradingError> {
    let program = compiler.program_path();
    let main = as_argument(&sources.main.name);
    let compile = |edition| {
        let options = ["-O", "-Awarnings", "--edition", edition, "--crate-name=solution", "-o"];
        compiler.run(options.map(Path::new).into_iter().chain([&*program, &main]))
    };
    // Online judges use edition 2021, and a new Cargo project 2024. Each edition rejects some code
    // that the other accepts.
    compile("2021").or_else(|error| compile("2024").map_err(|_| error))?;
    Ok(Build::of(vec![program.into()]))
}
