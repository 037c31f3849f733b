//! A maze: a grid with its budget, values, name and notes.

use std::hash::{BuildHasher as _, BuildHasherDefault, DefaultHasher, Hash, Hasher};
use std::sync::Arc;

use itertools::Itertools as _;
use xxhash_rust::xxh3::xxh3_64;

use super::{Area, Budget, Cell, Grid, Jewel, JewelSet, Marker, Pos, Score, Size, Value};
use crate::words::{Message, ToMessage, msg};

/// A grid with its step budget and jewel values.
///
/// Every jewel on the grid has a value. A value may also wait for a jewel that is not on the grid.
#[derive(Clone, Debug, Eq)]
pub struct Maze {
    /// What people call it; may be empty.
    pub name: String,
    /// The author's notes.
    pub notes: String,
    /// The most steps that a route may take.
    pub budget: Budget,
    grid: Grid,
    values: [Option<Value>; Jewel::COUNT],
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
    pub fn new(command: &str, maze: &Maze) -> Self {
        Self { command: command.into(), puzzle_hash: maze.puzzle_hash() }
    }

    /// `None` if the grid, a value or the budget has changed.
    pub fn command_for(&self, maze: &Maze) -> Option<&str> {
        (self.puzzle_hash == maze.puzzle_hash()).then_some(&self.command)
    }
}

impl PartialEq for Maze {
    fn eq(&self, other: &Self) -> bool {
        self.compared_parts() == other.compared_parts()
    }
}

impl Hash for Maze {
    fn hash<H: Hasher>(&self, state: &mut H) {
        (self.budget, &self.grid, self.values).hash(state);
    }
}

/// What a draft lacks before it can be solved.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.message())]
pub enum Missing {
    /// There is no `@`.
    Start,
    /// There is a start but no `<`.
    Exit,
}

impl Maze {
    /// A nameless maze in which each jewel on the grid is worth 100.
    pub fn new(grid: Grid, budget: Budget) -> Self {
        let mut maze = Self {
            name: String::new(),
            notes: String::new(),
            budget,
            grid,
            values: [None; Jewel::COUNT],
            starts_file: false,
            made_by: None,
            comments: Comments::default(),
        };
        maze.edit_grid(|_| {});
        maze
    }

    /// The small walled room that a new maze begins as.
    pub(crate) fn room() -> Self {
        let size = Size::clamped(15, 11);
        let mut grid = Grid::with_walls(size, |pos| size.area().is_rim(pos));
        grid.set(Pos::new(2, 5), Cell::Marker(Marker::Start));
        grid.set(Pos::new(12, 5), Cell::Marker(Marker::Exit));
        Self::new(grid, Budget::clamped(40))
    }

    /// Its walls and markers.
    pub fn grid(&self) -> &Grid {
        &self.grid
    }

    /// Changes the grid. A jewel that arrives without a value is worth 100.
    pub fn edit_grid<T>(&mut self, edit: impl FnOnce(&mut Grid) -> T) -> T {
        let result = edit(&mut self.grid);
        for jewel in self.grid.jewels().iter() {
            self.values[jewel.index()].get_or_insert(Value::USUAL);
        }
        result
    }

    /// What a jewel is worth, whether it is on the grid or its value is waiting for it.
    pub fn value(&self, jewel: Jewel) -> Option<Value> {
        self.values[jewel.index()]
    }

    /// Sets what a jewel is worth.
    pub fn set_value(&mut self, jewel: Jewel, value: Value) {
        self.values[jewel.index()] = Some(value);
    }

    /// What `jewel` should be worth when the user puts it on the grid: the value that is waiting
    /// for it, or else the median of the other jewels' values.
    pub(crate) fn value_to_place(&self, jewel: Jewel) -> Value {
        let others = self.grid.jewels().iter().filter_map(|other| self.value(other));
        let others: Vec<Value> = others.filter(|value| value.get() > 0).sorted().collect();
        match self.value(jewel) {
            // A waiting 100 is most likely the default, from before the others were typed.
            Some(own) if own != Value::USUAL || self.grid.jewels().contains(jewel) => own,
            _ => others.get(others.len() / 2).copied().unwrap_or(Value::USUAL),
        }
    }

    /// What keeps it a draft, if anything does.
    pub fn missing(&self) -> Option<Missing> {
        self.ends().err()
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
        let values = self.values.iter().flatten().join(" ");
        let Self { name, notes, budget, grid, .. } = self;
        let text = format!("{name}\0{notes}\0{budget}\0{values}\0{grid}");
        format!("{:08x}", xxh3_64(text.as_bytes()) as u32)
    }

    pub(crate) fn with_command(self, command: &str) -> Self {
        Self { made_by: Some(MadeBy::new(command, &self)), ..self }
    }

    fn puzzle_hash(&self) -> u64 {
        BuildHasherDefault::<DefaultHasher>::default().hash_one(self)
    }

    fn compared_parts(&self) -> impl PartialEq {
        let Self { name, notes, budget, grid, values, starts_file, made_by: _, comments: _ } = self;
        (budget, values, grid, name, notes, starts_file, self.command())
    }

    /// The cells of the start and the exit.
    pub(crate) fn ends(&self) -> Result<[Pos; 2], Missing> {
        let [start, exit] = [Marker::Start, Marker::Exit].map(|end| self.grid.position(end));
        Ok([start.ok_or(Missing::Start)?, exit.ok_or(Missing::Exit)?])
    }

    pub(crate) fn with_grid(&self, grid: Grid) -> Self {
        let mut maze = self.clone();
        maze.edit_grid(|old| *old = grid);
        maze
    }

    pub(crate) fn without_jewels(&self, jewels: JewelSet) -> Self {
        let mut rest = self.clone();
        for jewel in jewels.iter() {
            rest.grid.remove(Marker::Jewel(jewel));
        }
        rest
    }

    /// The markers that it has and `other` lacks.
    pub(crate) fn markers_missing_from(&self, other: &Self) -> Vec<Marker> {
        let markers = self.grid.markers().map(|(marker, _)| marker);
        markers.filter(|&marker| other.grid.position(marker).is_none()).collect()
    }

    /// The least area that holds every change of wall, marker or value, or all of another size.
    pub(crate) fn area_differing_from(&self, other: &Self) -> Option<Area> {
        if self.size() != other.size() {
            return Some(other.size().area());
        }
        let state = |maze: &Self, marker: Marker| {
            (maze.grid.position(marker), marker.jewel().and_then(|jewel| maze.value(jewel)))
        };
        let markers = Marker::all().filter(|&marker| state(self, marker) != state(other, marker));
        let places = markers.filter_map(|it| other.grid.position(it).or(self.grid.position(it)));
        Area::around(self.grid.walls_differing_from(&other.grid).chain(places))
    }

    pub(crate) fn with_budget(&self, budget: Budget) -> Self {
        Self { budget, ..self.clone() }
    }

    /// Its width and height.
    pub fn size(&self) -> Size {
        self.grid.size()
    }

    pub(crate) fn worth(&self, jewel: Jewel) -> Score {
        self.value(jewel).map_or(0, |value| value.get().into())
    }

    pub(crate) fn score(&self, jewels: JewelSet) -> Score {
        jewels.iter().map(|jewel| self.worth(jewel)).sum()
    }

    /// The worth of every jewel on the grid.
    pub(crate) fn total(&self) -> Score {
        self.score(self.grid.jewels())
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
