//! Splitting the solution's command, as the user typed it, into words.

use std::ffi::OsString;
use std::path::{Path, PathBuf};

use crate::grading::{SourceLanguage, is_zip};
use crate::workbench::SolutionSettings;

/// Splits the solution's command into words at unquoted spaces. Only `~/` is expanded, to the home
/// folder. Returns `None` if a quote is not closed.
pub fn words(solution: &SolutionSettings) -> Option<Vec<OsString>> {
    Some([program_words(&solution.program)?, split(&solution.arguments)?].concat())
}

fn program_words(program: &str) -> Option<Vec<OsString>> {
    // A single chosen or dropped path is not quoted, even if it contains spaces.
    let whole = with_home(program.trim());
    if whole.exists() { Some(vec![whole.into()]) } else { split(program) }
}

/// Formats paths as text for the Program field, which [`words`] parses back into the same paths.
pub fn as_typed(paths: &[PathBuf]) -> String {
    let quoted =
        |path: &PathBuf| format!("\"{}\"", path.display().to_string().replace('"', "\"'\"'\""));
    match paths {
        [only] => only.display().to_string(),
        _ => paths.iter().map(quoted).collect::<Vec<_>>().join(" "),
    }
}

pub fn is_solution(path: &Path) -> bool {
    SourceLanguage::of(path).is_some() || path.is_dir() || is_zip(path)
}

/// Returns the paths to grade, if the Program field names a folder, a zip or several files rather
/// than one program.
pub fn class_paths(solution: &SolutionSettings) -> Option<Vec<PathBuf>> {
    let paths: Vec<PathBuf> =
        program_words(&solution.program)?.into_iter().map(PathBuf::from).collect();
    let sources = paths.iter().filter(|path| SourceLanguage::of(path).is_some()).count();
    // A command such as `python3 a.py b.py` is not a list, since its first word is not a file.
    let is_list = paths.first().is_some_and(|first| {
        first.is_dir() || is_zip(first) || sources > 1 && (first.exists() || is_solution(first))
    });
    is_list.then_some(paths)
}

/// Returns the solution's source file, which is the last word of the command that names a file, as
/// in `python3 solution.py`.
pub fn main_file(solution: &SolutionSettings) -> Option<PathBuf> {
    words(solution)?.into_iter().map(PathBuf::from).rfind(|path| path.is_file())
}

fn split(text: &str) -> Option<Vec<OsString>> {
    // On Windows a backslash is part of a path, not an escape.
    let text = if cfg!(windows) { text.replace('\\', r"\\") } else { text.to_owned() };
    Some(shlex::split(&text)?.iter().map(|word| with_home(word).into()).collect())
}

pub fn with_home(word: &str) -> PathBuf {
    match word.strip_prefix("~/").zip(std::env::home_dir()) {
        Some((rest, home)) => home.join(rest),
        None => word.into(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn commands_quotes_the_home_folder_and_bare_paths_all_work() {
        let folder = tempfile::tempdir().unwrap();
        let spaced = folder.path().join("it's mine.py");
        std::fs::write(&spaced, "").unwrap();
        let typed = |program: &str| {
            words(&SolutionSettings { program: program.into(), ..SolutionSettings::default() })
        };
        assert_eq!(typed("python3 'a b.py' $X").unwrap(), ["python3", "a b.py", "$X"]);
        assert_eq!(typed("~/sol").unwrap(), [std::env::home_dir().unwrap().join("sol")]);
        assert_eq!(typed(spaced.to_str().unwrap()).unwrap(), [spaced]);
        assert_eq!(typed("\"open"), None);
        let several = [PathBuf::from("it's \"a\" $b.cpp"), "#c.py".into()];
        assert_eq!(typed(&as_typed(&several)).unwrap(), several);
    }
}
