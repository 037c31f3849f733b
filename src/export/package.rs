//! Tests in a zip, laid out as one judge or another wants them.

use std::io::{Cursor, Write as _};

use super::handout::Wording;
use super::options::Layout;
use super::{Export, ExportError, ExportWarning, Exported};
use crate::cancel::{Cancelled, Progress};
use crate::format::judge::output_for;
use crate::format::{WriteError, write_judge_input};
use crate::maze::{Maze, MazeSet, judge};
use crate::random::Random;
use crate::solve::best_score;

/// HDU's limits.
const HYDRO_CONFIG: &str = "type: default\ntime: 1s\nmemory: 32m\n";
/// Hydro allows 60 seconds for all tests together, unless its owner says otherwise.
const HYDRO_MOST_FILES: usize = 60;

const SAMPLE_INPUT: &str = include_str!("../../assets/kattis/sample.in");
const SAMPLE_ANSWER: &str = include_str!("../../assets/kattis/sample.ans");
const STATEMENT: &str = include_str!("../../assets/kattis/problem.en.tex");
const VALIDATOR: &str = include_str!("../../assets/kattis/validate.cpp");
const SOLUTION: &str = include_str!("../../assets/kattis/solution.cpp");

/// One file in a zip of tests.
pub struct TestFile {
    pub name: String,
    pub text: String,
}

fn file(name: impl Into<String>, text: impl Into<String>) -> TestFile {
    TestFile { name: name.into(), text: text.into() }
}

impl Export {
    pub fn test_files(&self, set: &MazeSet, watch: Progress) -> Result<Vec<TestFile>, ExportError> {
        let mazes = self.complete(set)?;
        let ranges = judge::files(&mazes, self.cases_per_file.get());
        let digits = ranges.len().to_string().len();
        let mut files = Vec::new();
        for (number, range) in (1..).zip(ranges) {
            watch.reached(range.start, mazes.len())?;
            let (stem, ending) = match self.layout {
                Layout::Flat | Layout::Hydro => (format!("{number}"), "out"),
                // Kattis runs them in the order of their names.
                Layout::Kattis => (format!("data/secret/{number:0digits$}"), "ans"),
            };
            let cases = &mazes[range];
            files.push(file(format!("{stem}.in"), write_judge_input(cases.iter().copied())?));
            let output = answers(cases, Progress::silent(watch.cancel))?;
            files.push(file(format!("{stem}.{ending}"), output));
        }
        let mut all = match self.layout {
            // With nothing else in it, as Luogu demands.
            Layout::Flat => Vec::new(),
            Layout::Hydro => vec![file("config.yaml", HYDRO_CONFIG)],
            Layout::Kattis => kattis_files(&Wording(&set.details).title(), &files),
        };
        all.append(&mut files);
        Ok(all)
    }

    pub(super) fn zip_warning(&self, set: &MazeSet) -> Option<ExportWarning> {
        let mazes: Vec<&Maze> = self.chosen(set).map(|(_, maze)| maze).collect();
        let files = judge::files(&mazes, self.cases_per_file.get()).len();
        let warning = ExportWarning::TooManyFiles { files, most: HYDRO_MOST_FILES };
        (self.layout != Layout::Kattis && files > HYDRO_MOST_FILES).then_some(warning)
    }
}

pub fn answers(mazes: &[&Maze], watch: Progress) -> Result<String, Cancelled> {
    let score =
        |(done, maze): (usize, &&Maze)| watch.reached(done, mazes.len()).map(|()| best_score(maze));
    Ok(output_for(mazes.iter().enumerate().map(score).collect::<Result<Vec<_>, _>>()?))
}

pub fn zip(files: &[TestFile]) -> Result<Exported, ExportError> {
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

fn kattis_files(title: &str, tests: &[TestFile]) -> Vec<TestFile> {
    // A JSON string is a YAML string too.
    let name = serde_json::Value::from(title);
    let statement = format!("\\problemname{{{}}}\n\n{STATEMENT}", as_latex(title));
    vec![
        file("problem.yaml", format!("name: {name}\nuuid: {}\n", uuid_of(tests))),
        file("problem_statement/problem.en.tex", statement),
        file("input_validators/validate.cpp", VALIDATOR),
        file("submissions/accepted/solution.cpp", SOLUTION),
        file("data/sample/1.in", SAMPLE_INPUT),
        file("data/sample/1.ans", SAMPLE_ANSWER),
    ]
}

/// From the tests, so that the same set always makes the same package.
fn uuid_of(tests: &[TestFile]) -> String {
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
