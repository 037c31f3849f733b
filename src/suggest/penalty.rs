//! How far a puzzle is from having a chosen answer. Each part is 0 where its checks pass, and falls
//! as a change comes nearer to passing them, so that the search has a slope to follow.

use super::goal::Goal;
use crate::cancel::{Cancel, Cancelled};
use crate::maze::{Budget, Check, Jewel, JewelSet, Marker, Pos, Puzzle, Score, Steps};
use crate::solve::{Flaw, Legs, Level, PlaceRules, Scores, Tours, TwoWayTours, is_obvious};

pub type Penalty = usize;

/// The penalty for a flaw in the markers' positions. It is high because a move that fixes the flaw
/// may cause others.
pub const FOR_PLACE: Penalty = 30;
/// The penalty for a flaw whose [`Flaw::weight`] is 1.
const FOR_FLAW: Penalty = 10;
/// The penalty for each set of jewels too few that adds up to the best score.
const FOR_MISSING_SUM: Penalty = 7;
/// The penalty for a choice that no walk can collect.
pub const FOR_NO_TOUR: Penalty = 400;

/// The answer that a search is trying to bring about.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Target {
    pub taken: JewelSet,
    /// Whether the budget may be more than the tour needs, as the designer has accepted.
    pub has_spare_steps: bool,
}

/// The length of the target's tour, and the budget that goes with it.
#[derive(Clone, Copy)]
pub struct Walk {
    pub steps: Steps,
    pub budget: Budget,
}

/// Rates puzzles that have the same jewels and the same target.
#[derive(Clone, Copy)]
pub struct Rater<'a> {
    pub goal: &'a Goal<'a>,
    pub target: Target,
    pub jewels: JewelSet,
}

impl Rater<'_> {
    /// Counts the flaws in the markers' positions. A marker that is walled off counts as one.
    pub fn place_flaws(&self, rules: &PlaceRules, markers: &[(Marker, Pos)], legs: &Legs) -> usize {
        let is_needed = |marker: Marker| match marker {
            Marker::Jewel(jewel) => {
                self.target.taken.contains(jewel) || self.goal.minds(Flaw::OutOfReach(jewel))
            }
            Marker::Start | Marker::Exit => true,
        };
        let walled_off = markers.iter().filter(|&&(marker, _)| {
            legs.between(Marker::Start, marker).is_none() && is_needed(marker)
        });
        walled_off.count()
            + rules.flaws(markers, legs).filter(|&flaw| self.goal.minds(flaw)).count()
    }

    /// Chooses the budget for the target's tour. The designer's own stays wherever it can.
    pub fn walk(&self, tours: &Tours, legs: &Legs) -> Option<Walk> {
        let steps = tours.steps(self.target.taken)?;
        let own = self.goal.original.budget.get();
        let budget = if self.target.has_spare_steps {
            let connected = self
                .jewels
                .iter()
                .filter(|&jewel| legs.between(Marker::Start, Marker::Jewel(jewel)).is_some());
            let needed = connected.filter(|&jewel| self.goal.minds(Flaw::OutOfReach(jewel)));
            needed.map(|jewel| legs.by_way_of(jewel)).fold(own.max(steps), Steps::max)
        } else if own == steps + 1 {
            own
        } else {
            steps
        };
        Some(Walk { steps, budget: Budget::clamped(budget) })
    }

    pub fn of_reach(&self, legs: &Legs, walk: Walk) -> Penalty {
        let flaws = Flaw::of_reach(self.jewels, legs, walk.budget.get());
        flaws.filter(|&flaw| self.goal.minds(flaw)).map(|flaw| FOR_FLAW * flaw.weight()).sum()
    }

    pub fn of_values(&self, puzzle: &Puzzle, scores: &Scores) -> Penalty {
        let taken = self.target.taken;
        let same_sum = self.jewels.subsets().filter(|&set| scores.get(set) == scores.get(taken));
        let flaws = Flaw::of_values(puzzle, taken, is_obvious(puzzle, taken), same_sum.count());
        let penalty = |flaw| match flaw {
            Flaw::TelltaleSum { missing_sets, .. } => FOR_MISSING_SUM * missing_sets,
            other => FOR_FLAW * other.weight(),
        };
        let flaws: Penalty =
            flaws.into_iter().filter(|&flaw| self.goal.minds(flaw)).map(penalty).sum();
        flaws + FOR_FLAW * self.idle_jewels(puzzle)
    }

    /// Counts the jewels that were added for a harder puzzle but make no difference. The best route
    /// leaves such a jewel, and it tempts nobody, since it is worth no more than any jewel taken.
    fn idle_jewels(&self, puzzle: &Puzzle) -> usize {
        if self.goal.level.is_none() {
            return 0;
        }
        let taken = self.target.taken;
        let poorest_taken = taken.iter().map(|jewel| puzzle.worth(jewel)).min().unwrap_or(0);
        let added = self.jewels.minus(self.goal.original.grid().jewels());
        added.minus(taken).iter().filter(|&jewel| puzzle.worth(jewel) <= poorest_taken).count()
    }

    /// Returns the rivals: the other choices that would beat or tie the target if they fitted the
    /// budget.
    pub fn rivals(&self, scores: &Scores) -> impl Iterator<Item = JewelSet> {
        let taken = self.target.taken;
        self.jewels
            .subsets()
            .filter(move |&set| set != taken && scores.get(set) >= scores.get(taken))
    }

    /// Returns a penalty that grows with the number of `choices` that fit the budget and beat the
    /// target, and with the steps or the points that would have to change to stop each one.
    pub fn of_rivals(
        &self,
        choices: impl Iterator<Item = JewelSet>,
        tours: &Tours,
        scores: &Scores,
        walk: Walk,
    ) -> Penalty {
        let taken = self.target.taken;
        let accepts_ties = self.goal.intent().accepts(Check::Tied);
        let mut total = 0;
        for set in choices {
            let Some(steps) = tours.steps(set).filter(|&steps| steps <= walk.budget.get()) else {
                continue;
            };
            let Some(lead) = scores.get(set).checked_sub(scores.get(taken)) else { continue };
            let loses_tie = lead == 0 && accepts_ties && (steps, set) > (walk.steps, taken);
            if set != taken && !loses_tie {
                let spare_steps = Score::from(walk.budget.get() - steps);
                total += 1 + (spare_steps / 2).min(lead / Score::from(self.goal.unit)) as usize;
            }
        }
        if total == 0 { 0 } else { 8 + (16 * total).isqrt() }
    }

    /// Returns the penalty for missing the level, or for a route that is not new. This is much
    /// slower than the other parts.
    pub fn of_level(&self, puzzle: &Puzzle, cancel: &Cancel) -> Result<Penalty, Cancelled> {
        let tours = TwoWayTours::of(puzzle.grid(), cancel)?;
        let depth = tours.depth(puzzle, cancel)?.unwrap_or(0);
        let fitting = (0..=Jewel::COUNT)
            .filter(|&depth| Level::reached(self.jewels.len(), depth) == self.goal.level);
        let depth_error = fitting.map(|wanted| wanted.abs_diff(depth)).min().unwrap_or(0);
        // A new level needs a new route, unless the designer has said what the answer is.
        let taken = self.target.taken;
        let steps = tours.out.steps(taken).unwrap_or(0);
        let is_old = self.goal.intent().marked().is_empty()
            && self.goal.today.is_some_and(|route| route.looks_like_tour(puzzle, taken, steps));
        Ok(FOR_FLAW * (2 * depth_error + usize::from(is_old)))
    }
}
