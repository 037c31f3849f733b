//! Writing RON.

use std::collections::BTreeMap;
use std::ops::Not;

use serde::{Serialize, Serializer};

use super::{MAX_BYTES, WriteError};
use crate::maze::{Grid, Jewel, Maze, MazeSet, SetDetails};
use crate::words::HandoutLanguage;

#[derive(Serialize)]
struct FileOut<'a> {
    version: u8,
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
    #[serde(skip_serializing_if = "Option::is_none", serialize_with = "without_some")]
    size: Option<[i32; 2]>,
    #[serde(serialize_with = "rows")]
    rows: &'a Grid,
}

/// Writes the oldest version of the format that can hold the set, one row to a line.
#[expect(clippy::missing_panics_doc, reason = "strings and numbers always serialise")]
pub fn write_ron(set: &MazeSet) -> String {
    let SetDetails { title, intro, language, hide_goal } = &set.details;
    let fits_version_1 = set.details == SetDetails::default()
        && set.iter().all(|maze| !maze.starts_file && maze.command().is_none());
    let file = FileOut {
        version: if fits_version_1 { 1 } else { 2 },
        title,
        intro,
        language: language.map_or("", HandoutLanguage::code),
        hide_goal: *hide_goal,
        mazes: set.iter().map(|maze| MazeOut::new(maze, !fits_version_1)).collect(),
    };
    let config = ron::ser::PrettyConfig::new().new_line("\n").compact_maps(true);
    ron::ser::to_string_pretty(&file, config).expect("strings and numbers always serialise") + "\n"
}

/// Like [`write_ron`], but refuses to make a file that would be too large to open again.
pub fn ron_within_limit(set: &MazeSet) -> Result<String, WriteError> {
    let text = write_ron(set);
    if text.len() > MAX_BYTES { Err(WriteError::TooLarge) } else { Ok(text) }
}

impl<'a> MazeOut<'a> {
    fn new(maze: &'a Maze, states_size: bool) -> Self {
        let value = |jewel: Jewel| Some((jewel.letter(), maze.value(jewel)?.get()));
        Self {
            name: &maze.name,
            notes: &maze.notes,
            made_by: maze.command().unwrap_or_default(),
            new_file: maze.starts_file,
            budget: maze.budget.get(),
            values: Jewel::all().filter_map(value).collect(),
            size: states_size.then(|| [maze.size().width(), maze.size().height()]),
            rows: maze.grid(),
        }
    }
}

fn rows<S: Serializer>(grid: &Grid, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_seq(grid.rows())
}

#[expect(clippy::ref_option, reason = "serde passes the field by reference")]
fn without_some<S: Serializer>(size: &Option<[i32; 2]>, serializer: S) -> Result<S::Ok, S::Error> {
    size.unwrap_or_default().serialize(serializer)
}
