//! A beam search over changes. Each round tries every single change on the best few drafts so far.

use std::collections::HashSet;

use itertools::{Itertools as _, iproduct};

use super::Change;
use super::difference::Difference;
use super::draft::{Draft, Parent};
use super::goal::Goal;
use super::moves::Moves;
use super::penalty::{Rater, Target};
use super::round::{Round, Work};
use super::values::try_values;
use super::walls::{try_undoing_walls, try_walls};
use crate::cancel::{Cancel, Cancelled};
use crate::maze::{Check, JewelSet, Marker, Pos, Puzzle};
use crate::solve::{GridDistances, Tours, analyse};

/// After the first round, about this many cells are tried for each marker.
const SAMPLED_CELLS: usize = 150;
/// When there is a level to reach, the search computes the depth of this many drafts for each draft
/// that it keeps.
const DEPTHS_FOR_EACH_KEPT: usize = 12;

/// How hard a search tries.
#[derive(Clone, Copy)]
pub struct Effort {
    /// The number of drafts that each round keeps.
    pub width: usize,
    /// A group of choices is given up after this many rounds with no better draft.
    pub idle_rounds: usize,
    pub work: Work,
}

/// What a search may change besides the values and the budget.
#[derive(Clone, Copy)]
pub enum Freedom<'a> {
    Nothing,
    Markers { movable: &'a [Marker], cells: &'a [Pos] },
    Walls { removable: &'a [Pos] },
}

pub struct Search<'a> {
    goal: &'a Goal<'a>,
    freedom: Freedom<'a>,
    effort: Effort,
    work_left: Work,
    cancel: &'a Cancel,
    seen: HashSet<(Puzzle, Target)>,
    /// A table that is filled again for each layout that is tried.
    tours: Tours,
}

/// Which changes a round tries.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Scope {
    Everything,
    SampledCells,
    WhatIsChanged,
}

impl<'a> Search<'a> {
    pub fn new(
        goal: &'a Goal<'a>,
        freedom: Freedom<'a>,
        effort: Effort,
        cancel: &'a Cancel,
    ) -> Self {
        let tours = Tours::of(&goal.original.grid().without_markers());
        Self { goal, freedom, effort, work_left: effort.work, cancel, seen: HashSet::new(), tours }
    }

    /// Returns the best suggestion found. The choices are searched in groups, nearest to today's
    /// answer first, for as long as a group could still give fewer changes.
    pub fn run(mut self, beginnings: &[Puzzle]) -> Result<Option<Draft>, Cancelled> {
        let goal = self.goal;
        let distances: Vec<_> = beginnings
            .iter()
            .map(|puzzle| GridDistances::new(puzzle.grid(), self.cancel))
            .try_collect()?;
        let mut starts = Vec::new();
        for (puzzle, distances) in beginnings.iter().zip(&distances) {
            let jewels = puzzle.grid().jewels();
            starts.extend(
                goal.choices(jewels)
                    .map(|taken| (goal.swapped(taken, jewels), puzzle, distances, taken)),
            );
        }
        starts.sort_by_key(|&(swapped, ..)| swapped);
        let spare_steps: &[bool] =
            if goal.intent().accepts(Check::SpareSteps) { &[true, false] } else { &[false] };
        let mut best: Option<Draft> = None;
        for group in starts.chunk_by(|first, next| first.0 == next.0) {
            let limit = best.as_ref().map_or(Difference::UNLIMITED, |best| best.rank.difference);
            if Difference::of_swapping(group[0].0) + Difference::LEAST_CHANGE >= limit
                || self.work_left == 0
            {
                break;
            }
            let drafts = iproduct!(group, spare_steps).map(
                |(&(_, puzzle, distances, taken), &has_spare_steps)| {
                    Draft::first(goal, puzzle, distances, Target { taken, has_spare_steps })
                },
            );
            let drafts = drafts.filter(|draft| {
                !goal.is_declined(&draft.puzzle, draft.target.taken) || draft.rank.penalty > 0
            });
            let drafts = drafts.sorted_by_key(|draft| draft.rank).collect_vec();
            self.spend(drafts.len() * (10 + (1 << group[0].1.grid().jewels().len()) / 25));
            let is_last = starts.last().is_some_and(|last| last.0 == group[0].0);
            best = self.search_from(drafts, limit, is_last)?.or(best);
        }
        best.map(|found| self.made_smaller(found)).transpose()
    }

    fn spend(&mut self, work: Work) {
        self.work_left = self.work_left.saturating_sub(work);
    }

    /// Runs rounds until a draft has no penalty and less difference than `limit`. Half of the work is
    /// left for later groups, unless this one `is_last`.
    fn search_from(
        &mut self,
        mut drafts: Vec<Draft>,
        limit: Difference,
        is_last: bool,
    ) -> Result<Option<Draft>, Cancelled> {
        drafts.retain(|draft| draft.rank.difference < limit);
        drafts.truncate(self.capacity());
        let mut least_penalty = usize::MAX;
        let mut idle_rounds = 0;
        let work_for_later = if is_last { 0 } else { self.work_left / 2 };
        let mut scope = Scope::Everything;
        loop {
            let beam = self.best_of(drafts)?;
            let Some(best) = beam.first() else { return Ok(None) };
            if best.rank.penalty == 0 {
                return Ok(beam.into_iter().next());
            }
            idle_rounds = if best.rank.penalty < least_penalty { 0 } else { idle_rounds + 1 };
            least_penalty = least_penalty.min(best.rank.penalty);
            if idle_rounds > self.effort.idle_rounds || self.work_left <= work_for_later {
                return Ok(None);
            }
            drafts = self.next_drafts(&beam, scope, limit)?;
            scope = Scope::SampledCells;
        }
    }

