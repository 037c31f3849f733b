//! A changed puzzle in the search, and the measurements from which its neighbours are rated.

use super::Change;
use super::difference::Difference;
use super::goal::Goal;
use super::penalty::{FOR_NO_TOUR, FOR_PLACE, Penalty, Rater, Target, Walk};
use crate::maze::{JewelSet, Marker, Pos, Puzzle};
use crate::solve::{GridDistances, Scores};

/// How good a draft is. The best has the least penalty, and then the least difference.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Rank {
    pub penalty: Penalty,
    pub difference: Difference,
}

impl Rank {
    pub const WORST: Self = Self { penalty: Penalty::MAX, difference: Difference::UNLIMITED };

    /// Ranks a draft that has these `edits`, and the budget that `walk` needs.
    pub fn new(goal: &Goal, penalty: Penalty, edits: Difference, walk: Option<Walk>) -> Self {
        match walk {
            Some(walk) => Self {
                penalty,
                difference: edits + goal.difference_of(Change::Budget(walk.budget)),
            },
            None => Self { penalty: penalty + FOR_NO_TOUR, difference: edits },
        }
    }
}

/// The things that a draft has changed, with one bit for each marker's cell and each jewel's value.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Subjects(u32);

impl Subjects {
    pub fn with(self, change: Change) -> Self {
        match change {
            Change::Move(marker, _) => Self(self.0 | 1 << marker.index()),
            Change::Value(jewel, _) => Self(self.0 | 1 << (Marker::COUNT + jewel.index())),
            _ => self,
        }
    }
}

#[derive(Clone)]
pub struct Draft {
    /// The changed puzzle, with the budget that the target needs.
    pub puzzle: Puzzle,
    pub target: Target,
    pub rank: Rank,
    /// The difference from the original, apart from the budget.
    pub edits: Difference,
    pub subjects: Subjects,
}

impl Draft {
    /// Rates a puzzle that a search may begin from.
    pub fn first(goal: &Goal, puzzle: &Puzzle, distances: &GridDistances, target: Target) -> Self {
        let jewels = puzzle.grid().jewels();
        let swapping = Difference::of_swapping(goal.swapped(target.taken, jewels));
        let changes = Change::between(goal.original, puzzle).into_iter();
        let edits = changes.fold(swapping, |sum, change| sum + goal.difference_of(change));
        let mut draft = Self {
            puzzle: puzzle.clone(),
            target,
            rank: Rank::WORST,
            edits,
            subjects: Subjects::default(),
        };
        let measured = Parent::new(goal, &draft, distances);
        let mut penalty = FOR_PLACE * measured.place_flaws + measured.of_values;
        let walk = measured.walk;
        if let Some(walk) = walk {
            let rivals = measured.rivals.iter().copied();
            penalty += measured.rater.of_reach(&distances.legs, walk);
            penalty += measured.rater.of_rivals(rivals, &distances.tours, &measured.scores, walk);
            draft.puzzle.budget = walk.budget;
        }
        Self { rank: Rank::new(goal, penalty, edits, walk), ..draft }
    }
}

/// A draft with all that its neighbours share, so that each is rated by only what it changes.
pub struct Parent<'a> {
    pub draft: &'a Draft,
    pub distances: &'a GridDistances,
    pub rater: Rater<'a>,
    pub markers: Vec<(Marker, Pos)>,
    pub scores: Scores,
    pub rivals: Vec<JewelSet>,
    pub walk: Option<Walk>,
    pub place_flaws: usize,
    pub of_values: Penalty,
}

impl<'a> Parent<'a> {
    pub fn new(goal: &'a Goal<'a>, draft: &'a Draft, distances: &'a GridDistances) -> Self {
        let grid = draft.puzzle.grid();
        let rater = Rater { goal, target: draft.target, jewels: grid.jewels() };
        let markers: Vec<_> = grid.markers().collect();
        let scores = Scores::of(&draft.puzzle);
        Self {
            rivals: rater.rivals(&scores).collect(),
            walk: rater.walk(&distances.tours, &distances.legs),
            place_flaws: rater.place_flaws(&distances.place_rules, &markers, &distances.legs),
            of_values: rater.of_values(&draft.puzzle, &scores),
            draft,
            distances,
            rater,
            markers,
            scores,
        }
    }

    /// Returns the draft's edits once `change` has taken the place of `present`.
    pub fn edits_with(&self, change: Change, present: Change) -> Difference {
        let goal = self.rater.goal;
        self.draft.edits + goal.difference_of(change) - goal.difference_of(present)
    }
}
