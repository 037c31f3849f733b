//! The limits that HDU 1044 sets on its input.

use std::ops::Range;

use super::{Budget, Cell, Jewel, JewelSet, Marker, Maze, Missing, Puzzle, Score, Size};
use crate::words::ToMessage as _;

/// The most columns, and the most rows.
pub const MAX_SIDE: i32 = 50;
/// The largest budget; the least is 1.
pub const MAX_BUDGET: u32 = 1_000_000;
/// The most jewels; the least is 1.
pub const MAX_JEWELS: usize = Jewel::COUNT;
/// The most cases in one file.
pub const MAX_CASES: usize = 10;
/// For each test file.
pub const TIME_LIMIT_MS: u32 = 1000;
pub const MEMORY_LIMIT_MB: u32 = 32;
/// Java gets so many times the time and the memory.
pub const JAVA_FACTOR: u32 = 2;

/// One way in which a maze is not legal input for the judge.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.message())]
#[non_exhaustive]
pub enum Breach {
    /// It lacks its start or its exit.
    Draft(Missing),
    /// A side is longer than [`MAX_SIDE`].
    Size(Size),
    /// The budget is not 1 to [`MAX_BUDGET`].
    Budget(Budget),
    /// It has no jewels.
    NoJewels,
    /// These letters do not run on from `A`.
    Letters(String),
    /// The values add up to more than a signed 32-bit number holds.
    Sum(Score),
}

/// Every way in which a maze is not legal input for the judge.
pub fn breaches(maze: &Maze) -> Vec<Breach> {
    breaches_of(maze)
}

pub fn breaches_of(puzzle: &Puzzle) -> Vec<Breach> {
    let size = puzzle.size();
    let jewels = puzzle.grid().jewels();
    let gapless: JewelSet = Jewel::all().take(jewels.len()).collect();
    [
        puzzle.missing().map(Breach::Draft),
        (size.width().max(size.height()) > MAX_SIDE).then_some(Breach::Size(size)),
        (!(1..=MAX_BUDGET).contains(&puzzle.budget.get())).then_some(Breach::Budget(puzzle.budget)),
        jewels.is_empty().then_some(Breach::NoJewels),
        (jewels != gapless).then(|| Breach::Letters(jewels.to_string())),
        i32::try_from(puzzle.total()).is_err().then(|| Breach::Sum(puzzle.total())),
    ]
    .into_iter()
    .flatten()
    .collect()
}

/// The maze as the judge is given it: jewels lettered from A in order, and no name, notes or
/// waiting values.
pub fn relettered(maze: &Maze) -> Maze {
    let mut plain = Maze::new(maze.grid().without_markers(), maze.budget);
    let mut letters = Jewel::all();
    for (mut marker, pos) in maze.grid().markers() {
        if let Some(value) = marker.jewel().and_then(|jewel| maze.value(jewel))
            && let Some(letter) = letters.next()
        {
            plain.set_value(letter, value);
            marker = Marker::Jewel(letter);
        }
        plain.edit_grid(|grid| grid.set(pos, Cell::Marker(marker)));
    }
    plain
}

/// Parts mazes into files of at most `most` cases.
pub fn files(mazes: &[&Maze], most: usize) -> Vec<Range<usize>> {
    let mut files: Vec<Range<usize>> = Vec::new();
    for (index, maze) in mazes.iter().enumerate() {
        match files.last_mut() {
            Some(file) if file.len() < most && !maze.starts_file => file.end += 1,
            _ => files.push(index..index + 1),
        }
    }
    files
}