    /// Undoes or shrinks one change at a time, for as long as the draft stays a suggestion.
    fn made_smaller(&mut self, mut found: Draft) -> Result<Draft, Cancelled> {
        self.seen.clear();
        loop {
            let drafts = self.next_drafts(
                std::slice::from_ref(&found),
                Scope::WhatIsChanged,
                found.rank.difference,
            )?;
            let drafts = drafts.into_iter().filter(|draft| draft.rank.penalty == 0).collect();
            match self.best_of(drafts)?.into_iter().next() {
                Some(smaller) if smaller.rank.penalty == 0 => found = smaller,
                _ => return Ok(found),
            }
        }
    }

    fn capacity(&self) -> usize {
        self.effort.width * if self.goal.level.is_some() { DEPTHS_FOR_EACH_KEPT } else { 1 }
    }

    /// Adds the slow parts of each penalty, and returns the best drafts, best first. A draft keeps a
    /// penalty of 0 only if the solver confirms that it is a suggestion.
    fn best_of(&mut self, drafts: Vec<Draft>) -> Result<Vec<Draft>, Cancelled> {
        let mut rated = Vec::new();
        for mut draft in drafts {
            self.seen.insert((draft.puzzle.clone(), draft.target));
            if self.goal.level.is_some() {
                let jewels = draft.puzzle.grid().jewels();
                let rater = Rater { goal: self.goal, target: draft.target, jewels };
                self.spend(100 + draft.puzzle.size().cells() / 3 + (1 << jewels.len()) / 2);
                draft.rank.penalty += rater.of_level(&draft.puzzle, self.cancel)?;
            }
            if draft.rank.penalty == 0 {
                if self.is_suggestion(&draft) {
                    return Ok(vec![draft]);
                }
                draft.rank.penalty = 1;
            }
            rated.push(draft);
        }
        rated.sort_by_key(|draft| draft.rank);
        rated.truncate(self.effort.width);
        Ok(rated)
    }

    fn is_suggestion(&self, draft: &Draft) -> bool {
        let analysis = analyse(&draft.puzzle);
        let has_target = analysis.best_choice.is_some_and(|best| best.jewels == draft.target.taken);
        has_target && analysis.failed.to_fix.is_empty() && draft.puzzle != *self.goal.original
    }

    /// Returns the best drafts that are one change from those of `beam`.
    fn next_drafts(
        &mut self,
        beam: &[Draft],
        scope: Scope,
        limit: Difference,
    ) -> Result<Vec<Draft>, Cancelled> {
        let capacity = self.capacity();
        let mut round = Round {
            kept: Vec::new(),
            capacity,
            most_alike: if matches!(self.freedom, Freedom::Walls { .. }) {
                capacity
            } else {
                capacity.div_ceil(4)
            },
            ends_without_penalty: self.goal.level.is_none(),
            limit,
            seen: &self.seen,
            tours: &mut self.tours,
            work: 0,
        };
        for draft in beam {
            self.cancel.check()?;
            let is_hopeless =
                scope != Scope::WhatIsChanged && draft.edits + Difference::LEAST_CHANGE >= limit;
            if is_hopeless {
                continue;
            }
            let grid = draft.puzzle.grid();
            round.work +=
                grid.size().cells() * grid.markers().count() / 20 + (1 << grid.jewels().len()) / 3;
            let distances = GridDistances::new(grid, self.cancel)?;
            try_changes(
                &Parent::new(self.goal, draft, &distances),
                self.freedom,
                scope,
                self.work_left,
                &mut round,
            );
            if round.work > self.work_left {
                break;
            }
        }
        let Round { kept, work, .. } = round;
        self.spend(work);
        Ok(kept)
    }
}

fn try_changes(
    parent: &Parent,
    freedom: Freedom,
    scope: Scope,
    most_work: Work,
    round: &mut Round,
) {
    let subjects = parent.draft.subjects;
    let is_in_scope = |change| scope != Scope::WhatIsChanged || subjects.with(change) == subjects;
    let puzzle = &parent.draft.puzzle;
    // No value can fix a flaw in the markers' positions, so those are fixed first.
    if parent.place_flaws == 0 {
        let revalues = |&jewel: &_| {
            puzzle.value(jewel).is_some_and(|value| is_in_scope(Change::Value(jewel, value)))
        };
        let jewels: JewelSet = parent.rater.jewels.iter().filter(revalues).collect();
        try_values(parent, jewels, round);
    }
    match freedom {
        Freedom::Nothing => {}
        Freedom::Markers { movable, cells } => {
            let mut markers = movable.to_vec();
            markers.retain(|&marker| is_in_scope(Change::Move(marker, Pos::default())));
            let stride = if scope == Scope::Everything {
                1
            } else {
                cells.len().div_ceil(SAMPLED_CELLS).max(1)
            };
            Moves { markers: &markers, cells, stride }.try_all(parent, round);
        }
        Freedom::Walls { .. } if scope == Scope::WhatIsChanged => try_undoing_walls(parent, round),
        Freedom::Walls { removable } => try_walls(parent, removable, most_work, round),
    }
}
