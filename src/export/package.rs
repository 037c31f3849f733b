//! Tests in a zip, laid out as one judge or another wants them.

use std::io::{Cursor, Write as _};

use super::handout::Wording;
use super::options::Layout;
use super::warning::HydroBound;
use super::{Export, ExportError, ExportWarning, Exported};
use crate::cancel::{Cancelled, Progress};
use crate::format::judge::output_for;
use crate::format::{WriteError, write_judge_input};
use crate::maze::judge::{self, JAVA_FACTOR};
use crate::maze::{Maze, MazeSet};
use crate::random::Random;
use crate::solve::best_score;
use crate::words::count;

/// Hydro's settings `testcases_max`, `total_time_limit` and `memoryMax`, as it comes.
const HYDRO_MOST_FILES: usize = 100;
const HYDRO_TOTAL_MS: u32 = 60_000;
const HYDRO_MOST_MB: u32 = 512;

const SAMPLE_INPUT: &str = include_str!("../../assets/kattis/sample.in");
const SAMPLE_ANSWER: &str = include_str!("../../assets/kattis/sample.ans");
const STATEMENT: &str = include_str!("../../assets/kattis/problem.en.tex");
const VALIDATOR: &str = include_str!("../../assets/kattis/validate.cpp");
const SOLUTION: &str = include_str!("../../assets/kattis/solution.cpp");

/// One file in a zip of tests.
pub struct PackedFile {
    pub name: String,
    pub text: String,
}

fn file(name: impl Into<String>, text: impl Into<String>) -> PackedFile {
    PackedFile { name: name.into(), text: text.into() }
}

impl Export {
    pub fn test_files(
        &self,
        set: &MazeSet,
        progress: Progress,
    ) -> Result<Vec<PackedFile>, ExportError> {
        let mazes = self.complete(set)?;
        let ranges = judge::files(&mazes, self.cases_per_file.get());
        let digits = ranges.len().to_string().len();
        let (mut files, mut purposes) = (Vec::new(), Vec::new());
        for (number, range) in (1..).zip(ranges) {
            progress.reached(range.start, mazes.len())?;
            let (stem, ending) = match self.layout {
                Layout::Flat | Layout::Hydro => (format!("{number}"), "out"),
                // Kattis runs them in the order of their names.
                Layout::Kattis => (format!("data/secret/{number:0digits$}"), "ans"),
            };
            let cases = &mazes[range];
            files.push(file(format!("{stem}.in"), write_judge_input(cases.iter().copied())?));
            let output = answers(cases, Progress::silent(progress.cancel))?;
            files.push(file(format!("{stem}.{ending}"), output));
            purposes.push(file(format!("{stem}.desc"), purpose(cases)));
        }
        let mut all = match self.layout {
            // With nothing else in it, as Luogu demands.
            Layout::Flat => Vec::new(),
            Layout::Hydro => vec![file("config.yaml", self.hydro_config())],
            Layout::Kattis => {
                let package = self.kattis_files(&Wording(&set.details).title(), &files);
                files.append(&mut purposes);
                package
            }
        };
        all.append(&mut files);
        Ok(all)
    }

    pub(super) fn zip_warning(&self, set: &MazeSet) -> Option<ExportWarning> {
        let mazes: Vec<&Maze> = self.chosen(set).map(|(_, maze)| maze).collect();
        let files = judge::files(&mazes, self.cases_per_file.get()).len();
        let [most, most_for_java] = [1, JAVA_FACTOR].map(|factor| {
            HYDRO_MOST_FILES.min((HYDRO_TOTAL_MS / factor / self.time_limit_ms.max(1)) as usize)
        });
        Some(ExportWarning::PastHydroDefault(match self.layout {
            Layout::Flat | Layout::Kattis => return None,
            _ if files > most => HydroBound::Files { files, most },
            _ if files > most_for_java => HydroBound::JavaFiles { files, most: most_for_java },
            _ if self.memory_limit_mb > HYDRO_MOST_MB => {
                HydroBound::Megabytes { most: HYDRO_MOST_MB }
            }
            Layout::Hydro => return None,
        }))
    }

    fn seconds(&self) -> f64 {
        f64::from(self.time_limit_ms) / 1000.0
    }

