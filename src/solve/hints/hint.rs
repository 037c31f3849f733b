//! Hints for a player, based on the walk so far. `assets/page/hints.js` gives the same hints.

use std::cmp::Reverse;

use crate::maze::{Jewel, JewelSet, Marker, Pos, Puzzle, Score, Steps};
use crate::solve::analysis::Analysis;
use crate::solve::route::Route;
use crate::solve::tours::Tours;
use crate::words::{Message, ToMessage, msg};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Hint {
    /// The best score is out of reach unless the player undoes `steps` steps, back to the cell
    /// `to`.
    TakeBack {
        steps: Steps,
        to: Pos,
    },
    JewelCount {
        taken: usize,
        held: usize,
    },
    Leaves(Jewel),
    GoFor(Jewel),
    GoToExit,
}

/// The kind of hint that comes next, while the best score can still be reached.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum HintStage {
    #[default]
    JewelCount,
    RichestLeft,
    NextStop,
}

impl Hint {
    /// Returns the hint for a player who has walked `walked`, or `None` if the puzzle has no
    /// answer. `tried` holds the jewels of the player's best finished walk. A hint that is true of
    /// that walk too, or that comes when nothing is left to take, would not help and is skipped.
    pub fn new(
        analysis: &Analysis,
        walked: &Route,
        stage: HintStage,
        tried: Option<JewelSet>,
    ) -> Option<Self> {
        let goal = analysis.outcome.score()?;
        let puzzle = &analysis.puzzle;
        let endings = Endings::new(analysis);
        let Some(rest) = endings.rest_for(goal, walked) else {
            // Once the best score is out of reach it stays out of reach, so a binary search finds
            // the longest prefix of the walk that can still reach it.
            let lengths: Vec<Steps> = (0..walked.steps()).collect();
            let viable_prefixes = lengths.partition_point(|&steps| {
                endings.rest_for(goal, &walked.first_steps(puzzle, steps)).is_some()
            });
            let kept = viable_prefixes.checked_sub(1)?;
            let steps = walked.steps() - kept as Steps;
            return Some(Self::TakeBack { steps, to: walked.cells()[kept] });
        };
        let held = walked.jewels();
        let left = puzzle.grid().jewels().minus(held).minus(rest).iter();
        let richest_left = left
            .filter(|&jewel| puzzle.worth(jewel) > 0)
            .min_by_key(|&jewel| Reverse(puzzle.worth(jewel)));
        let taken = held.len() + rest.len();
        let count_helps = tried.is_none_or(|tried| tried.len() != taken);
        let worth_naming = richest_left.filter(|&jewel| tried.is_none_or(|it| it.contains(jewel)));
        Some(match (endings.next_jewel(walked.end(), rest), stage, worth_naming) {
            (None, ..) => Self::GoToExit,
            (_, HintStage::JewelCount, _) if count_helps => {
                Self::JewelCount { taken, held: held.len() }
            }
            (_, HintStage::JewelCount | HintStage::RichestLeft, Some(jewel)) => Self::Leaves(jewel),
            (Some(next), ..) => Self::GoFor(next),
        })
    }

    /// The stage that follows this hint, which was given at `stage`.
    pub fn next_stage(self, stage: HintStage) -> HintStage {
        match self {
            Self::TakeBack { .. } => stage,
            Self::JewelCount { .. } => HintStage::RichestLeft,
            Self::Leaves(_) | Self::GoFor(_) | Self::GoToExit => HintStage::NextStop,
        }
    }

    /// The cell that the board highlights with a ring while this hint is shown.
    pub fn ringed_cell(self, puzzle: &Puzzle) -> Option<Pos> {
        match self {
            Self::TakeBack { to, .. } => Some(to),
            Self::JewelCount { .. } => None,
            Self::Leaves(jewel) | Self::GoFor(jewel) => {
                puzzle.grid().position(Marker::Jewel(jewel))
            }
            Self::GoToExit => puzzle.grid().position(Marker::Exit),
        }
    }
}

impl ToMessage for Hint {
    fn message(&self) -> Message {
        match *self {
            Self::TakeBack { steps, .. } => msg!("hint-take-back", steps),
            Self::JewelCount { taken, held } => msg!("hint-jewel-count", taken, held),
            Self::Leaves(_) => msg!("hint-leaves"),
            Self::GoFor(_) => msg!("hint-go-for"),
            Self::GoToExit => msg!("hint-exit"),
        }
    }
}

/// The shortest ways to end a walk, from any cell and through any set of jewels.
struct Endings<'a> {
    analysis: &'a Analysis,
    from_exit: Tours,
}

impl<'a> Endings<'a> {
    fn new(analysis: &'a Analysis) -> Self {
        let jewels = analysis.puzzle.grid().jewels();
        Self { analysis, from_exit: Tours::new(&analysis.distances.legs.reversed(), jewels) }
    }

    /// The jewels that bring a walk's score to `goal` in the fewest steps, if the budget allows it.
    fn rest_for(&self, goal: Score, walked: &Route) -> Option<JewelSet> {
        let puzzle = &self.analysis.puzzle;
        let steps_left = puzzle.budget.get().checked_sub(walked.steps())?;
        let sets = puzzle.grid().jewels().minus(walked.jewels()).subsets();
        let enough = sets.filter(|&set| walked.score() + puzzle.score(set) == goal);
        let (steps, rest) = enough
            .filter_map(|set| Some((self.steps(walked.end(), set)?, set)))
            .min_by_key(|&(steps, set)| (steps, set.index()))?;
        (steps <= steps_left).then_some(rest)
    }

    /// Returns the jewel of `rest` to go for next. It is the nearest of the jewels that can begin a
    /// shortest ending, so no other jewel of `rest` lies on the way to it.
    fn next_jewel(&self, from: Pos, rest: JewelSet) -> Option<Jewel> {
        let distance = |jewel| self.analysis.distances.distance(Marker::Jewel(jewel), from);
        rest.iter().min_by_key(|&jewel| (self.steps_by_way_of(jewel, from, rest), distance(jewel)))
    }

    fn steps(&self, from: Pos, rest: JewelSet) -> Option<Steps> {
        if rest.is_empty() {
            return self.analysis.distances.distance(Marker::Exit, from);
        }
        rest.iter().filter_map(|first| self.steps_by_way_of(first, from, rest)).min()
    }

    fn steps_by_way_of(&self, first: Jewel, from: Pos, rest: JewelSet) -> Option<Steps> {
        let marker = Marker::Jewel(first);
        let onward = self.from_exit.steps_to(rest.without(first), marker);
        Some(self.analysis.distances.distance(marker, from)?.saturating_add(onward))
    }
}
