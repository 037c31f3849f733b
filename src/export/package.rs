//! Packing tests into a zip, in the layout that a particular online judge expects.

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

/// The default of Hydro's setting `testcases_max`. The next two constants are its
/// `total_time_limit` and `memoryMax`. All three are as Hydro's installer sets them.
const HYDRO_MOST_FILES: usize = 120;
const HYDRO_TOTAL_MS: u32 = 600_000;
const HYDRO_MOST_MB: u32 = 1024;
/// `DOMjudge` reserves this many megabytes for the JVM. If a memory limit is no higher, it disables
/// Java for every problem.
const DOMJUDGE_JVM_MB: u32 = 128;

const SAMPLE_INPUT: &str = include_str!("../../assets/kattis/sample.in");
const SAMPLE_ANSWER: &str = include_str!("../../assets/kattis/sample.ans");
const TEX_STATEMENT: &str = include_str!("../../assets/kattis/problem.en.tex");
const HTML_STATEMENT: &str = include_str!("../../assets/kattis/problem.html");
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
        let mut files = Vec::new();
        let mut purposes = Vec::new();
        for (number, range) in (1..).zip(ranges) {
            progress.reached(range.start, mazes.len())?;
            let (stem, ending) = match self.layout {
                Layout::Flat | Layout::Hydro => (format!("{number}"), "out"),
                // The numbers are zero-padded, because Kattis runs tests in order of name.
                Layout::Kattis => (format!("data/secret/{number:0digits$}"), "ans"),
            };
            let cases = &mazes[range];
            files.push(file(format!("{stem}.in"), write_judge_input(cases.iter().copied())?));
            let output = answers(cases, Progress::silent(progress.cancel))?;
            files.push(file(format!("{stem}.{ending}"), output));
            purposes.push(file(format!("{stem}.desc"), purpose(cases)));
        }
        let mut all = match self.layout {
            // Luogu demands a zip with nothing in it but the tests.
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
        match self.layout {
            Layout::Hydro => self.passed_hydro_bound(set).map(ExportWarning::PastHydroDefault),
            Layout::Kattis if self.memory_limit_mb <= DOMJUDGE_JVM_MB => {
                Some(ExportWarning::TooLittleForJava { megabytes: DOMJUDGE_JVM_MB })
            }
            Layout::Flat | Layout::Kattis => None,
        }
    }

    fn passed_hydro_bound(&self, set: &MazeSet) -> Option<HydroBound> {
        let mazes: Vec<&Maze> = self.chosen(set).map(|(_, maze)| maze).collect();
        let files = judge::files(&mazes, self.cases_per_file.get()).len();
        let [most, most_for_java] = [1, JAVA_FACTOR].map(|factor| {
            HYDRO_MOST_FILES.min((HYDRO_TOTAL_MS / factor / self.time_limit_ms.max(1)) as usize)
        });
        let most_megabytes = HYDRO_MOST_MB / JAVA_FACTOR;
        if files > most {
            Some(HydroBound::Files { files, most })
        } else if files > most_for_java {
            Some(HydroBound::JavaFiles { files, most: most_for_java })
        } else if self.memory_limit_mb > most_megabytes {
            Some(HydroBound::Megabytes { most: most_megabytes })
        } else {
            None
        }
    }

    fn seconds(&self) -> f64 {
        f64::from(self.time_limit_ms) / 1000.0
    }

    fn hydro_config(&self) -> String {
        let seconds = self.seconds();
        let megabytes = self.memory_limit_mb;
        format!(
            "type: default\ntime: {seconds}s\nmemory: {megabytes}m\n\
             time_limit_rate:\n  java: {JAVA_FACTOR}\nmemory_limit_rate:\n  java: {JAVA_FACTOR}\n"
        )
    }

    fn kattis_files(&self, title: &str, tests: &[PackedFile]) -> Vec<PackedFile> {
        let title = title.replace(char::is_control, " ");
        let name = as_yaml(&title);
        // Without these flags, the judge would accept "impossible" and wrong blank lines.
        let settings = format!(
            "name: {name}\nuuid: {}\nvalidator_flags: case_sensitive space_change_sensitive\nlimits:\n  memory: {}\n",
            uuid_of(tests),
            self.memory_limit_mb
        );
        // The statements name no limits, since each judge shows those that it applies.
        let tex_statement = format!(
            "\\problemname{{{}}}\n%% plainproblemname: {title}\n\n{TEX_STATEMENT}",
            as_latex(&title)
        );
        vec![
            file("problem.yaml", settings),
            // Only DOMjudge reads `.timelimit`. Kattis allows five times the accepted solution's
            // time.
            file(".timelimit", format!("{}\n", self.seconds())),
            file("problem_statement/problem.en.tex", tex_statement),
            file("problem.html", html_statement(&title)),
            file("input_validators/validate.cpp", VALIDATOR),
            file("submissions/accepted/solution.cpp", SOLUTION),
            file("data/sample/1.in", SAMPLE_INPUT),
            file("data/sample/1.ans", SAMPLE_ANSWER),
        ]
    }
}

/// Returns the problem statement as HTML, for `DOMjudge`, which cannot show TeX.
fn html_statement(title: &str) -> String {
    let [title, input, answer] = [title, SAMPLE_INPUT, SAMPLE_ANSWER].map(html_escape::encode_text);
    format!(
        "<!doctype html>\n<html lang=\"en\">\n<meta charset=\"utf-8\">\n<title>{title}</title>\n<h1>{title}</h1>\n\n\
         {HTML_STATEMENT}\n<h2>Sample input</h2>\n<pre>{input}</pre>\n\n\
         <h2>Sample output</h2>\n<pre>{answer}</pre>\n</html>\n"
    )
}

/// Describes a test file on one line, by the distinct notes of its cases. A case with no notes
/// gives its name.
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

/// Derives a UUID from the tests, so that the same set always makes the same package.
fn uuid_of(tests: &[PackedFile]) -> String {
    let bytes = tests.iter().flat_map(|file| file.text.bytes());
    let mut random = Random::new(
        bytes.fold(0, |hash: u64, byte| hash.wrapping_mul(257).wrapping_add(byte.into())),
    );
    let digit =
        |place| if place == 'x' { char::from(random.pick(b"0123456789abcdef")) } else { place };
    "xxxxxxxx-xxxx-4xxx-8xxx-xxxxxxxxxxxx".chars().map(digit).collect()
}

/// Quotes text for YAML, and escapes each character that YAML forbids or takes for a line break.
fn as_yaml(text: &str) -> String {
    let letter = |letter: char| match letter {
        '"' | '\\' => format!("\\{letter}"),
        '\0'..='\u{1f}'
        | '\u{7f}'..='\u{9f}'
        | '\u{2028}'
        | '\u{2029}'
        | '\u{feff}'
        | '\u{fffe}'
        | '\u{ffff}' => {
            format!("\\u{:04X}", u32::from(letter))
        }
        _ => letter.to_string(),
    };
    format!("\"{}\"", text.chars().map(letter).collect::<String>())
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
