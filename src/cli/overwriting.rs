//! Refusing to replace a file that holds the user's own work.

use std::collections::HashSet;
use std::path::Path;

use super::Failure;
use crate::format::{self, Loaded, Source, WriteLog, disk, write_judge_input};
use crate::maze::{Maze, MazeSet, SetDetails};
use crate::words::{count, excerpt, list};

const USERS_TEXT: &str = "text that was typed or edited in it";

/// What an output file holds before it is written.
pub enum OldContent {
    /// The file is missing or empty, or holds an export that can be made again.
    Replaceable,
    /// The file holds a set, which may be replaced by a set that keeps all of its work.
    Set(MazeSet),
    /// The file holds text that someone typed or edited, which may be replaced by text that keeps
    /// every line.
    Text(String),
    /// The file holds something that no output keeps. The string completes the phrase "would lose".
    Irreplaceable(String),
}

/// What the new file will hold.
#[derive(Default)]
pub struct NewContent {
    pub text: String,
    pub mazes: Vec<Maze>,
    pub details: SetDetails,
}

impl OldContent {
    /// Examines the file at `path`. `is_input` says whether the command also reads that file.
    pub fn of(path: &Path, is_input: bool, log: &WriteLog) -> Self {
        if !path.is_file() {
            return Self::Replaceable;
        }
        let is_named_ron =
            path.extension().is_some_and(|ending| ending.eq_ignore_ascii_case("ron"));
        let is_users = is_named_ron || is_input || log.holds_users_text(path);
        let unknown = || Self::Irreplaceable("its content, which cannot be read as mazes".into());
        let bytes = match disk::read_file(path) {
            Ok(bytes) => bytes,
            Err(_) if is_users => return unknown(),
            Err(_) => return Self::Replaceable,
        };
        let is_ron = is_named_ron || format::looks_like_ron(&bytes);
        if !is_users && !is_ron || bytes.trim_ascii().is_empty() {
            return Self::Replaceable;
        }
        match format::read(&bytes) {
            Ok(Loaded { extras: Some(extras), .. }) => Self::Irreplaceable(extras.to_string()),
            Ok(Loaded { source: Source::Ron, set, .. }) => Self::Set(set),
            Ok(Loaded { set, .. }) if is_plain_judge_input(&bytes, &set) => Self::Set(set),
            _ if !is_ron && !is_input => Self::Text(encoding_rs::UTF_8.decode(&bytes).0.into()),
            Ok(Loaded { source: Source::Picture, .. }) => Self::Irreplaceable("the picture".into()),
            Ok(_) => Self::Irreplaceable("its own symbols, and any text around its mazes".into()),
            Err(_) => unknown(),
        }
    }

    /// Fails if writing `new` would lose any of the old content. `reworded` applies the command's
    /// flags to the old details, so that a title that the user asked to change does not count as
    /// lost.
    pub fn check(
        &self,
        path: &Path,
        new: &NewContent,
        reworded: impl FnOnce(SetDetails) -> SetDetails,
    ) -> Result<(), Failure> {
        let losses = match self {
            Self::Replaceable => Vec::new(),
            Self::Irreplaceable(content) => vec![content.clone()],
            Self::Text(old) if keeps_every_line(old, &new.text) => Vec::new(),
            Self::Text(_) => vec![USERS_TEXT.to_owned()],
            Self::Set(old) => {
                let mut losses = lost_details(&reworded(old.details.clone()), &new.details);
                losses.splice(..0, lost_mazes(old, &new.mazes));
                losses
            }
        };
        if losses.is_empty() { Ok(()) } else { Err(refusal(path, &list(losses))) }
    }
}

/// Fails if a table or a report has been edited. Its timings differ from run to run, so no new
/// one could keep all of it.
pub fn check_unedited(path: &Path, log: &WriteLog) -> Result<(), Failure> {
    if log.holds_users_text(path) {
        return Err(refusal(path, USERS_TEXT));
    }
    OldContent::of(path, false, log).check(path, &NewContent::default(), |details| details)
}

/// Whether `new` has the lines of `old` in the same order, however they are spaced.
fn keeps_every_line(old: &str, new: &str) -> bool {
    let mut new_lines = new.lines();
    old.lines().filter(|line| !line.trim().is_empty()).all(|old_line| {
        new_lines.any(|new_line| new_line.split_whitespace().eq(old_line.split_whitespace()))
    })
}

fn refusal(path: &Path, loss: &str) -> Failure {
    let path = path.display();
    format!("{path}: replacing it would lose {loss}; choose another name, or give --force").into()
}

/// Whether the file is the judge's input for `set` and nothing else, however it is spaced.
fn is_plain_judge_input(bytes: &[u8], set: &MazeSet) -> bool {
    let text = encoding_rs::UTF_8.decode(bytes).0;
    write_judge_input(set).is_ok_and(|plain| plain.split_whitespace().eq(text.split_whitespace()))
}

fn lost_details(old: &SetDetails, new: &SetDetails) -> Vec<String> {
    let mut losses = Vec::new();
    if !old.title.is_empty() && old.title != new.title {
        losses.push(format!("the title \"{}\"", excerpt(&old.title, 40)));
    }
    if !old.intro.is_empty() && old.intro != new.intro {
        losses.push("the intro".to_owned());
    }
    if old.language.is_some() && old.language != new.language {
        losses.push("its language".to_owned());
    }
    if old.hide_goal && !new.hide_goal {
        losses.push("its hidden goal".to_owned());
    }
    let kept_comments: HashSet<&String> = new.comments.iter().collect();
    if !old.comments.iter().all(|comment| kept_comments.contains(comment)) {
        losses.push("the comments at its top".to_owned());
    }
    losses
}

fn lost_mazes(old: &MazeSet, new: &[Maze]) -> Option<String> {
    let kept: HashSet<_> = new.iter().map(|maze| (maze, &maze.comments)).collect();
    let is_lost = |maze: &Maze| !maze.is_as_made() && !kept.contains(&(maze, &maze.comments));
    let lost = old.iter().enumerate().filter(|(_, maze)| is_lost(maze));
    let titles: Vec<String> =
        lost.map(|(index, maze)| format!("\"{}\"", maze.title(index))).collect();
    if titles.is_empty() {
        return None;
    }
    let mazes = count(titles.len(), "maze");
    Some(format!("{mazes} with any names and notes ({})", first_few(titles.into_iter())))
}

/// Lists the first few items, as in "a, b, c and 5 more".
fn first_few(items: impl ExactSizeIterator<Item = String>) -> String {
    const MOST_NAMED: usize = 3;

    let more = items.len().saturating_sub(MOST_NAMED);
    list(items.take(MOST_NAMED).chain((more > 0).then(|| format!("{more} more"))))
}
