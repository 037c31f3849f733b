//! The six rules of a fair puzzle, which has to be solved by looking at the maze.

use super::{BestChoice, Legs};
use crate::maze::{Area, Grid, Jewel, JewelSet, Marker, Missing, Pos, Puzzle, Size, Steps};
use crate::words::{Message, ToMessage, msg};

/// The fewest jewels in a fair puzzle. With fewer, no route can take two jewels and leave one.
pub const LEAST_JEWELS: usize = 3;
/// The number of jewels from which all rules apply. A puzzle with fewer jewels is allowed to be
/// obvious, and to have a best score that reveals which jewels to take.
const JEWELS_FOR_EVERY_RULE: usize = 5;
const LEAST_STEPS_APART: Steps = 3;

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
    GoalNamesJewels {
        taken: JewelSet,
    },
    OutOfReach(Jewel),
    SpareSteps(Steps),

    /// The designer has pinned the jewel as one that the best route takes.
    PinnedButLeft(Jewel),
    /// The designer has pinned the jewel as one that the best route leaves.
    PinnedButTaken(Jewel),
}

/// One quarter of a grid. The middle row or column of an odd-sized grid belongs to no quarter.
#[derive(Clone, Copy, Debug, PartialEq, Eq, enum_iterator::Sequence)]
pub struct Quarter {
    is_bottom: bool,
    is_right: bool,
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
    /// Returns every flaw of a puzzle, or only the flaw that prevents the other checks. A puzzle
    /// with no flaws is fair.
    pub fn all(puzzle: &Puzzle, legs: &Legs, best: Option<&BestChoice>) -> Vec<Self> {
        if let Some(missing) = puzzle.missing() {
            return vec![Self::Missing(missing)];
        }
        match best {
            _ if legs.between(Marker::Start, Marker::Exit).is_none() => vec![Self::WalledOff],
            _ if puzzle.grid().jewels().len() < LEAST_JEWELS => vec![Self::TooFewJewels],
            None => vec![Self::OverBudget],
            Some(best) => {
                [Self::of_places(puzzle.grid(), legs), Self::of_choice(puzzle, legs, best)].concat()
            }
        }
    }

    /// Returns the flaws in the markers' positions, which no change of values or budget can fix.
    pub fn of_places(grid: &Grid, legs: &Legs) -> Vec<Self> {
        let direct = legs.get(Marker::Start, Marker::Exit);
        let on_the_way = grid.jewels().iter().filter(|&jewel| legs.by_way_of(jewel) == direct);
        let mut flaws: Vec<Self> = on_the_way.map(Self::OnTheWay).collect();
        let markers: Vec<(Marker, Pos)> = grid.markers().collect();
        for (index, &(first, _)) in markers.iter().enumerate() {
            for &(second, _) in &markers[index + 1..] {
                if legs.get(first, second) < LEAST_STEPS_APART {
                    flaws.push(Self::TooClose(first, second));
                }
            }
        }
        for quarter in enum_iterator::all::<Quarter>() {
            let holds_marker = |area: Area| markers.iter().any(|&(_, pos)| area.contains(pos));
            if !quarter.area(grid.size()).is_some_and(holds_marker) {
                flaws.push(Self::EmptyQuarter(quarter));
            }
        }
        flaws
    }

    /// Returns the flaws that depend on the values and the budget as well as on the positions.
    pub fn of_choice(puzzle: &Puzzle, legs: &Legs, best: &BestChoice) -> Vec<Self> {
        let jewels = puzzle.grid().jewels();
        let budget = puzzle.budget.get();
        let taken = best.jewels;
        let left = jewels.minus(taken);
        let has_many = jewels.len() >= JEWELS_FOR_EVERY_RULE;
        let third = (jewels.len() + 1) / 3;

        let out_of_reach = jewels.iter().filter(|&jewel| legs.by_way_of(jewel) > budget);
        let mut flaws: Vec<Self> = out_of_reach.map(Self::OutOfReach).collect();
        if taken.len() < third.max(2) {
            flaws.push(Self::TakesTooFew { taken, least: third.max(2) });
        }
        if left.len() < third {
            flaws.push(Self::LeavesTooFew { left, least: third });
        }
        if best.choices > 1 {
            flaws.push(Self::Tied { choices: best.choices, in_doubt: best.in_doubt });
        }
        if has_many && best.is_obvious {
            flaws.push(Self::Obvious { taken });
        }
        if has_many && best.sets_with_its_sum < 3 {
            flaws.push(Self::GoalNamesJewels { taken });
        }
        if budget > best.steps + 1 {
            flaws.push(Self::SpareSteps(budget - best.steps));
        }
        flaws
    }

