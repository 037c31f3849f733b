//! Writing RON.

use std::collections::BTreeMap;
use std::ops::Not;

use serde::{Serialize, Serializer};

use super::ron_comments::with_comments;
use super::ron_file::NEWEST_VERSION;
use super::{MAX_BYTES, WriteError};
use crate::maze::{Check, Grid, Jewel, Maze, MazeSet, SetDetails};
use crate::words::HandoutLanguage;

#[derive(Serialize)]
struct FileOut<'a> {
    version: i64,
    #[serde(skip_serializing_if = "str::is_empty")]
    title: &'a str,
    #[serde(skip_serializing_if = "str::is_empty")]
    intro: &'a str,
    #[serde(skip_serializing_if = "str::is_empty")]
    language: &'a str,
    #[serde(skip_serializing_if = "Not::not")]
    hide_goal: bool,
    mazes: Vec<MazeOut<'a>>,
}

#[derive(Serialize)]
struct MazeOut<'a> {
    name: &'a str,
    notes: &'a str,
    #[serde(skip_serializing_if = "str::is_empty")]
    made_by: &'a str,
    #[serde(skip_serializing_if = "Not::not")]
    new_file: bool,
    budget: u32,
    values: BTreeMap<char, u32>,
    #[serde(skip_serializing_if = "String::is_empty")]
    take: String,
    #[serde(skip_serializing_if = "String::is_empty")]
    leave: String,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    accept: Vec<&'static str>,
    size: [i32; 2],
    #[serde(serialize_with = "rows")]
    rows: &'a Grid,
}

/// Writes the newest version of the format, one row to a line. Comments that were read with the set
/// are kept.
#[expect(clippy::missing_panics_doc, reason = "strings and numbers always serialise")]
pub fn write_ron(set: &MazeSet) -> String {
    let SetDetails { title, intro, language, hide_goal, comments: _ } = &set.details;
    let file = FileOut {
        version: NEWEST_VERSION,
        title,
        intro,
        language: language.map_or("", HandoutLanguage::code),
        hide_goal: *hide_goal,
        mazes: set.iter().map(MazeOut::new).collect(),
    };
    let config = ron::ser::PrettyConfig::new().new_line("\n").compact_maps(true);
    let ron = ron::ser::to_string_pretty(&file, config);
    with_comments(&ron.expect("strings and numbers always serialise"), set)
}

/// Like [`write_ron`], but refuses to make a file that would be too large to open again.
pub fn ron_within_limit(set: &MazeSet) -> Result<String, WriteError> {
    let text = write_ron(set);
    if text.len() > MAX_BYTES { Err(WriteError::TooLarge) } else { Ok(text) }
}

impl<'a> MazeOut<'a> {
    fn new(maze: &'a Maze) -> Self {
        let value = |jewel: Jewel| Some((jewel.letter(), maze.value(jewel)?.get()));
        Self {
            name: &maze.name,
            notes: &maze.notes,
            made_by: maze.command().unwrap_or_default(),
            new_file: maze.starts_file,
            budget: maze.budget.get(),
            values: Jewel::all().filter_map(value).collect(),
            take: maze.intent().take().to_string(),
            leave: maze.intent().leave().to_string(),
            accept: maze.intent().accepted().map(Check::name).collect(),
            size: [maze.size().width(), maze.size().height()],
            rows: maze.grid(),
        }
    }
}

fn rows<S: Serializer>(grid: &Grid, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_seq(grid.rows())
}
