//! Puzzles that are being asked for.

use std::sync::Arc;

use super::{Offer, Offers};
use crate::generate::{Goal, Recipe, Style};
use crate::maze::{Maze, Size};
use crate::random::fresh_seed;
use crate::words::count;
use crate::workbench::jobs::{Derived, Effort};
use crate::workbench::{Unready, Waker};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Order {
    /// Its depth is that of the first puzzle.
    pub recipe: Recipe,
    pub deepest: usize,
    pub count: usize,
}

pub struct GenerateForm {
    order: Order,
    offers: Derived<Order, Offers>,
}

impl GenerateForm {
    pub fn new(waker: &Waker) -> Self {
        let goal = Goal::with_jewels(7).at_depth(2);
        let recipe =
            Recipe { seed: fresh_seed(), size: Size::clamped(21, 15), style: Style::Loops, goal };
        Self { order: Order { recipe, deepest: 2, count: 1 }, offers: Derived::new(waker) }
    }

    pub fn order(&self) -> Order {
        self.order
    }

    pub fn offers(&self) -> Result<&Offers, Unready> {
        self.offers.get().map(Arc::as_ref)
    }

    /// Those of an earlier order, if need be.
    pub fn newest_offers(&self) -> Option<&Offers> {
        self.offers.newest().map(Arc::as_ref)
    }

    /// `None` unless all that were asked for have been made.
    pub fn mazes(&self) -> Option<impl Iterator<Item = Maze>> {
        let offers = &self.offers().ok().filter(|it| it.list.len() == self.order.count)?.list;
        Some(offers.iter().map(|offer| Maze::clone(&offer.maze)))
    }

    pub(in crate::workbench) fn set_order(&mut self, order: Order) {
        self.order = order;
        self.offers.clear();
    }

    pub(in crate::workbench) fn follow(&mut self) {
        let Order { recipe, deepest, count } = self.order;
        self.offers.follow(&self.order, Effort::Background, move |job| {
            let mut found = Offers::default();
            for recipe in recipe.rising(Some(deepest), count) {
                match recipe.make(&job.cancel) {
                    Ok(maze) => found.list.push(offer(maze, recipe.goal.depth.unwrap_or(0))),
                    Err(error) => {
                        found.error = Some(error);
                        break;
                    }
                }
                let progress = Some(found.list.len() as f32 / count as f32);
                job.publish(Offers { progress, ..found.clone() });
            }
            job.cancel.check().map(|()| found)
        });
    }
}

/// Nameless, so that it is called by its place in the set, and with notes for people.
fn offer(mut maze: Maze, depth: usize) -> Offer {
    let steps = count(maze.budget, "step");
    let jewels = count(maze.grid().jewels().len(), "jewel");
    maze.name.clear();
    maze.notes = format!(
        "Generated at depth {depth}, with {jewels} and one best set of them.\n{}",
        maze.notes
    );
    Offer::new(maze, format!("Depth {depth} · {steps}"), String::new())
}
