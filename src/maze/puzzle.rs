//! A puzzle: a grid with its values and step budget, which is all that the answer depends on.

use itertools::Itertools as _;

use super::{Area, Budget, Grid, Jewel, JewelSet, Marker, Pos, Score, Size, Value};
use crate::words::ToMessage as _;

/// A grid with its step budget and jewel values.
///
/// Every jewel on the grid has a value. A value may also wait for a jewel that is not on the grid.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Puzzle {
    /// The most steps that a route may take.
    pub budget: Budget,
    grid: Grid,
    values: [Option<Value>; Jewel::COUNT],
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

impl Puzzle {
    /// A puzzle in which each jewel on the grid is worth 100.
    pub fn new(grid: Grid, budget: Budget) -> Self {
        let mut puzzle = Self { budget, grid, values: [None; Jewel::COUNT] };
        puzzle.edit_grid(|_| {});
        puzzle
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
        let state = |puzzle: &Self, marker: Marker| {
            (puzzle.grid.position(marker), marker.jewel().and_then(|jewel| puzzle.value(jewel)))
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

    /// A jewel's value as a score, or 0 if it has none.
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
}
