//! Computing the best score of one maze for many different tables of legs, in batches.
//!
//! This is the dynamic programming of [`Tours`] with one SIMD lane for each table of legs,
//! so that the processor's vectors are full and a whole batch shares the loop overhead.

use std::cmp::Reverse;
use std::collections::HashMap;

use crate::maze::{Jewel, JewelSet, Marker, Score, Steps};
use crate::solve::analysis::Analysis;
use crate::solve::distances::FAR;
use crate::solve::grid_distances::GridDistances;
use crate::solve::legs::Legs;
use crate::solve::tours::{Tours, all_within_reach};

const LANES: usize = 32;
/// The most tables of legs in the cache, which keeps it to a few megabytes on the largest mazes.
const MOST_CACHED: usize = 4096;

/// One step count for each table in a batch. The counts have 16 bits, so that a SIMD vector holds
/// many. `i16::MAX` stands for that many steps or more.
type Lanes = [i16; LANES];

/// A handle to a score, which is computed when its batch is full or when a score is asked for.
#[derive(Clone, Copy)]
pub struct ScoreHandle(usize);

impl ScoreHandle {
    /// The handle to the score of the unchanged maze.
    pub const PRESENT: Self = Self(0);
}

pub struct BatchScorer<'a> {
    analysis: &'a Analysis,
    /// The best order for collecting all jewels in the unchanged maze. After a small change to the
    /// maze, this order usually still fits the budget.
    whole_tour: Option<Vec<Marker>>,
    scores: Vec<Option<Score>>,
    /// A cache of the tables seen so far. The keys are boxed, so that the map grows without moving
    /// the tables.
    known: HashMap<Box<Legs>, ScoreHandle>,
    /// The handles of the tables in the current batch, in the order of their lanes.
    waiting: Vec<ScoreHandle>,
    legs: [[Lanes; Marker::COUNT]; Marker::COUNT],
    /// For each set and each jewel in it, the fewest steps to collect the set and end on that
    /// jewel.
    arrivals: Vec<Lanes>,
    /// For each set of jewels, the index of its first entry in `arrivals`.
    first_arrival: Vec<u16>,
    richest_first: Vec<JewelSet>,
}

impl<'a> BatchScorer<'a> {
    pub fn new(analysis: &'a Analysis) -> Self {
        let GridDistances { tours, legs, .. } = &*analysis.distances;
        let jewels = analysis.puzzle.grid().jewels();
        Self {
            analysis,
            whole_tour: tours.steps(jewels).map(|_| tours.order(legs, jewels)),
            scores: vec![analysis.outcome.score()],
            known: HashMap::new(),
            waiting: Vec::new(),
            legs: [[[i16::MAX; LANES]; Marker::COUNT]; Marker::COUNT],
            arrivals: Vec::new(),
            first_arrival: vec![0; JewelSet::COUNT],
            richest_first: Vec::new(),
        }
    }

    pub fn enter(&mut self, legs: Legs) -> ScoreHandle {
        let Analysis { puzzle, distances, scores, .. } = self.analysis;
        if legs == distances.legs {
            return ScoreHandle::PRESENT;
        } else if let Some(&handle) = self.known.get(&legs) {
            return handle;
        }
        let handle = ScoreHandle(self.scores.len());
        let jewels = puzzle.grid().jewels();
        let budget = puzzle.budget.get();
        let fits = |stops: &Vec<Marker>| legs.along(stops) <= budget.min(FAR - 1);
        let is_whole_tour_kept = self.whole_tour.as_ref().is_some_and(fits);
        let all =
            if is_whole_tour_kept { Ok(jewels) } else { all_within_reach(&legs, jewels, budget) };
        match all {
            Ok(all) => self.scores.push(Some(scores.get(all))),
            Err(candidates) if budget >= i16::MAX as Steps => {
                self.scores.push(Tours::best_score(&legs, candidates, scores, budget));
            }
            Err(_) => {
                self.scores.push(None);
                self.fill_lane(&legs, handle);
            }
        }
        if self.known.len() == MOST_CACHED {
            self.known.clear();
        }
        self.known.insert(Box::new(legs), handle);
        handle
    }

    pub fn score(&mut self, handle: ScoreHandle) -> Option<Score> {
        if !self.waiting.is_empty() {
            self.score_lanes();
        }
        self.scores[handle.0]
    }

    fn fill_lane(&mut self, legs: &Legs, handle: ScoreHandle) {
        for (lanes, &steps) in self.legs.as_flattened_mut().iter_mut().zip(legs.0.as_flattened()) {
            lanes[self.waiting.len()] = i16::try_from(steps).unwrap_or(i16::MAX);
        }
        self.waiting.push(handle);
        if self.waiting.len() == LANES {
            self.score_lanes();
        }
    }

    fn score_lanes(&mut self) {
        let Analysis { puzzle, scores, .. } = self.analysis;
        let jewels = puzzle.grid().jewels();
        let budget = puzzle.budget.get() as i16;
        self.arrivals.clear();
        if self.richest_first.is_empty() {
            self.arrivals.reserve(Jewel::COUNT * JewelSet::COUNT / 2);
            self.richest_first = jewels.subsets().collect();
            self.richest_first.sort_unstable_by_key(|&set| Reverse(scores.get(set)));
        }
        // For each set of jewels, `fits` has a bit for each lane in which the set fits the budget.
        let mut fits = [0_u32; JewelSet::COUNT];
        for set in jewels.subsets() {
            // More jewels never make a tour shorter.
            if set.iter().all(|jewel| fits[set.without(jewel).index()] != 0) {
                let lanes = self.tours(set).into_iter().enumerate();
                fits[set.index()] =
                    lanes.fold(0, |bits, (lane, steps)| bits | u32::from(steps <= budget) << lane);
            }
        }
        for (lane, handle) in self.waiting.drain(..).enumerate() {
            let best = self.richest_first.iter().find(|set| fits[set.index()] >> lane & 1 == 1);
            self.scores[handle.0] = best.map(|&set| scores.get(set));
        }
    }

    /// Computes the `arrivals` of `set` from those of its subsets. Returns the fewest steps to
    /// collect `set` and reach the exit.
    fn tours(&mut self, set: JewelSet) -> Lanes {
        self.first_arrival[set.index()] = self.arrivals.len() as u16;
        for last in set.iter() {
            self.arrivals.push(self.walks(set.without(last), Marker::Jewel(last)));
        }
        self.walks(set, Marker::Exit)
    }

    /// The fewest steps to collect `set` and then stand on `end`.
    fn walks(&self, set: JewelSet, end: Marker) -> Lanes {
        let legs = &self.legs[end.index()];
        if set.is_empty() {
            return legs[Marker::Start.index()];
        }
        let mut best = [i16::MAX; LANES];
        let arrivals = &self.arrivals[self.first_arrival[set.index()].into()..];
        for (last, arrival) in set.iter().zip(arrivals) {
            for (best, (arrival, leg)) in
                best.iter_mut().zip(arrival.iter().zip(&legs[last.index()]))
            {
                *best = arrival.saturating_add(*leg).min(*best);
            }
        }
        best
    }
}
