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
use crate::maze::{LimitError, SetDetails, SetSizeCounter};
use crate::words::Language;

pub fn convert(request: &Convert) -> Result<Status, Failure> {
    let OutputFlags { path, replacing, .. } = &request.output;
    let destination = files::OutputFile::new(path, *replacing, &request.files)?;
    let mut mazes = Vec::new();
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
        let gentle = if request.gentle { " --gentle" } else { "" };
        let command = format!("jewelmaze generate --contest{gentle} --seed {seed}");
        let cases = Contest::new(!request.gentle).files(seed, Language::English).flatten();
        let cases = cases.map(|maze| maze.stamped(&command)).collect();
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
