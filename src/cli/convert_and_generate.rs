//! The subcommands `convert` and `generate`.

use std::ops::RangeInclusive;
use std::path::Path;

use super::arguments::{Convert, Generate, OutputFlags};
use super::import_flags::FoundInInputs;
use super::{Failure, Status, files, terminal};
use crate::cancel::Cancel;
use crate::export::ExportFormat;
use crate::generate::{Aim, Contest, Recipe, make_all};
use crate::maze::limits::MAX_CELLS;
use crate::maze::{LimitError, Maze, SetDetails, SetSizeCounter, judge};
use crate::words::Language;

pub fn convert(request: &Convert) -> Result<Status, Failure> {
    let OutputFlags { path, replacing, .. } = &request.output;
    let destination = files::OutputFile::new(path, *replacing, &request.files)?;
    let mut mazes: Vec<Maze> = Vec::new();
    let mut counter = SetSizeCounter::default();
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
        set.iter().try_for_each(|maze| counter.add(maze))?;
        let last_file = mazes.iter().rfind(|maze| maze.starts_file);
        let follows_generated_file = last_file.is_some_and(judge::is_generated_file);
        let first = mazes.len();
        mazes.extend(set.iter().cloned());
        mazes[first].starts_file |= follows_generated_file;
    }
    request.legend.check_each_matches(&found)?;
    destination.write_as_asked(mazes, details, &request.output)
}

pub fn generate(request: &Generate) -> Result<Status, Failure> {
    let OutputFlags { path, replacing, details, .. } = &request.output;
    let destination = files::OutputFile::new(path, *replacing, &[] as &[&Path])?;
    // A text file may already hold just what the seed gives, which only the result can show.
    if destination.format == ExportFormat::Ron {
        destination.check_before_making_mazes(details)?;
    }
    let seed = request.seed.seed();
    let recipes = recipes(request, seed);
    if recipes.iter().map(|recipe| recipe.size().cells()).sum::<usize>() > MAX_CELLS {
        return Err(LimitError::TooManyCells.into());
    }
    if request.contest {
        let cases = Contest::new(!request.gentle)
            .stamped_files(seed, Language::English)
            .flatten()
            .collect();
        return destination.write_as_asked(cases, SetDetails::default(), &request.output);
    }
    let progress = terminal::progress_bar(recipes.len(), "Puzzle");
    let mazes = make_all(&recipes, &Cancel::default(), |_, _| progress.inc(1));
    drop(progress);
    destination.write_as_asked(mazes?, SetDetails::default(), &request.output)
}

fn recipes(request: &Generate, seed: u64) -> Vec<Recipe> {
    let &Generate { size, style, values, unique, beat_greedy, .. } = request;
    let (level, last_level) = request.level.clone().map(RangeInclusive::into_inner).unzip();
    let (depth, last_depth) = request.depth.clone().map(RangeInclusive::into_inner).unzip();
    let aim = Aim { unique, beat_greedy, depth, fair: false };
    let jewels = request.jewels.map(usize::from);
    let last = last_level.map(|level| level.number() as usize).or(last_depth);
    Recipe { seed, level, size, style, jewels, values, aim }.series(request.count.into(), last)
}
