//! The values that a jewel may be given.

use std::fmt;

use itertools::Itertools as _;

use super::{Jewel, Puzzle, Value};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ValueRange {
    pub least: Value,
    pub most: Value,
}

impl ValueRange {
    pub const USUAL: Self = Self { least: Value::clamped(10), most: Value::clamped(400) };
    /// The values 1 to 9, which are easy to add mentally, and of which many sets share a sum.
    pub const DIGITS: Self = Self { least: Value::clamped(1), most: Value::clamped(9) };

    /// Returns the range from a puzzle's least value to its greatest. A narrow range is widened by
    /// half at each end, and single-digit values give [`Self::DIGITS`].
    pub fn of(puzzle: &Puzzle) -> Self {
        let values = puzzle.grid().jewels().iter().filter_map(|jewel| puzzle.value(jewel));
        let Some((least, most)) = values.clone().min().zip(values.max()) else {
            return Self::DIGITS;
        };
        let half = |value: Value| (value.get() / 2).max(3);
        if most <= Self::DIGITS.most {
            Self::DIGITS
        } else if most.get() / 2 >= least.get() {
            Self { least, most }
        } else {
            Self {
                least: Value::clamped(least.get().saturating_sub(half(least)).max(1)),
                most: Value::clamped(most.get() + half(most)),
            }
        }
    }

    /// The step between round values: the largest of 1, 5, 10, 50 and so on that fits into the
    /// range eight times.
    pub fn unit(self) -> u32 {
        let powers = std::iter::successors(Some(1_u32), |power| power.checked_mul(10));
        let units = powers.flat_map(|power| [power, power.saturating_mul(5)]);
        let span = self.most.get() - self.least_above_zero();
        units.take_while(|&unit| unit <= span / 8).last().unwrap_or(1)
    }

    /// The multiples of [`Self::unit`] in the range. There is at least one.
    pub fn round_values(self) -> Vec<Value> {
        let unit = self.unit();
        let multiples = self.least_above_zero().div_ceil(unit)..=self.most.get() / unit;
        multiples.map(|multiple| Value::clamped(multiple * unit)).collect()
    }

    /// Picks a round value for the next jewel of `puzzle`, unlike the others' values if possible.
    pub fn varied_value(self, puzzle: &Puzzle) -> Value {
        /// Places in the range, in eighths. With digits they give 5, 3, 8, 2, 6 and so on, of which
        /// many sets share a sum.
        const EIGHTHS: [usize; 9] = [4, 2, 7, 1, 5, 3, 8, 6, 0];

        let round = self.round_values();
        let values = EIGHTHS.map(|eighths| round[eighths * (round.len() - 1) / 8]);
        let used =
            puzzle.grid().jewels().iter().filter_map(|jewel| puzzle.value(jewel)).collect_vec();
        values.into_iter().find(|value| !used.contains(value)).unwrap_or(values[0])
    }

    /// The least value to give a jewel, which is 0 only if the range allows nothing else.
    fn least_above_zero(self) -> u32 {
        self.least.get().max(1).min(self.most.get())
    }
}

impl Puzzle {
    /// Returns the value that `jewel` gets when the user puts it on the grid: its own, or else a new
    /// one on the scale of the other jewels.
    pub(crate) fn value_to_place(&self, jewel: Jewel) -> Value {
        self.kept_value(jewel).unwrap_or_else(|| ValueRange::of(self).varied_value(self))
    }
}

impl fmt::Display for ValueRange {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}-{}", self.least, self.most)
    }
}
