//! A walk through a maze.

use crate::maze::{Direction, Jewel, JewelSet, Marker, Pos, Puzzle, Score, Steps};

/// A walk cell by cell, with what it collects.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Route {
    cells: Vec<Pos>,
    pickups: Vec<Pickup>,
    score: Score,
}

/// A jewel, and the step on which a route first enters its cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Pickup {
    /// The jewel collected.
    pub jewel: Jewel,
    /// How many steps have been taken by then.
    pub step: Steps,
}

impl Route {
    /// Walks `cells`, which are neighbours in turn and at least one.
    pub(crate) fn along(puzzle: &Puzzle, cells: Vec<Pos>) -> Self {
        let pickup = |(marker, place): (Marker, Pos)| {
            let jewel = marker.jewel()?;
            Some(Pickup { jewel, step: cells.iter().position(|&pos| pos == place)? as Steps })
        };
        let mut pickups: Vec<Pickup> = puzzle.grid().markers().filter_map(pickup).collect();
        pickups.sort_by_key(|pickup| pickup.step);
        let score = pickups.iter().map(|pickup| puzzle.worth(pickup.jewel)).sum();
        Self { cells, pickups, score }
    }

    /// The worth of the jewels that it collects.
    pub fn score(&self) -> Score {
        self.score
    }

    /// Its length.
    pub fn steps(&self) -> Steps {
        self.cells.len() as Steps - 1
    }

    /// Every cell that it stands on, from the first to the last.
    pub fn cells(&self) -> &[Pos] {
        &self.cells
    }

    /// The jewels that it collects, in order.
    pub fn pickups(&self) -> &[Pickup] {
        &self.pickups
    }

    /// Its steps as the letters `U`, `D`, `L` and `R`.
    pub fn moves(&self) -> String {
        let directions = self.cells.windows(2).filter_map(|it| Direction::between(it[0], it[1]));
        directions.map(Direction::letter).collect()
    }

    pub(crate) fn end(&self) -> Pos {
        self.cells[self.cells.len() - 1]
    }

    pub(crate) fn jewels(&self) -> JewelSet {
        self.pickups.iter().map(|pickup| pickup.jewel).collect()
    }

    /// The letters of its jewels in the order collected.
    pub(crate) fn collected(&self) -> String {
        self.pickups.iter().map(|pickup| pickup.jewel.letter()).collect()
    }

    pub(crate) fn first_steps(&self, puzzle: &Puzzle, steps: Steps) -> Self {
        Self::along(puzzle, self.cells[..=steps.min(self.steps()) as usize].to_vec())
    }
}
