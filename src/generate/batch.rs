//! Making several puzzles at once, on all cores.

use super::{GenerateError, LevelRecipe, Recipe};
use crate::cancel::Cancel;
use crate::cores::map_on_all_cores;
use crate::maze::Maze;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum AnyRecipe {
    Level(LevelRecipe),
    Custom(Recipe),
}

impl AnyRecipe {
    pub fn with_seed(self, seed: u64) -> Self {
        match self {
            Self::Level(recipe) => Self::Level(LevelRecipe { seed, ..recipe }),
            Self::Custom(recipe) => Self::Custom(Recipe { seed, ..recipe }),
        }
    }

    fn make(&self, cancel: &Cancel) -> Result<Maze, GenerateError> {
        match self {
            Self::Level(recipe) => recipe.make(cancel),
            Self::Custom(recipe) => recipe.make(cancel),
        }
    }
}

/// Shows `on_made` each maze with its index as it arrives.
pub fn make_all(
    recipes: &[AnyRecipe],
    cancel: &Cancel,
    on_made: impl FnMut(usize, &Maze),
) -> Result<Vec<Maze>, GenerateError> {
    map_on_all_cores(recipes, |recipe| recipe.make(cancel), on_made)
}
