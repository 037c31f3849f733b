//! Trying a draft with one wall more or one fewer.

use std::collections::HashSet;

use super::Change;
use super::draft::Parent;
use super::round::{NewLayout, Round, Work};
use crate::maze::{Area, Grid, Pos};
use crate::solve::{Legs, joined_to};

/// Returns the walls that may become floor, which are those inside the outer wall. In a shape, the
/// outer wall is wherever a wall touches the ground or the solid block round the shape.
pub fn inner_walls(grid: &Grid) -> Vec<Pos> {
    let size = grid.size();
    let mut is_inside = vec![false; size.cells()];
    for (_, source) in grid.markers() {
        if !is_inside[size.index(source)] {
            grid.region(source).into_iter().for_each(|pos| is_inside[size.index(pos)] = true);
        }
    }
    let around =
        |pos: Pos| Area::spanning(pos, pos).grown(1).positions().filter(|&pos| size.contains(pos));
    let belongs_to_maze = |pos: Pos| around(pos).any(|beside| is_inside[size.index(beside)]);
    // In this grid, the floor is everything that is not part of the maze.
    let beyond = Grid::with_walls(size, belongs_to_maze);
    let mut is_outside = vec![false; size.cells()];
    for source in size.positions().filter(|&pos| size.area().is_rim(pos) && !beyond.is_wall(pos)) {
        if !is_outside[size.index(source)] {
            beyond.region(source).into_iter().for_each(|pos| is_outside[size.index(pos)] = true);
        }
    }
    let walls = size.positions().filter(|&pos| grid.is_wall(pos) && !size.area().is_rim(pos));
    walls.filter(|&pos| !around(pos).any(|beside| is_outside[size.index(beside)])).collect()
}

/// Tries removing each of `inner_walls`, and adding each wall that would lengthen a leg.
pub fn try_walls(parent: &Parent, inner_walls: &[Pos], most_work: Work, round: &mut Round) {
    let grid = parent.draft.puzzle.grid();
    let mut tried = HashSet::from([parent.distances.legs.clone()]);
    for &pos in inner_walls.iter().filter(|&&pos| grid.is_wall(pos)) {
        round.work += 3;
        try_opening(parent, pos, &mut tried, round);
    }
    round.work += grid.size().cells() * parent.markers.len().pow(2) / 200;
    for pos in one_for_each_corridor(grid, &parent.distances.bottlenecks()) {
        if round.work > most_work {
            return;
        }
        try_new_wall(parent, pos, &mut tried, round);
    }
}

/// Tries taking back each wall that the draft has added or removed.
pub fn try_undoing_walls(parent: &Parent, round: &mut Round) {
    let grid = parent.draft.puzzle.grid();
    let mut tried = HashSet::new();
    for pos in parent.rater.goal.original.grid().walls_differing_from(grid) {
        if grid.is_wall(pos) {
            try_opening(parent, pos, &mut tried, round);
        } else {
            try_new_wall(parent, pos, &mut tried, round);
        }
    }
}

fn try_opening(parent: &Parent, pos: Pos, tried: &mut HashSet<Legs>, round: &mut Round) {
    try_change(parent, Change::Floor(pos), parent.distances.legs_without_wall(pos), tried, round);
}

fn try_new_wall(parent: &Parent, pos: Pos, tried: &mut HashSet<Legs>, round: &mut Round) {
    let walled = parent.draft.puzzle.grid().toggled(pos);
    let cells = walled.size().cells();
    round.work += 5 + cells / 50;
    if !seals_off_floor(&walled, pos) {
        round.work += cells * parent.markers.len() / 30;
        try_change(parent, Change::Wall(pos), Legs::measure(&walled), tried, round);
    }
}

/// Whether the new wall at `pos` parts the floor beside it.
fn seals_off_floor(walled: &Grid, pos: Pos) -> bool {
    let mut beside = pos.neighbours().into_iter().filter(|&beside| !walled.is_wall(beside));
    beside.next().is_some_and(|first| !beside.all(joined_to(walled, first)))
}

fn try_change(
    parent: &Parent,
    change: Change,
    legs: Legs,
    tried: &mut HashSet<Legs>,
    round: &mut Round,
) {
    let present = match change {
        Change::Wall(pos) => Change::Floor(pos),
        Change::Floor(pos) => Change::Wall(pos),
        other => other,
    };
    if tried.contains(&legs) {
        return;
    }
    let place_flaws =
        parent.rater.place_flaws(&parent.distances.place_rules, &parent.markers, &legs);
    let edits = parent.edits_with(change, present);
    let layout = NewLayout { change, edits, legs: &legs, place_flaws, lasting_rivals: &[] };
    round.try_layout(parent, &layout, round.bar(parent, change));
    tried.insert(legs);
}

/// Thins out `cells` to those off the grid's edge, and to the middle one of each plain corridor,
/// since a wall anywhere in a corridor gives the same legs.
fn one_for_each_corridor(grid: &Grid, cells: &[Pos]) -> Vec<Pos> {
    let is_corridor = |&pos: &Pos| {
        pos.neighbours().into_iter().filter(|&beside| !grid.is_wall(beside)).count() == 2
    };
    let (corridor_cells, mut chosen): (Vec<Pos>, Vec<Pos>) =
        cells.iter().copied().partition(is_corridor);
    let mut unvisited: HashSet<Pos> = corridor_cells.iter().copied().collect();
    let is_inside = |pos: &Pos| !grid.size().area().is_rim(*pos);
    chosen.retain(is_inside);
    for first in corridor_cells {
        if !unvisited.remove(&first) {
            continue;
        }
        let mut corridor = vec![first];
        for _ in 0..2 {
            while let Some(next) = corridor[corridor.len() - 1]
                .neighbours()
                .into_iter()
                .find(|beside| unvisited.remove(beside))
            {
                corridor.push(next);
            }
            corridor.reverse();
        }
        corridor.retain(is_inside);
        chosen.extend(corridor.get(corridor.len() / 2));
    }
    chosen
}
