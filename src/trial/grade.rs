//! Judging the solutions of a whole class.

use std::io;
use std::path::{Path, PathBuf};

use walkdir::WalkDir;

use super::{
    Limits, Report, SourceLanguage, Submission, TestSet, TimeOuts, TrialError, TrialStatus, test,
};
use crate::cancel::{Cancel, Cancelled, Progress};
use crate::cores::map_on_all_cores;
use crate::words::{Message, ToMessage, msg};

pub struct Class {
    /// In order of name.
    pub sources: Vec<PathBuf>,
    /// Files that are in no language that we know.
    others: Vec<PathBuf>,
}

#[derive(Clone, Debug)]
pub struct Grade {
    pub path: PathBuf,
    /// The path without the folders that the whole class shares.
    pub name: String,
    /// An error is no fault of the solution's: its compiler is missing, say.
    pub report: Result<Report, Message>,
    pub files: usize,
}

impl Grade {
    pub fn is_accepted(&self) -> bool {
        self.report.as_ref().is_ok_and(|report| report.status == TrialStatus::Passed)
    }
}

impl Class {
    /// Takes the files named, and those in the folders named, at any depth, that are not hidden.
    pub fn find(paths: &[PathBuf]) -> Result<Self, Message> {
        let is_shown = |it: &walkdir::DirEntry| {
            it.depth() == 0 || !it.file_name().as_encoded_bytes().starts_with(b".")
        };
        let mut files = Vec::new();
        for root in paths {
            for entry in WalkDir::new(root).into_iter().filter_entry(is_shown) {
                let entry = entry.map_err(|error| {
                    let path = error.path().unwrap_or(root).to_owned();
                    msg!(
                        "grade-unreadable",
                        path,
                        cause = error.into_io_error().unwrap_or(io::ErrorKind::Other.into())
                    )
                })?;
                if entry.path().is_file() {
                    files.push(entry.into_path());
                }
            }
        }
        files.sort();
        files.dedup();
        let (sources, others): (Vec<_>, _) =
            files.into_iter().partition(|it| SourceLanguage::of(it).is_some());
        if sources.is_empty() {
            return Err(msg!("grade-no-sources", paths = Message::list(paths.iter().take(3))));
        }
        Ok(Self { sources, others })
    }

    /// So that nobody's work is passed over in silence.
    pub fn left_out(&self) -> Option<Message> {
        const MOST_NAMED: usize = 10;

        let names = self.others.iter().take(MOST_NAMED).map(|it| Message::Text(self.name_of(it)));
        let more = self.others.len().saturating_sub(MOST_NAMED);
        let names = names.chain((more > 0).then(|| msg!("left-out-more", more)));
        (!self.others.is_empty()).then(|| msg!("grade-left-out", names = Message::list(names)))
    }

    /// On all cores. `on_graded` is shown the grades so far, in order, and cancelling keeps them.
    /// The `flags` are for C and C++ alone, since no other compiler would understand them.
    pub fn grade(
        &self,
        tests: &TestSet,
        limits: Limits,
        flags: &[String],
        cancel: &Cancel,
        mut on_graded: impl FnMut(&[Grade]),
    ) -> Vec<Grade> {
        let judge = |path: &PathBuf| -> Result<Grade, Cancelled> {
            let takes_flags =
                matches!(SourceLanguage::of(path), Some(SourceLanguage::C | SourceLanguage::Cpp));
            let flags = if takes_flags { flags.to_vec() } else { Vec::new() };
            let report = Submission { words: vec![path.into()], flags, limits }
                .judge(cancel, |it| {
                    test(it, tests, TimeOuts::StopAtSecond, Progress::silent(cancel))
                })
                .map_err(|error: TrialError| error.message());
            cancel.check()?;
            Ok(Grade {
                path: path.clone(),
                name: self.name_of(path),
                report,
                files: tests.files.len(),
            })
        };
        let mut grades: Vec<Grade> = Vec::new();
        let keep = |_, grade: &Grade| {
            grades.insert(grades.partition_point(|it| it.path < grade.path), grade.clone());
            on_graded(&grades);
        };
        map_on_all_cores(&self.sources, judge, keep).ok();
        grades
    }

    fn name_of(&self, path: &Path) -> String {
        let is_shared = |folder: &&Path| self.sources.iter().all(|it| it.starts_with(folder));
        let shared = path.ancestors().skip(1).find(is_shared).unwrap_or(Path::new(""));
        path.strip_prefix(shared).unwrap_or(path).display().to_string()
    }
}
