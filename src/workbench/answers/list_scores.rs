//! The scores and levels in the list of mazes. Only rows in view are solved, so any number
//! scrolls alike.

use std::collections::HashMap;
use std::ops::Range;
use std::sync::Arc;

use crate::cancel::{Cancel, Cancelled};
use crate::editor::{Document, MazeId, Revision};
use crate::maze::{Jewel, Puzzle, Score};
use crate::solve::{BestChoice, Flaw, Legs, Level, TwoWayTours};
use crate::workbench::jobs::{Derived, RunOn};
use crate::workbench::{NotReady, Waker};

/// What the list says of a maze that has an answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Summary {
    pub score: Score,
    /// `None` with fewer than three jewels.
    pub level: Option<Level>,
    pub depth: usize,
    /// The number of checks that it fails.
    pub flaws: usize,
}

impl Summary {
    pub fn new(puzzle: &Puzzle, legs: &Legs, best: &BestChoice, depth: usize) -> Self {
        Self {
            score: puzzle.score(best.jewels),
            level: Level::reached(puzzle.grid().jewels().len(), depth),
            depth,
            flaws: Flaw::all(puzzle, legs, Some(best)).len(),
        }
    }

    fn with_depth(puzzle: &Puzzle, ways: &TwoWayTours, depth: Option<usize>) -> Option<Self> {
        Some(Self::new(puzzle, &ways.legs, &BestChoice::of(puzzle, &ways.out)?, depth?))
    }

    fn of(puzzle: &Puzzle, cancel: &Cancel) -> Result<Option<Self>, Cancelled> {
        let ways = TwoWayTours::of(puzzle.grid(), cancel)?;
        Ok(Self::with_depth(puzzle, &ways, ways.depth(puzzle, cancel)?))
    }

    /// Within a level, the deeper puzzle comes later.
    fn sort_key(self) -> usize {
        self.level.map_or(0, Level::number) as usize * (Jewel::COUNT + 1) + self.depth
    }

    fn quickly_of(puzzle: &Puzzle) -> Result<Option<Self>, Cancelled> {
        if RunOn::to_solve(puzzle) == RunOn::Background {
            return Err(Cancelled);
        }
        let ways = TwoWayTours::of(puzzle.grid(), &Cancel::default())?;
        Ok(Self::with_depth(puzzle, &ways, ways.quick_depth(puzzle)?))
    }
}

#[derive(Default)]
pub struct ListScores {
    pub rows_in_view: Range<usize>,
    scores: HashMap<MazeId, Derived<Arc<Puzzle>, Option<Summary>>>,
    /// While the set is waiting to be sorted.
    sort_keys: Option<Derived<Revision, Vec<usize>>>,
}

impl ListScores {
    pub fn get(&self, id: MazeId) -> Result<Option<Summary>, NotReady> {
        self.scores.get(&id).ok_or(NotReady::Working)?.get().map(|summary| **summary)
    }

    pub fn ask_for_sort_keys(&mut self, waker: &Waker) {
        self.sort_keys = Some(Derived::new(waker));
    }

    pub fn forget_sorting(&mut self) {
        self.sort_keys = None;
    }

    /// Gives the keys once, when they are those of the document as it is now. A maze with no
    /// answer goes last.
    pub fn take_sort_keys(&mut self, document: &Document) -> Option<Arc<Vec<usize>>> {
        let all = self.sort_keys.as_mut()?;
        let entries = document.entries().to_vec();
        all.follow(&document.revision(), RunOn::Background, move |job| {
            let summaries = entries.iter().map(|entry| Summary::of(&entry.puzzle, &job.cancel));
            summaries.map(|summary| Ok(summary?.map_or(usize::MAX, Summary::sort_key))).collect()
        });
        let keys = Arc::clone(all.get().ok()?);
        self.sort_keys = None;
        Some(keys)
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
