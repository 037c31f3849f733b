//! The best choice of jewels, and what the rules of fairness need to know about it.

use super::{Scores, Tours};
use crate::maze::{JewelSet, Puzzle, Steps};

/// A jewel that is worth nothing is part of no choice.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct BestChoice {
    pub jewels: JewelSet,
    /// The length of the best route.
    pub steps: Steps,
    /// How many choices within the budget give the best score.
    pub choices: usize,
    /// The jewels that some of those choices take and others leave.
    pub in_doubt: JewelSet,
    /// Whether one of those choices leaves no jewel that is worth more than one that it takes.
    pub is_obvious: bool,
    /// How many sets of jewels add up to the best score, whatever the budget.
    pub sets_with_its_sum: usize,
}

impl BestChoice {
    /// `None` if no route fits the budget.
    pub fn of(puzzle: &Puzzle, tours: &Tours) -> Option<Self> {
        let scores = Scores::of(puzzle);
        let budget = puzzle.budget.get();
        let jewels = tours.best_of(tours.within(budget), &scores)?;
        let mut best = Self {
            jewels,
            steps: tours.steps(jewels)?,
            choices: 0,
            in_doubt: JewelSet::EMPTY,
            is_obvious: false,
            sets_with_its_sum: 0,
        };
        for set in tours.sets().filter(|&set| scores.get(set) == scores.get(jewels)) {
            best.sets_with_its_sum += 1;
            let poorest_taken = set.iter().map(|jewel| puzzle.worth(jewel)).min();
            if poorest_taken == Some(0) || tours.steps(set).is_none_or(|steps| steps > budget) {
                continue;
            }
            let mut left = tours.jewels.minus(set).iter();
            best.is_obvious |= poorest_taken
                .is_none_or(|poorest| left.all(|jewel| puzzle.worth(jewel) <= poorest));
            best.choices += 1;
            best.in_doubt = best.in_doubt.union(set.minus(jewels)).union(jewels.minus(set));
        }
        Some(best)
    }
}
