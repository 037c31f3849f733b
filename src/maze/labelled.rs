//! A maze: a puzzle with its labels, as files hold it.

use std::hash::{BuildHasher as _, BuildHasherDefault, DefaultHasher};
use std::ops::{Deref, DerefMut};
use std::sync::Arc;

use itertools::Itertools as _;
use xxhash_rust::xxh3::xxh3_64;

use super::{Budget, Cell, Check, Grid, Intent, Jewel, Marker, Missing, Pos, Puzzle, Size, Value};
use crate::words::{Message, msg};

/// A [`Puzzle`] with a name and notes. It dereferences to the puzzle, so `maze.budget` is the
/// most steps that a route may take.
#[derive(Clone, Debug, Eq)]
pub struct Maze {
    /// The maze's name, which may be empty.
    pub name: String,
    /// The author's notes.
    pub notes: String,
    pub(crate) puzzle: Puzzle,
    /// Whether the maze begins a new test file. This keeps together the cases that must share a
    /// file.
    pub(crate) starts_file: bool,
    pub(crate) made_by: Option<MadeBy>,
    /// The maze's comments from a RON file. They are ignored when two mazes are compared.
    pub(crate) comments: Comments,
}

/// Comments from a RON file, each with its `//` or `/* */`, which saving writes back.
pub type Comments = Arc<[String]>;

/// The command that generated a puzzle. The command is valid only until the puzzle is edited.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct MadeBy {
    command: Arc<str>,
    puzzle_hash: u64,
}

impl MadeBy {
    pub fn new(command: &str, puzzle: &Puzzle) -> Self {
        Self { command: command.into(), puzzle_hash: hash_of(puzzle) }
    }

    /// Returns the command, or `None` if the puzzle's grid, values or budget have changed since.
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
    /// Creates a maze with no name, in which each jewel on the grid is worth 100.
    pub fn new(grid: Grid, budget: Budget) -> Self {
        Puzzle::new(grid, budget).into()
    }

    /// The maze's walls and markers.
    pub fn grid(&self) -> &Grid {
        self.puzzle.grid()
    }

    /// Changes the grid with `edit`. A newly placed jewel that has no value gets the value 100.
    pub fn edit_grid<T>(&mut self, edit: impl FnOnce(&mut Grid) -> T) -> T {
        self.puzzle.edit_grid(edit)
    }

    /// Returns a jewel's value. A jewel can have a value even when it is not on the grid.
    pub fn value(&self, jewel: Jewel) -> Option<Value> {
        self.puzzle.value(jewel)
    }

    /// Sets what a jewel is worth.
    pub fn set_value(&mut self, jewel: Jewel, value: Value) {
        self.puzzle.set_value(jewel, value);
    }

    /// Returns which of the start and the exit is missing, or `None` if the maze has both.
    pub fn missing(&self) -> Option<Missing> {
        self.puzzle.missing()
    }

    /// The maze's width and height.
    pub fn size(&self) -> Size {
        self.puzzle.size()
    }

    /// Returns a copy of this maze, with its name and notes, that holds `puzzle` instead.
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

    /// The command that generated the puzzle, or `None` if there is none or the puzzle was edited.
    pub(crate) fn command(&self) -> Option<&str> {
        self.made_by.as_ref()?.command_for(self)
    }

    /// Records that `command` has just generated the maze, along with the program's version and a
    /// checksum. The checksum reveals any later edit, even one made in a text editor.
    pub(crate) fn stamped(self, command: &str) -> Self {
        let stamp = format!("{}+{}", env!("CARGO_PKG_VERSION"), self.checksum());
        self.with_command(&format!("{command} --made-with {stamp}"))
    }

    /// Whether the maze is unchanged since it was generated, and so holds none of the user's work.
    pub(crate) fn is_as_made(&self) -> bool {
        self.comments.is_empty()
            && self.command().is_some_and(|command| command.ends_with(&self.checksum()))
    }

    /// Returns a checksum of the maze. Files store the checksum, so it is computed from the maze's
    /// text with a hash function that is stable across versions.
    fn checksum(&self) -> String {
        let values = Jewel::all().filter_map(|jewel| self.value(jewel)).join(" ");
        let Self { name, notes, puzzle, starts_file, made_by: _, comments: _ } = self;
        let mut text = format!("{name}\0{notes}\0{}\0{values}\0{}", puzzle.budget, puzzle.grid());
        let intent = puzzle.intent();
        if intent != Intent::default() {
            let accepted = intent.accepted().map(Check::name).join(" ");
            text = format!("{text}\0{}\0{}\0{accepted}", intent.take(), intent.leave());
        }
        if *starts_file {
            text += "\0new file";
        }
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

    /// Returns the words with which a message refers to this maze, such as `case 3 ("Detour")`.
    pub(crate) fn reference(&self, index: usize) -> Message {
        match self.name.trim() {
            "" => msg!("case-number", number = index + 1),
            _ => msg!("case-number-and-name", number = index + 1, name = self.title(index)),
        }
    }
}

/// Returns a maze's name for display. A maze with no name gets its number, as in "Maze 3".
pub fn title(name: &str, index: usize) -> Message {
    match name.trim() {
        "" => msg!("maze-number", number = index + 1),
        name => Message::Text(crate::words::excerpt(name, 80)),
    }
}
