//! A puzzle: a grid with its values and step budget, which is all that the answer depends on, and
//! what its designer wants that answer to be.

use super::{Area, Budget, Grid, Intent, Jewel, JewelSet, Marker, Pos, Score, Size, Value};
use crate::words::ToMessage as _;

/// A grid with its step budget and jewel values.
///
/// Every jewel on the grid has a value. A jewel that is not on the grid may also have one.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Puzzle {
    /// The most steps that a route may take.
    pub budget: Budget,
    grid: Grid,
    values: [Option<Value>; Jewel::COUNT],
    intent: Intent,
}

/// The marker that an unfinished maze (a draft) needs before it can be solved.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.message())]
pub enum Missing {
    /// There is no `@`.
    Start,
    /// There is a start but no `<`.
    Exit,
}

impl Puzzle {
    /// A puzzle in which each jewel on the grid is worth 100.
    pub fn new(grid: Grid, budget: Budget) -> Self {
        let mut puzzle =
            Self { budget, grid, values: [None; Jewel::COUNT], intent: Intent::default() };
        puzzle.edit_grid(|_| {});
        puzzle
    }

    /// The puzzle's walls and markers.
    pub fn grid(&self) -> &Grid {
        &self.grid
    }

    /// Changes the grid with `edit`. A newly placed jewel that has no value gets the value 100.
    pub fn edit_grid<T>(&mut self, edit: impl FnOnce(&mut Grid) -> T) -> T {
        let result = edit(&mut self.grid);
        let jewels = self.grid.jewels();
        for jewel in jewels.iter() {
            self.values[jewel.index()].get_or_insert(Value::USUAL);
        }
        self.intent = self.intent.limited_to(jewels);
        result
    }

    /// Returns a jewel's value. A jewel can have a value even when it is not on the grid.
    pub fn value(&self, jewel: Jewel) -> Option<Value> {
        self.values[jewel.index()]
    }

    /// Sets what a jewel is worth.
    pub fn set_value(&mut self, jewel: Jewel, value: Value) {
        self.values[jewel.index()] = Some(value);
    }

    /// Returns the value that `jewel` keeps when it is put on the grid. A stored 100 for a jewel
    /// that is off the grid is ignored, since it is most likely only the default.
    pub(crate) fn kept_value(&self, jewel: Jewel) -> Option<Value> {
        self.value(jewel).filter(|&own| own != Value::USUAL || self.grid.jewels().contains(jewel))
    }

    pub(crate) fn intent(&self) -> Intent {
        self.intent
    }

    /// Sets the designer's wishes. Those for jewels that are not on the grid are dropped.
    pub(crate) fn set_intent(&mut self, intent: Intent) {
        self.intent = intent.limited_to(self.grid.jewels());
    }

    pub(crate) fn with_intent(&self, intent: Intent) -> Self {
        let mut puzzle = self.clone();
        puzzle.set_intent(intent);
        puzzle
    }

    /// Returns which of the start and the exit is missing, or `None` if the puzzle has both.
    pub fn missing(&self) -> Option<Missing> {
        self.ends().err()
    }

    /// The cells of the start and the exit.
    pub(crate) fn ends(&self) -> Result<[Pos; 2], Missing> {
        let [start, exit] = [Marker::Start, Marker::Exit].map(|end| self.grid.position(end));
        Ok([start.ok_or(Missing::Start)?, exit.ok_or(Missing::Exit)?])
    }

    pub(crate) fn with_grid(&self, grid: Grid) -> Self {
        let mut puzzle = self.clone();
        puzzle.edit_grid(|old| *old = grid);
        puzzle
    }

    pub(crate) fn without_jewels(&self, jewels: JewelSet) -> Self {
        let mut rest = self.clone();
        for jewel in jewels.iter() {
            rest.edit_grid(|grid| grid.remove(Marker::Jewel(jewel)));
        }
        rest
    }

    /// Returns the markers that are on this puzzle's grid but not on the grid of `other`.
    pub(crate) fn markers_missing_from(&self, other: &Self) -> Vec<Marker> {
        let markers = self.grid.markers().map(|(marker, _)| marker);
        markers.filter(|&marker| other.grid.position(marker).is_none()).collect()
    }

    /// Returns the bounding box of every wall, marker and value that differs between two puzzles.
    /// If their sizes differ, it returns the whole area of `other`.
    pub(crate) fn area_differing_from(&self, other: &Self) -> Option<Area> {
        if self.size() != other.size() {
            return Some(other.size().area());
        }
        let state = |puzzle: &Self, marker: Marker| {
            let of_jewel = |jewel| (puzzle.value(jewel), puzzle.intent.wish(jewel));
            (puzzle.grid.position(marker), marker.jewel().map(of_jewel))
        };
        let markers = Marker::all().filter(|&marker| state(self, marker) != state(other, marker));
        let places =
            markers.filter_map(|marker| other.grid.position(marker).or(self.grid.position(marker)));
        Area::around(self.grid.walls_differing_from(&other.grid).chain(places))
    }

    pub(crate) fn with_budget(&self, budget: Budget) -> Self {
        Self { budget, ..self.clone() }
    }

    /// The puzzle's width and height.
    pub fn size(&self) -> Size {
        self.grid.size()
    }

    /// A jewel's value as a score, or 0 if it has none.
    pub(crate) fn worth(&self, jewel: Jewel) -> Score {
        self.value(jewel).map_or(0, |value| value.get().into())
    }

    pub(crate) fn score(&self, jewels: JewelSet) -> Score {
        jewels.iter().map(|jewel| self.worth(jewel)).sum()
    }

    /// The sum of the values of all jewels on the grid.
    pub(crate) fn total(&self) -> Score {
        self.score(self.grid.jewels())
    }
}
