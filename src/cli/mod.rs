//! The command line: results go to standard output, everything else to standard error.

mod arguments;
mod files;
mod reports;
mod terminal;
mod trials;

use std::path::PathBuf;
use std::process::ExitCode;

use clap::Parser as _;

use crate::cancel::Cancel;
use crate::generate::{Goal, Recipe};
use crate::maze::limits::MAX_CELLS;
use crate::maze::{LimitError, Tally};
use arguments::{Action, Arguments, Convert, Generate};
use terminal::Progress;

/// Whatever stops a command; it is only ever printed.
type Failure = Box<dyn std::error::Error>;

#[derive(Clone, Copy)]
enum Status {
    Done = 0,
    Finding = 1,
    BadInput = 2,
    /// What shells report for a program ended by Ctrl+C.
    Interrupted = 130,
}

/// Runs the `jewelmaze` program on this process's arguments: the editor, or a subcommand.
pub fn run() -> ExitCode {
    terminal::attach();
    let Arguments { file, action } = Arguments::parse();
    let result = match action {
        None => edit(file),
        Some(Action::Solve(report)) => reports::solve(&report),
        Some(Action::Analyze(report)) => reports::analyze(&report),
        Some(Action::Check(input)) => reports::check(&input),
        Some(Action::Convert(request)) => convert(&request),
        Some(Action::Generate(request)) => generate(&request),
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

fn convert(request: &Convert) -> Result<Status, Failure> {
    let destination = files::Destination::new(&request.output.path)?;
    let (mut mazes, mut tally) = (Vec::new(), Tally::default());
    for file in &request.files {
        let set = if destination.holds_answers() {
            files::load_complete(file)?
        } else {
            files::load(file)?.set
        };
        for maze in set.iter() {
            tally.add(maze)?;
            mazes.push(maze.clone());
        }
    }
    destination.write_as_asked(mazes, &request.output)
}

fn generate(request: &Generate) -> Result<Status, Failure> {
    let destination = files::Destination::new(&request.output.path)?;
    let &Generate { size, style, values, unique, beat_greedy, .. } = request;
    let count = usize::from(request.count);
    if size.cells() * count > MAX_CELLS {
        return Err(LimitError::TooManyCells.into());
    }
    let seed = request.seed.unwrap_or_else(terminal::announce_seed);
    let recipe = Recipe {
        seed,
        size,
        style,
        goal: Goal { jewels: request.jewels.into(), values, unique, beat_greedy },
    };
    let mut progress = Progress::new();
    let mazes = recipe.series().take(count).enumerate().map(|(made, recipe)| {
        progress.show(format_args!("Made {made} of {count}"));
        recipe.make(&Cancel::default())
    });
    let mazes = mazes.collect::<Result<_, _>>();
    drop(progress);
    destination.write_as_asked(mazes?, &request.output)
}
