//! Levels 1 to 9, the one scale on which puzzles are generated, rated and sorted.

use serde::{Deserialize, Serialize};

use crate::maze::{Size, Steps};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(from = "u32")]
pub struct Level(u32);

pub struct LevelSpec {
    /// A puzzle reaches the level if it has at least this many jewels and at least this `depth`.
    pub jewels: usize,
    pub depth: usize,
    /// The size and the largest step budget of a generated puzzle.
    pub size: Size,
    pub most_steps: Steps,
}

impl Level {
    pub const FIRST: Self = Self(1);
    pub const LAST: Self = Self(9);

    /// Returns the highest level that a puzzle with this many jewels and this depth reaches, or
    /// `None` if it has fewer than three jewels.
    pub fn reached(jewels: usize, depth: usize) -> Option<Self> {
        let is_reached = |spec: LevelSpec| spec.jewels <= jewels && spec.depth <= depth;
        (Self::FIRST.0..=Self::LAST.0).map(Self).rfind(|level| is_reached(level.spec()))
    }

    pub fn number(self) -> u32 {
        self.0
    }

    /// The next level that a puzzle can have without losing any of its `jewels`. Eight jewels skip
    /// level 5, for example, since its depth would put them at level 6.
    pub fn harder(self, jewels: usize) -> Option<Self> {
        (self.0 + 1..=Self::LAST.0).map(Self).find(|&level| {
            let spec = level.spec();
            Self::reached(jewels.max(spec.jewels), spec.depth) == Some(level)
        })
    }

    pub fn easier(self) -> Option<Self> {
        (self > Self::FIRST).then(|| Self(self.0 - 1))
    }

    pub fn spec(self) -> LevelSpec {
        let spec = |width, height, jewels, depth, most_steps| LevelSpec {
            size: Size::clamped(width, height),
            jewels,
            depth,
            most_steps,
        };
        match self.0 {
            1 => spec(7, 7, 3, 0, 20),
            2 => spec(9, 7, 4, 0, 26),
            3 => spec(9, 9, 5, 1, 32),
            4 => spec(11, 9, 6, 1, 38),
            5 => spec(11, 11, 6, 2, 44),
            6 => spec(13, 11, 7, 2, 50),
            7 => spec(13, 13, 8, 3, 56),
            8 => spec(15, 13, 9, 3, 62),
            _ => spec(15, 15, 10, 4, 70),
        }
    }
}

/// Converts a number to a level, clamping it to the range 1 to 9.
impl From<u32> for Level {
    fn from(number: u32) -> Self {
        Self(number.clamp(Self::FIRST.0, Self::LAST.0))
    }
}
