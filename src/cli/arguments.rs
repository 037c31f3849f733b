//! The command line's grammar. Doc comments here are its help text.

use std::ffi::OsString;
use std::num::NonZeroUsize;
use std::ops::RangeInclusive;
use std::path::PathBuf;
use std::time::Duration;

use clap::{Args, Parser, Subcommand};

use super::import_flags::ImportFlags;
use super::numbers::{size, two_numbers};
use super::terminal;
use crate::export::{Export, Layout, Paper, PerPage};
use crate::generate::Style;
use crate::grading::{CompilerFlags, Confinement, Judge, Limits, Stress};
use crate::maze::{SetDetails, Size, Value, ValueRange};
use crate::solve::Level;
use crate::suggest::Kind;
use crate::words::{HandoutLanguage, Language};

/// An editor for jewel mazes (HDU 1044) that knows the best route while you draw
#[derive(Parser)]
#[command(version, args_conflicts_with_subcommands = true)]
#[command(
    after_help = "Exit status: 0 done, 1 a finding (check, test, stress, grade), 2 bad input or usage."
)]
pub struct Arguments {
    /// A maze set or judge input to open in the editor
    pub file: Option<PathBuf>,
    #[command(subcommand)]
    pub task: Option<Task>,
}

#[derive(Subcommand)]
pub enum Task {
    /// Print the judge's output
    Solve(ReportRequest),
    /// Print each puzzle's depth, ties and greedy scores, and why each jewel is taken or left
    Analyze(Analyze),
    /// List what breaks the judge's limits
    Check(Input),
    /// Join files and write them in another format
    Convert(Convert),
    /// Make puzzles
    Generate(Generate),
    /// Run a solution on a set and give a verdict
    Test(Test),
    /// Search for an input that a solution gets wrong, and shrink it
    Stress(StressTest),
    /// Judge many solutions, and make a table of their verdicts
    Grade(GradeRequest),
}

#[derive(Args)]
pub struct Input {
    /// RON or judge input; - is standard input
    #[arg(default_value = "-")]
    pub file: PathBuf,
}

#[derive(Args)]
pub struct ReportRequest {
    #[command(flatten)]
    pub input: Input,
    /// Print JSON: an array with one object for each maze
    #[arg(long)]
    pub json: bool,
}

#[derive(Args, Clone, Copy)]
pub struct Replacing {
    /// Replace the output file even if it holds work that would be lost
    #[arg(long)]
    pub force: bool,
}

#[derive(Args)]
pub struct SeedFlags {
    /// The same seed gives the same mazes in one version of jewelmaze [default: a random one]
    #[arg(long, value_name = "N")]
    pub seed: Option<u64>,
    /// The version that the seed is from, as a generated maze records it; another gives a warning
    #[arg(long, value_name = "VERSION", hide_short_help = true)]
    pub made_with: Option<String>,
}

impl SeedFlags {
    /// Returns the seed that was given, or else picks a random seed and prints it.
    pub fn seed(&self) -> u64 {
        let this_version = env!("CARGO_PKG_VERSION");
        // A plus sign separates the version from the maze's checksum.
        let version = self.made_with.as_ref().and_then(|stamp| stamp.split('+').next());
        if let Some(version) = version.filter(|&version| version != this_version) {
            terminal::note(format_args!(
                "warning: the seed is from version {version}, and may give other mazes in {this_version}"
            ));
        }
        self.seed.unwrap_or_else(terminal::announce_seed)
    }
}

