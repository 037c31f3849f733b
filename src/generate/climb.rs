//! Hill climbing towards a puzzle of a given depth, for `generate --depth`. Released seeds depend
//! on every random number that it draws.

use std::sync::Arc;

use super::ValueRange;
use crate::cancel::{Cancel, Cancelled};
use crate::maze::{Budget, Cell, JewelSet, Marker, Pos, Puzzle};
use crate::random::Random;
use crate::solve::TwoWayTours;

/// What may change, and within what bounds.
pub struct Climb {
    pub depth: usize,
    pub values: ValueRange,
    /// The cells that jewels may move to.
    pub places: Vec<Pos>,
}

#[derive(Clone)]
pub struct Attempt {
    pub puzzle: Puzzle,
    ways: Arc<TwoWayTours>,
    /// 0 if it has the depth, one best set and, past depth 0, is not obvious.
    pub miss: usize,
}

impl Climb {
    pub fn rate(&self, puzzle: Puzzle, cancel: &Cancel) -> Result<Attempt, Cancelled> {
        let ways = TwoWayTours::of(puzzle.grid(), cancel)?;
        self.rate_with(puzzle, ways.into(), cancel)
    }

    /// One random change. The maze must have a jewel.
    pub fn vary(
        &self,
        from: &Attempt,
        random: &mut Random,
        cancel: &Cancel,
    ) -> Result<Attempt, Cancelled> {
        let mut puzzle = from.puzzle.clone();
        let jewel = random.pick(&puzzle.grid().jewels().iter().collect::<Vec<_>>());
        match random.below(5) {
            0 => puzzle.budget = other_budget(from, random),
            1 | 2 => puzzle.set_value(jewel, self.values.roll_round(random)),
            _ => {
                let pos = random.pick(&self.places);
                if puzzle.grid().cell(pos) == Cell::Floor {
                    puzzle.edit_grid(|grid| grid.set(pos, Cell::Marker(Marker::Jewel(jewel))));
                }
            }
        }
        if puzzle.grid() == from.puzzle.grid() {
            return self.rate_with(puzzle, Arc::clone(&from.ways), cancel);
        }
        self.rate(puzzle, cancel)
    }

    fn rate_with(
        &self,
        puzzle: Puzzle,
        ways: Arc<TwoWayTours>,
        cancel: &Cancel,
    ) -> Result<Attempt, Cancelled> {
        const NO_ANSWER: usize = 1000;

        let depth = ways.depth(&puzzle, cancel)?;
        let jewels = puzzle.grid().jewels();
        let fits = |set| ways.out.steps(set).is_some_and(|steps| steps <= puzzle.budget.get());
        let miss = depth.as_ref().map_or(NO_ANSWER, |depth| {
            let has_worthless = jewels.iter().any(|jewel| puzzle.worth(jewel) == 0);
            let is_tied = depth.best_sets > 1 || has_worthless;
            let is_dull = depth.is_obvious && self.depth > 0;
            let is_lopsided = jewels.iter().any(|it| !fits(JewelSet::EMPTY.with(it)))
                || jewels.len() > 1 && fits(jewels);
            4 * depth.number().abs_diff(self.depth)
                + usize::from(is_tied)
                + usize::from(is_dull)
                + 6 * usize::from(is_lopsided)
        });
        Ok(Attempt { puzzle, ways, miss })
    }
}

/// The length of some tour, since only there can anything change. Mostly one near the budget.
fn other_budget(from: &Attempt, random: &mut Random) -> Budget {
    let (tours, now) = (&from.ways.out, from.puzzle.budget.get());
    let mut lengths: Vec<u32> = tours.sets().filter_map(|set| tours.steps(set)).collect();
    lengths.sort_unstable_by_key(|&steps| (steps.abs_diff(now), steps));
    lengths.dedup();
    let reach = if random.percent(70) { lengths.len().min(6) } else { lengths.len() };
    Budget::clamped(lengths.get(random.below(reach)).copied().unwrap_or(now))
}
