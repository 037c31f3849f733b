//! A walk through a maze.

use crate::maze::{Direction, Jewel, JewelSet, Marker, Pos, Puzzle, Score, Steps};

/// A walk through a maze: the cells that it visits and the jewels that it collects.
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
    /// The number of steps that the route has taken when it collects the jewel.
    pub step: Steps,
}

impl Route {
    /// Builds the route that follows `cells`. There must be at least one cell, and each cell must
    /// be next to the one before it.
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

    /// The total value of the jewels that the route collects.
    pub fn score(&self) -> Score {
        self.score
    }

    /// The route's length in steps.
    pub fn steps(&self) -> Steps {
        self.cells.len() as Steps - 1
    }

    /// Every cell that the route visits, from the first to the last.
    pub fn cells(&self) -> &[Pos] {
        &self.cells
    }

    /// The jewels that the route collects, in order.
    pub fn pickups(&self) -> &[Pickup] {
        &self.pickups
    }

    /// The route's steps as the letters `U`, `D`, `L` and `R`.
    pub fn moves(&self) -> String {
        let directions =
            self.cells.windows(2).filter_map(|pair| Direction::between(pair[0], pair[1]));
        directions.map(Direction::letter).collect()
    }

    pub(crate) fn end(&self) -> Pos {
        self.cells[self.cells.len() - 1]
    }

    pub(crate) fn jewels(&self) -> JewelSet {
        self.pickups.iter().map(|pickup| pickup.jewel).collect()
    }

    /// The letters of the route's jewels, in the order in which they are collected.
    pub(crate) fn collected(&self) -> String {
        self.pickups.iter().map(|pickup| pickup.jewel.letter()).collect()
    }

    pub(crate) fn first_steps(&self, puzzle: &Puzzle, steps: Steps) -> Self {
        Self::along(puzzle, self.cells[..=steps.min(self.steps()) as usize].to_vec())
    }

    /// Whether a tour of `steps` that takes these `jewels` of `puzzle` would look much like this route:
    /// it is about as long, and each of its stops is on this route or next to it.
    pub(crate) fn looks_like_tour(&self, puzzle: &Puzzle, jewels: JewelSet, steps: Steps) -> bool {
        let stops = jewels.iter().map(Marker::Jewel).chain([Marker::Start, Marker::Exit]);
        let mut cells = stops.filter_map(|marker| puzzle.grid().position(marker));
        let is_near = |stop: Pos| self.cells().iter().any(|cell| cell.distance(stop) <= 1);
        self.steps().abs_diff(steps) <= 2 && cells.all(is_near)
    }
}
