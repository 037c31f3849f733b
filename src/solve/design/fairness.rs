//! The six rules of a fair puzzle, which has to be solved by looking at the maze.

use super::choice::BestChoice;
use crate::maze::{Area, Check, Jewel, JewelSet, Marker, Missing, Pos, Puzzle, Size, Steps};
use crate::solve::legs::Legs;

/// The fewest jewels in a fair puzzle. With fewer, no route can take two jewels and leave one.
pub const LEAST_JEWELS: usize = 3;
/// The number of jewels from which all rules apply. A puzzle with fewer jewels is allowed to be
/// obvious, and to have a best score that reveals which jewels to take.
pub const JEWELS_FOR_EVERY_RULE: usize = 5;
/// The fewest sets of jewels that must add up to the best score.
const LEAST_SETS_WITH_SUM: usize = 3;

/// One way in which a puzzle is unfinished, is too easy to guess, or wastes jewels, space or steps.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Flaw {
    Missing(Missing),
    TooFewJewels,
    WalledOff,
    OverBudget,

    /// The jewel lies on a shortest walk from the start to the exit.
    OnTheWay(Jewel),
    TooClose(Marker, Marker),
    EmptyQuarter(Quarter),

    Tied {
        choices: usize,
        in_doubt: JewelSet,
    },
    Obvious {
        taken: JewelSet,
    },
    TakesTooFew {
        taken: JewelSet,
        least: usize,
    },
    LeavesTooFew {
        left: JewelSet,
        least: usize,
    },
    /// So few sets of jewels add up to the best score that arithmetic alone finds the right set.
    TelltaleSum {
        taken: JewelSet,
        missing_sets: usize,
    },
    Worthless(Jewel),
    OutOfReach(Jewel),
    SpareSteps(Steps),

    /// The best route takes jewels that are marked Leave, or leaves jewels that are marked Take.
    WrongAnswer {
        taken: JewelSet,
        left: JewelSet,
    },
}

/// One quarter of a grid. The middle row or column of an odd-sized grid belongs to no quarter.
#[derive(Clone, Copy, Debug, PartialEq, Eq, enum_iterator::Sequence)]
pub struct Quarter {
    pub is_bottom: bool,
    pub is_right: bool,
}

impl Quarter {
    /// Returns the quarter's cells, or `None` if the grid is only one cell wide or high.
    pub fn area(self, size: Size) -> Option<Area> {
        let half = Pos::new(size.width() / 2, size.height() / 2);
        let min = Pos::new(
            if self.is_right { size.width() - half.x } else { 0 },
            if self.is_bottom { size.height() - half.y } else { 0 },
        );
        (half.x > 0 && half.y > 0).then(|| Area { min, max: min + half - Pos::new(1, 1) })
    }
}

impl Flaw {
    /// Returns every way in which a puzzle breaks the six rules, or only the flaw that prevents the
    /// other checks. A puzzle with no flaws is fair. `of_places` holds the flaws in its markers'
    /// positions.
    pub fn all(
        puzzle: &Puzzle,
        legs: &Legs,
        best: Option<&BestChoice>,
        of_places: &[Self],
    ) -> Vec<Self> {
        if let Some(missing) = puzzle.missing() {
            return vec![Self::Missing(missing)];
        }
        match best {
            _ if legs.between(Marker::Start, Marker::Exit).is_none() => vec![Self::WalledOff],
            _ if puzzle.grid().jewels().len() < LEAST_JEWELS => vec![Self::TooFewJewels],
            None => vec![Self::OverBudget],
            Some(best) => [of_places, &Self::of_choice(puzzle, legs, best)].concat(),
        }
    }

    /// Returns the flaws that depend on the values and the budget as well as on the positions.
    pub fn of_choice(puzzle: &Puzzle, legs: &Legs, best: &BestChoice) -> Vec<Self> {
        let jewels = puzzle.grid().jewels();
        let budget = puzzle.budget.get();
        let mut flaws: Vec<Self> = Self::of_reach(jewels, legs, budget).collect();
        flaws.extend(Self::of_counts(jewels, best.jewels, jewels.minus(best.jewels)));
        if best.choices > 1 {
            flaws.push(Self::Tied { choices: best.choices, in_doubt: best.in_doubt });
        }
        flaws.extend(Self::of_values(puzzle, best.jewels, best.is_obvious, best.sets_with_its_sum));
        if budget > best.steps + 1 {
            flaws.push(Self::SpareSteps(budget - best.steps));
        }
        flaws
    }