    /// Estimates how much of the puzzle must change to fix this flaw. The searches that generate
    /// and repair puzzles minimise the sum of these weights.
    pub fn weight(self) -> usize {
        match self {
            Self::TakesTooFew { taken: jewels, least }
            | Self::LeavesTooFew { left: jewels, least } => 2 * (least - jewels.len()),
            Self::OutOfReach(_) | Self::PinnedButLeft(_) | Self::PinnedButTaken(_) => 2,
            _ => 1,
        }
    }

    /// Returns the markers that this flaw concerns.
    pub fn markers(self) -> Vec<Marker> {
        match self {
            Self::Missing(_) | Self::TooFewJewels | Self::EmptyQuarter(_) => Vec::new(),
            Self::WalledOff | Self::OverBudget | Self::SpareSteps(_) => vec![Marker::Exit],
            Self::TooClose(first, second) => vec![first, second],
            Self::OnTheWay(jewel)
            | Self::OutOfReach(jewel)
            | Self::PinnedButLeft(jewel)
            | Self::PinnedButTaken(jewel) => vec![Marker::Jewel(jewel)],
            Self::Tied { in_doubt: jewels, .. }
            | Self::Obvious { taken: jewels }
            | Self::TakesTooFew { taken: jewels, .. }
            | Self::LeavesTooFew { left: jewels, .. }
            | Self::GoalNamesJewels { taken: jewels } => jewels.iter().map(Marker::Jewel).collect(),
        }
    }
}

impl ToMessage for Flaw {
    fn message(&self) -> Message {
        match *self {
            Self::Missing(Missing::Start) => msg!("flaw-no-start"),
            Self::Missing(Missing::Exit) => msg!("flaw-no-exit"),
            Self::TooFewJewels => msg!("flaw-too-few-jewels"),
            Self::WalledOff => msg!("flaw-walled-off"),
            Self::OverBudget => msg!("flaw-over-budget"),
            Self::OnTheWay(jewel) => msg!("flaw-on-the-way", jewel),
            Self::TooClose(first, second) => {
                msg!("flaw-too-close", first = first.short_name(), second = second.short_name())
            }
            Self::EmptyQuarter(quarter) => match (quarter.is_bottom, quarter.is_right) {
                (false, false) => msg!("flaw-empty-top-left"),
                (false, true) => msg!("flaw-empty-top-right"),
                (true, false) => msg!("flaw-empty-bottom-left"),
                (true, true) => msg!("flaw-empty-bottom-right"),
            },
            Self::Tied { choices, .. } => msg!("flaw-tied", choices),
            Self::Obvious { .. } => msg!("flaw-obvious"),
            Self::TakesTooFew { least, .. } => msg!("flaw-takes-too-few", jewels = least),
            Self::LeavesTooFew { least, .. } => msg!("flaw-leaves-too-few", jewels = least),
            Self::GoalNamesJewels { .. } => msg!("flaw-goal-names-jewels"),
            Self::OutOfReach(jewel) => msg!("flaw-out-of-reach", jewel),
            Self::SpareSteps(steps) => msg!("flaw-spare-steps", steps),
            Self::PinnedButLeft(jewel) => msg!("flaw-pinned-but-left", jewel),
            Self::PinnedButTaken(jewel) => msg!("flaw-pinned-but-taken", jewel),
        }
    }
}
