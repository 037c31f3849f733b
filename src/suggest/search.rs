//! A beam search over changes. Each round tries every single change on the best few drafts so far.

use std::collections::HashSet;

use super::Change;
use super::goal::Goal;
use super::options::{Difference, Options};
use crate::cancel::{Cancel, Cancelled};
use crate::maze::{Marker, Puzzle};
use crate::solve::{Flaw, GridDistances, Legs, Tours};

/// The most rounds of the search, not counting the first rounds that add or remove markers.
const MOST_ROUNDS: usize = 12;
/// After the first round, about this many cells are tried for each marker.
const SAMPLED_CELLS: usize = 150;
/// When there is a level to reach, the search computes the depth of this many drafts for each draft
/// that it keeps.
const DEPTHS_FOR_EACH_KEPT: usize = 30;

pub struct Search<'a> {
    pub goal: &'a Goal<'a>,
    pub options: &'a Options<'a>,
    /// The number of drafts that each round keeps.
    pub width: usize,
    pub cancel: &'a Cancel,
}

/// A changed puzzle, and how good a suggestion it is.
pub struct Draft {
    pub puzzle: Puzzle,
    /// The penalty for missing the goal, which is 0 if the puzzle meets the goal.
    pub miss: usize,
    difference: Difference,
}

impl Draft {
    fn rank(&self) -> (usize, Difference) {
        (self.miss, self.difference)
    }
}