    pub fn of_reach(jewels: JewelSet, legs: &Legs, budget: Steps) -> impl Iterator<Item = Self> {
        jewels.iter().filter(move |&jewel| legs.by_way_of(jewel) > budget).map(Self::OutOfReach)
    }

    /// Returns the flaws of a route that takes at most `taken`, and leaves at most `left`.
    pub fn of_counts(jewels: JewelSet, taken: JewelSet, left: JewelSet) -> Vec<Self> {
        let third = (jewels.len() + 1) / 3;
        let mut flaws = Vec::new();
        if taken.len() < third.max(2) {
            flaws.push(Self::TakesTooFew { taken, least: third.max(2) });
        }
        if left.len() < third {
            flaws.push(Self::LeavesTooFew { left, least: third });
        }
        flaws
    }

    /// Returns the flaws in the jewels' values, if the best route takes `taken`.
    pub fn of_values(
        puzzle: &Puzzle,
        taken: JewelSet,
        is_obvious: bool,
        sets_with_its_sum: usize,
    ) -> Vec<Self> {
        let jewels = puzzle.grid().jewels();
        let worthless = jewels.iter().filter(|&jewel| puzzle.worth(jewel) == 0);
        let mut flaws: Vec<Self> = worthless.map(Self::Worthless).collect();
        if jewels.len() >= JEWELS_FOR_EVERY_RULE {
            if is_obvious {
                flaws.push(Self::Obvious { taken });
            }
            if sets_with_its_sum < LEAST_SETS_WITH_SUM {
                let missing_sets = LEAST_SETS_WITH_SUM - sets_with_its_sum;
                flaws.push(Self::TelltaleSum { taken, missing_sets });
            }
        }
        flaws
    }

    /// Estimates how much of the puzzle must change to fix this flaw. The searches that generate
    /// and repair puzzles minimise the sum of these weights.
    pub fn weight(self) -> usize {
        match self {
            Self::TakesTooFew { taken: jewels, least }
            | Self::LeavesTooFew { left: jewels, least } => 2 * (least - jewels.len()),
            Self::OutOfReach(_) => 2,
            _ => 1,
        }
    }

    pub fn check(self) -> Check {
        match self {
            Self::Missing(_) => Check::MissingEnd,
            Self::TooFewJewels => Check::TooFewJewels,
            Self::WalledOff => Check::WalledOff,
            Self::OverBudget => Check::OverBudget,
            Self::OnTheWay(_) => Check::OnTheWay,
            Self::TooClose(..) => Check::TooClose,
            Self::EmptyQuarter(_) => Check::EmptyQuarter,
            Self::Tied { .. } => Check::Tied,
            Self::Obvious { .. } => Check::Obvious,
            Self::TakesTooFew { .. } => Check::TakesTooFew,
            Self::LeavesTooFew { .. } => Check::LeavesTooFew,
            Self::TelltaleSum { .. } => Check::TelltaleSum,
            Self::Worthless(_) => Check::Worthless,
            Self::OutOfReach(_) => Check::OutOfReach,
            Self::SpareSteps(_) => Check::SpareSteps,
            Self::WrongAnswer { .. } => Check::Answer,
        }
    }

    /// Returns the markers that this flaw concerns.
    pub fn markers(self) -> Vec<Marker> {
        match self {
            Self::Missing(_) | Self::TooFewJewels | Self::EmptyQuarter(_) => Vec::new(),
            Self::WalledOff | Self::OverBudget | Self::SpareSteps(_) => vec![Marker::Exit],
            Self::TooClose(first, second) => vec![first, second],
            Self::OnTheWay(jewel) | Self::OutOfReach(jewel) | Self::Worthless(jewel) => {
                vec![Marker::Jewel(jewel)]
            }
            Self::WrongAnswer { taken, left } => {
                taken.union(left).iter().map(Marker::Jewel).collect()
            }
            Self::Tied { in_doubt: jewels, .. }
            | Self::Obvious { taken: jewels }
            | Self::TakesTooFew { taken: jewels, .. }
            | Self::LeavesTooFew { left: jewels, .. }
            | Self::TelltaleSum { taken: jewels, .. } => jewels.iter().map(Marker::Jewel).collect(),
        }
    }
}
