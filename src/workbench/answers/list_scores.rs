//! The best scores and depths in the list of mazes. Only rows in view are solved, so any number
//! scrolls alike.

use std::collections::HashMap;
use std::ops::Range;
use std::sync::Arc;

use crate::cancel::{Cancel, Cancelled};
use crate::editor::{Document, MazeId, Revision};
use crate::maze::{Puzzle, Score};
use crate::solve::{Depth, TwoWayTours};
use crate::workbench::jobs::{Derived, RunOn};
use crate::workbench::{NotReady, Waker};

/// The best score and the depth of a maze that has an answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Summary {
    pub score: Score,
    pub depth: usize,
}

impl Summary {
    pub fn new(puzzle: &Puzzle, depth: &Depth) -> Self {
        Self { score: puzzle.score(depth.order.iter().copied().collect()), depth: depth.number() }
    }

    fn of(puzzle: &Puzzle, cancel: &Cancel) -> Result<Option<Self>, Cancelled> {
        let ways = TwoWayTours::of(puzzle.grid(), cancel)?;
        Ok(ways.depth(puzzle, cancel)?.map(|depth| Self::new(puzzle, &depth)))
    }

    fn quickly_of(puzzle: &Puzzle) -> Result<Option<Self>, Cancelled> {
        if RunOn::to_solve(puzzle) == RunOn::Background {
            return Err(Cancelled);
        }
        let ways = TwoWayTours::of(puzzle.grid(), &Cancel::default())?;
        Ok(ways.quick_depth(puzzle)?.map(|depth| Self::new(puzzle, &depth)))
    }
}

#[derive(Default)]
pub struct ListScores {
    pub rows_in_view: Range<usize>,
    scores: HashMap<MazeId, Derived<Arc<Puzzle>, Option<Summary>>>,
    /// While the set is waiting to be sorted.
    all_depths: Option<Derived<Revision, Vec<Option<usize>>>>,
}

impl ListScores {
    pub fn get(&self, id: MazeId) -> Result<Option<Summary>, NotReady> {
        self.scores.get(&id).ok_or(NotReady::Working)?.get().map(|summary| **summary)
    }

    pub fn ask_for_all_depths(&mut self, waker: &Waker) {
        self.all_depths = Some(Derived::new(waker));
    }

    pub fn forget_sorting(&mut self) {
        self.all_depths = None;
    }

    /// Once, when they have been asked for and are those of the document as it is now.
    pub fn take_all_depths(&mut self, document: &Document) -> Option<Arc<Vec<Option<usize>>>> {
        let all = self.all_depths.as_mut()?;
        let entries = document.entries().to_vec();
        all.follow(&document.revision(), RunOn::Background, move |job| {
            entries
                .iter()
                .map(|it| Ok(Summary::of(&it.puzzle, &job.cancel)?.map(|it| it.depth)))
                .collect()
        });
        let depths = Arc::clone(all.get().ok()?);
        self.all_depths = None;
        Some(depths)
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
            let puzzle = Arc::clone(&entry.puzzle);
            let quickly = || Summary::quickly_of(&entry.puzzle).ok();
            score.follow_with_shortcut(&entry.puzzle, quickly, move |job| {
                Summary::of(&puzzle, &job.cancel)
            });
            self.scores.insert(entry.id, score);
        }
    }
}
