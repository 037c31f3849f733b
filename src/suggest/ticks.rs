//! Where a marker could be dropped, and which step budgets could be set, to pass every check.

use super::Change;
use crate::cancel::{Cancel, Cancelled};
use crate::maze::{Budget, Cell, Marker, Pos, Puzzle, Steps};
use crate::solve::{
    Analysis, BestChoice, FailedChecks, Flaw, GridDistances, Legs, PlaceRules, Tours,
};

/// The floor cells on which one marker would make the puzzle pass its checks, in reading order.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Ticks(pub Vec<Pos>);

impl Ticks {
    /// Finds the cells for `marker`. A jewel that is not on the grid yet is given the value that
    /// placing it would give it.
    pub fn new(puzzle: &Puzzle, marker: Marker, cancel: &Cancel) -> Result<Self, Cancelled> {
        let grid = puzzle.grid();
        let distances = GridDistances::new(grid, cancel)?;
        let staying_end = if marker == Marker::Start { Marker::Exit } else { Marker::Start };
        let rules = PlaceRules::reached_from(grid, staying_end);
        let mut valued = puzzle.clone();
        if let Marker::Jewel(jewel) = marker {
            valued.set_value(jewel, puzzle.value_to_place(jewel));
        }
        let is_free = |&pos: &Pos| [Cell::Floor, Cell::Marker(marker)].contains(&grid.cell(pos));
        let mut tours = distances.tours.clone();
        let mut ticks = Vec::new();
        for pos in puzzle.size().positions().filter(is_free) {
            cancel.check()?;
            let moved = Change::Move(marker, pos).applied_to(&valued);
            let legs = distances.legs_with(marker, pos);
            // The markers' positions are checked first, because that needs no tours and rules out
            // most cells.
            let place_flaws = rules.flaws_of(moved.grid(), &legs);
            if place_flaws.iter().all(|flaw| moved.intent().accepts(flaw.check())) {
                tours.refill(&legs, moved.grid().jewels(), moved.budget.get());
                if passes(&moved, &legs, &tours, &place_flaws) {
                    ticks.push(pos);
                }
            }
        }
        Ok(Self(ticks))
    }
}

/// The step budgets, where the score rises or one more, with which the puzzle would pass its checks.
pub fn fair_budgets(analysis: &Analysis) -> Vec<Steps> {
    let GridDistances { legs, tours, place_flaws, .. } = &*analysis.distances;
    if !place_flaws.iter().all(|flaw| analysis.puzzle.intent().accepts(flaw.check())) {
        return Vec::new();
    }
    let is_fair = |&budget: &Steps| {
        passes(&analysis.puzzle.with_budget(Budget::clamped(budget)), legs, tours, place_flaws)
    };
    // A fair route leaves at most one step unused, and all routes have the same parity.
    let exact = analysis.rises.iter().map(|rise| rise.budget).filter(is_fair);
    exact.flat_map(|budget| [budget, budget + 1]).collect()
}

fn passes(puzzle: &Puzzle, legs: &Legs, tours: &Tours, place_flaws: &[Flaw]) -> bool {
    let best = BestChoice::of(puzzle, tours);
    best.is_some() && FailedChecks::new(puzzle, legs, best.as_ref(), place_flaws).to_fix.is_empty()
}