impl Search<'_> {
    /// Runs the search and returns the best draft found, or `None` if no change can be made.
    pub fn run(&self) -> Result<Option<Draft>, Cancelled> {
        let mut seen = HashSet::from([self.goal.original.clone()]);
        let mut beam = vec![self.goal.original.clone()];
        let mut nearest: Option<Draft> = None;
        // The first round tries every cell, so that a single change is never missed.
        let mut stride = 1;
        let mut rounds = 0;
        while rounds < MOST_ROUNDS && !beam.is_empty() {
            rounds += usize::from(self.goal.has_its_markers(&beam[0]));
            let mut drafts = Vec::new();
            for puzzle in &beam {
                drafts.extend(self.drafts_from(puzzle, stride, None)?);
            }
            let kept = self.best_of(drafts, &mut seen)?;
            beam = kept.iter().map(|draft| draft.puzzle.clone()).collect();
            // The best draft of any round is kept, and the newer draft wins a tie. A draft that
            // still lacks markers must not be reported if a later draft has them all.
            nearest = kept.into_iter().take(1).chain(nearest).min_by_key(Draft::rank);
            if let Some(found) = nearest.take_if(|draft| draft.miss == 0) {
                return self.made_smaller(found, stride).map(Some);
            }
            stride = self.options.free_cells().div_ceil(SAMPLED_CELLS).max(1);
        }
        Ok(nearest)
    }

    /// Undoes or shrinks one change at a time, for as long as the puzzle still meets the goal.
    fn made_smaller(&self, mut found: Draft, stride: usize) -> Result<Draft, Cancelled> {
        loop {
            let mut drafts = self.drafts_from(&found.puzzle, stride, Some(found.difference))?;
            drafts.retain(|draft| draft.miss == 0);
            match self.best_of(drafts, &mut HashSet::new())?.into_iter().next() {
                Some(smaller) if smaller.miss == 0 => found = smaller,
                _ => return Ok(found),
            }
        }
    }

    /// Returns the best drafts that are not in `seen`, best first. If the goal has a level, the
    /// penalty for missing that level is added to each draft.
    fn best_of(
        &self,
        mut drafts: Vec<Draft>,
        seen: &mut HashSet<Puzzle>,
    ) -> Result<Vec<Draft>, Cancelled> {
        let weighed = self.width * if self.goal.level.is_some() { DEPTHS_FOR_EACH_KEPT } else { 1 };
        drafts.sort_by_key(Draft::rank);
        let unseen = drafts.into_iter().filter(|draft| seen.insert(draft.puzzle.clone()));
        let mut best: Vec<Draft> = unseen.take(weighed).collect();
        if self.goal.level.is_some() {
            for draft in &mut best {
                let legs = Legs::measure_unless_cancelled(draft.puzzle.grid(), self.cancel)?;
                draft.miss += self.goal.miss_of_level(&draft.puzzle, &legs, self.cancel)?;
            }
            best.sort_by_key(Draft::rank);
        }
        best.truncate(self.width);
        Ok(best)
    }

    /// The drafts that are one change from `parent`, and differ from the original by less than
    /// `limit` if there is one.
    fn drafts_from(
        &self,
        parent: &Puzzle,
        stride: usize,
        limit: Option<Difference>,
    ) -> Result<Vec<Draft>, Cancelled> {
        let distances = GridDistances::new(parent.grid(), self.cancel)?;
        let mut drafts = Vec::new();
        // Changes that add the same jewel on the same cell are consecutive and differ only in the
        // value, so `placed` caches their tours.
        let mut placed: Option<Placed> = None;
        for change in self.changes_worth_trying(parent, &distances, stride) {
            self.cancel.check()?;
            let puzzle = change.applied_to(parent);
            let difference = self.options.difference(&puzzle);
            if limit.is_some_and(|limit| difference >= limit) {
                continue;
            }
            let miss = if matches!(change, Change::Budget(_) | Change::Value(..)) {
                self.goal.miss(&puzzle, &distances.legs, &distances.tours, 0)
            } else {
                placed.take_if(|placed| placed.puzzle.grid() != puzzle.grid());
                let Placed { legs, tours, flaws, .. } =
                    placed.get_or_insert_with(|| Placed::new(&puzzle, change, &distances));
                self.goal.miss(&puzzle, legs, tours, *flaws)
            };
            drafts.push(Draft { puzzle, miss, difference });
        }
        Ok(drafts)
    }

    /// Returns the changes to try on `parent`. The order of changes does not affect the result, so
    /// the search uses a fixed order: it adds missing markers first, then fixes flaws in the
    /// markers' positions, and skips moves that add such a flaw.
    fn changes_worth_trying(
        &self,
        parent: &Puzzle,
        distances: &GridDistances,
        stride: usize,
    ) -> Vec<Change> {
        if !self.goal.has_its_markers(parent) {
            return self.options.additions_or_removals(parent, stride);
        }
        let flaws_now = Flaw::of_places(parent.grid(), &distances.legs).len();
        let flaws_after = |change: Change| {
            Flaw::of_places(change.applied_to(parent).grid(), &legs_after(change, distances)).len()
        };
        let moves = self.options.moves(parent, stride).into_iter();
        let moves: Vec<(Change, usize)> =
            moves.map(|change| (change, flaws_after(change))).collect();
        let can_fix_one = moves.iter().any(|&(_, flaws)| flaws < flaws_now);
        let is_walled_off = distances.legs.between(Marker::Start, Marker::Exit).is_none();
        let most_flaws = match (is_walled_off, can_fix_one) {
            (true, _) => usize::MAX,
            (false, true) => flaws_now - 1,
            (false, false) => flaws_now,
        };
        let useful = moves.into_iter().filter(|&(_, flaws)| flaws <= most_flaws);
        let mut changes: Vec<Change> = useful.map(|(change, _)| change).collect();
        if flaws_now == 0 {
            changes.extend(self.options.new_numbers(parent, &distances.tours));
        }
        changes
    }
}

/// The legs, tours and flaws that depend on the positions of a draft's markers.
struct Placed {
    puzzle: Puzzle,
    legs: Legs,
    tours: Tours,
    /// The number of flaws in the markers' positions.
    flaws: usize,
}

impl Placed {
    /// Measures `puzzle`, which already has `change` applied. `distances` are from before the
    /// change.
    fn new(puzzle: &Puzzle, change: Change, distances: &GridDistances) -> Self {
        let legs = legs_after(change, distances);
        Self {
            tours: Tours::up_to(&legs, puzzle.grid().jewels(), puzzle.budget.get()),
            flaws: Flaw::of_places(puzzle.grid(), &legs).len(),
            puzzle: puzzle.clone(),
            legs,
        }
    }
}

/// Returns the legs after `change`. A removed jewel's legs stay in the table, but are never read.
fn legs_after(change: Change, distances: &GridDistances) -> Legs {
    match change.placement() {
        Some((marker, pos)) => distances.legs_with(marker, pos),
        None => distances.legs.clone(),
    }
}
