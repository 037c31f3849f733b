//! The best scores in the list of mazes. Only rows in view are solved, so any number scrolls alike.

use std::collections::HashMap;
use std::ops::Range;
use std::sync::Arc;

use super::derived::{Derived, Effort, Unready};
use super::job::Waker;
use crate::editor::{Document, MazeId};
use crate::maze::{Maze, Score};
use crate::solve::cancellable_best_score;

#[derive(Default)]
pub struct ListScores {
    pub rows_in_view: Range<usize>,
    scores: HashMap<MazeId, Derived<Arc<Maze>, Option<Score>>>,
}

impl ListScores {
    pub fn get(&self, id: MazeId) -> Result<Option<Score>, Unready> {
        self.scores.get(&id).ok_or(Unready::Working)?.get().map(|score| **score)
    }

    /// The current maze is left out, since it has a whole analysis.
    pub fn follow(&mut self, document: &Document, waker: &Waker) {
        /// Solved before they come into view, so that scrolling shows no gaps.
        const ROWS_AHEAD: usize = 2;

        let first = self.rows_in_view.start.saturating_sub(ROWS_AHEAD);
        let rows = document.entries().iter().take(self.rows_in_view.end + ROWS_AHEAD).skip(first);
        let mut earlier = std::mem::take(&mut self.scores);
        for entry in rows.filter(|entry| entry.id != document.entry().id) {
            let mut score = earlier.remove(&entry.id).unwrap_or_else(|| Derived::new(waker));
            let maze = Arc::clone(&entry.maze);
            score.follow(&entry.maze, Effort::to_solve(&maze), move |job| {
                cancellable_best_score(&maze, &job.cancel)
            });
            self.scores.insert(entry.id, score);
        }
    }
}
