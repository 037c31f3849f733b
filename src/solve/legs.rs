//! Legs: the lengths of the shortest walks between pairs of markers.

use std::hash::{Hash, Hasher};

use super::bitboard::Bitboard;
use super::corridors;
use super::distances::{CellIndex, Distances, FAR};
use crate::cancel::{Cancel, Cancelled};
use crate::maze::{Grid, Jewel, JewelSet, Marker, Steps};

/// The distance between each pair of markers, indexed by [`Marker::index`]. An entry is [`FAR`] if
/// the markers are not connected or one of them is missing.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Legs(pub(super) [[Steps; Marker::COUNT]; Marker::COUNT]);

/// Hashes only the sum of each row, which tells tables apart well enough in a twelfth of the bytes.
impl Hash for Legs {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.0.each_ref().map(|row| row.iter().sum::<Steps>()).hash(state);
    }
}

impl Legs {
    pub(super) const NONE: Self = Self([[FAR; Marker::COUNT]; Marker::COUNT]);

    /// Measures the legs without keeping the distance fields. Each search stops as soon as it has
    /// found the markers that it needs.
    pub fn measure(grid: &Grid) -> Self {
        Cancel::never(|cancel| Self::measure_unless_cancelled(grid, cancel))
    }

    pub fn measure_unless_cancelled(grid: &Grid, cancel: &Cancel) -> Result<Self, Cancelled> {
        let Some(board) = Bitboard::of(grid) else {
            return Self::measure_cell_by_cell(grid, cancel);
        };
        let mut legs = Self::NONE;
        let stops = grid.markers().collect::<Vec<_>>();
        if corridors::measure(&board, &stops, |from, to, steps| legs.set(from, to, steps)).is_some()
        {
            return Ok(legs);
        }
        for (index, &(from, source)) in stops.iter().enumerate() {
            board.search(source, &stops[index..], FAR, |to, steps| legs.set(from, to, steps));
        }
        Ok(legs)
    }

    /// Measures every leg that a route within `budget` can use. Other legs may be left at [`FAR`].
    pub(super) fn within(grid: &Grid, budget: Steps) -> Self {
        let Some(board) = Bitboard::of(grid) else { return Self::measure(grid) };
        let mut legs = Self::NONE;
        let mut stops = grid.markers().collect::<Vec<_>>();
        if corridors::measure(&board, &stops, |from, to, steps| legs.set(from, to, steps)).is_some()
        {
            return legs;
        }
        let budget = budget.min(FAR - 1);
        for end in [Marker::Start, Marker::Exit] {
            let Some(source) = grid.position(end) else { return legs };
            board.search(source, &stops, budget, |to, steps| legs.set(end, to, steps));
            if legs.get(Marker::Start, Marker::Exit) > budget {
                return legs;
            }
            stops.retain(|&(stop, _)| legs.get(end, stop) <= budget);
        }
        let [out, back] = [Marker::Start, Marker::Exit].map(|end| legs.0[end.index()]);
        // The most steps that a route has left for a leg between two jewels, in either direction.
        let allowance = |a: Marker, b: Marker| {
            let [a, b] = [a, b].map(Marker::index);
            budget.saturating_sub((out[a] + back[b]).min(out[b] + back[a]))
        };
        stops.retain(|&(stop, _)| {
            stop.jewel().is_some() && out[stop.index()] + back[stop.index()] <= budget
        });
        for (index, &(from, source)) in stops.iter().enumerate() {
            let mut targets = stops[index..].to_vec();
            targets.retain(|&(to, pos)| source.distance(pos) as Steps <= allowance(from, to));
            let limit = targets.iter().map(|&(to, _)| allowance(from, to)).max().unwrap_or(0);
            board.search(source, &targets, limit, |to, steps| legs.set(from, to, steps));
        }
        legs
    }

