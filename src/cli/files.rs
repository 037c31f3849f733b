//! Reading the subcommands' input files and writing their output files.

use std::fmt::Display;
use std::io::IsTerminal as _;
use std::path::Path;

use super::arguments::{DetailFlags, OutputFlags, Replacing};
use super::overwriting::{NewContent, OldContent};
use super::{Failure, Status, terminal};
use crate::cancel::{Cancel, Progress};
use crate::export::{Export, ExportFormat, Exported};
use crate::format::foreign::ImportChoices;
use crate::format::judge::refuse_drafts;
use crate::format::test_files::{InputFile, input_files};
use crate::format::{self, Loaded, Source, WriteLog, disk};
use crate::generate::tricky_cases;
use crate::grading::{Mistake, TestSet, disagreement};
use crate::maze::{Maze, MazeSet, SetDetails, SetSizeCounter, judge};
use crate::solve::best_score;
use crate::words::{Language, count};

fn is_standard_stream(path: &Path) -> bool {
    path.as_os_str() == "-"
}

fn shown(path: &Path) -> &Path {
    if is_standard_stream(path) { Path::new("standard input") } else { path }
}

fn read(path: &Path, hints: &ImportChoices) -> Result<Loaded, Failure> {
    let content = if is_standard_stream(path) {
        if std::io::stdin().is_terminal() {
            terminal::note(
                "reading standard input; end it with Ctrl+D (Ctrl+Z and Enter on Windows)",
            );
        }
        disk::read_all(std::io::stdin(), 0).and_then(|bytes| format::examine(&bytes))
    } else {
        disk::examine(path)
    };
    let loaded = content.and_then(|content| content.into_mazes(hints));
    Ok(loaded.map_err(|error| error.in_file(shown(path)))?)
}

fn warn(path: &Path, warnings: &[impl Display]) {
    for warning in warnings {
        terminal::note(format_args!("warning: {}: {warning}", path.display()));
    }
}

pub fn load(path: &Path) -> Result<Loaded, Failure> {
    read(path, &ImportChoices::default()).inspect(|loaded| warn(shown(path), &loaded.warnings))
}

/// Loads a file whose mazes will be written to `destination`.
pub fn load_for(
    path: &Path,
    hints: &ImportChoices,
    destination: &OutputFile,
) -> Result<Loaded, Failure> {
    let loaded = read(path, hints)?;
    if destination.format.spec().holds_answers {
        refuse_defaults(path, &loaded)?;
    }
    warn(shown(path), &loaded.warnings);
    Ok(loaded)
}

/// Loads mazes that have an answer. Drafts are refused, and so are mazes with no stated numbers.
pub fn load_complete(path: &Path) -> Result<MazeSet, Failure> {
    complete(read(path, &ImportChoices::default())?, shown(path))
}

/// Loads a set, or each `.in` file of a zip or a folder. Warns of input that a judge would not
/// give.
pub fn load_tests(path: &Path) -> Result<TestSet, Failure> {
    let Some(files) = input_files(path) else {
        let set = load_complete(path)?;
        warn(shown(path), &Export::new(ExportFormat::Tests).warnings(&set));
        return Ok(TestSet::of_mazes(set.iter().cloned().collect())?);
    };
    let mut tests = TestSet::default();
    let mut counter = SetSizeCounter::default();
    for InputFile { name, bytes, answers } in files? {
        let place = path.join(&name);
        let set = complete(format::read(&bytes).map_err(|error| error.in_file(&place))?, &place)?;
        warn(&place, &Export::new(ExportFormat::JudgeInput).warnings(&set));
        set.iter().try_for_each(|maze| counter.add(maze))?;
        if let Some(answers) = answers {
            check_answers(&path.join(answers.name), &answers.text, &set);
        }
        tests.add_file(name.display().to_string(), set.iter().cloned());
    }
    Ok(tests)
}

fn check_answers(path: &Path, stated: &str, set: &MazeSet) {
    let scores: Vec<_> = set.iter().map(best_score).collect();
    if let Some(Mistake { case, expected, got }) = disagreement(stated, &scores) {
        let case = case + 1;
        let difference =
            format!("test case {case} has \"{got}\", but the solver gives \"{expected}\"");
        warn(path, &[format!("{difference}; solutions are judged by the solver")]);
    }
}

fn complete(loaded: Loaded, name: &Path) -> Result<MazeSet, Failure> {
    refuse_defaults(name, &loaded)?;
    refuse_drafts(loaded.set.iter().enumerate())
        .map_err(|draft| format!("{}: {draft}", name.display()))?;
    warn(name, &loaded.warnings);
    Ok(loaded.set)
}

fn refuse_defaults(path: &Path, loaded: &Loaded) -> Result<(), Failure> {
    let cause = match loaded.source {
        Source::Ron | Source::Judge => return Ok(()),
        Source::BareGrid => {
            "it is a bare grid, with no budget or values; put a line \"W H L M\" and the M values above it"
        }
        Source::Picture => {
            "it is a picture, with no start, exit or budget; open it in the editor to add them"
        }
    };
    Err(format!("{}: {cause}", shown(path).display()).into())
}

/// An output file, whose format and old content are checked before any long work begins.
pub struct OutputFile<'a> {
    path: &'a Path,
    pub format: ExportFormat,
    old_content: OldContent,
    log: WriteLog,
}

