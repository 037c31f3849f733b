//! Where commands get their mazes and put them.

use std::io::IsTerminal as _;
use std::path::Path;

use super::arguments::Output;
use super::{Failure, Status, terminal};
use crate::cancel::Cancel;
use crate::format::judge::refuse_drafts;
use crate::format::{self, Export, ExportOptions, Loaded, Source, disk};
use crate::generate::tricky_cases;
use crate::maze::{Maze, MazeSet};
use crate::words::count;

fn is_standard_stream(path: &Path) -> bool {
    path.as_os_str() == "-"
}

fn shown(path: &Path) -> &Path {
    if is_standard_stream(path) { Path::new("standard input") } else { path }
}

fn read(path: &Path) -> Result<Loaded, Failure> {
    if !is_standard_stream(path) {
        return Ok(disk::load(path)?);
    }
    if std::io::stdin().is_terminal() {
        terminal::note("reading standard input; end it with Ctrl+D (Ctrl+Z and Enter on Windows)");
    }
    let loaded = disk::read_all(std::io::stdin(), 0).and_then(|bytes| format::read(&bytes));
    Ok(loaded.map_err(|error| error.in_file(shown(path)))?)
}

fn warn(path: &Path, warnings: &[String]) {
    for warning in warnings {
        terminal::note(format_args!("warning: {}: {warning}", path.display()));
    }
}

pub fn load(path: &Path) -> Result<Loaded, Failure> {
    read(path).inspect(|loaded| warn(shown(path), &loaded.warnings))
}

/// Loads a file whose mazes are bound for `destination`, which may be that very file.
pub fn load_for(path: &Path, destination: &Destination) -> Result<MazeSet, Failure> {
    if destination.export.spec().holds_answers {
        return load_complete(path);
    }
    let loaded = load(path)?;
    if let Some(extras) = loaded.extras.filter(|_| destination.is(path)) {
        warn(path, &[format!("writing over it does not keep {extras}; notes are kept")]);
    }
    Ok(loaded.set)
}

/// Loads mazes that have an answer: no drafts, and no made-up numbers.
pub fn load_complete(path: &Path) -> Result<MazeSet, Failure> {
    let (loaded, name) = (read(path)?, shown(path));
    if loaded.source == Source::BareGrid {
        let cause = "it is a bare grid, with no budget or values; put a line \"W H L M\" and the M values above it";
        return Err(format!("{}: {cause}", name.display()).into());
    }
    refuse_drafts(loaded.set.iter().enumerate())
        .map_err(|draft| format!("{}: {draft}", name.display()))?;
    warn(name, &loaded.warnings);
    Ok(loaded.set)
}

/// A place to write, whose format is checked before any long work begins.
pub struct Destination<'a> {
    path: &'a Path,
    export: Export,
}

impl<'a> Destination<'a> {
    pub fn new(path: &'a Path) -> Result<Self, Failure> {
        let export = if is_standard_stream(path) {
            Some(Export::JudgeInput)
        } else {
            Export::for_path(path)
        };
        let unknown = || {
            let known = enum_iterator::all::<Export>().flat_map(|export| export.spec().extensions);
            let known: Vec<String> = known.map(|extension| format!(".{extension}")).collect();
            format!(
                "{}: cannot tell the format; end the name in one of {}",
                path.display(),
                known.join(" ")
            )
        };
        Ok(Self { path, export: export.ok_or_else(unknown)? })
    }

    fn is(&self, path: &Path) -> bool {
        matches!((self.path.canonicalize(), path.canonicalize()), (Ok(a), Ok(b)) if a == b)
    }

    pub fn write_as_asked(&self, mut mazes: Vec<Maze>, asked: &Output) -> Result<Status, Failure> {
        if asked.tricky {
            mazes.extend(tricky_cases());
        }
        if let Some(number) = asked.maze.filter(|number| number.get() > mazes.len()) {
            return Err(format!(
                "there is no maze {number}: the set has {}",
                count(mazes.len(), "maze")
            )
            .into());
        }
        let only = asked.maze.map(|number| number.get() - 1);
        self.write(
            &MazeSet::new(mazes)?,
            &ExportOptions { only, cases_per_file: asked.cases_per_file, solution: asked.solution },
        )?;
        Ok(Status::Done)
    }

    pub fn write(&self, set: &MazeSet, options: &ExportOptions) -> Result<(), Failure> {
        let bytes = self.export.bytes(set, options, &Cancel::default())?;
        if is_standard_stream(self.path) {
            terminal::print(bytes)?;
        } else {
            disk::write(self.path, &bytes)?;
        }
        warn(self.path, &self.export.warnings(set, options));
        Ok(())
    }
}
