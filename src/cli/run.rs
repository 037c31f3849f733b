//! Parsing the arguments, and running a subcommand or the editor.

use std::path::PathBuf;
use std::process::ExitCode;

use clap::Parser as _;

use super::arguments::{Arguments, Task};
use super::{Failure, Status, convert_and_generate, grade, reports, terminal, test_and_stress};
use crate::format::disk;
use crate::grading::GradingError;
use crate::logging;

/// Runs the `jewelmaze` program on this process's arguments: the editor, or a subcommand.
pub fn run() -> ExitCode {
    terminal::attach();
    let Arguments { file, task } = Arguments::parse();
    logging::start(disk::data_folder());
    let result = match task {
        None => edit(file),
        Some(Task::Solve(report)) => reports::solve(&report),
        Some(Task::Analyze(report)) => reports::analyze(&report),
        Some(Task::Check(input)) => reports::check(&input),
        Some(Task::Convert(request)) => convert_and_generate::convert(&request),
        Some(Task::Generate(request)) => convert_and_generate::generate(&request),
        Some(Task::Test(request)) => test_and_stress::test(&request),
        Some(Task::Stress(request)) => test_and_stress::stress(&request),
        Some(Task::Grade(request)) => grade::grade(&request),
    };
    let status = result.unwrap_or_else(|failure| {
        match failure.downcast_ref() {
            Some(GradingError::Cancelled(_)) => return Status::Interrupted,
            Some(GradingError::NoSandbox(_)) => terminal::note(format_args!(
                "error: {failure}; if you trust them, give --unconfined"
            )),
            _ => terminal::note(format_args!("error: {failure}")),
        }
        Status::BadInput
    });
    ExitCode::from(status as u8)
}

fn edit(file: Option<PathBuf>) -> Result<Status, Failure> {
    let is_bare_word =
        |path: &&PathBuf| path.extension().is_none() && path.components().count() == 1;
    if let Some(word) = file.as_ref().filter(is_bare_word).filter(|path| !path.exists()) {
        let word = word.display();
        return Err(format!("{word} is neither a command nor a file; see jewelmaze --help").into());
    }
    open_window(file)
}

#[cfg(feature = "window")]
fn open_window(file: Option<PathBuf>) -> Result<Status, Failure> {
    terminal::detach();
    crate::ui::open_window(file)?;
    Ok(Status::Done)
}

#[cfg(not(feature = "window"))]
fn open_window(_: Option<PathBuf>) -> Result<Status, Failure> {
    Err("this build has no editor; give a command (see --help), or build with the window feature"
        .into())
}
