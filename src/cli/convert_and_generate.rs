//! The subcommands `convert` and `generate`.

use std::ops::RangeInclusive;
use std::path::Path;

use super::arguments::{Convert, Generate, OutputFlags};
use super::import_flags::FoundInInputs;
use super::{Failure, Status, files, terminal};
use crate::cancel::Cancel;
use crate::generate::{AnyRecipe, Contest, Goal, LevelRecipe, Recipe, ValueRange, make_all};
use crate::maze::limits::MAX_CELLS;
use crate::maze::{LimitError, SetDetails, SetSizeCounter, Size};
use crate::words::Language;

pub fn convert(request: &Convert) -> Result<Status, Failure> {
    let OutputFlags { path, replacing, .. } = &request.output;
    let destination = files::OutputFile::new(path, *replacing, &request.files)?;
    let (mut mazes, mut counter) = (Vec::new(), SetSizeCounter::default());
    let choices = request.legend.choices();
    let mut found = FoundInInputs::default();
    let mut details = SetDetails::default();
    for file in &request.files {
        let loaded = files::load_for(file, &choices, &destination)?;
        found.add(&loaded);
        let set = loaded.set;
        details = details.joined(&set.details);
        if set.details.has_words() && !details.has_same_words(&set.details) {
            terminal::note(format_args!(
                "warning: {}: its title, intro and language give way to those of an earlier file",
                file.display()
            ));
        }
        for maze in &set {
            counter.add(maze)?;
            mazes.push(maze.clone());
        }
    }
    request.legend.check_each_matches(&found)?;
    destination.write_as_asked(mazes, details, &request.output)
}

pub fn generate(request: &Generate) -> Result<Status, Failure> {
    let OutputFlags { path, replacing, details, .. } = &request.output;
    let destination = files::OutputFile::new(path, *replacing, &[] as &[&Path])?;
    destination.check_before_making_mazes(details)?;
    let (size, count) = (request.size.unwrap_or(Size::clamped(21, 15)), usize::from(request.count));
    if size.cells() * count > MAX_CELLS {
        return Err(LimitError::TooManyCells.into());
    }
    let seed = request.seed.seed();
    if request.contest {
        let gentle = if request.gentle { " --gentle" } else { "" };
        let command = format!("jewelmaze generate --contest{gentle} --seed {seed}");
        let cases = Contest::new(!request.gentle).files(seed, Language::English).flatten();
        let cases = cases.map(|maze| maze.stamped(&command)).collect();
        return destination.write_as_asked(cases, SetDetails::default(), &request.output);
    }
    let progress = terminal::progress_bar(count, "Puzzle");
    let mazes = make_all(&recipes(request, seed, size), &Cancel::default(), |_, _| progress.inc(1));
    drop(progress);
    destination.write_as_asked(mazes?, SetDetails::default(), &request.output)
}

/// `custom_size` is for puzzles that have no level.
fn recipes(request: &Generate, seed: u64, custom_size: Size) -> Vec<AnyRecipe> {
    let &Generate { size, style, values, unique, beat_greedy, .. } = request;
    let (jewels, count) = (request.jewels.map(usize::from), usize::from(request.count));
    if let Some(levels) = &request.level {
        let first = LevelRecipe { seed, level: *levels.start(), size, style, jewels, values };
        return first.rising(*levels.end(), count).map(AnyRecipe::Level).collect();
    }
    let (depth, deepest) = request.depth.clone().map(RangeInclusive::into_inner).unzip();
    let goal = Goal {
        jewels: jewels.unwrap_or(6),
        values: values.unwrap_or(ValueRange::USUAL),
        unique,
        beat_greedy,
        depth,
    };
    let first = Recipe { seed, size: custom_size, style: style.unwrap_or_default(), goal };
    first.rising(deepest, count).map(AnyRecipe::Custom).collect()
}
