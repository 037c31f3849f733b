//! The subcommands `convert` and `generate`.

use std::ops::RangeInclusive;

use super::arguments::{Convert, Generate};
use super::{Failure, Status, files, terminal};
use crate::cancel::Cancel;
use crate::generate::{Goal, Recipe, contest_files};
use crate::maze::limits::MAX_CELLS;
use crate::maze::{LimitError, SetSizeCounter};
use crate::words::Language;

pub fn convert(request: &Convert) -> Result<Status, Failure> {
    let destination = files::OutputFile::new(&request.output.path)?;
    let (mut mazes, mut counter) = (Vec::new(), SetSizeCounter::default());
    let hints = request.legend.hints();
    for file in &request.files {
        for maze in &files::load_for(file, &hints, &destination)? {
            counter.add(maze)?;
            mazes.push(maze.clone());
        }
    }
    destination.write_as_asked(mazes, &request.output)
}

pub fn generate(request: &Generate) -> Result<Status, Failure> {
    let destination = files::OutputFile::new(&request.output.path)?;
    let &Generate { size, style, values, unique, beat_greedy, .. } = request;
    let count = usize::from(request.count);
    if size.cells() * count > MAX_CELLS {
        return Err(LimitError::TooManyCells.into());
    }
    let seed = request.seed.unwrap_or_else(terminal::announce_seed);
    if request.contest {
        return destination.write_as_asked(
            contest_files(seed, Language::English).flatten().collect(),
            &request.output,
        );
    }
    let (depth, deepest) = request.depth.clone().map(RangeInclusive::into_inner).unzip();
    let goal = Goal { jewels: request.jewels.into(), values, unique, beat_greedy, depth };
    let recipe = Recipe { seed, size, style, goal };
    let recipes = terminal::progress_bar(count, "Puzzle").wrap_iter(recipe.rising(deepest, count));
    let mazes = recipes.map(|recipe| recipe.make(&Cancel::default())).collect::<Result<_, _>>();
    destination.write_as_asked(mazes?, &request.output)
}
