//! How much a suggestion changes the designer's puzzle.

use std::ops::{Add, Sub};

use super::Change;
use crate::maze::{Jewel, Marker, Puzzle};

/// Differences are ordered by their fields: fewest changes, then nearest to today's answer, and then
/// smallest.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Difference {
    /// The number of changes, in which each of the `swapped` jewels counts as one.
    pub changes: usize,
    /// The number of unmarked jewels that go from taken to left, or back.
    pub swapped: usize,
    size: u32,
}

impl Difference {
    pub const UNLIMITED: Self = Self::of_swapping(usize::MAX);
    pub const LEAST_CHANGE: Self = Self::of_one(0);

    pub const fn of_swapping(swapped: usize) -> Self {
        Self { changes: swapped, swapped, size: 0 }
    }

    const fn of_one(size: u32) -> Self {
        Self { changes: 1, swapped: 0, size }
    }

    /// Measures one change to `original`, which is no difference if `original` already has it. A new
    /// number is smaller than a move, and moving the start or the exit is largest. `unit` is the step
    /// between round values.
    pub fn of(change: Change, original: &Puzzle, unit: u32) -> Self {
        const MOVE: u32 = 20;
        const END_MOVE: u32 = 500;

        let is_on_grid = |jewel| original.grid().position(Marker::Jewel(jewel)).is_some();
        match change {
            Change::Budget(budget) if budget != original.budget => {
                Self::of_one(budget.get().abs_diff(original.budget.get()).min(MOVE))
            }
            Change::Value(jewel, value)
                if is_on_grid(jewel) && original.value(jewel) != Some(value) =>
            {
                let by = u64::from(value.get()).abs_diff(original.worth(jewel)) as u32;
                Self::of_one(2 * by.div_ceil(unit).min(MOVE / 2))
            }
            Change::Move(marker, to) => match original.grid().position(marker) {
                Some(from) if from != to => {
                    let base = if marker.jewel().is_some() { MOVE } else { END_MOVE };
                    Self::of_one(base + 2 * from.distance(to) as u32)
                }
                _ => Self::default(),
            },
            Change::Wall(pos) if !original.grid().is_wall(pos) => Self::of_one(MOVE),
            Change::Floor(pos) if original.grid().is_wall(pos) => Self::of_one(MOVE + 1),
            Change::AddEnd(..) | Change::AddJewel(..) => Self::of_one(MOVE),
            // A later letter is cheaper to remove, because that avoids a gap in the letters.
            Change::Remove(jewel) => Self::of_one(MOVE * (Jewel::COUNT - jewel.index()) as u32),
            Change::Budget(_) | Change::Value(..) | Change::Wall(_) | Change::Floor(_) => {
                Self::default()
            }
        }
    }
}

impl Add for Difference {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self {
            changes: self.changes + other.changes,
            swapped: self.swapped + other.swapped,
            size: self.size + other.size,
        }
    }
}

impl Sub for Difference {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self {
            changes: self.changes - other.changes,
            swapped: self.swapped - other.swapped,
            size: self.size - other.size,
        }
    }
}