    pub(super) fn measure_cell_by_cell(grid: &Grid, cancel: &Cancel) -> Result<Self, Cancelled> {
        let blank = Distances::blank(grid);
        let stops: Vec<_> = grid.markers().collect();
        let cells: Vec<CellIndex> = stops.iter().map(|&(_, pos)| blank.cell_index(pos)).collect();
        let mut legs = Self::NONE;
        let mut field = blank.clone();
        let mut queue = Vec::new();
        for (index, &(from, _)) in stops.iter().enumerate() {
            cancel.check()?;
            field.reset_to(&blank);
            field.spread(cells[index], Some(&cells[index..]), &mut queue);
            for (&(to, _), &cell) in stops.iter().zip(&cells).skip(index) {
                legs.set(from, to, field.at(cell));
            }
        }
        Ok(legs)
    }

    /// Measures the legs for walks that may begin or end on a marker that `blocks` selects, but may
    /// not pass through one.
    pub fn avoiding(
        grid: &Grid,
        blocks: impl Fn(Marker) -> bool,
        cancel: &Cancel,
    ) -> Result<Self, Cancelled> {
        let blank = Distances::blank(&grid.walling(blocks));
        let mut legs = Self::NONE;
        let mut field = blank.clone();
        let mut queue = Vec::new();
        for (from, source) in grid.markers() {
            cancel.check()?;
            field.reset_to(&blank);
            field.spread(blank.cell_index(source), None, &mut queue);
            for (to, pos) in grid.markers() {
                legs.set(
                    from,
                    to,
                    field.at(blank.cell_index(pos)).min(field.through(blank.cell_index(pos))),
                );
            }
        }
        Ok(legs)
    }

    /// Returns a copy with `change` applied to every leg. `None` stands for "unreachable".
    pub fn mapped(&self, change: impl Fn(Option<Steps>) -> Option<Steps>) -> Self {
        let changed = |steps: Steps| change((steps < FAR).then_some(steps)).unwrap_or(FAR);
        Self(self.0.map(|row| row.map(changed)))
    }

    pub fn between(&self, from: Marker, to: Marker) -> Option<Steps> {
        Some(self.get(from, to)).filter(|&steps| steps < FAR)
    }

    pub(super) fn get(&self, from: Marker, to: Marker) -> Steps {
        self.0[from.index()][to.index()]
    }

    /// The steps from the start to a jewel, and on to the exit.
    pub fn by_way_of(&self, jewel: Jewel) -> Steps {
        let jewel = Marker::Jewel(jewel);
        self.get(Marker::Start, jewel) + self.get(jewel, Marker::Exit)
    }

    pub(super) fn set(&mut self, from: Marker, to: Marker, steps: Steps) {
        self.0[from.index()][to.index()] = steps;
        self.0[to.index()][from.index()] = steps;
    }

    /// The steps from the start to each of `stops` in turn.
    pub(super) fn along(&self, stops: &[Marker]) -> Steps {
        let from = std::iter::once(&Marker::Start).chain(stops);
        from.zip(stops).map(|(&from, &to)| self.get(from, to)).sum()
    }

    /// Returns a copy with the start and the exit swapped.
    pub(super) fn reversed(&self) -> Self {
        let mut legs = self.clone();
        let [start, exit] = [Marker::Start, Marker::Exit].map(Marker::index);
        legs.0.swap(start, exit);
        for row in &mut legs.0 {
            row.swap(start, exit);
        }
        legs
    }

    /// Returns the legs when walks may also pass through one more cell, whose distance from each
    /// marker is given by `from_junction`.
    pub(super) fn with_junction(&self, from_junction: &[Steps; Marker::COUNT]) -> Self {
        let mut legs = self.clone();
        for (row, there) in legs.0.iter_mut().zip(from_junction) {
            for (leg, onward) in row.iter_mut().zip(from_junction) {
                *leg = (*leg).min(there + onward);
            }
        }
        legs
    }

    /// Takes legs that avoid every jewel, and shortens them by letting walks pass through `jewels`.
    pub(super) fn passing(&self, jewels: JewelSet) -> Self {
        jewels.iter().fold(self.clone(), |legs, jewel| legs.with_junction(&legs.0[jewel.index()]))
    }
}
