//! The mazes that the benchmarks use.

use crate::generate::{Style, with_random_values};
use crate::maze::{Cell, Grid, Marker, Maze, Pos, Size};
use crate::random::Random;
use crate::solve::GridDistances;

/// The layout of the walls in a benchmark maze.
#[derive(Clone, Copy, Debug)]
pub enum MazeKind {
    /// The maze has no walls.
    Open,
    /// A quarter of the cells are wall.
    Scattered,
    /// The maze has exactly one path between any two open cells.
    Corridors,
    /// The maze has corridors with loops.
    Loops,
    /// The maze is one corridor, two cells wide, that winds to the middle.
    Spiral,
}

/// The budget of a benchmark maze, relative to the steps needed to collect every jewel.
#[derive(Clone, Copy, Debug)]
pub enum BudgetKind {
    /// The budget is the largest that the judge allows, however many steps are needed.
    Million,
    /// The budget is one step too small to collect every jewel.
    OneShort,
    /// The budget is two thirds of the steps needed.
    TwoThirds,
    /// The budget is a third of the steps needed.
    Third,
}

impl MazeKind {
    /// The kinds of maze that people paint and judges use.
    pub const USUAL: [Self; 4] = [Self::Open, Self::Scattered, Self::Corridors, Self::Loops];

    /// Makes `count` square mazes, each with ten jewels that can all be reached.
    pub fn mazes(self, side: i32, budget_kind: BudgetKind, count: u64) -> Vec<Maze> {
        (0..count)
            .map(|seed| self.maze(Size::clamped(side, side), budget_kind, &mut Random::new(seed)))
            .collect()
    }

    fn maze(self, size: Size, budget_kind: BudgetKind, random: &mut Random) -> Maze {
        let mut grid = match self {
            Self::Open => Grid::new(size),
            Self::Scattered => Grid::with_walls(size, |_| random.percent(25)),
            Self::Corridors => Style::Corridors.carve(size, random),
            Self::Spiral => spiral(size),
            Self::Loops => Style::Loops.carve(size, random),
        };
        let mut open = grid.largest_open_region();
        for (&pos, marker) in random.choose(&mut open, Marker::COUNT).iter().zip(Marker::all()) {
            grid.set(pos, Cell::Marker(marker));
        }
        let steps_for_all = GridDistances::of(&grid)
            .tours
            .steps(grid.jewels())
            .expect("the markers share a region");
        let budget = match budget_kind {
            BudgetKind::Million => 1_000_000,
            BudgetKind::OneShort => steps_for_all - 1,
            BudgetKind::TwoThirds => steps_for_all * 2 / 3,
            BudgetKind::Third => steps_for_all / 3,
        };
        with_random_values(grid, budget, 1000, random)
    }
}

/// Makes a spiral grid. Its one wall begins at the left edge, and turns right two cells short of
/// whatever is ahead.
fn spiral(size: Size) -> Grid {
    let mut grid = Grid::new(size);
    let mut pos = Pos::new(-1, 2);
    let mut step = Pos::new(1, 0);
    loop {
        let corner = pos;
        while !grid.is_wall(pos + step + step + step) {
            pos = pos + step;
            grid.paint(pos, true);
        }
        if pos.distance(corner) < 3 {
            return grid;
        }
        step = Pos::new(-step.y, step.x);
    }
}