#[derive(Args)]
#[expect(clippy::struct_excessive_bools, reason = "each is a flag")]
pub struct OutputFlags {
    /// Where to write: .ron, .in or .txt (judge input), .out (its answers), .zip (tests), .html (a game), .pdf (a booklet), .svg, .png; - prints judge input
    #[arg(short = 'o', long = "output", value_name = "OUT", default_value = "-")]
    pub path: PathBuf,
    #[command(flatten)]
    pub replacing: Replacing,
    /// Write only this maze, counted from 1; an image shows the first otherwise
    #[arg(long, value_name = "N")]
    pub maze: Option<NonZeroUsize>,
    /// Cases in each file of a .zip
    #[arg(long, value_name = "N", default_value_t = Export::USUAL_CASES_PER_FILE)]
    pub cases_per_file: NonZeroUsize,
    /// How a .zip is laid out
    #[arg(long, value_enum, default_value_t)]
    pub layout: Layout,
    /// Seconds for each test file, in a Hydro or Kattis .zip [default: 1]
    #[arg(long, value_name = "SECONDS", value_parser = seconds)]
    pub time_limit: Option<Duration>,
    /// Megabytes for each test file, in a Hydro or Kattis .zip [default: 32, or 256 for Kattis]
    #[arg(long, value_name = "MB", value_parser = clap::value_parser!(u32).range(1..))]
    pub memory_limit: Option<u32>,
    /// Draw the best route in an image, or add answers to a booklet
    #[arg(long)]
    pub solution: bool,
    /// Write a booklet's answers as a PDF of their own, with no puzzles
    #[arg(long)]
    pub answers_only: bool,
    #[command(flatten)]
    pub details: DetailFlags,
    /// Give a booklet a title page
    #[arg(long)]
    pub cover: bool,
    /// Puzzles on each page of a booklet
    #[arg(long, value_name = "N", value_enum, default_value_t)]
    pub per_page: PerPage,
    /// The paper of a booklet
    #[arg(long, value_enum, default_value_t)]
    pub paper: Paper,
    /// Append cases aimed at the known mistakes of solutions
    #[arg(long)]
    pub tricky: bool,
}

/// A .ron file stores these, and they apply to its handouts unless they are given again.
#[derive(Args, Default)]
pub struct DetailFlags {
    /// The set's title, for handouts and Kattis problems [default: the stored one, or "Jewel mazes"]
    #[arg(long, value_name = "T", allow_hyphen_values = true)]
    title: Option<String>,
    /// Text for handouts, in place of the standard rules [default: the stored one]
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true)]
    intro: Option<String>,
    /// Of handouts: en, or a model-made translation: zh-CN, es, fr, de, ja [default: the stored one, or en]
    #[arg(long, value_name = "CODE", value_parser = language)]
    language: Option<HandoutLanguage>,
    /// Keep each puzzle's best score off handouts; --hide-goal=false undoes a stored choice
    #[arg(long, value_name = "BOOL", num_args = 0..=1, require_equals = true, default_missing_value = "true")]
    hide_goal: Option<bool>,
}

impl DetailFlags {
    pub fn laid_over(&self, stored: SetDetails) -> SetDetails {
        SetDetails {
            title: self.title.clone().unwrap_or(stored.title),
            intro: self.intro.clone().unwrap_or(stored.intro),
            language: self.language.or(stored.language),
            hide_goal: self.hide_goal.unwrap_or(stored.hide_goal),
            comments: stored.comments,
        }
    }
}

#[derive(Args)]
pub struct Analyze {
    #[command(flatten)]
    pub report: ReportRequest,
    /// Suggest the fewest changes that give each puzzle its designer's answer and pass its checks
    #[arg(long)]
    pub fixes: bool,
    /// What the suggestions may change
    #[arg(long, value_name = "KIND", default_value = "moves", requires = "fixes")]
    pub change: Kind,
}

#[derive(Args)]
pub struct Convert {
    /// RON, judge input, a grid in any symbols, or a picture (PNG, JPEG, GIF, BMP, WebP, SVG); - is standard input
    #[arg(value_name = "FILE", default_value = "-")]
    pub files: Vec<PathBuf>,
    #[command(flatten)]
    pub output: OutputFlags,
    #[command(flatten)]
    pub legend: ImportFlags,
}

