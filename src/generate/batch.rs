//! Making several puzzles at once, on all cores.

use std::num::NonZeroUsize;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::mpsc;

use super::{GenerateError, LevelRecipe, Recipe};
use crate::cancel::Cancel;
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

/// Shows `on_made` each maze with its index as it arrives. The result is the same on any number of
/// cores: the mazes in order, or the error of the first recipe that fails.
pub fn make_all(
    recipes: &[AnyRecipe],
    cancel: &Cancel,
    mut on_made: impl FnMut(usize, &Maze),
) -> Result<Vec<Maze>, GenerateError> {
    let cores = std::thread::available_parallelism().map_or(1, NonZeroUsize::get);
    let (next, (sender, receiver)) = (&AtomicUsize::new(0), mpsc::channel());
    let mut results = Vec::new();
    std::thread::scope(|scope| {
        for sender in std::iter::repeat_n(sender, cores.min(recipes.len())) {
            scope.spawn(move || {
                while let index = next.fetch_add(1, Ordering::Relaxed)
                    && let Some(recipe) = recipes.get(index)
                {
                    let result = recipe.make(cancel);
                    if result.is_err() {
                        // Every earlier recipe has been begun, and no later one matters.
                        next.store(recipes.len(), Ordering::Relaxed);
                    }
                    sender.send((index, result)).ok();
                }
            });
        }
        for (index, result) in receiver {
            if let Ok(maze) = &result {
                on_made(index, maze);
            }
            results.push((index, result));
        }
    });
    results.sort_by_key(|&(index, _)| index);
    results.into_iter().map(|(_, result)| result).collect()
}
