//! The changes that a suggestion may make, and how large each one is.

use itertools::{Itertools as _, iproduct};

use super::Change;
use super::goal::Goal;
use crate::generate::ValueRange;
use crate::maze::{Budget, Cell, Grid, Jewel, Marker, Pos, Puzzle, Value};
use crate::solve::{ScoreRise, Scores, Tours};

/// The most cells that a maze may have for suggestions. A larger maze is too slow to search.
pub const MOST_CELLS: usize = 100 * 100;

pub struct Options<'a> {
    goal: &'a Goal<'a>,
    /// The cells that a marker may move to. They are free in the original puzzle, so that the
    /// changes can be made in any order.
    cells: Vec<Pos>,
    /// The middle of each gap in the outer wall, if there are exactly two.
    gaps: Vec<Pos>,
    values: Vec<Value>,
    value_unit: u32,
    pub may_move_ends: bool,
}

/// How much a puzzle differs from the original. Fewer changes come first, and then smaller ones.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Difference {
    changes: usize,
    size: u32,
}

impl<'a> Options<'a> {
    pub fn new(goal: &'a Goal<'a>, may_move_ends: bool) -> Self {
        let grid = goal.original.grid();
        let mut cells = main_region(grid);
        cells.sort_unstable_by_key(|pos| (pos.y, pos.x));
        let mut gaps = gaps_in_outer_wall(grid, &cells);
        let is_free = |&pos: &Pos| grid.cell(pos) == Cell::Floor;
        gaps.retain(is_free);
        cells.retain(is_free);
        let scale = ValueRange::of(goal.original);
        let values = scale.round_values();
        Self { goal, cells, gaps, values, value_unit: scale.unit(), may_move_ends }
    }

    pub fn free_cells(&self) -> usize {
        self.cells.len()
    }

    /// Returns the changes that add the next missing marker or, if none is missing, remove a jewel.
    /// Only every `stride`th cell is offered.
    pub fn additions_or_removals(&self, puzzle: &Puzzle, stride: usize) -> Vec<Change> {
        let grid = puzzle.grid();
        let is_free = |pos: &Pos| grid.marker_at(*pos).is_none();
        let cells = self.cells.iter().copied().step_by(stride).filter(is_free);
        let ends = [Marker::Start, Marker::Exit];
        if let Some(end) = ends.into_iter().find(|&end| grid.position(end).is_none()) {
            let gaps = self.gaps.iter().copied().filter(is_free).collect_vec();
            let places = if gaps.is_empty() { cells.collect() } else { gaps };
            return places.into_iter().map(|pos| Change::AddEnd(end, pos)).collect();
        }
        let jewels = grid.jewels();
        let Some(jewel) = grid.free_jewel().filter(|_| jewels.len() < self.goal.jewels()) else {
            return jewels
                .iter()
                .filter(|&jewel| !self.is_pinned(jewel))
                .map(Change::Remove)
                .collect();
        };
        // Values cannot be judged until the last jewel is added, so each earlier jewel gets just
        // one value, which varies with its letter.
        let varied = [self.values[(2 + 4 * jewel.index()) % self.values.len()]];
        let values =
            if jewels.len() + 1 == self.goal.jewels() { &self.values[..] } else { &varied };
        iproduct!(cells, values).map(|(pos, &value)| Change::AddJewel(jewel, pos, value)).collect()
    }

    /// Returns the moves of each marker to nearby cells, to its original cell, and to every
    /// `stride`th other cell.
    pub fn moves(&self, puzzle: &Puzzle, stride: usize) -> Vec<Change> {
        const CLOSE_BY: i32 = 3;

        let mut moves = Vec::new();
        for (marker, from) in puzzle.grid().markers() {
            let original = self.goal.original.grid().position(marker);
            let may_move = match marker {
                Marker::Jewel(jewel) => !self.is_pinned(jewel),
                _ => self.may_move_ends || original.is_none() && !self.gaps.contains(&from),
            };
            if !may_move {
                continue;
            }
            let sampled = self.cells.iter().enumerate().filter(|&(index, pos)| {
                (index + marker.index()) % stride == 0 || pos.distance(from) <= CLOSE_BY
            });
            let targets = sampled.map(|(_, &pos)| pos).chain(original);
            let free = targets.filter(|&pos| puzzle.grid().marker_at(pos).is_none());
            moves.extend(free.map(|pos| Change::Move(marker, pos)));
        }
        moves
    }

