//! The analysis of one maze: its best route, each jewel's status, and the score at every budget.

use std::ops::RangeInclusive;
use std::sync::Arc;

use super::grid_distances::GridDistances;
use super::outcome::Outcome;
use super::route::Route;
use super::tours::{Scores, Tours};
use crate::cancel::Cancel;
use crate::maze::{Jewel, JewelSet, Marker, Pos, Puzzle, Score, Steps};
use crate::solve::design::{BestChoice, FailedChecks, Level, TwoWayTours};

#[derive(Debug)]
pub struct Analysis {
    pub puzzle: Arc<Puzzle>,
    pub distances: Arc<GridDistances>,
    pub outcome: Outcome,
    /// The best score as a function of the budget, with one entry for each rise in the score.
    pub rises: Vec<ScoreRise>,
    /// The best set of jewels to collect, or `None` if the puzzle has no answer.
    pub best_choice: Option<BestChoice>,
    pub failed: FailedChecks,
    pub(super) scores: Scores,
}

/// A best score, and the least budget that attains it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ScoreRise {
    pub budget: Steps,
    pub score: Score,
}

impl ScoreRise {
    pub fn all(tours: &Tours, scores: &Scores) -> Vec<Self> {
        let rise = |set| Some(Self { budget: tours.steps(set)?, score: scores.get(set) });
        let mut rises: Vec<Self> = tours.sets().filter_map(rise).collect();
        rises.sort_unstable_by_key(|rise| (rise.budget, std::cmp::Reverse(rise.score)));
        rises.dedup_by(|later, kept| later.score <= kept.score);
        rises
    }
}

/// Whether the best route takes a jewel, and if not, why.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum JewelStatus {
    Taken {
        step: Steps,
    },
    WalledOff,
    /// No route within the budget takes the jewel. The budget would need `steps` more steps.
    Needs {
        steps: Steps,
    },
    /// The best route that takes the jewel scores `points` less than the best route overall.
    Costs {
        points: Score,
    },
    /// The maze is a draft, or its exit is walled off.
    NoRoute,
}

/// Whether some route within the budget visits an open cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reach {
    Within {
        spare: Steps,
    },
    Beyond,
    /// The cell cannot be reached from the start with any budget.
    Sealed,
}

impl Analysis {
    pub fn new(puzzle: Arc<Puzzle>, distances: Arc<GridDistances>) -> Self {
        let scores = Scores::of(&puzzle);
        let outcome = distances.outcome(&puzzle);
        let rises = ScoreRise::all(&distances.tours, &scores);
        let best_choice = BestChoice::of(&puzzle, &distances.tours);
        let failed = FailedChecks::new(
            &puzzle,
            &distances.legs,
            best_choice.as_ref(),
            &distances.place_flaws,
        );
        Self { puzzle, distances, outcome, rises, best_choice, failed, scores }
    }

    pub fn budget(&self) -> Steps {
        self.puzzle.budget.get()
    }

    pub fn ways(&self) -> TwoWayTours {
        TwoWayTours::with_way_out(&self.distances.legs, self.distances.tours.clone())
    }

    /// Returns the puzzle's depth: the fewest times that a greedy player must be overruled to get
    /// the best score. Returns `None` if the maze has no answer.
    pub fn depth(&self) -> Option<usize> {
        Cancel::never(|cancel| self.ways().depth(&self.puzzle, cancel))
    }

    /// Returns the puzzle's level, or `None` if it has no answer or too few jewels.
    pub fn level(&self) -> Option<Level> {
        Level::reached(self.puzzle.grid().jewels().len(), self.depth()?)
    }

    /// Returns the range of budgets over which the score rises, with a small margin at each end.
    /// The range does not depend on the maze's own budget.
    pub fn budgets_of_interest(&self) -> Option<RangeInclusive<f32>> {
        let first = self.rises.first()?.budget as f32;
        let last = self.rises.last()?.budget as f32;
        let margin = ((last - first) * 0.08).max(2.0);
        Some(first - margin..=last + margin)
    }

    /// The next budget with which the score would be higher, or the exit would first be reached.
    pub fn next_rise(&self) -> Option<&ScoreRise> {
        self.rises.iter().find(|rise| rise.budget > self.budget())
    }

    pub fn jewel_status(&self, jewel: Jewel) -> JewelStatus {
        let best = self.outcome.route();
        if let Some(pickup) =
            best.and_then(|route| route.pickups().iter().find(|pickup| pickup.jewel == jewel))
        {
            return JewelStatus::Taken { step: pickup.step };
        }
        if let Some((best, taking)) = best.zip(self.best_set_with(jewel)) {
            return JewelStatus::Costs { points: best.score() - self.scores.get(taking) };
        }
        let cut_off = self.distances.legs.between(Marker::Start, Marker::Jewel(jewel)).is_none();
        match self.distances.tours.steps(JewelSet::EMPTY.with(jewel)) {
            Some(steps) => JewelStatus::Needs { steps: steps - self.budget() },
            None if cut_off && self.puzzle.missing().is_none() => JewelStatus::WalledOff,
            None => JewelStatus::NoRoute,
        }
    }

    /// The best route that takes a jewel; if none fits the budget, the shortest that would.
    pub fn route_taking(&self, jewel: Jewel) -> Option<Route> {
        if let JewelStatus::Taken { .. } = self.jewel_status(jewel) {
            return self.outcome.route().cloned();
        }
        self.distances
            .tour(&self.puzzle, self.best_set_with(jewel).unwrap_or(JewelSet::EMPTY.with(jewel)))
    }

    /// Tells whether a route within the budget can visit `pos`. Returns `None` if `pos` is a wall
    /// or the maze has no start.
    pub fn reach(&self, pos: Pos) -> Option<Reach> {
        let from_start =
            self.distances.field(Marker::Start).filter(|_| !self.puzzle.grid().is_wall(pos))?;
        let Some(there) = from_start.distance(pos) else { return Some(Reach::Sealed) };
        let onward = self.distances.distance(Marker::Exit, pos);
        let spare = onward.and_then(|onward| self.budget().checked_sub(there + onward));
        Some(spare.map_or(Reach::Beyond, |spare| Reach::Within { spare }))
    }

    fn best_set_with(&self, jewel: Jewel) -> Option<JewelSet> {
        let tours = &self.distances.tours;
        tours.best_of(tours.within(self.budget()).filter(|set| set.contains(jewel)), &self.scores)
    }
}

/// Analyses a maze on the calling thread.
pub fn analyse(puzzle: &Puzzle) -> Analysis {
    Analysis::new(Arc::new(puzzle.clone()), Arc::new(GridDistances::of(puzzle.grid())))
}
