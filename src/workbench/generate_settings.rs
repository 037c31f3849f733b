//! The Generate dialog's settings, which are remembered between runs.

use serde::{Deserialize, Serialize};

use crate::generate::{Aim, Recipe, Style};
use crate::maze::{Jewel, Size, Value, ValueRange};
use crate::solve::Level;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct GenerateSettings {
    /// The levels of the first and the last puzzle in the series.
    pub levels: [Level; 2],
    pub count: u32,
    /// Whether the custom fields below are used instead of `levels`.
    pub is_custom: bool,
    pub style: Style,
    pub size: [i32; 2],
    pub jewels: u32,
    pub values: [u32; 2],
    pub depths: [u32; 2],
}

impl Default for GenerateSettings {
    fn default() -> Self {
        Self {
            levels: [1, 6].map(Level::from),
            count: 6,
            is_custom: false,
            style: Style::Loops,
            size: [21, 15],
            jewels: 7,
            values: [10, 400],
            depths: [2, 2],
        }
    }
}

impl GenerateSettings {
    pub const MOST_PUZZLES: u32 = 100;
    pub const DEEPEST: u32 = 6;

    pub fn size(self) -> Size {
        Size::clamped(self.size[0], self.size[1])
    }

    /// Returns one recipe for each puzzle. The numbers are clamped here, since a settings file may
    /// hold any value.
    pub(super) fn recipes(self, seed: u64) -> Vec<Recipe> {
        let count = self.count.clamp(1, Self::MOST_PUZZLES) as usize;
        if !self.is_custom {
            let [first, last] = self.levels;
            return Recipe::of_level(first, seed).series(count, Some(last.number() as usize));
        }
        let [least, most] = self.values.map(Value::clamped);
        let [depth, deepest] = self.depths.map(|depth| depth.min(Self::DEEPEST) as usize);
        let first = Recipe {
            seed,
            level: None,
            size: Some(self.size()),
            style: Some(self.style),
            jewels: Some((self.jewels as usize).clamp(1, Jewel::COUNT)),
            values: Some(ValueRange { least, most: most.max(least) }),
            aim: Aim { depth: Some(depth), ..Aim::default() },
        };
        first.series(count, Some(deepest))
    }
}
