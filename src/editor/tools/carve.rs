//! The Carve tool, which fills an area of any shape with a maze.

use std::collections::VecDeque;

use super::spec::ToolSpec;
use super::{Behaviour, PaintRule, Stroke, StrokeCells};
use crate::maze::{Area, Grid, Pos};
use crate::picture::Icon;
use crate::random::Random;
use crate::words::msg;

pub const CARVE: ToolSpec = ToolSpec {
    label: || msg!("tool-carve"),
    hint: || msg!("tool-carve-hint"),
    key: 'C',
    icon: CARVE_ICON,
    behaviour: Behaviour::Paints(PaintRule {
        extent: StrokeCells::Reroll,
        undo_label: || msg!("tool-carve"),
        paint,
    }),
};

fn paint(stroke: &Stroke, grid: &mut Grid) {
    let inside = area_at(grid, stroke.last());
    let cells = || inside.size().positions().filter(|&pos| has(&inside, pos));
    let Some(frame) = Area::around(cells()).map(|area| area.grown(1)) else { return };
    let pattern = stroke.options.style.carve(frame.size(), &mut Random::new(stroke.options.seed));
    let (walls, floor): (Vec<Pos>, Vec<Pos>) = cells()
        // If the area holds both a cell and its mirror image, the earlier cell decides for both.
        .filter(|&pos| {
            let images = stroke.with_mirror_images(inside.size(), [pos]);
            let is_earlier = |image: Pos| inside.size().index(image) < inside.size().index(pos);
            !images.into_iter().any(|image| has(&inside, image) && is_earlier(image))
        })
        .partition(|&pos| stroke.adds_walls() && pattern.is_wall(pos - frame.min));
    stroke.paint(grid, walls, true);
    stroke.paint(grid, floor, false);

    let carved = set_of(grid, stroke.with_mirror_images(grid.size(), cells()));
    let mut joined = grid.clone();
    join_up(&mut joined, &carved);
    let openings: Vec<Pos> = grid.walls_differing_from(&joined).collect();
    stroke.paint(grid, openings, false);
}

/// Returns whether the set `cells` contains `pos`. A set of cells is stored as a grid's walls.
fn has(cells: &Grid, pos: Pos) -> bool {
    cells.size().contains(pos) && cells.is_wall(pos)
}

fn around(pos: Pos) -> impl Iterator<Item = Pos> {
    Area::spanning(pos, pos).grown(1).positions()
}

fn set_of(like: &Grid, cells: impl IntoIterator<Item = Pos>) -> Grid {
    let mut set = Grid::new(like.size());
    for pos in cells {
        set.paint(pos, true);
    }
    set
}

/// Returns the set of cells to carve. An open area ends where it narrows to a doorway, and a block
/// of wall keeps its outline.
fn area_at(grid: &Grid, clicked: Pos) -> Grid {
    let size = grid.size();
    let is_wall = grid.is_wall(clicked);
    let is_alike = |pos| size.contains(pos) && grid.is_wall(pos) == is_wall;
    let cores = Grid::with_walls(size, |pos| around(pos).all(is_alike));
    match around(clicked).find(|&pos| has(&cores, pos)) {
        Some(core) if is_wall => set_of(grid, cores.region(core)),
        Some(core) => set_of(grid, cores.region(core).into_iter().flat_map(around)),
        None if is_wall => Grid::new(size),
        // The click is in a corridor, so the corridors and the walls between them are recarved.
        None => {
            let near = set_of(grid, grid.region(clicked).into_iter().flat_map(around));
            Grid::with_walls(size, |pos| around(pos).all(|cell| has(&near, cell)))
        }
    }
}

/// Opens as few walls as it can to connect all the floor in `inside` and every opening around that
/// area.
fn join_up(grid: &mut Grid, inside: &Grid) {
    let size = grid.size();
    let is_part =
        |pos: Pos| has(inside, pos) || pos.neighbours().iter().any(|&cell| has(inside, cell));
    let apart = Grid::with_walls(size, |pos| grid.is_wall(pos) || !is_part(pos));
    // A breadth-first search spreads through the walls from every floor region at once. Two regions
    // are connected where their searches meet.
    let mut reached: Vec<Option<Reached>> = vec![None; size.cells()];
    let mut queue = VecDeque::new();
    let mut joined_to = Vec::new();
    for pos in size.positions().filter(|&pos| !apart.is_wall(pos)) {
        if reached[size.index(pos)].is_none() {
            for cell in apart.region(pos) {
                reached[size.index(cell)] = Some(Reached { piece: joined_to.len(), from: None });
                queue.push_back(cell);
            }
            joined_to.push(joined_to.len());
        }
    }
    while let Some(pos) = queue.pop_front() {
        let Some(Reached { piece, .. }) = reached[size.index(pos)] else { continue };
        for beside in pos.neighbours().into_iter().filter(|&cell| size.contains(cell)) {
            match reached[size.index(beside)] {
                None if has(inside, beside) => {
                    reached[size.index(beside)] = Some(Reached { piece, from: Some(pos) });
                    queue.push_back(beside);
                }
                Some(other) if joined_to[other.piece] != joined_to[piece] => {
                    let kept = joined_to[piece];
                    let gone = joined_to[other.piece];
                    joined_to
                        .iter_mut()
                        .filter(|group| **group == gone)
                        .for_each(|group| *group = kept);
                    let way_back = |end| {
                        std::iter::successors(Some(end), |&cell| reached[size.index(cell)]?.from)
                    };
                    way_back(pos).chain(way_back(beside)).for_each(|cell| grid.paint(cell, false));
                }
                _ => {}
            }
        }
    }
}

#[derive(Clone, Copy)]
struct Reached {
    piece: usize,
    from: Option<Pos>,
}

#[rustfmt::skip]
const CARVE_ICON: Icon = Icon(&[
    &[[5.5, 1.5], [14.5, 1.5], [14.5, 14.5]], &[[10.5, 14.5], [1.5, 14.5], [1.5, 1.5]],
    &[[5.5, 5.5], [10.5, 5.5], [10.5, 10.5], [14.5, 10.5]], &[[1.5, 10.5], [6.0, 10.5]],
]);
