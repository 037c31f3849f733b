//! The mazes that the benchmarks use.

use crate::generate::{Style, with_random_values};
use crate::maze::{Cell, Grid, Marker, Maze, Pos, Size};
use crate::random::Random;
use crate::solve::GridDistances;

/// How the walls lie.
#[derive(Clone, Copy, Debug)]
pub enum MazeKind {
    /// No walls.
    Open,
    /// A quarter of the cells are wall.
    Scattered,
    /// One way between any two cells.
    Corridors,
    /// Corridors with loops.
    Loops,
    /// One corridor, two cells wide, that winds to the middle.
    Spiral,
}

/// The budget, by the steps that collecting everything takes.
#[derive(Clone, Copy, Debug)]
pub enum BudgetKind {
    /// The judge's largest, whatever they are.
    Million,
    /// One fewer.
    OneShort,
    /// Two thirds of them.
    TwoThirds,
    /// A third of them.
    Third,
}

impl MazeKind {
    /// The kinds that people paint and judges use.
    pub const USUAL: [Self; 4] = [Self::Open, Self::Scattered, Self::Corridors, Self::Loops];

    /// Square mazes with ten jewels that can all be reached.
    pub fn mazes(self, side: i32, allowance: BudgetKind, count: u64) -> Vec<Maze> {
        (0..count)
            .map(|seed| self.maze(Size::clamped(side, side), allowance, &mut Random::new(seed)))
            .collect()
    }

    fn maze(self, size: Size, allowance: BudgetKind, random: &mut Random) -> Maze {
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
        let everything = GridDistances::of(&grid)
            .tours
            .steps(grid.jewels())
            .expect("the markers share a region");
        let budget = match allowance {
            BudgetKind::Million => 1_000_000,
            BudgetKind::OneShort => everything - 1,
            BudgetKind::TwoThirds => everything * 2 / 3,
            BudgetKind::Third => everything / 3,
        };
        with_random_values(grid, budget, 1000, random)
    }
}

/// Its one wall begins at the left edge, and turns right two cells short of whatever is ahead.
fn spiral(size: Size) -> Grid {
    let (mut grid, mut pos, mut step) = (Grid::new(size), Pos::new(-1, 2), Pos::new(1, 0));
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
