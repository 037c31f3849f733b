//! The generated mazes that the Generate dialog offers to the user.

use std::sync::Arc;

use crate::generate::{GenerateError, Recipe};
use crate::maze::Maze;
use crate::solve::{Route, analyse};
use crate::words::{Message, msg};

#[derive(Clone)]
pub struct Offer {
    pub recipe: Recipe,
    pub maze: Arc<Maze>,
    pub route: Option<Route>,
    pub title: Message,
}

impl Offer {
    pub(super) fn new(maze: Maze, recipe: Recipe) -> Self {
        let analysis = analyse(&maze);
        let steps = maze.budget;
        let title = match analysis.level() {
            Some(level) => msg!("offer-level", level = level.number(), steps),
            None => msg!("n-steps", steps),
        };
        Self { recipe, route: analysis.outcome.route().cloned(), maze: Arc::new(maze), title }
    }
}

#[derive(Clone, Default)]
pub struct Offers {
    /// One slot for each requested maze. A slot is `None` until its maze has been generated.
    pub list: Vec<Option<Offer>>,
    pub error: Option<GenerateError>,
}
