//! Checking a Python solution's syntax, and finding the command that runs it.

use std::ffi::OsString;
use std::path::Path;

use super::compiler::{Compiler, as_argument};
use super::outcome::Build;
use crate::grading::class::Sources;
use crate::grading::error::GradingError;

/// A script that reports a file's syntax errors without running the file.
const CHECK: &str = "import sys; sys.tracebacklimit = 0; compile(open(sys.argv[1], 'rb').read(), sys.argv[1], 'exec')";
const THREAD_LOCKS: &str = include_str!("../../../assets/judge-headers/thread_locks.py");

pub fn build(compiler: &Compiler, sources: &Sources) -> Result<Build, GradingError> {
    let main = as_argument(&sources.main.name);
    compiler.run(["-I", "-c", CHECK].map(Path::new).into_iter().chain([&*main]))?;
    let mut modules = sources.files.iter().filter(|file| file.language() == Some(sources.language));
    // `-I` keeps a lone `queue.py` from importing itself. An online judge would have renamed it.
    let option = if modules.clone().count() > 1 { "-B" } else { "-I" };
    let mut command: Vec<OsString> =
        vec![compiler.toolchain.compiler.clone().into(), option.into(), "-Xutf8".into()];
    let is_confined = compiler.place.policy.is_some();
    if is_confined && modules.any(|file| file.text().contains("multiprocessing")) {
        command.extend(["-c", THREAD_LOCKS].map(OsString::from));
    }
    command.push(main.into());
    Ok(Build::of(command))
}
