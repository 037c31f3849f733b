//! A solution as the user names it, and making a program of it.

use std::ffi::OsString;
use std::path::Path;
use std::sync::Arc;

use super::build::Build;
use super::compiler::Compiler;
use super::{Limits, Program, Report, SourceLanguage, TrialError, c_family, java};
use crate::cancel::Cancel;

/// Says what is wrong without running the file, or leaving anything beside it.
const PYTHON_CHECK: &str = "import sys; sys.tracebacklimit = 0; compile(open(sys.argv[1], 'rb').read(), sys.argv[1], 'exec')";

#[derive(Clone, Debug)]
pub struct Submission {
    /// A source file or a program, and its arguments.
    pub words: Vec<OsString>,
    /// The user's own, for the compiler.
    pub flags: Vec<String>,
    pub limits: Limits,
}

impl Submission {
    /// Compiles it if need be, and gives it to `trial`. A compile error is a report like any other.
    pub fn judge(
        &self,
        cancel: &Cancel,
        trial: impl FnOnce(&Program) -> Result<Report, TrialError>,
    ) -> Result<Report, TrialError> {
        match self.prepare(cancel) {
            Err(TrialError::Compile(output)) => Ok(Report::of_compile_error(&output)),
            program => trial(&program?),
        }
    }

    fn prepare(&self, cancel: &Cancel) -> Result<Program, TrialError> {
        let Self { words, flags, limits } = self;
        let path = Path::new(words.first().map_or("".as_ref(), OsString::as_os_str));
        let Some(language) = SourceLanguage::of(path).filter(|_| !is_script(path)) else {
            let is_java = path.file_stem().is_some_and(|name| name == "java");
            let build = Build { is_java, ..Build::of(words.clone()) };
            return Ok(Program { build, limits: *limits, scratch: None });
        };
        let unreadable = |cause| TrialError::Start { program: path.display().to_string(), cause };
        let (text, source) = (std::fs::read(path).map_err(unreadable)?, std::path::absolute(path)?);
        let scratch = Arc::new(tempfile::tempdir()?);
        let compiler = Compiler { language, flags, limits: *limits, scratch: &scratch, cancel };
        let built = build(&compiler, &source, &text);
        if let Err(TrialError::Compile(_)) = built {
            // The fault is the solution's only if the compiler can compile anything at all.
            let (empty, text) = (compiler.path("empty"), language.empty_program());
            std::fs::write(&empty, text)?;
            if let Err(TrialError::Compile(output)) = build(&compiler, &empty, text.as_bytes()) {
                return Err(TrialError::BrokenCompiler(output));
            }
        }
        let mut build = built?;
        build.command.extend_from_slice(&words[1..]);
        Ok(Program { build, limits: *limits, scratch: Some(scratch) })
    }
}

fn build(compiler: &Compiler, source: &Path, text: &[u8]) -> Result<Build, TrialError> {
    let text = encoding_rs::UTF_8.decode(text).0;
    match compiler.language {
        SourceLanguage::C | SourceLanguage::Cpp => c_family::build(compiler, source, &text),
        SourceLanguage::Java => java::build(compiler, source, &text),
        SourceLanguage::Python => {
            let checked = compiler.run(["-c".as_ref(), PYTHON_CHECK.as_ref(), source])?;
            Ok(Build::of(vec![checked.tool.into(), source.into()]))
        }
        SourceLanguage::Rust => {
            let program = compiler.program_path();
            let options = ["-O", "-Awarnings", "--edition=2021", "--crate-name=solution", "-o"];
            compiler.run(options.map(Path::new).into_iter().chain([&program, source]))?;
            Ok(Build::of(vec![program.into()]))
        }
    }
}

/// Whether it names its own interpreter, and so is a program already.
fn is_script(path: &Path) -> bool {
    #[cfg(unix)]
    let can_run =
        path.metadata().is_ok_and(|it| std::os::unix::fs::MetadataExt::mode(&it) & 0o111 != 0);
    #[cfg(not(unix))]
    let can_run = false;
    can_run
        && path.components().count() > 1
        && std::fs::read(path).is_ok_and(|text| text.starts_with(b"#!"))
}