impl<'a> OutputFile<'a> {
    /// Checks the output path. `inputs` are the files that the command reads.
    pub fn new(
        path: &'a Path,
        replacing: Replacing,
        inputs: &[impl AsRef<Path>],
    ) -> Result<Self, Failure> {
        let log = WriteLog::in_folder(&disk::data_folder());
        if is_standard_stream(path) {
            let old_content = OldContent::Replaceable;
            return Ok(Self { path, format: ExportFormat::JudgeInput, old_content, log });
        }
        let Some(format) = ExportFormat::for_path(path) else {
            let known: Vec<_> = enum_iterator::all()
                .flat_map(|format: ExportFormat| format.spec().extensions)
                .copied()
                .collect();
            let cause =
                format!("cannot tell the format; end the name in one of .{}", known.join(" ."));
            return Err(format!("{}: {cause}", path.display()).into());
        };
        let is_input = inputs.iter().map(AsRef::as_ref).any(|input| {
            let input = if is_standard_stream(input) { Path::new("/dev/stdin") } else { input };
            disk::is_same_file(input, path)
        });
        let old_content = if replacing.force {
            OldContent::Replaceable
        } else {
            OldContent::of(path, is_input, &log)
        };
        Ok(Self { path, format, old_content, log })
    }

    /// Checks that the old content may be replaced, for a command that makes only new mazes and so
    /// keeps none of the old ones.
    pub fn check_before_making_mazes(&self, flags: &DetailFlags) -> Result<(), Failure> {
        let mut new = NewContent::default();
        if self.format == ExportFormat::Ron {
            new.details = flags.laid_over(SetDetails::default());
        }
        self.old_content.check(self.path, &new, |old| flags.laid_over(old))
    }

    /// Returns what could be read back from the file once it holds `bytes`, the result of `export`.
    fn new_content(&self, set: &MazeSet, export: &Export, bytes: &[u8]) -> NewContent {
        let mut new = NewContent::default();
        match (&self.old_content, self.format) {
            (OldContent::Text(_), _) => new.text = String::from_utf8_lossy(bytes).into(),
            (OldContent::Set(_), ExportFormat::Ron) => {
                new.mazes = export.chosen(set).map(|(_, maze)| maze.clone()).collect();
                new.details = set.details.clone();
            }
            (OldContent::Set(_), ExportFormat::JudgeInput) => {
                let read_back = format::read(bytes).map(|loaded| loaded.set);
                new.mazes = read_back.iter().flatten().cloned().collect();
            }
            _ => {}
        }
        new
    }

    pub fn write_as_asked(
        &self,
        mut mazes: Vec<Maze>,
        stored: SetDetails,
        asked: &OutputFlags,
    ) -> Result<Status, Failure> {
        if asked.tricky {
            let cases = tricky_cases(Language::English).into_iter();
            mazes.extend(cases.map(|maze| maze.stamped("jewelmaze generate --count 0 --tricky")));
        }
        if let Some(number) = asked.maze.filter(|number| number.get() > mazes.len()) {
            let mazes = count(mazes.len(), "maze");
            return Err(format!("there is no maze {number}: the set has {mazes}").into());
        }
        let only = asked.maze.map(|number| number.get() - 1);
        let &OutputFlags { cases_per_file, solution, cover, per_page, paper, layout, .. } = asked;
        let only = only.map(|index| vec![index]);
        let export = Export {
            only,
            cases_per_file,
            solution,
            answers_only: asked.answers_only,
            cover,
            per_page,
            paper,
            layout,
            time_limit_ms: asked.time_limit.map_or(judge::TIME_LIMIT_MS, |time| {
                time.as_millis().clamp(1, u32::MAX.into()) as u32
            }),
            memory_limit_mb: asked.memory_limit.unwrap_or(layout.usual_memory_mb()),
            ..Export::new(self.format)
        };
        if export.answers_only && self.format != ExportFormat::Booklet {
            return Err("--answers-only writes a booklet's key, so end OUT's name in .pdf".into());
        }
        let has_limits = asked.time_limit.is_some() || asked.memory_limit.is_some();
        if has_limits && !export.states_limits() {
            warn(
                self.path,
                &[
                    "only a .zip with --layout hydro or kattis holds the limits; set them on the judge",
                ],
            );
        }
        let set = MazeSet::new(mazes)?.with_details(asked.details.laid_over(stored));
        self.write(&set, &export, &asked.details)?;
        Ok(Status::Done)
    }

    /// Writes the export, unless that would lose any of the old content.
    pub fn write(
        &self,
        set: &MazeSet,
        export: &Export,
        flags: &DetailFlags,
    ) -> Result<(), Failure> {
        let bar = terminal::progress_bar(set.len(), "Maze");
        let on_progress = |share: f32| bar.set_position((share * set.len() as f32) as u64);
        let progress = Progress { cancel: &Cancel::default(), on_progress: &on_progress };
        let Exported { bytes, warnings } = export.write(set, progress)?;
        drop(bar);
        let new = self.new_content(set, export, &bytes);
        self.old_content.check(self.path, &new, |old| flags.laid_over(old))?;
        if is_standard_stream(self.path) {
            terminal::print(bytes)?;
        } else {
            self.log.write(self.path, &bytes)?;
        }
        warn(self.path, &warnings);
        Ok(())
    }
}
