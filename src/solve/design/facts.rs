//! How good a puzzle is: ties, the runner-up, and what the greedy players score.

use super::greedy::GreedyRule;
use crate::cancel::{Cancel, Cancelled};
use crate::maze::{JewelSet, Marker, Score};
use crate::solve::analysis::Analysis;
use crate::solve::grid_distances::GridDistances;
use crate::solve::legs::Legs;
use crate::solve::route::Route;
use crate::solve::tours::Tours;

#[derive(Clone, Debug)]
pub struct Facts {
    /// Each exact set of jewels with which some route gets the best score, shortest route first.
    pub ties: Vec<JewelSet>,
    /// The second-best score with which some route can end.
    pub runner_up: Option<Score>,
    pub greedy: Vec<GreedyRun>,
}

#[derive(Clone, Debug)]
pub struct GreedyRun {
    pub rule: GreedyRule,
    pub route: Route,
}

impl Facts {
    /// Computes the facts about a maze. Returns `None` if the maze has no answer.
    pub fn of(analysis: &Analysis) -> Option<Self> {
        Cancel::never(|cancel| Self::new(analysis, cancel))
    }

    pub fn new(analysis: &Analysis, cancel: &Cancel) -> Result<Option<Self>, Cancelled> {
        let Analysis { puzzle, distances, scores, .. } = analysis;
        let Some(best) = analysis.outcome.route() else { return Ok(None) };
        let mut sets: Vec<JewelSet> = distances.tours.within(analysis.budget()).collect();
        sets.sort_by_key(|&set| {
            (std::cmp::Reverse(scores.get(set)), set != best.jewels(), distances.tours.steps(set))
        });

        // A tour of a set of jewels may be forced to cross other jewels, in which case no route has
        // exactly that set's score. These legs avoid all jewels, to detect such sets.
        let direct = Legs::avoiding(puzzle.grid(), |marker| marker.jewel().is_some(), cancel)?;
        let collectable = |set: &JewelSet| {
            Tours::new(&direct.passing(*set), *set)
                .steps(*set)
                .is_some_and(|steps| steps <= analysis.budget())
        };
        let (tying, lower) =
            sets.split_at(sets.partition_point(|&set| scores.get(set) == best.score()));
        let run =
            |rule: GreedyRule| Some(GreedyRun { rule, route: rule.route(puzzle, distances)? });
        Ok(Some(Self {
            ties: tying.iter().copied().filter(collectable).collect(),
            runner_up: lower.iter().copied().find(collectable).map(|set| scores.get(set)),
            greedy: GreedyRule::ALL.into_iter().filter_map(run).collect(),
        }))
    }
}

impl Analysis {
    /// The shortest route that collects these jewels and no others.
    pub fn route_collecting(
        &self,
        jewels: JewelSet,
        cancel: &Cancel,
    ) -> Result<Option<Route>, Cancelled> {
        let plain = self.distances.tour(&self.puzzle, jewels);
        if plain.as_ref().is_none_or(|route| route.jewels() == jewels) {
            return Ok(plain);
        }
        let is_unwanted =
            |marker: Marker| marker.jewel().is_some_and(|jewel| !jewels.contains(jewel));
        let distances = GridDistances::new(&self.puzzle.grid().walling(is_unwanted), cancel)?;
        Ok(distances.tour(&self.puzzle, jewels))
    }
}
