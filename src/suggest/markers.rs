//! Giving a puzzle the markers that a suggestion needs, before the search begins.

use std::cmp::Reverse;

use super::Change;
use super::goal::Goal;
use crate::cancel::{Cancel, Cancelled};
use crate::maze::{Cell, Grid, Jewel, Marker, Pos, Puzzle, Value};
use crate::solve::GridDistances;

/// The floor on which markers may be put.
pub struct Floor {
    /// The free cells of the puzzle's region, in reading order.
    pub cells: Vec<Pos>,
    /// The middle of each free gap in the outer wall, if there are exactly two gaps.
    pub gaps: Vec<Pos>,
}

impl Floor {
    pub fn of(grid: &Grid) -> Self {
        let mut cells = main_region(grid);
        cells.sort_unstable_by_key(|pos| (pos.y, pos.x));
        let mut gaps = gaps_in_outer_wall(grid, &cells);
        let is_free = |&pos: &Pos| grid.cell(pos) == Cell::Floor;
        gaps.retain(is_free);
        cells.retain(is_free);
        Self { cells, gaps }
    }

    /// Returns the puzzles that a search may begin from. They have both ends and the number of jewels
    /// that the goal needs. There are none if the floor has no room for that.
    pub fn beginnings(&self, goal: &Goal, cancel: &Cancel) -> Result<Vec<Puzzle>, Cancelled> {
        let mut puzzle = goal.original.clone();
        let wanted = goal.jewels();
        while let Some(marker) = next_missing(puzzle.grid(), wanted) {
            let Some(pos) = self.place_for(marker, puzzle.grid(), cancel)? else {
                return Ok(Vec::new());
            };
            let change = match marker {
                Marker::Jewel(jewel) => {
                    Change::AddJewel(jewel, pos, value_to_add(goal, &puzzle, jewel))
                }
                end => Change::AddEnd(end, pos),
            };
            puzzle = change.applied_to(&puzzle);
        }
        let jewels = puzzle.grid().jewels();
        let removable = jewels.minus(goal.intent().marked()).minus(goal.bait.into_iter().collect());
        let removed = removable.subsets().filter(|removed| jewels.len() - removed.len() == wanted);
        // Later letters come last among the subsets, and are the best to remove.
        let mut removed: Vec<_> = removed.collect();
        removed.drain(..removed.len().saturating_sub(Jewel::COUNT));
        Ok(removed.into_iter().map(|removed| puzzle.without_jewels(removed)).collect())
    }

    /// Returns the free cell that breaks the fewest rules, and is furthest from the other markers.
    fn place_for(
        &self,
        marker: Marker,
        grid: &Grid,
        cancel: &Cancel,
    ) -> Result<Option<Pos>, Cancelled> {
        let is_free = |pos: &Pos| grid.marker_at(*pos).is_none();
        if marker.jewel().is_none()
            && let Some(gap) = self.gaps.iter().copied().find(is_free)
        {
            return Ok(Some(gap));
        }
        let distances = GridDistances::new(grid, cancel)?;
        let mut markers: Vec<_> = grid.markers().collect();
        Ok(self.cells.iter().copied().filter(is_free).min_by_key(|&pos| {
            let nearest = markers.iter().map(|(_, other)| other.distance(pos)).min();
            markers.push((marker, pos));
            let flaws =
                distances.place_rules.flaws(&markers, &distances.legs_with(marker, pos)).count();
            markers.pop();
            (flaws, Reverse(nearest))
        }))
    }
}

fn next_missing(grid: &Grid, wanted_jewels: usize) -> Option<Marker> {
    let end = [Marker::Start, Marker::Exit].into_iter().find(|&end| grid.position(end).is_none());
    end.or(grid.free_jewel().filter(|_| grid.jewels().len() < wanted_jewels).map(Marker::Jewel))
}

/// Returns a value for a new jewel, which leaves the bait the richest.
fn value_to_add(goal: &Goal, puzzle: &Puzzle, jewel: Jewel) -> Value {
    let value = puzzle.value_to_place(jewel);
    match goal.bait.and_then(|bait| puzzle.value(bait)) {
        Some(richest) if value >= richest => Value::clamped(richest.get() / 2),
        _ => value,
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
