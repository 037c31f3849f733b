//! The limits that HDU 1044 sets on its input.

use std::ops::Range;

use super::{Budget, Cell, Jewel, JewelSet, Marker, Maze, Missing, Puzzle, Score, Size};
use crate::words::ToMessage as _;

/// The largest width and the largest height that the judge allows.
pub const MAX_SIDE: i32 = 50;
/// The largest step budget that the judge allows. The smallest is 1.
pub const MAX_BUDGET: u32 = 1_000_000;
/// The largest number of jewels that the judge allows. The smallest is 1.
pub const MAX_JEWELS: usize = Jewel::COUNT;
/// The largest number of test cases that the judge allows in one file.
pub const MAX_CASES: usize = 10;
/// The judge's time limit for each test file.
pub const TIME_LIMIT_MS: u32 = 1000;
pub const MEMORY_LIMIT_MB: u32 = 32;
/// The factor by which the judge multiplies the time and memory limits for Java.
pub const JAVA_FACTOR: u32 = 2;

/// One way in which a maze is not legal input for the judge.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.message())]
#[non_exhaustive]
pub enum Breach {
    /// The maze lacks its start or its exit.
    Draft(Missing),
    /// A side is longer than [`MAX_SIDE`].
    Size(Size),
    /// The budget is not 1 to [`MAX_BUDGET`].
    Budget(Budget),
    /// The maze has no jewels.
    NoJewels,
    /// The jewels' letters, given here, are not consecutive from `A`.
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

/// Returns the maze as the judge gets it: with the jewels lettered consecutively from `A`, and with
/// no name, no notes and no values for jewels that are not on the grid.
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

/// Whether a command generated the test file that `first` begins. Such a file is complete, so a
/// maze that is added after it begins a new file.
pub fn is_generated_file(first: &Maze) -> bool {
    first.starts_file && first.is_as_made()
}

/// Splits mazes into test files of at most `most` cases, and returns each file's range of indices.
/// A maze with `starts_file` set always begins a new file.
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