    /// The changes of a value or of the budget, which need no new tours.
    pub fn new_numbers(&self, puzzle: &Puzzle, tours: &Tours) -> Vec<Change> {
        let original = self.goal.original;
        // A fair route leaves at most one step unused.
        let rises = ScoreRise::all(tours, &Scores::of(puzzle));
        let budgets = rises.iter().flat_map(|rise| [rise.budget, rise.budget + 1]);
        let mut changes = budgets.map(Budget::clamped).map(Change::Budget).collect_vec();
        changes.push(Change::Budget(original.budget));
        for jewel in puzzle.grid().jewels().iter().filter(|&jewel| !self.is_pinned(jewel)) {
            let own = original.value(jewel).filter(|_| original.grid().jewels().contains(jewel));
            let values = self.values.iter().copied().chain(own);
            changes.extend(values.map(|value| Change::Value(jewel, value)));
        }
        changes
    }

    pub fn difference(&self, puzzle: &Puzzle) -> Difference {
        let changes = Change::between(self.goal.original, puzzle);
        let size = changes.iter().map(|&change| self.size_of(change, puzzle)).sum();
        Difference { changes: changes.len(), size }
    }

    /// Returns how much a change disturbs the design. A new value or budget counts less than a
    /// move, and moving the start or the exit counts most.
    fn size_of(&self, change: Change, puzzle: &Puzzle) -> u32 {
        const JEWEL_MOVE: u32 = 20;
        const END_MOVE: u32 = 500;
        const FAR_ENOUGH: i32 = 200;

        let original = self.goal.original;
        match change {
            Change::Budget(budget) => budget.get().abs_diff(original.budget.get()).min(JEWEL_MOVE),
            Change::Value(jewel, value) => {
                let steps = u64::from(value.get()).abs_diff(original.worth(jewel)) as u32;
                2 * steps.div_ceil(self.value_unit).min(JEWEL_MOVE / 2)
            }
            Change::Move(marker, to) => {
                let cells = original.grid().position(marker).map_or(0, |from| from.distance(to));
                2 * cells as u32 + if marker.jewel().is_some() { JEWEL_MOVE } else { END_MOVE }
            }
            // An added marker counts less the further it is from the others, so that markers spread
            // out.
            Change::AddEnd(_, at) | Change::AddJewel(_, at, _) => {
                let others = puzzle.grid().markers().filter(|&(_, pos)| pos != at);
                let nearest = others.map(|(_, pos)| pos.distance(at)).min().unwrap_or(0);
                (FAR_ENOUGH - nearest).max(0) as u32
            }
            // A later letter is cheaper to remove, because that avoids a gap in the letters.
            Change::Remove(jewel) => JEWEL_MOVE * (Jewel::COUNT - jewel.index()) as u32,
        }
    }

    fn is_pinned(&self, jewel: Jewel) -> bool {
        self.goal.pins.get(jewel).is_some()
    }
}

/// Returns the connected floor on which the puzzle lies: the larger of the start's and the exit's
/// regions, or else the first jewel's. With no markers it is the largest region, unless that region
/// is only the ground outside the maze.
fn main_region(grid: &Grid) -> Vec<Pos> {
    let ends = [Marker::Start, Marker::Exit].into_iter().filter_map(|end| grid.position(end));
    let of_ends = ends.map(|pos| grid.region(pos)).max_by_key(Vec::len);
    if let Some(region) = of_ends.or_else(|| Some(grid.region(grid.markers().next()?.1))) {
        return region;
    }
    let largest = grid.largest_open_region();
    let mut rest = grid.clone();
    for &pos in &largest {
        rest.paint(pos, true);
    }
    let second = rest.largest_open_region();
    let is_outside = largest.contains(&Pos::default());
    if is_outside && second.len() * 8 >= largest.len() { second } else { largest }
}

/// Returns the middle cell of each run of `region` along the grid's edge, if there are exactly two
/// runs. Otherwise it returns no cells.
fn gaps_in_outer_wall(grid: &Grid, region: &[Pos]) -> Vec<Pos> {
    let mut on_edge = region.to_vec();
    on_edge.retain(|&pos| grid.size().area().is_rim(pos));
    let edge_alone = Grid::with_floor_only_at(grid.size(), on_edge.iter().copied());
    let mut middles = Vec::new();
    while let Some(&first) = on_edge.first() {
        let run = edge_alone.region(first);
        on_edge.retain(|pos| !run.contains(pos));
        middles.push(run[run.len() / 2]);
    }
    if middles.len() == 2 { middles } else { Vec::new() }
}