#[derive(Args)]
#[expect(clippy::struct_excessive_bools, reason = "they are the flags of a command")]
pub struct Generate {
    #[command(flatten)]
    pub seed: SeedFlags,
    /// Make fair puzzles for people, of level 1 to 9; with A-B it rises over the --count puzzles
    #[arg(long, value_name = "N|A-B", value_parser = levels, conflicts_with_all = ["unique", "beat_greedy", "depth", "contest"])]
    pub level: Option<RangeInclusive<Level>>,
    /// Width and height, each 1 to 512 [default: 21x15, or the level's]
    #[arg(long, value_name = "WxH", value_parser = size)]
    pub size: Option<Size>,
    /// How the walls are laid out [default: loops, or the level's]
    #[arg(long, value_enum)]
    pub style: Option<Style>,
    /// Jewels in each puzzle, 1 to 10 [default: 6, or the level's]
    #[arg(long, value_name = "M", value_parser = clap::value_parser!(u8).range(1..=10))]
    pub jewels: Option<u8>,
    /// The range of the jewels' values [default: 10-400, or 1-9 for a level]
    #[arg(long, value_name = "MIN-MAX", value_parser = value_range)]
    pub values: Option<ValueRange>,
    /// How many puzzles; 0 with --tricky gives the tricky cases alone
    #[arg(long, value_name = "K", default_value_t = 1, value_parser = clap::value_parser!(u16).range(0..=10_000))]
    pub count: u16,
    /// Exactly one set of jewels gives the best score
    #[arg(long)]
    pub unique: bool,
    /// Taking the nearest or the richest jewel first scores less than the best
    #[arg(long)]
    pub beat_greedy: bool,
    /// How often a greedy player must be overruled; with A-B it rises over the --count puzzles
    #[arg(long, value_name = "N|A-B", value_parser = depths)]
    pub depth: Option<RangeInclusive<usize>>,
    /// Make a test set for a contest instead: 20 files, aimed at wrong and slow solutions
    #[arg(long, conflicts_with_all = ["size", "style", "jewels", "values", "count", "unique", "beat_greedy", "depth", "tricky"])]
    pub contest: bool,
    /// Leave the worst cases out of a contest set, so that the textbook solution passes
    #[arg(long, requires = "contest")]
    pub gentle: bool,
    #[command(flatten)]
    pub output: OutputFlags,
}

#[derive(Args)]
pub struct JudgeFlags {
    /// Seconds of CPU time for each test file; Java gets twice as many, and Python five times [default: 1]
    #[arg(long, value_name = "SECONDS", value_parser = seconds)]
    time_limit: Option<Duration>,
    /// Megabytes for each test file; Java gets twice as many, and Python four times [default: 32]
    #[arg(long, value_name = "MB", value_parser = clap::value_parser!(u32).range(1..))]
    memory_limit: Option<u32>,
    /// More flags for the compiler, as in --flags '-O0 -std=c++11'; grade gives them to C and C++ alone
    #[arg(long, value_name = "FLAGS", allow_hyphen_values = true, value_parser = words)]
    flags: Vec<Vec<String>>,
    /// Run source files where this computer cannot confine them, or can do so only in part
    #[arg(long)]
    unconfined: bool,
    /// Print each solution's verdict, cause, time and memory as JSON
    #[arg(long)]
    pub json: bool,
}

impl JudgeFlags {
    pub fn judge(&self) -> Judge {
        let limits = Limits {
            time: self.time_limit.unwrap_or(Limits::HDU.time),
            megabytes: self.memory_limit.unwrap_or(Limits::HDU.megabytes),
        };
        Judge::new(
            limits,
            if self.unconfined { Confinement::Unconfined } else { Confinement::Confined },
        )
    }

    pub fn compiler_flags(&self) -> CompilerFlags {
        CompilerFlags::new(&self.flags.concat())
    }
}

#[derive(Args)]
pub struct Solution {
    #[command(flatten)]
    pub judge: JudgeFlags,
    /// A source file (.cpp, .c, .java, .py, .rs) or a folder of them, which is confined; or a program and its arguments, which run as typed
    #[arg(last = true, required = true, value_name = "PROGRAM")]
    pub command: Vec<OsString>,
}

#[derive(Args)]
pub struct Test {
    /// RON, judge input, or a zip or folder of .in files; - is standard input
    #[arg(default_value = "-")]
    pub file: PathBuf,
    #[command(flatten)]
    pub solution: Solution,
}