    fn hydro_config(&self) -> String {
        let (seconds, megabytes) = (self.seconds(), self.memory_limit_mb);
        format!(
            "type: default\ntime: {seconds}s\nmemory: {megabytes}m\n\
             time_limit_rate:\n  java: {JAVA_FACTOR}\nmemory_limit_rate:\n  java: {JAVA_FACTOR}\n"
        )
    }

    fn kattis_files(&self, title: &str, tests: &[PackedFile]) -> Vec<PackedFile> {
        let (seconds, megabytes, uuid) = (self.seconds(), self.memory_limit_mb, uuid_of(tests));
        let title = title.replace(char::is_control, " ");
        // A JSON string is a YAML string too.
        let name = serde_json::Value::from(title.as_str());
        let statement = format!(
            "\\problemname{{{}}}\n%% plainproblemname: {title}\n\n{STATEMENT}\n\\section*{{Limits}}\n\n\
             Each test file allows {seconds}~s of CPU time and {megabytes}~MB of memory.\n",
            as_latex(&title)
        );
        vec![
            file(
                "problem.yaml",
                format!("name: {name}\nuuid: {uuid}\nlimits:\n  memory: {megabytes}\n"),
            ),
            // The package format has no place for a time limit, so its judges look for this file.
            file(".timelimit", format!("{seconds}\n")),
            file("problem_statement/problem.en.tex", statement),
            file("input_validators/validate.cpp", VALIDATOR),
            file("submissions/accepted/solution.cpp", SOLUTION),
            file("data/sample/1.in", SAMPLE_INPUT),
            file("data/sample/1.ans", SAMPLE_ANSWER),
        ]
    }
}

/// On one line: each different note, or else name, of the cases in a test file.
fn purpose(cases: &[&Maze]) -> String {
    let mut parts: Vec<String> = Vec::new();
    for maze in cases {
        let text = if maze.notes.trim().is_empty() { &maze.name } else { &maze.notes };
        let part = text.split_whitespace().collect::<Vec<_>>().join(" ");
        if !part.is_empty() && !parts.contains(&part) {
            parts.push(part);
        }
    }
    if parts.is_empty() { count(cases.len(), "test case") + "\n" } else { parts.join(" / ") + "\n" }
}

pub fn answers(mazes: &[&Maze], progress: Progress) -> Result<String, Cancelled> {
    let score = |(done, maze): (usize, &&Maze)| {
        progress.reached(done, mazes.len()).map(|()| best_score(maze))
    };
    Ok(output_for(mazes.iter().enumerate().map(score).collect::<Result<Vec<_>, _>>()?))
}

pub fn zip(files: &[PackedFile]) -> Result<Exported, ExportError> {
    let write = || -> zip::result::ZipResult<Vec<u8>> {
        let mut archive = zip::ZipWriter::new(Cursor::new(Vec::new()));
        for file in files {
            archive.start_file(file.name.as_str(), zip::write::SimpleFileOptions::default())?;
            archive.write_all(file.text.as_bytes())?;
        }
        Ok(archive.finish()?.into_inner())
    };
    Ok(Exported { bytes: write().map_err(WriteError::encoding)?, warnings: Vec::new() })
}

/// From the tests, so that the same set always makes the same package.
fn uuid_of(tests: &[PackedFile]) -> String {
    let bytes = tests.iter().flat_map(|file| file.text.bytes());
    let mut random = Random::new(
        bytes.fold(0, |hash: u64, byte| hash.wrapping_mul(257).wrapping_add(byte.into())),
    );
    let digit =
        |place| if place == 'x' { char::from(random.pick(b"0123456789abcdef")) } else { place };
    "xxxxxxxx-xxxx-4xxx-8xxx-xxxxxxxxxxxx".chars().map(digit).collect()
}

fn as_latex(text: &str) -> String {
    let letter = |letter: char| match letter {
        '\\' => r"\textbackslash{}".to_owned(),
        '~' => r"\textasciitilde{}".to_owned(),
        '^' => r"\textasciicircum{}".to_owned(),
        '&' | '%' | '$' | '#' | '_' | '{' | '}' => format!("\\{letter}"),
        _ => letter.to_string(),
    };
    text.chars().map(letter).collect()
}
