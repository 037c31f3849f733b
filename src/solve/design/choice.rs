//! The best choice of jewels, and what the rules of fairness need to know about it.

use crate::maze::{JewelSet, Puzzle, Steps};
use crate::solve::tours::{Scores, Tours};

/// The best set of jewels to collect (a "choice"), with facts about the sets that tie with it. A
/// set that includes a jewel worth 0 does not count as a choice.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct BestChoice {
    pub jewels: JewelSet,
    /// The length of the best route.
    pub steps: Steps,
    /// The number of choices within the budget that give the best score.
    pub choices: usize,
    /// The jewels that some of the best choices take and others leave.
    pub in_doubt: JewelSet,
    /// Whether some best choice simply takes the most valuable jewels, so that no jewel left is
    /// worth more than a jewel taken.
    pub is_obvious: bool,
    /// The number of sets of jewels whose values add up to the best score, ignoring the budget.
    pub sets_with_its_sum: usize,
}

impl BestChoice {
    /// Finds the best choice of jewels. Returns `None` if no route fits the budget.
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
            let has_worthless = set.iter().any(|jewel| puzzle.worth(jewel) == 0);
            if has_worthless || tours.steps(set).is_none_or(|steps| steps > budget) {
                continue;
            }
            best.is_obvious |= is_obvious(puzzle, set);
            best.choices += 1;
            best.in_doubt = best.in_doubt.union(set.minus(jewels)).union(jewels.minus(set));
        }
        Some(best)
    }
}

/// Whether a route that takes `taken` leaves no jewel that is worth more than one that it takes.
pub fn is_obvious(puzzle: &Puzzle, taken: JewelSet) -> bool {
    let worth = |jewel| puzzle.worth(jewel);
    let richest_left = puzzle.grid().jewels().minus(taken).iter().map(worth).max().unwrap_or(0);
    taken.iter().all(|jewel| worth(jewel) >= richest_left)
}
