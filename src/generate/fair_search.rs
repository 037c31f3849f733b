//! Searching for a fair puzzle of a given depth on given walls, by small random changes.

use std::ops::RangeInclusive;
use std::sync::Arc;

use super::ValueRange;
use crate::cancel::{Cancel, Cancelled};
use crate::maze::{Budget, Cell, Grid, Marker, Pos, Puzzle, Steps};
use crate::random::Random;
use crate::solve::{Depth, Flaw, Legs, Scores, TwoWayTours};

/// What may change, and within what bounds.
pub struct FairSearch {
    pub depth: usize,
    pub values: Option<ValueRange>,
    pub budgets: Option<RangeInclusive<Steps>>,
    /// The markers that may move, and the cells that they may move to.
    pub movable: Vec<Marker>,
    pub cells: Vec<Pos>,
    /// No cell should be farther than this from a marker, so that no part of the maze is bare.
    pub spread: Option<i32>,
}

/// A maze with an answer, and how far it is from the aim.
#[derive(Clone)]
pub struct RatedMaze {
    pub puzzle: Puzzle,
    pub depth: Depth,
    pub flaws: Vec<Flaw>,
    /// 0 if it is fair and has the depth.
    pub miss: usize,
    places: Arc<Places>,
}

/// What depends only on where the markers are.
struct Places {
    legs: Legs,
    tours: TwoWayTours,
    miss: usize,
}

impl FairSearch {
    /// Moves markers until their places have no flaw, which needs no solving. Returns whether they have none.
    pub fn settle_places(
        &self,
        grid: &mut Grid,
        moves: usize,
        random: &mut Random,
        cancel: &Cancel,
    ) -> Result<bool, Cancelled> {
        let miss_of = |grid: &Grid| {
            Legs::measure_unless_cancelled(grid, cancel)
                .map(|legs| self.miss_of_places(grid, &legs))
        };
        let mut miss = miss_of(grid)?;
        for _ in 0..moves {
            if miss == 0 || self.movable.is_empty() {
                break;
            }
            let moved = self.with_a_marker_moved(grid, random);
            let moved_miss = miss_of(&moved)?;
            if moved_miss <= miss {
                (*grid, miss) = (moved, moved_miss);
            }
        }
        Ok(miss == 0)
    }

    /// `None` if the maze has no answer, or its markers are worse placed than those of `near`.
    pub fn rate(
        &self,
        mut puzzle: Puzzle,
        near: Option<&RatedMaze>,
        cancel: &Cancel,
    ) -> Result<Option<RatedMaze>, Cancelled> {
        let places = match near {
            Some(near) if near.puzzle.grid() == puzzle.grid() => Arc::clone(&near.places),
            _ => {
                let legs = Legs::measure_unless_cancelled(puzzle.grid(), cancel)?;
                let miss = self.miss_of_places(puzzle.grid(), &legs);
                if near.is_some_and(|near| miss > near.places.miss) {
                    return Ok(None);
                }
                Arc::new(Places {
                    tours: TwoWayTours::new(&legs, puzzle.grid().jewels()),
                    legs,
                    miss,
                })
            }
        };
        let tours = &places.tours.out;
        let Some(best) = tours.best_of(tours.within(puzzle.budget.get()), &Scores::of(&puzzle))
        else {
            return Ok(None);
        };
        if let (Some(budgets), Some(steps)) = (&self.budgets, tours.steps(best))
            && steps + 1 < puzzle.budget.get()
        {
            puzzle.budget = Budget::clamped(steps.max(*budgets.start()));
        }
        let Some(depth) = places.tours.depth(&puzzle, cancel)? else { return Ok(None) };
        let mut flaws = Flaw::of_answer(&puzzle, &places.legs, tours, best, &depth);
        let miss = 10 * places.miss
            + flaws.iter().map(weight).sum::<usize>()
            + 2 * depth.number().abs_diff(self.depth);
        if places.miss > 0 {
            flaws.splice(..0, Flaw::of_places(puzzle.grid(), &places.legs));
        }
        Ok(Some(RatedMaze { puzzle, depth, flaws, miss, places }))
    }

    /// Returns the best that it has met, as soon as that meets the aim or after so many changes.
    pub fn run(
        &self,
        first: RatedMaze,
        changes: usize,
        random: &mut Random,
        cancel: &Cancel,
    ) -> Result<RatedMaze, Cancelled> {
        /// A change that is worse by one is kept this seldom, to get out of dead ends. Whole numbers
        /// rather than an exponential, so that a seed gives the same puzzle on every machine.
        const ODDS_AGAINST_WORSE: usize = 12;
        let (mut best, mut current) = (first.clone(), first);
        for _ in 0..changes {
            if best.miss == 0 {
                break;
            }
            let Some(next) = self.vary(&current, random, cancel)? else { continue };
            if (current.miss..next.miss).all(|_| random.below(ODDS_AGAINST_WORSE) == 0) {
                current = next;
            }
            if current.miss < best.miss {
                best = current.clone();
            }
        }
        Ok(best)
    }

    /// One random change.
    pub fn vary(
        &self,
        from: &RatedMaze,
        random: &mut Random,
        cancel: &Cancel,
    ) -> Result<Option<RatedMaze>, Cancelled> {
        cancel.check()?;
        let mut puzzle = from.puzzle.clone();
        match (random.below(10), self.values, &self.budgets) {
            (0..2, _, Some(budgets)) => {
                let (now, reach) =
                    (puzzle.budget.get() as i32, (puzzle.budget.get() as i32 / 6).max(4));
                let steps = (now + random.within(-reach..=reach)).max(0) as Steps;
                puzzle.budget = Budget::clamped(steps.clamp(*budgets.start(), *budgets.end()));
            }
            (2..6, Some(values), _) => {
                let jewel = random.pick(&puzzle.grid().jewels().iter().collect::<Vec<_>>());
                puzzle.set_value(jewel, values.roll_round(random));
            }
            (6.., ..) if !self.movable.is_empty() => {
                puzzle = puzzle.with_grid(self.with_a_marker_moved(puzzle.grid(), random))
            }
            _ => return Ok(None),
        }
        self.rate(puzzle, Some(from), cancel)
    }

    /// Half the time to a cell nearby, which keeps more of what is good about the puzzle.
    fn with_a_marker_moved(&self, grid: &Grid, random: &mut Random) -> Grid {
        let (mut grid, marker) = (grid.clone(), random.pick(&self.movable));
        let mut target = random.pick(&self.cells);
        if let Some(mut pos) = grid.position(marker).filter(|_| random.percent(50)) {
            for _ in 0..3 {
                let next = random.pick(&pos.neighbours());
                if !grid.is_wall(next) {
                    pos = next;
                }
            }
            target = pos;
        }
        if grid.cell(target) == Cell::Floor {
            grid.set(target, Cell::Marker(marker));
        }
        grid
    }

    fn miss_of_places(&self, grid: &Grid, legs: &Legs) -> usize {
        let markers: Vec<Pos> = grid.markers().map(|(_, pos)| pos).collect();
        let is_bare = |cell: &&Pos| {
            self.spread.is_some_and(|most| markers.iter().all(|it| it.distance(**cell) > most))
        };
        Flaw::of_places(grid, legs).len() + self.cells.iter().filter(is_bare).count().div_ceil(4)
    }
}

fn weight(flaw: &Flaw) -> usize {
    match *flaw {
        Flaw::TakesTooFew { missing, .. } | Flaw::LeavesTooFew { missing, .. } => 2 * missing,
        Flaw::OutOfReach(_) => 2,
        _ => 1,
    }
}
