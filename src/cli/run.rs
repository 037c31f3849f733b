//! From the process's arguments to its exit status.

use std::path::PathBuf;
use std::process::ExitCode;

use clap::Parser as _;

use super::arguments::{Action, Arguments};
use super::{Failure, Status, making, reports, terminal, trials};

/// Runs the `jewelmaze` program on this process's arguments: the editor, or a subcommand.
pub fn run() -> ExitCode {
    terminal::attach();
    let Arguments { file, action } = Arguments::parse();
    let result = match action {
        None => edit(file),
        Some(Action::Solve(report)) => reports::solve(&report),
        Some(Action::Analyze(report)) => reports::analyze(&report),
        Some(Action::Check(input)) => reports::check(&input),
        Some(Action::Convert(request)) => making::convert(&request),
        Some(Action::Generate(request)) => making::generate(&request),
        Some(Action::Test(request)) => trials::test(request),
        Some(Action::Stress(request)) => trials::stress(request),
    };
    let status = result.unwrap_or_else(|failure| {
        terminal::note(format_args!("error: {failure}"));
        Status::BadInput
    });
    ExitCode::from(status as u8)
}

fn edit(file: Option<PathBuf>) -> Result<Status, Failure> {
    let is_bare_word =
        |path: &&PathBuf| path.extension().is_none() && path.components().count() == 1;
    if let Some(word) = file.as_ref().filter(is_bare_word).filter(|path| !path.exists()) {
        return Err(format!(
            "{} is neither a command nor a file; see jewelmaze --help",
            word.display()
        )
        .into());
    }
    crate::ui::open_window(file)?;
    Ok(Status::Done)
}
