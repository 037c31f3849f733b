//! One round of the search, which keeps the best few of the drafts that it is offered.

use std::collections::HashSet;

use super::Change;
use super::difference::Difference;
use super::draft::{Draft, Parent, Rank, Subjects};
use super::penalty::{FOR_PLACE, Target, Walk};
use crate::maze::{JewelSet, Puzzle, Steps};
use crate::solve::{Legs, Tours};

/// An estimate of the work done, in units of about a tenth of a microsecond. The search is bounded
/// by work rather than by time, so that it gives the same result on every computer.
pub type Work = usize;

pub struct Round<'a> {
    /// The best drafts so far, best first.
    pub kept: Vec<Draft>,
    pub capacity: usize,
    /// The most drafts that may change just the same things, so that one idea cannot fill the round.
    pub most_alike: usize,
    /// Whether a draft with no penalty is a suggestion. If it is, only a better one is of any use.
    pub ends_without_penalty: bool,
    /// A draft is useless unless it can end with less difference than this.
    pub limit: Difference,
    pub seen: &'a HashSet<(Puzzle, Target)>,
    pub tours: &'a mut Tours,
    pub work: Work,
}

/// A change to the markers' cells or to the walls, with the legs that it gives.
pub struct NewLayout<'a> {
    pub change: Change,
    pub edits: Difference,
    pub legs: &'a Legs,
    pub place_flaws: usize,
    /// Rivals whose tours the change cannot lengthen, in order of steps.
    pub lasting_rivals: &'a [JewelSet],
}

impl Round<'_> {
    /// Returns the rank that a draft of `parent` with `change` must beat to be kept.
    pub fn bar(&self, parent: &Parent, change: Change) -> Rank {
        match self.kept.first() {
            Some(best) if best.rank.penalty == 0 && self.ends_without_penalty => best.rank,
            _ => self
                .displaced(parent.draft.target, parent.draft.subjects.with(change))
                .map_or(Rank::WORST, |index| self.kept[index].rank),
        }
    }

    /// Returns the index of the draft that must go to make room for one with these subjects.
    fn displaced(&self, target: Target, subjects: Subjects) -> Option<usize> {
        let alike = self
            .kept
            .iter()
            .enumerate()
            .filter(|(_, draft)| draft.subjects == subjects && draft.target == target);
        let last_alike = alike.map(|(index, _)| index).nth(self.most_alike - 1);
        last_alike.or((self.kept.len() >= self.capacity).then(|| self.kept.len() - 1))
    }

    /// Whether a draft whose rank is at best `rank` could still be kept.
    pub fn could_keep(&self, rank: Rank, bar: Rank) -> bool {
        let still_to_change =
            if rank.penalty > 0 { Difference::LEAST_CHANGE } else { Difference::default() };
        rank < bar && rank.difference + still_to_change < self.limit
    }

    /// Rates a new layout, cheapest part first, and stops as soon as it cannot beat `bar`. Returns
    /// whether it was kept.
    pub fn try_layout(&mut self, parent: &Parent, layout: &NewLayout, bar: Rank) -> bool {
        let Parent { rater, scores, .. } = parent;
        let &NewLayout { change, edits, legs, place_flaws, lasting_rivals } = layout;
        let mut penalty = FOR_PLACE * place_flaws + parent.of_values;
        if !self.could_keep(Rank { penalty, difference: edits }, bar) {
            return false;
        }
        self.refill_tours(legs, rater.target.taken, Steps::MAX);
        let walk = rater.walk(self.tours, legs);
        if let Some(walk) = walk {
            penalty += rater.of_reach(legs, walk);
            let old_tours = &parent.distances.tours;
            let fits = |set: &JewelSet| old_tours.steps(*set) <= Some(walk.budget.get());
            let lasting = rater.of_rivals(
                lasting_rivals.iter().copied().take_while(fits),
                old_tours,
                scores,
                walk,
            );
            if !self.could_keep(Rank::new(rater.goal, penalty + lasting, edits, Some(walk)), bar) {
                return false;
            }
            self.refill_tours(legs, rater.jewels, walk.budget.get());
            penalty += rater.of_rivals(parent.rivals.iter().copied(), self.tours, scores, walk);
        }
        let rank = Rank::new(rater.goal, penalty, edits, walk);
        self.could_keep(rank, bar) && self.keep(parent, change, edits, rank, walk)
    }

    fn refill_tours(&mut self, legs: &Legs, jewels: JewelSet, limit: Steps) {
        self.work += 1 + (1 << jewels.len()) / 12;
        self.tours.refill(legs, jewels, limit);
    }

    /// Keeps a draft that has beaten the bar, unless it is old. Returns whether it was kept.
    pub fn keep(
        &mut self,
        parent: &Parent,
        change: Change,
        edits: Difference,
        rank: Rank,
        walk: Option<Walk>,
    ) -> bool {
        let goal = parent.rater.goal;
        let target = parent.draft.target;
        let mut puzzle = change.applied_to(&parent.draft.puzzle);
        puzzle.budget = walk.map_or(goal.original.budget, |walk| walk.budget);
        let key = (puzzle, target);
        self.work += 10;
        if self.seen.contains(&key)
            || self
                .kept
                .iter()
                .any(|draft| draft.rank == rank && draft.target == target && draft.puzzle == key.0)
            || goal.is_declined(&key.0, target.taken)
        {
            return false;
        }
        let subjects = parent.draft.subjects.with(change);
        if let Some(index) = self.displaced(target, subjects) {
            self.kept.remove(index);
        }
        let place = self.kept.partition_point(|draft| draft.rank <= rank);
        self.kept.insert(place, Draft { puzzle: key.0, target, rank, edits, subjects });
        true
    }
}
