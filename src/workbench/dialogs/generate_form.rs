//! The Generate dialog's recipes, and the puzzles made from them.

use super::{Offer, Offers};
use crate::generate::{AnyRecipe, make_all};
use crate::maze::Maze;
use crate::random::fresh_seed;
use crate::words::msg;
use crate::workbench::GenerateSettings;
use crate::workbench::jobs::{Derived, RunOn, Waker};

pub struct GenerateForm {
    pub settings: GenerateSettings,
    pub seed: u64,
    recipes: Vec<AnyRecipe>,
    /// One place for each recipe.
    pub offers: Derived<Vec<AnyRecipe>, Offers>,
}

impl GenerateForm {
    pub fn new(settings: GenerateSettings, waker: &Waker) -> Self {
        let seed = fresh_seed();
        Self { settings, seed, recipes: settings.recipes(seed), offers: Derived::new(waker) }
    }

    /// `None` unless all that were asked for have been made.
    pub fn mazes(&self) -> Option<Vec<Maze>> {
        self.offers
            .get()
            .ok()?
            .list
            .iter()
            .map(|offer| Some(Maze::clone(&offer.as_ref()?.maze)))
            .collect()
    }

    pub(super) fn set(&mut self, settings: GenerateSettings, seed: u64) {
        (self.settings, self.seed, self.recipes) = (settings, seed, settings.recipes(seed));
    }

    pub(super) fn reroll(&mut self, index: usize) {
        if let Some(recipe) = self.recipes.get_mut(index) {
            *recipe = recipe.with_seed(fresh_seed());
        }
    }

    /// Only the puzzles whose recipes are new are made.
    pub(super) fn follow(&mut self) {
        let (recipes, earlier) = (self.recipes.clone(), self.offers.newest().cloned());
        self.offers.follow(&self.recipes, RunOn::Background, move |job| {
            let known = |recipe: &AnyRecipe| {
                earlier
                    .as_ref()?
                    .list
                    .iter()
                    .flatten()
                    .find(|it| it.recipe == Some(*recipe))
                    .cloned()
            };
            let mut offers = Offers { list: recipes.iter().map(known).collect(), error: None };
            job.publish(offers.clone());
            let places: Vec<usize> =
                (0..recipes.len()).filter(|&place| offers.list[place].is_none()).collect();
            let wanted: Vec<AnyRecipe> = places.iter().map(|&place| recipes[place]).collect();
            let result = make_all(&wanted, &job.cancel, |index, maze| {
                offers.list[places[index]] = Some(offer(maze.clone(), wanted[index]));
                job.set_progress(
                    offers.list.iter().flatten().count() as f32 / recipes.len() as f32,
                );
                job.publish(offers.clone());
            });
            job.cancel.check().map(|()| Offers { error: result.err(), ..offers })
        });
    }
}

fn offer(maze: Maze, recipe: AnyRecipe) -> Offer {
    let title = match recipe {
        AnyRecipe::Level(recipe) => {
            msg!("offer-level", level = recipe.level.number(), steps = maze.budget)
        }
        AnyRecipe::Custom(recipe) => {
            msg!("offer-generated", depth = recipe.goal.depth.unwrap_or(0), steps = maze.budget)
        }
    };
    Offer { recipe: Some(recipe), ..Offer::new(maze, title, Vec::new()) }
}
