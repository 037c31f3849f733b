//! Turning walls into a puzzle: where the markers go, what they are worth, and the budget.

use std::fmt;
use std::ops::RangeInclusive;

use super::GenerateError;
use crate::maze::{Budget, Cell, Grid, Jewel, JewelSet, Marker, Maze, Pos, Value};
use crate::random::Random;
use crate::solve::greedy::GreedyRule;
use crate::solve::{Legs, Scores, Tours};

/// What a puzzle must be like, whatever its walls.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Goal {
    /// 1 to 10.
    pub jewels: usize,
    pub values: ValueRange,
    /// Exactly one set of jewels gives the best score.
    pub unique: bool,
    /// Both greedy players score less than the best.
    pub beat_greedy: bool,
    /// Exactly this depth, with one best set of jewels, and past depth 0 not obvious.
    pub depth: Option<usize>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ValueRange {
    pub least: Value,
    pub most: Value,
}

impl ValueRange {
    pub const USUAL: Self = Self { least: Value::clamped(10), most: Value::clamped(400) };

    /// Round numbers where the range has enough of them, since people add these up in their heads.
    fn roll(self, random: &mut Random) -> Value {
        let unit = if self.most.get().saturating_sub(self.least.get()) >= 200 { 10 } else { 1 };
        random_multiple(unit, self.least.get()..=self.most.get(), random)
    }

    /// From half of a value to half as much again.
    pub(super) fn around(value: Value) -> Self {
        let (value, reach) = (value.get(), (value.get() / 2).max(3));
        let [least, most] = [value.saturating_sub(reach).max(1), value + reach].map(Value::clamped);
        Self { least, most }
    }

    /// As round as leaves a good choice, and above 0 if the range allows.
    pub(super) fn roll_round(self, random: &mut Random) -> Value {
        let (least, most) = (self.least.get().max(1).min(self.most.get()), self.most.get());
        let units = std::iter::successors(Some(1_u32), |unit| unit.checked_mul(10))
            .flat_map(|it| [it, it.saturating_mul(5)]);
        let unit = units.take_while(|&unit| unit <= (most - least) / 8).last().unwrap_or(1);
        random_multiple(unit, least..=most, random)
    }
}

fn random_multiple(unit: u32, range: RangeInclusive<u32>, random: &mut Random) -> Value {
    let units = random.within(range.start().div_ceil(unit) as i32..=(range.end() / unit) as i32);
    Value::clamped(units as u32 * unit)
}

impl fmt::Display for ValueRange {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}-{}", self.least, self.most)
    }
}

impl Goal {
    /// So many jewels of the usual values, and no other demand.
    pub fn with_jewels(jewels: usize) -> Self {
        Self { jewels, values: ValueRange::USUAL, unique: false, beat_greedy: false, depth: None }
    }

    pub fn at_depth(self, depth: usize) -> Self {
        Self { depth: Some(depth), ..self }
    }
    pub(super) fn markers(self) -> usize {
        self.jewels + 2
    }

    /// Refuses at once what no search could meet.
    pub(super) fn check(self, open_cells: usize) -> Result<(), GenerateError> {
        if open_cells < self.markers() {
            Err(GenerateError::NoRoom { needed: self.markers(), found: open_cells })
        } else if self.beat_greedy && self.jewels < 3 {
            Err(GenerateError::GreedAlwaysWins)
        } else if self.beat_greedy && self.depth == Some(0) {
            Err(GenerateError::GreedWinsAtDepthZero)
        } else if let Some(depth) = self.depth.filter(|&depth| depth > 0 && depth + 2 > self.jewels)
        {
            // One jewel is left behind, and the richest player picks the last one rightly.
            Err(GenerateError::TooFewJewels { depth })
        } else {
            Ok(())
        }
    }

    /// Scatters the missing markers over `open`, then looks for values and a budget that meet the goal.
    pub(super) fn try_on(self, walls: &Grid, open: &[Pos], random: &mut Random) -> Option<Maze> {
        /// Values and budgets cost no new search, so each placement gets several.
        const ROLLS: usize = 8;

        let mut maze = Maze::new(self.scatter(walls, open, random), Budget::default());
        let (legs, jewels) = (Legs::measure(maze.grid()), maze.grid().jewels());
        let tours = Tours::new(&legs, jewels);
        // Each jewel alone must fit the budget, and all together must not.
        let least = jewels.iter().map(|jewel| tours.steps(JewelSet::EMPTY.with(jewel))).max()??;
        let most = if self.jewels == 1 { least } else { tours.steps(jewels)? - 1 };
        let span = u64::from(most.checked_sub(least)?);
        for _ in 0..ROLLS {
            jewels.iter().for_each(|jewel| maze.set_value(jewel, self.values.roll(random)));
            let scores = Scores::of(&maze);
            let loose = least + (span * random.within(20..=100) as u64 / 100) as u32;
            let best = tours.best_of(tours.within(loose), &scores)?;
            let budget = (tours.steps(best)? + random.below(3) as u32).clamp(least, loose);
            maze.budget = Budget::clamped(budget);

            let score = scores.get(best);
            let is_unique =
                || tours.within(budget).filter(|&set| scores.get(set) == score).count() == 1;
            let wins = |rule: GreedyRule| rule.could_score(&maze, &legs, score);
            let beats_greed = || !wins(GreedyRule::Nearest) && !wins(GreedyRule::Richest);
            if (!self.unique || is_unique()) && (!self.beat_greedy || beats_greed()) {
                return Some(maze);
            }
        }
        None
    }

    fn scatter(self, walls: &Grid, open: &[Pos], random: &mut Random) -> Grid {
        /// Cells looked at for each marker. More would spread them evenly but make all puzzles alike.
        const CANDIDATES: usize = 4;

        let mut grid = walls.clone();
        let mut free: Vec<Pos> =
            open.iter().copied().filter(|&pos| walls.cell(pos) == Cell::Floor).collect();
        let ends =
            [Marker::Start, Marker::Exit].into_iter().filter(|&end| walls.position(end).is_none());
        for marker in ends.chain(Jewel::all().take(self.jewels).map(Marker::Jewel)) {
            let looked_at = 1 + random.below(CANDIDATES);
            let candidates = random.choose(&mut free, looked_at);
            let elbow_room =
                |&index: &usize| grid.markers().map(|(_, it)| it.distance(candidates[index])).min();
            if let Some(index) = (0..candidates.len()).max_by_key(elbow_room) {
                grid.set(free.swap_remove(index), Cell::Marker(marker));
            }
        }
        grid
    }
}
