//! The mazes that Generate and Tune offer.

use std::sync::Arc;

use crate::generate::GenerateError;
use crate::maze::Maze;
use crate::solve::{Route, solve};
use crate::words::Message;

#[derive(Clone)]
pub struct Offer {
    pub maze: Arc<Maze>,
    pub route: Option<Route>,
    pub title: Message,
    pub changes: Vec<Message>,
    pub is_on_target: bool,
}

impl Offer {
    pub(super) fn new(maze: Maze, title: Message, changes: Vec<Message>) -> Self {
        let route = solve(&maze).route().cloned();
        Self { maze: Arc::new(maze), route, title, changes, is_on_target: true }
    }
}

#[derive(Clone, Default)]
pub struct Offers {
    pub list: Vec<Offer>,
    pub error: Option<GenerateError>,
}

/// Where a maze goes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Placement {
    Append,
    Replace,
}
