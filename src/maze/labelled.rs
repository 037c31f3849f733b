//! A maze: a puzzle with its labels, as files hold it.

use std::hash::{BuildHasher as _, BuildHasherDefault, DefaultHasher};
use std::ops::{Deref, DerefMut};
use std::sync::Arc;

use itertools::Itertools as _;
use xxhash_rust::xxh3::xxh3_64;

use super::{Budget, Cell, Grid, Jewel, Marker, Missing, Pos, Puzzle, Size, Value};
use crate::words::{Message, msg};

/// A [`Puzzle`] with a name and notes. It dereferences to the puzzle, so `maze.budget` is the
/// most steps that a route may take.
#[derive(Clone, Debug, Eq)]
pub struct Maze {
    /// What people call it; may be empty.
    pub name: String,
    /// The author's notes.
    pub notes: String,
    pub(crate) puzzle: Puzzle,
    /// Whether it begins a test file, so that the cases meant to share one stay together.
    pub(crate) starts_file: bool,
    pub(crate) made_by: Option<MadeBy>,
    /// Two mazes that differ only in these are equal.
    pub(crate) comments: Comments,
}

/// Comments from a RON file, each with its `//` or `/* */`, which saving writes back.
pub type Comments = Arc<[String]>;

/// The command that generated a puzzle. It counts only while the puzzle is as it was made.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct MadeBy {
    command: Arc<str>,
    puzzle_hash: u64,
}

impl MadeBy {
    pub fn new(command: &str, puzzle: &Puzzle) -> Self {
        Self { command: command.into(), puzzle_hash: hash_of(puzzle) }
    }

    /// The command, or `None` if the grid, a value or the budget has changed.
    pub fn command_for(&self, puzzle: &Puzzle) -> Option<&str> {
        (self.puzzle_hash == hash_of(puzzle)).then_some(&self.command)
    }
}

fn hash_of(puzzle: &Puzzle) -> u64 {
    BuildHasherDefault::<DefaultHasher>::default().hash_one(puzzle)
}

impl From<Puzzle> for Maze {
    fn from(puzzle: Puzzle) -> Self {
        Self {
            name: String::new(),
            notes: String::new(),
            puzzle,
            starts_file: false,
            made_by: None,
            comments: Comments::default(),
        }
    }
}

impl Deref for Maze {
    type Target = Puzzle;

    fn deref(&self) -> &Puzzle {
        &self.puzzle
    }
}

impl DerefMut for Maze {
    fn deref_mut(&mut self) -> &mut Puzzle {
        &mut self.puzzle
    }
}

impl std::hash::Hash for Maze {
    fn hash<H: std::hash::Hasher>(&self, state: &mut H) {
        self.puzzle.hash(state);
    }
}

impl PartialEq for Maze {
    fn eq(&self, other: &Self) -> bool {
        self.compared_parts() == other.compared_parts()
    }
}

impl Maze {
    /// A nameless maze in which each jewel on the grid is worth 100.
    pub fn new(grid: Grid, budget: Budget) -> Self {
        Puzzle::new(grid, budget).into()
    }

    /// Its walls and markers.
    pub fn grid(&self) -> &Grid {
        self.puzzle.grid()
    }

    /// Changes the grid. A jewel that arrives without a value is worth 100.
    pub fn edit_grid<T>(&mut self, edit: impl FnOnce(&mut Grid) -> T) -> T {
        self.puzzle.edit_grid(edit)
    }

    /// What a jewel is worth, whether it is on the grid or its value is waiting for it.
    pub fn value(&self, jewel: Jewel) -> Option<Value> {
        self.puzzle.value(jewel)
    }

    /// Sets what a jewel is worth.
    pub fn set_value(&mut self, jewel: Jewel, value: Value) {
        self.puzzle.set_value(jewel, value);
    }

    /// What keeps it a draft, if anything does.
    pub fn missing(&self) -> Option<Missing> {
        self.puzzle.missing()
    }

    /// Its width and height.
    pub fn size(&self) -> Size {
        self.puzzle.size()
    }

    /// A maze with these labels and another puzzle.
    pub(crate) fn with_puzzle(&self, puzzle: Puzzle) -> Self {
        Self { puzzle, ..self.clone() }
    }

    /// The small walled room that a new maze begins as.
    pub(crate) fn room() -> Self {
        let size = Size::clamped(15, 11);
        let mut grid = Grid::with_walls(size, |pos| size.area().is_rim(pos));
        grid.set(Pos::new(2, 5), Cell::Marker(Marker::Start));
        grid.set(Pos::new(12, 5), Cell::Marker(Marker::Exit));
        Self::new(grid, Budget::clamped(40))
    }

    /// The command that makes this very puzzle.
    pub(crate) fn command(&self) -> Option<&str> {
        self.made_by.as_ref()?.command_for(self)
    }

    /// Records that `command` has just made it, with this version and a checksum. The checksum
    /// shows any later edit, even one made in a text editor.
    pub(crate) fn stamped(self, command: &str) -> Self {
        let stamp = format!("{}+{}", env!("CARGO_PKG_VERSION"), self.checksum());
        self.with_command(&format!("{command} --made-with {stamp}"))
    }

    /// Whether it is still just as a command made it, and so holds none of the user's work.
    pub(crate) fn is_as_made(&self) -> bool {
        self.comments.is_empty()
            && self.command().is_some_and(|command| command.ends_with(&self.checksum()))
    }

    /// Files store it, so it is made from the maze's text by a hash that never changes.
    fn checksum(&self) -> String {
        let values = Jewel::all().filter_map(|jewel| self.value(jewel)).join(" ");
        let Self { name, notes, puzzle, .. } = self;
        let text = format!("{name}\0{notes}\0{}\0{values}\0{}", puzzle.budget, puzzle.grid());
        format!("{:08x}", xxh3_64(text.as_bytes()) as u32)
    }

    pub(crate) fn with_command(self, command: &str) -> Self {
        Self { made_by: Some(MadeBy::new(command, &self)), ..self }
    }

    fn compared_parts(&self) -> impl PartialEq {
        let Self { name, notes, puzzle, starts_file, made_by: _, comments: _ } = self;
        (puzzle, name, notes, starts_file, self.command())
    }

    pub(crate) fn title(&self, index: usize) -> Message {
        title(&self.name, index)
    }

    /// How a message points at it: `case 3 ("Detour")`.
    pub(crate) fn reference(&self, index: usize) -> Message {
        match self.name.trim() {
            "" => msg!("case-number", number = index + 1),
            _ => msg!("case-number-and-name", number = index + 1, name = self.title(index)),
        }
    }
}

/// A name fit to show, or "Maze 3" for the third of a set if it has none.
pub fn title(name: &str, index: usize) -> Message {
    match name.trim() {
        "" => msg!("maze-number", number = index + 1),
        name => Message::Text(crate::words::excerpt(name, 80)),
    }
}
