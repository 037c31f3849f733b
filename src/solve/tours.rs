//! The shortest walk from the start to the exit through each set of jewels (Held and Karp).

use super::distances::FAR;
use super::legs::Legs;
use crate::maze::{Grid, Jewel, JewelSet, Marker, Puzzle, Score, Steps};

/// The number of steps to each marker. The counts are floats, because every x86-64 processor can
/// take the minimum of four floats at once, but not of four integers. The longest tour is under 2²⁴
/// steps, so the floats are exact.
type StepsToMarkers = [f32; Marker::COUNT];

/// A table of the total value of every set of a maze's jewels.
#[derive(Clone, Debug)]
pub struct Scores(Vec<Score>);

impl Scores {
    pub fn of(puzzle: &Puzzle) -> Self {
        let with_worth = Jewel::all().filter(|&jewel| puzzle.worth(jewel) > 0);
        let needed = with_worth.map(|jewel| jewel.index() + 1).max().unwrap_or(0);
        let mut scores = Vec::with_capacity(1 << needed);
        scores.push(0);
        for jewel in Jewel::all().take(needed) {
            let sets_without = scores.len();
            let worth = puzzle.worth(jewel);
            scores.extend_from_within(..);
            scores[sets_without..].iter_mut().for_each(|score| *score += worth);
        }
        Self(scores)
    }

    pub fn get(&self, jewels: JewelSet) -> Score {
        // The table stops at the last jewel that is worth anything, so later ones are masked off.
        self.0[jewels.index() & (self.0.len() - 1)]
    }
}

/// For each set of jewels, the fewest steps to collect them all and then stand on each marker.
#[derive(Clone, Debug)]
pub struct Tours {
    pub(super) jewels: JewelSet,
    rows: Vec<StepsToMarkers>,
}

impl Tours {
    pub fn of(grid: &Grid) -> Self {
        Self::new(&Legs::measure(grid), grid.jewels())
    }

    pub fn new(legs: &Legs, jewels: JewelSet) -> Self {
        Self::up_to(legs, jewels, FAR)
    }

    pub(super) fn best_score(
        legs: &Legs,
        jewels: JewelSet,
        scores: &Scores,
        budget: Steps,
    ) -> Option<Score> {
        Self::up_to(legs, jewels, budget).within(budget).map(|set| scores.get(set)).max()
    }

    /// Builds a table that is exact only for the sets that can be toured within `limit` steps. For
    /// any other set, the table shows only that the tour is longer than `limit`.
    pub fn up_to(legs: &Legs, jewels: JewelSet, limit: Steps) -> Self {
        let mut tours = Self { jewels, rows: Vec::new() };
        tours.refill(legs, jewels, limit);
        tours
    }

    /// Works like [`Self::up_to`] in a table that is already allocated. Afterwards, only subsets of
    /// `jewels` may be looked up.
    pub fn refill(&mut self, legs: &Legs, jewels: JewelSet, limit: Steps) {
        let legs: [StepsToMarkers; Marker::COUNT] = legs.0.map(|row| row.map(|steps| steps as f32));
        self.jewels = jewels;
        self.rows.resize(self.rows.len().max(jewels.index() + 1), [FAR as f32; Marker::COUNT]);
        let rows = &mut self.rows[..];
        rows[0] = legs[Marker::Start.index()];
        for set in jewels.subsets().skip(1) {
            let mut row = [FAR as f32; Marker::COUNT];
            for last in set.iter() {
                let before = &rows[set.without(last).index()];
                if before[Marker::Exit.index()] > limit as f32 {
                    // More jewels never make a tour shorter.
                    row = *before;
                    break;
                }
                let arrival = before[last.index()];
                for (best, leg) in row.iter_mut().zip(&legs[last.index()]) {
                    let steps = arrival + leg;
                    *best = if *best < steps { *best } else { steps };
                }
            }
            rows[set.index()] = row;
        }
    }

    /// The length of the shortest walk that collects at least `jewels` and ends on the exit.
    pub fn steps(&self, jewels: JewelSet) -> Option<Steps> {
        Some(self.rows.get(jewels.index())?[Marker::Exit.index()] as Steps)
            .filter(|&steps| steps < FAR)
    }

    /// The length of the shortest walk that collects at least `jewels` and ends on `end`.
    pub(super) fn steps_to(&self, jewels: JewelSet, end: Marker) -> Steps {
        self.rows[jewels.index()][end.index()] as Steps
    }

    pub fn sets(&self) -> impl Iterator<Item = JewelSet> {
        self.jewels.subsets()
    }

    pub fn within(&self, budget: Steps) -> impl Iterator<Item = JewelSet> {
        self.sets().filter(move |&set| self.steps(set).is_some_and(|steps| steps <= budget))
    }

    /// Picks the set with the highest score. Ties go to the fewest steps, then the earliest
    /// letters.
    pub fn best_of(
        &self,
        sets: impl Iterator<Item = JewelSet>,
        scores: &Scores,
    ) -> Option<JewelSet> {
        sets.min_by_key(|&set| (std::cmp::Reverse(scores.get(set)), self.steps(set)))
    }

    /// The markers after the start, in the order of the shortest walk through `jewels`.
    pub fn order(&self, legs: &Legs, mut jewels: JewelSet) -> Vec<Marker> {
        let mut order = vec![Marker::Exit];
        let mut next = Marker::Exit;
        while let Some(last) = jewels.iter().min_by_key(|&last| {
            self.rows[jewels.without(last).index()][last.index()] as Steps
                + legs.get(Marker::Jewel(last), next)
        }) {
            next = Marker::Jewel(last);
            order.push(next);
            jewels = jewels.without(last);
        }
        order.reverse();
        order
    }
}

/// Returns the jewels that each fit the budget alone. The result is `Ok` if a nearest-first tour
/// collects them all within the budget, so that no `Tours` table is needed, and `Err` otherwise.
pub(super) fn all_within_reach(
    legs: &Legs,
    jewels: JewelSet,
    budget: Steps,
) -> Result<JewelSet, JewelSet> {
    let budget = budget.min(FAR - 1);
    let within = jewels.iter().filter(|&jewel| legs.by_way_of(jewel) <= budget).collect();
    if nearest_first_tour(legs, within) <= budget { Ok(within) } else { Err(within) }
}

fn nearest_first_tour(legs: &Legs, mut jewels: JewelSet) -> Steps {
    let mut at = Marker::Start;
    let mut steps = 0;
    while let Some(next) = jewels.iter().min_by_key(|&jewel| legs.get(at, Marker::Jewel(jewel))) {
        steps += legs.get(at, Marker::Jewel(next));
        at = Marker::Jewel(next);
        jewels = jewels.without(next);
    }
    steps + legs.get(at, Marker::Exit)
}
