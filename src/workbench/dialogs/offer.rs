//! The mazes that Generate and Tune offer.

use std::sync::Arc;

use crate::generate::{AnyRecipe, GenerateError};
use crate::maze::Maze;
use crate::solve::{Flaw, Route, solve};
use crate::words::Message;

#[derive(Clone)]
pub struct Offer {
    pub maze: Arc<Maze>,
    pub route: Option<Route>,
    pub title: Message,
    pub changes: Vec<Message>,
    /// What a tuned maze still has wrong with it.
    pub flaws: Vec<Flaw>,
    pub is_on_target: bool,
    /// What a generated maze was made from.
    pub recipe: Option<AnyRecipe>,
}

impl Offer {
    pub(super) fn new(maze: Maze, title: Message, changes: Vec<Message>) -> Self {
        let route = solve(&maze).route().cloned();
        Self {
            maze: Arc::new(maze),
            route,
            title,
            changes,
            flaws: Vec::new(),
            is_on_target: true,
            recipe: None,
        }
    }
}

#[derive(Clone, Default)]
pub struct Offers {
    /// `None` keeps the place of one that is still being made.
    pub list: Vec<Option<Offer>>,
    pub error: Option<GenerateError>,
}
