//! Where a marker could be dropped, and which step budgets could be set, to make a puzzle fair.

use super::{Change, Pins};
use crate::cancel::{Cancel, Cancelled};
use crate::maze::{Budget, Cell, Marker, Pos, Puzzle, Steps};
use crate::solve::{Analysis, BestChoice, Flaw, GridDistances, Tours};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mark {
    Fair,
    /// The puzzle would fail fewer fairness checks than it does now.
    Better,
}

/// The floor cells where dropping one marker would help, in reading order.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Marks(pub Vec<(Pos, Mark)>);

impl Marks {
    /// Finds the cells where dropping `marker` would help. A jewel that is not on the grid yet is
    /// given the value that placing it would give it.
    pub fn new(
        puzzle: &Puzzle,
        marker: Marker,
        pins: Pins,
        cancel: &Cancel,
    ) -> Result<Self, Cancelled> {
        let distances = GridDistances::new(puzzle.grid(), cancel)?;
        let best = BestChoice::of(puzzle, &distances.tours);
        let failed_now = pins.failed_checks(puzzle, &distances.legs, best.as_ref()).len();
        let mut valued = puzzle.clone();
        if let Marker::Jewel(jewel) = marker {
            valued.set_value(jewel, puzzle.value_to_place(jewel));
        }
        let is_free =
            |&pos: &Pos| [Cell::Floor, Cell::Marker(marker)].contains(&puzzle.grid().cell(pos));
        let mut marks = Vec::new();
        for pos in puzzle.size().positions().filter(is_free) {
            cancel.check()?;
            let moved = Change::Move(marker, pos).applied_to(&valued);
            let legs = distances.legs_with(marker, pos);
            // The markers' positions are checked first, because that needs no tours and rules out
            // most cells.
            if Flaw::of_places(moved.grid(), &legs).len() >= failed_now.max(1) {
                continue;
            }
            let tours = Tours::up_to(&legs, moved.grid().jewels(), moved.budget.get());
            let Some(best) = BestChoice::of(&moved, &tours) else { continue };
            match pins.failed_checks(&moved, &legs, Some(&best)).len() {
                0 => marks.push((pos, Mark::Fair)),
                failed if failed < failed_now => marks.push((pos, Mark::Better)),
                _ => {}
            }
        }
        Ok(Self(marks))
    }
}

/// The step budgets with which the puzzle would pass every check, in rising order.
pub fn fair_budgets(analysis: &Analysis, pins: Pins) -> Vec<Steps> {
    let GridDistances { legs, tours, .. } = &*analysis.distances;
    if !Flaw::of_places(analysis.puzzle.grid(), legs).is_empty() {
        return Vec::new();
    }
    let is_fair = |&budget: &Steps| {
        let puzzle = analysis.puzzle.with_budget(Budget::clamped(budget));
        pins.failed_checks(&puzzle, legs, BestChoice::of(&puzzle, tours).as_ref()).is_empty()
    };
    // A fair route leaves at most one step unused, and all routes have the same parity.
    let exact = analysis.rises.iter().map(|rise| rise.budget).filter(is_fair);
    exact.flat_map(|budget| [budget, budget + 1]).collect()
}
