//! What the Generate dialog asks for. It is remembered between runs.

use serde::{Deserialize, Serialize};

use crate::generate::{AnyRecipe, Goal, Level, LevelRecipe, Recipe, Style, ValueRange};
use crate::maze::{Jewel, Size, Value};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct GenerateSettings {
    /// Of the first puzzle and of the last.
    pub levels: [Level; 2],
    pub count: u32,
    /// Whether the fields below apply, in place of the levels.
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

    /// The numbers are kept within bounds here, since a settings file may hold any.
    pub(super) fn recipes(self, seed: u64) -> Vec<AnyRecipe> {
        let count = self.count.clamp(1, Self::MOST_PUZZLES) as usize;
        if !self.is_custom {
            let [first, last] = self.levels;
            return LevelRecipe::new(first, seed)
                .rising(last.max(first), count)
                .map(AnyRecipe::Level)
                .collect();
        }
        let [least, most] = self.values.map(Value::clamped);
        let [depth, deepest] = self.depths.map(|depth| depth.min(Self::DEEPEST) as usize);
        let goal = Goal {
            values: ValueRange { least, most: most.max(least) },
            ..Goal::with_jewels((self.jewels as usize).clamp(1, Jewel::COUNT)).at_depth(depth)
        };
        let first = Recipe { seed, size: self.size(), style: self.style, goal };
        first.rising(Some(deepest.max(depth)), count).map(AnyRecipe::Custom).collect()
    }
}
