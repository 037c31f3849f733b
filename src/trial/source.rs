//! Compiling a source file with the usual compiler on the PATH.

use std::ffi::OsString;
use std::io::ErrorKind;
use std::path::Path;
use std::sync::Arc;
use std::time::Duration;

use super::program::RunEnd;
use super::{Limits, Program, TrialError};
use crate::cancel::Cancel;
use crate::words::excerpt;

/// Says what is wrong without running the file, or leaving anything beside it.
const PYTHON_CHECK: &str = "import sys; sys.tracebacklimit = 0; compile(open(sys.argv[1], 'rb').read(), sys.argv[1], 'exec')";

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum SourceLanguage {
    C,
    Cpp,
    Java,
    Python,
    Rust,
}

impl SourceLanguage {
    pub fn of(path: &Path) -> Option<Self> {
        Some(match path.extension()?.to_str()?.to_ascii_lowercase().as_str() {
            "c" => Self::C,
            "cc" | "cpp" | "cxx" => Self::Cpp,
            "java" => Self::Java,
            "py" => Self::Python,
            "rs" => Self::Rust,
            _ => return None,
        })
    }

    /// The first that is installed is used.
    fn tools(self) -> &'static [&'static str] {
        match self {
            Self::C => &["gcc", "clang", "cc"],
            Self::Cpp => &["g++", "clang++", "c++"],
            Self::Java => &["javac"],
            // On Windows, `python3` tends to be a stub that only points to the store.
            Self::Python if cfg!(windows) => &["py", "python"],
            Self::Python => &["python3", "python"],
            Self::Rust => &["rustc"],
        }
    }
}

impl Program {
    /// If the first word is a source file, it is compiled, once, into a scratch folder.
    pub fn prepare(
        words: Vec<OsString>,
        limits: Limits,
        cancel: &Cancel,
    ) -> Result<Self, TrialError> {
        let path = Path::new(words.first().map_or("".as_ref(), OsString::as_os_str));
        let Some(language) = SourceLanguage::of(path).filter(|_| !is_script(path)) else {
            return Ok(Self { words, limits, scratch: None });
        };
        let unreadable = |cause| TrialError::Start { program: path.display().to_string(), cause };
        let (text, source) = (std::fs::read(path).map_err(unreadable)?, std::path::absolute(path)?);
        let scratch = Arc::new(tempfile::tempdir()?);
        let built = scratch.path().join("solution").with_extension(std::env::consts::EXE_EXTENSION);
        let words_of = |text: &str| text.split(' ').map(OsString::from).collect::<Vec<_>>();
        let (source, output) = (OsString::from(source), vec!["-o".into(), built.clone().into()]);
        let class = java_class(&String::from_utf8_lossy(&text));
        let arguments = match language {
            SourceLanguage::C | SourceLanguage::Cpp => {
                [output, vec![source.clone()], words_of("-O2 -w -DONLINE_JUDGE -lm")].concat()
            }
            SourceLanguage::Rust => [
                output,
                vec![source.clone()],
                words_of("-O -Awarnings --edition=2021 --crate-name=solution"),
            ]
            .concat(),
            SourceLanguage::Python => vec!["-c".into(), PYTHON_CHECK.into(), source.clone()],
            SourceLanguage::Java => {
                // javac wants the file named after its class, which a saved solution seldom is.
                let name = format!("{}.java", class.rsplit('.').next().unwrap_or_default());
                std::fs::write(
                    scratch.path().join(&name),
                    text.strip_prefix("\u{feff}".as_bytes()).unwrap_or(&text),
                )?;
                words_of(&format!("-encoding ISO-8859-1 -d . {name}"))
            }
        };
        let tool = compile(language, &arguments, &scratch, cancel)?;
        let command = match language {
            SourceLanguage::C | SourceLanguage::Cpp | SourceLanguage::Rust => vec![built.into()],
            SourceLanguage::Python => vec![tool.into(), source],
            // The usual collector's threads would count against the limit on CPU time.
            SourceLanguage::Java => {
                words_of(&format!("java -XX:+UseSerialGC -Xss64m -cp . {class}"))
            }
        };
        Ok(Self { words: [&command, &words[1..]].concat(), limits, scratch: Some(scratch) })
    }
}

/// Returns the name of the tool that did it.
fn compile(
    language: SourceLanguage,
    arguments: &[OsString],
    scratch: &Arc<tempfile::TempDir>,
    cancel: &Cancel,
) -> Result<&'static str, TrialError> {
    const LINES_SHOWN: usize = 30;

    let limits = Limits { time: Duration::from_mins(2), megabytes: None };
    for &tool in language.tools() {
        let words = [&[tool.into()], arguments].concat();
        let run = match (Program { words, limits, scratch: Some(Arc::clone(scratch)) })
            .run("", cancel)
        {
            Err(TrialError::Start { cause, .. }) if cause.kind() == ErrorKind::NotFound => continue,
            run => run?,
        };
        if matches!(run.ending, RunEnd::Exited(status) if status.success()) {
            return Ok(tool);
        }
        let lines = run.stderr.lines().chain(run.stdout.lines()).take(LINES_SHOWN);
        return Err(TrialError::Compile(
            lines.map(|line| excerpt(line, 240)).collect::<Vec<_>>().join("\n"),
        ));
    }
    Err(TrialError::NoCompiler(language.tools()[0]))
}

/// Whether it names its own interpreter, and so is a program already.
fn is_script(path: &Path) -> bool {
    #[cfg(unix)]
    let can_run =
        path.metadata().is_ok_and(|it| std::os::unix::fs::MetadataExt::mode(&it) & 0o111 != 0);
    #[cfg(not(unix))]
    let can_run = false;
    can_run
        && path.components().count() > 1
        && std::fs::read(path).is_ok_and(|text| text.starts_with(b"#!"))
}

/// The public class, or else the last one before `main`, with its package.
fn java_class(text: &str) -> String {
    let code = text.lines().filter(|line| !line.trim_start().starts_with(['/', '*']));
    let words = code
        .flat_map(|line| line.split(|it: char| !it.is_ascii_alphanumeric() && !"_.".contains(it)));
    let words: Vec<&str> = words.filter(|word| !word.is_empty() && *word != "final").collect();
    let after = |first: &[&str], words: &[&str]| {
        words
            .windows(first.len() + 1)
            .filter(|it| it.starts_with(first))
            .map(|it| it[first.len()].to_owned())
            .collect::<Vec<_>>()
    };
    let main = words.windows(2).position(|pair| pair == ["void", "main"]).unwrap_or(words.len());
    let (classes, nested) =
        (after(&["class"], &words[..main]), after(&["static", "class"], &words));
    let outer = classes.into_iter().rfind(|class| !nested.contains(class));
    let class =
        after(&["public", "class"], &words).into_iter().next().or(outer).unwrap_or("Main".into());
    [after(&["package"], &words[..words.len().min(2)]), vec![class]].concat().join(".")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_class_to_run_is_found_among_others() {
        for (text, class) in [
            (
                "// public class Old\nclass Node {}\npublic final class Hdu1044 { void main(",
                "Hdu1044",
            ),
            (
                "package a.b;\nclass Node {} class Sol { static class P {} static void main(",
                "a.b.Sol",
            ),
        ] {
            assert_eq!(java_class(text), class);
        }
    }
}