#[derive(Args)]
pub struct GradeRequest {
    /// Folders or zips, in which each source file and each subfolder is a student; or source files
    #[arg(required = true, value_name = "PATH")]
    pub paths: Vec<PathBuf>,
    /// RON, judge input, or a zip or folder of .in files [default: the gentle contest set]
    #[arg(long, value_name = "FILE")]
    pub tests: Option<PathBuf>,
    /// Use the whole contest set, on which the textbook solution is too slow
    #[arg(long, conflicts_with = "tests")]
    pub worst_cases: bool,
    /// Write a short text for each student into this folder
    #[arg(long, value_name = "FOLDER")]
    pub reports: Option<PathBuf>,
    /// The language of the reports: en, or the model-made zh-CN
    #[arg(long, value_name = "CODE", default_value = "en", value_parser = report_language)]
    pub language: Language,
    /// Save the table too
    #[arg(short, long, value_name = "TABLE.csv", value_parser = csv_path)]
    pub output: Option<PathBuf>,
    #[command(flatten)]
    pub replacing: Replacing,
    #[command(flatten)]
    pub judge: JudgeFlags,
}

#[derive(Args)]
pub struct StressTest {
    #[command(flatten)]
    pub seed: SeedFlags,
    /// Where to write the failing input, in any format of `convert`; - prints it
    #[arg(short, long, value_name = "OUT", default_value = "-")]
    pub output: PathBuf,
    #[command(flatten)]
    pub replacing: Replacing,
    /// Also try the inputs on which the textbook solution is too slow
    #[arg(long)]
    pub worst_cases: bool,
    /// Give up after this many test files
    #[arg(long, value_name = "N", default_value_t = Stress::USUAL_RUNS)]
    pub runs: NonZeroUsize,
    /// Give up after this long [default: 10]
    #[arg(long, value_parser = seconds)]
    pub seconds: Option<Duration>,
    #[command(flatten)]
    pub solution: Solution,
}

fn language(code: &str) -> Result<HandoutLanguage, String> {
    HandoutLanguage::from_code(code).map_err(|error| error.to_string())
}

fn report_language(code: &str) -> Result<Language, &'static str> {
    Language::of_locale(code).ok_or("reports are written in en or zh-CN")
}

fn value_range(text: &str) -> Result<ValueRange, String> {
    let [least, most] = two_numbers(text, &['-'], "10-400")?
        .map(|number| Value::new(number).map_err(|limit| limit.to_string()));
    let least = least?;
    let most = most?;
    if least <= most {
        Ok(ValueRange { least, most })
    } else {
        Err("write the smaller value first".into())
    }
}

fn levels(text: &str) -> Result<RangeInclusive<Level>, &'static str> {
    let (first, last) = text.split_once('-').unwrap_or((text, text));
    match [first, last].map(|number| number.trim().parse::<u32>()) {
        [Ok(first @ 1..), Ok(last @ ..=9)] if first <= last => Ok(first.into()..=last.into()),
        _ => Err("give a level from 1 to 9, or a rising range such as 1-9"),
    }
}

fn depths(text: &str) -> Result<RangeInclusive<usize>, String> {
    let (first, last) = text.split_once('-').unwrap_or((text, text));
    match [first, last].map(|number| number.trim().parse::<u8>()) {
        [Ok(first), Ok(last)] if first <= last && last <= 8 => Ok(first.into()..=last.into()),
        _ => Err("write a depth from 0 to 8, or the least and the greatest as in 1-3".into()),
    }
}

fn seconds(text: &str) -> Result<Duration, String> {
    let duration = text.parse().ok().and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    duration
        .filter(|duration| !duration.is_zero())
        .ok_or_else(|| "write a number of seconds above 0, as in 1.5".into())
}

fn words(text: &str) -> Result<Vec<String>, &'static str> {
    shlex::split(text).ok_or("a quote is not closed")
}

/// Accepts only a name that ends in `.csv`, because any other name might be a solution's.
fn csv_path(text: &str) -> Result<PathBuf, &'static str> {
    let is_csv =
        |path: &PathBuf| path.extension().is_some_and(|ending| ending.eq_ignore_ascii_case("csv"));
    Some(text.into()).filter(is_csv).ok_or("end the name in .csv")
}
