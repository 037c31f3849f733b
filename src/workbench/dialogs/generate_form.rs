//! The Generate dialog's settings, and the puzzles made from them.

use super::{Offer, Offers};
use crate::generate::{Goal, Recipe, Style};
use crate::maze::{Maze, Size};
use crate::random::fresh_seed;
use crate::words::{Language, msg};
use crate::workbench::Waker;
use crate::workbench::jobs::{Derived, RunOn};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct GenerateSettings {
    /// Its depth is that of the first puzzle.
    pub recipe: Recipe,
    pub deepest: usize,
    pub count: usize,
}

pub struct GenerateForm {
    pub order: GenerateSettings,
    pub offers: Derived<GenerateSettings, Offers>,
    language: Language,
}

impl GenerateForm {
    pub fn new(language: Language, waker: &Waker) -> Self {
        let goal = Goal::with_jewels(7).at_depth(2);
        let recipe =
            Recipe { seed: fresh_seed(), size: Size::clamped(21, 15), style: Style::Loops, goal };
        Self {
            order: GenerateSettings { recipe, deepest: 2, count: 1 },
            offers: Derived::new(waker),
            language,
        }
    }

    /// `None` unless all that were asked for have been made.
    pub fn mazes(&self) -> Option<Vec<Maze>> {
        let offers = &self.offers.get().ok().filter(|it| it.list.len() == self.order.count)?.list;
        Some(offers.iter().map(|offer| Maze::clone(&offer.maze)).collect())
    }

    pub(super) fn follow(&mut self) {
        let GenerateSettings { recipe, deepest, count } = self.order;
        let language = self.language;
        self.offers.follow(&self.order, RunOn::Background, move |job| {
            let mut found = Offers::default();
            for recipe in recipe.rising(Some(deepest), count) {
                match recipe.make(&job.cancel) {
                    Ok(maze) => {
                        found.list.push(offer(maze, recipe.goal.depth.unwrap_or(0), language))
                    }
                    Err(error) => {
                        found.error = Some(error);
                        break;
                    }
                }
                job.set_progress(found.list.len() as f32 / count as f32);
                job.publish(found.clone());
            }
            job.cancel.check().map(|()| found)
        });
    }
}

/// Nameless, so that it is called by its place in the set, and with notes for people.
fn offer(mut maze: Maze, depth: usize, language: Language) -> Offer {
    let summary = msg!("generated-notes", depth, jewels = maze.grid().jewels().len());
    maze.name.clear();
    maze.notes.insert_str(0, &(summary.in_language(language) + "\n"));
    let title = msg!("offer-generated", depth, steps = maze.budget);
    Offer::new(maze, title, Vec::new())
}
