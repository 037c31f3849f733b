//! Finding the students, and each one's programs, in what a class has handed in.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use super::handed_in::{HandedIn, may_hold_source};
use super::language::SourceLanguage;
use super::program_files::Sources;
use super::reading::{self, printable};
use super::source_file::{SourceFile, is_header};
use crate::words::{Message, msg};

#[derive(Default)]
pub struct Class {
    /// The solutions, sorted by path.
    pub solutions: Vec<Solution>,
    /// The files that are not part of any solution.
    others: Vec<PathBuf>,
    /// The folder that holds the whole class, which is left out of each name.
    shared_folder: Option<PathBuf>,
}

/// One student's program, which gets one row in the table of grades.
pub struct Solution {
    /// The path of the program's main file, or of a student's folder that holds no program.
    pub path: PathBuf,
    /// The program's files, or the reason why there is nothing to judge.
    pub sources: Result<Sources, Message>,
}

impl Class {
    /// Finds the solutions in the named folders and zips. Each source file in them counts as one
    /// student, and so does each subfolder.
    pub fn find(paths: &[PathBuf]) -> Result<Self, Message> {
        let mut class = Self::default();
        let mut loose_files = BTreeMap::<PathBuf, BTreeMap<String, HandedIn>>::new();
        for path in paths {
            let shown = PathBuf::from(printable(path.as_os_str()));
            match reading::read(path)? {
                HandedIn::Folder(entries) => class.add_students(&shown, &entries),
                file => {
                    let name = printable(path.file_name().unwrap_or_default());
                    let folder = shown.parent().unwrap_or(Path::new(""));
                    loose_files.entry(folder.into()).or_default().insert(name, file);
                }
            }
        }
        for (folder, files) in loose_files {
            let mut files = HandedIn::Folder(files);
            files.tidy();
            if let HandedIn::Folder(entries) = files {
                class.add_students(&folder, &entries);
            }
        }
        class.solutions.sort_by(|first, second| first.path.cmp(&second.path));
        class.solutions.dedup_by(|second, first| first.path == second.path);
        if class.solutions.is_empty() {
            return Err(msg!("grade-no-sources", paths = Message::list(paths.iter().take(3))));
        }
        Ok(class)
    }

    /// Returns a warning that lists the ignored files, so that nobody's work is skipped silently.
    pub fn left_out(&self) -> Option<Message> {
        const MOST_NAMED: usize = 10;

        let names =
            self.others.iter().take(MOST_NAMED).map(|path| Message::Text(self.name_of(path)));
        let more = self.others.len().saturating_sub(MOST_NAMED);
        let names = names.chain((more > 0).then(|| msg!("left-out-more", more)));
        (!self.others.is_empty()).then(|| msg!("grade-left-out", names = Message::list(names)))
    }

    /// Returns `path` without the folders that the whole class shares.
    pub fn name_of(&self, path: &Path) -> String {
        let within = self.shared_folder.as_ref().and_then(|shared| path.strip_prefix(shared).ok());
        within.unwrap_or(path).display().to_string()
    }

    fn add_students(&mut self, folder: &Path, entries: &BTreeMap<String, HandedIn>) {
        if let Some((name, wrapped)) = wrapped_class(entries) {
            let others = entries.keys().filter(|other| *other != name);
            self.others.extend(others.map(|other| folder.join(other)));
            return self.add_students(&folder.join(name), wrapped);
        }
        let shared = self.shared_folder.as_deref().unwrap_or(folder);
        let shared = shared.ancestors().find(|ancestor| folder.starts_with(ancestor));
        self.shared_folder = Some(shared.unwrap_or(Path::new("")).to_owned());

        for (name, entry) in entries {
            let path = folder.join(name);
            let language = SourceLanguage::of(&path);
            match (entry, language) {
                (HandedIn::Folder(_), _) => self.add_folder(path, entry),
                (HandedIn::Text(bytes), Some(language)) => {
                    let main = SourceFile::new(name.into(), bytes);
                    let headers = headers_named_like(&main, entries);
                    self.solutions.push(Solution {
                        path,
                        sources: Ok(Sources::lone(language, main, headers)),
                    });
                }
                _ if is_header(&path) => {}
                (HandedIn::Unreadable(cause), _) if may_hold_source(&path) => {
                    let sources = Err(msg!("grade-unreadable", path = name, cause));
                    self.solutions.push(Solution { path, sources });
                }
                (HandedIn::Packed, _) => {
                    let sources = Err(msg!("grade-packed", path = name));
                    self.solutions.push(Solution { path, sources });
                }
                _ => self.others.push(path),
            }
        }
    }

    fn add_folder(&mut self, folder: PathBuf, content: &HandedIn) {
        match content.files().map(Sources::programs_in) {
            Ok(programs) if !programs.is_empty() => {
                self.solutions.extend(programs.into_iter().map(|sources| Solution {
                    path: folder.join(&sources.main.handed_in_as),
                    sources: Ok(sources),
                }));
            }
            Ok(_) => self
                .solutions
                .push(Solution { path: folder, sources: Err(msg!("grade-empty-folder")) }),
            Err(cause) => self.solutions.push(Solution { path: folder, sources: Err(cause) }),
        }
    }
}

/// Returns the name and content of a single folder that wraps the whole class, if there is one.
///
/// A lone folder counts as one student instead if it holds a single program, and no subfolder
/// without source.
fn wrapped_class(
    entries: &BTreeMap<String, HandedIn>,
) -> Option<(&String, &BTreeMap<String, HandedIn>)> {
    let programs =
        |content: &HandedIn| content.files().map_or(0, |files| Sources::programs_in(files).len());
    let is_folder = |content: &HandedIn| matches!(content, HandedIn::Folder(_));
    // Learning platforms put an index or a list of marks beside the folder.
    let mut students = entries.iter().filter(|(name, content)| {
        is_folder(content) || SourceLanguage::of(name.as_ref()).is_some()
    });
    let (name, content) = students.next().filter(|_| students.next().is_none())?;
    let HandedIn::Folder(inner) = content else { return None };
    let has_folder_without_source =
        inner.values().any(|entry| is_folder(entry) && programs(entry) == 0);
    (programs(content) > 1 || has_folder_without_source).then_some((name, inner))
}

/// Returns the headers named like the source: `alice.h` for `alice.cpp`. Any other file beside the
/// source may be a classmate's.
fn headers_named_like(
    source: &SourceFile,
    entries: &BTreeMap<String, HandedIn>,
) -> Vec<SourceFile> {
    let header = |(name, content): (&String, &HandedIn)| match content {
        HandedIn::Text(bytes) if is_header(name.as_ref()) => {
            Some(SourceFile::new(name.into(), bytes))
        }
        _ => None,
    };
    let headers = entries.iter().filter_map(header);
    headers.filter(|header| header.name.file_stem() == source.name.file_stem()).collect()
}
