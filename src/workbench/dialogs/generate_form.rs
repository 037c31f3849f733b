//! A puzzle that is being asked for, or jewels and a budget for walls drawn by hand.

use std::sync::Arc;

use crate::generate::{self, GenerateError, Goal, Recipe, Style, ValueRange};
use crate::maze::{Maze, Size};
use crate::random::fresh_seed;
use crate::solve::{Route, solve};
use crate::workbench::Waker;
use crate::workbench::derived::{Derived, Effort, Unready};

const SUGGESTIONS: usize = 4;

pub type Offers = Result<Vec<Offer>, GenerateError>;

pub struct GenerateForm {
    recipe: Recipe,
    /// The maze whose walls are kept, when suggesting.
    drawn: Option<Arc<Maze>>,
    offers: Derived<Recipe, Offers>,
}

pub struct Offer {
    pub maze: Arc<Maze>,
    pub route: Option<Route>,
}

/// Where an offer goes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Placement {
    Append,
    Replace,
}

impl GenerateForm {
    pub fn new(drawn: Option<&Arc<Maze>>, waker: &Waker) -> Self {
        let goal = Goal { jewels: 6, values: ValueRange::USUAL, unique: true, beat_greedy: true };
        let recipe =
            Recipe { seed: fresh_seed(), size: Size::clamped(21, 15), style: Style::Loops, goal };
        Self { recipe, drawn: drawn.cloned(), offers: Derived::new(waker) }
    }

    pub fn recipe(&self) -> Recipe {
        self.recipe
    }

    pub fn keeps_walls(&self) -> bool {
        self.drawn.is_some()
    }

    pub fn offers(&self) -> Result<&Offers, Unready> {
        self.offers.get().map(Arc::as_ref)
    }

    /// Those of an earlier recipe, if need be.
    pub fn newest_offers(&self) -> Option<&Offers> {
        self.offers.newest().map(Arc::as_ref)
    }

    pub(in crate::workbench) fn set_recipe(&mut self, recipe: Recipe) {
        self.recipe = recipe;
        self.offers.clear();
    }

    pub(in crate::workbench) fn offered_maze(&self, index: usize) -> Option<Maze> {
        let offer = self.offers().ok()?.as_ref().ok()?.get(index)?;
        Some(Maze::clone(&offer.maze))
    }

    pub(in crate::workbench) fn follow(&mut self) {
        let (recipe, drawn) = (self.recipe, self.drawn.clone());
        self.offers.follow(&recipe, Effort::Background, move |job| {
            let mazes = match drawn {
                Some(maze) => {
                    generate::suggest(&maze, recipe.goal, recipe.seed, SUGGESTIONS, &job.cancel)
                }
                None => recipe.make(&job.cancel).map(|maze| vec![maze]),
            };
            job.cancel.check()?;
            let offer =
                |maze: Maze| Offer { route: solve(&maze).route().cloned(), maze: Arc::new(maze) };
            Ok(mazes.map(|mazes| mazes.into_iter().map(offer).collect()))
        });
    }
}
