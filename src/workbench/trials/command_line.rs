//! Splitting the solution's command, as the user typed it, into words.

use std::ffi::OsString;
use std::path::PathBuf;

use crate::workbench::SolutionSettings;

/// Split at spaces outside quotes, with `~/` for the home folder and nothing else expanded. `None`
/// if a quote is not closed.
pub fn words(solution: &SolutionSettings) -> Option<Vec<OsString>> {
    // A path that was chosen or dropped has no quotes round its spaces.
    let whole = with_home(solution.program.trim());
    let program = if whole.is_file() { vec![whole.into()] } else { split(&solution.program)? };
    Some([program, split(&solution.arguments)?].concat())
}

/// The file that the user edits: the last word that names one, as in `python3 solution.py`.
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
    }
}
