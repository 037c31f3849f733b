//! Turning a submission into a runnable program, with the limits and sandbox that the user chose.

use std::collections::{HashMap, HashSet};
use std::ffi::OsString;
use std::path::Path;
use std::sync::{Arc, Mutex, OnceLock, PoisonError};

use super::compiler::Compiler;
use super::compiler_flags::CompilerFlags;
use super::outcome::{Build, CompilerOutput};
use super::toolchain::Toolchain;
use super::{c_family, java, python, rust};
use crate::cancel::Cancel;
use crate::format::disk;
use crate::grading::class::{SourceFile, SourceLanguage, Sources, Submission};
use crate::grading::diagnose::{hints, sanitizer_fault};
use crate::grading::error::GradingError;
use crate::grading::report::{Report, ReportStatus};
use crate::grading::run::{
    Confinement, Limits, Place, Policy, Program, Protection, Role, RunEnd, Runtime, Scratch, probe,
};
use crate::words::{Message, ToMessage as _, msg};

/// Compiles and runs submissions. One judge serves a whole class, and looks for each compiler once.
pub struct Judge {
    /// The limits before they are multiplied for Java and Python.
    limits: Limits,
    confinement: Confinement,
    protection: OnceLock<Protection>,
    toolchains: Mutex<HashMap<SourceLanguage, Toolchain>>,
    /// The languages and flags with which an empty program is known to work.
    working: Mutex<HashSet<(SourceLanguage, CompilerFlags)>>,
}

impl Judge {
    pub fn new(limits: Limits, confinement: Confinement) -> Self {
        Self {
            limits,
            confinement,
            protection: OnceLock::new(),
            toolchains: Mutex::default(),
            working: Mutex::default(),
        }
    }

    /// Fails if solutions are to be confined, and this computer cannot do all of that.
    pub fn check_sandbox(&self, cancel: &Cancel) -> Result<(), GradingError> {
        let protection = self.protection.get().cloned().map_or_else(|| probe(cancel), Ok)?;
        Err(GradingError::NoSandbox(match self.protection.get_or_init(|| protection) {
            _ if self.confinement == Confinement::Unconfined => return Ok(()),
            Protection::Whole => return Ok(()),
            Protection::Partial(gaps) => msg!("sandbox-partial", gaps),
            Protection::Missing(detail) => msg!("sandbox-did-not-start", detail),
        }))
    }

    /// Returns a warning about what solutions were able to do, if the user let them run unconfined.
    pub fn gaps(&self) -> Option<Message> {
        match self.protection.get()? {
            _ if self.confinement == Confinement::Confined => None,
            Protection::Partial(gaps) => Some(msg!("sandbox-partly-off", gaps)),
            Protection::Whole | Protection::Missing(_) => Some(msg!("sandbox-off")),
        }
    }

    fn uses_sandbox(&self) -> bool {
        self.confinement == Confinement::Confined
            || matches!(self.protection.get(), Some(Protection::Partial(_)))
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
        let compile = |flags| {
            let mut program = self.compile(sources, flags, cancel)?;
            program.build.command.extend_from_slice(arguments);
            Ok(program)
        };
        let mut report = match compile(flags) {
            Ok(program) => run_tests(&program)?,
            Err(GradingError::Compile(output)) => {
                let cause = hints::of_compile_error(&output, sources);
                let advice = cause.iter().cloned().chain([output.beginning()]).collect();
                Report::of_compile_error(cause.or(output.gist()), advice)
            }
            Err(stopped @ GradingError::CompilerStopped) => {
                Report::of_compile_error(Some(stopped.sentence()), vec![stopped.sentence()])
            }
            Err(other) => return Err(other),
        };
        if report.status == ReportStatus::Failed && cancel.check().is_ok() {
            self.check_language(sources.language, flags, cancel)?;
        }
        if let Some(input) = report.unexplained_input().filter(|_| sources.language.is_c_family())
            && let Ok(program) = compile(&flags.with_sanitizers())
            && let Some(fault) = sanitizer_fault(&program, sources, input, cancel)
        {
            report.explain_by(fault);
        }
        report.advice.extend(self.gaps());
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

    /// Checks that an empty program compiles and runs. If it does not, a failure is this computer's
    /// fault and not the solution's.
    fn check_language(
        &self,
        language: SourceLanguage,
        flags: &CompilerFlags,
        cancel: &Cancel,
    ) -> Result<(), GradingError> {
        let mut working = self.working.lock().unwrap_or_else(PoisonError::into_inner);
        let setup = (language, flags.clone());
        if working.contains(&setup) {
            return Ok(());
        }
        let empty = SourceFile::new("empty".into(), language.empty_program().as_bytes());
        let run = match self.compile(&Sources::lone(language, empty, Vec::new()), flags, cancel) {
            Err(GradingError::Compile(output)) => return Err(GradingError::BrokenCompiler(output)),
            program => program?.run("", cancel)?,
        };
        if matches!(run.ending, RunEnd::Exited(status) if !status.success()) {
            return Err(GradingError::BrokenRuntime(CompilerOutput(
                run.stderr_start + &run.stdout,
            )));
        }
        working.insert(setup);
        Ok(())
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
            policy: self.uses_sandbox().then(|| Policy { readable: readable.clone(), role }),
            tool_folders: toolchain.tool_folders(),
            sdk: toolchain.xcode.as_ref().map(|xcode| xcode.sdk.clone()),
        };
        let runtime =
            if flags.has_sanitizer() { Runtime::Sanitized } else { sources.language.runtime() };
        let limits = self.limits.for_runtime(runtime);
        let compiler =
            Compiler { toolchain: &toolchain, flags, limits, place: place(Role::Compiler), cancel };
        let mut build = match sources.language {
            SourceLanguage::C | SourceLanguage::Cpp => c_family::build(&compiler, sources)?,
            SourceLanguage::Java => java::build(&compiler, sources)?,
            SourceLanguage::Python => python::build(&compiler, sources)?,
            SourceLanguage::Rust => rust::build(&compiler, sources)?,
        };
        build.runtime = runtime;
        if let Ok(executable) = std::fs::read(compiler.program_path()) {
            build.calls_freopen = hints::calls_freopen(&executable);
            if self.uses_sandbox() {
                build.outside_path = hints::outside_path(sources, &executable);
            }
        }
        scratch.finish_building()?;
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
