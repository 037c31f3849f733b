//! The scores and levels in the list of mazes. Only the visible rows are solved, so a long list
//! scrolls as fast as a short list.

use std::collections::HashMap;
use std::ops::Range;
use std::sync::Arc;

use crate::cancel::{Cancel, Cancelled};
use crate::editor::{Document, MazeId, Revision};
use crate::maze::{Puzzle, Score, Steps};
use crate::solve::{BestChoice, FailedChecks, Level, PlaceRules, TooSlow, TwoWayTours};
use crate::workbench::jobs::{Derived, RunOn};
use crate::workbench::{NotReady, Waker};

/// The figures that the list shows for a solvable maze.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Summary {
    pub score: Score,
    /// The difficulty level, or `None` if the maze has fewer than three jewels.
    pub level: Option<Level>,
    pub depth: usize,
    /// The number of checks that the maze fails and that its designer has not accepted.
    pub to_fix: usize,
    jewels: usize,
    steps: Steps,
}

/// A maze's place in the order of Sort by Level.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum SortKey {
    Solvable { level: Option<Level>, jewels: usize, steps: Steps },
    Unsolvable,
}

impl Summary {
    pub fn new(puzzle: &Puzzle, best: &BestChoice, depth: usize, failed: &FailedChecks) -> Self {
        let jewels = puzzle.grid().jewels().len();
        Self {
            score: puzzle.score(best.jewels),
            level: Level::reached(jewels, depth),
            depth,
            to_fix: failed.to_fix.len(),
            jewels,
            steps: best.steps,
        }
    }

    fn with_depth(puzzle: &Puzzle, ways: &TwoWayTours, depth: Option<usize>) -> Option<Self> {
        let best = BestChoice::of(puzzle, &ways.out)?;
        let place_flaws = PlaceRules::of(puzzle.grid()).flaws_of(puzzle.grid(), &ways.legs);
        let failed = FailedChecks::new(puzzle, &ways.legs, Some(&best), &place_flaws);
        Some(Self::new(puzzle, &best, depth?, &failed))
    }

    fn of(puzzle: &Puzzle, cancel: &Cancel) -> Result<Option<Self>, Cancelled> {
        let ways = TwoWayTours::of(puzzle.grid(), cancel)?;
        Ok(Self::with_depth(puzzle, &ways, ways.depth(puzzle, cancel)?))
    }

    fn sort_key(self) -> SortKey {
        SortKey::Solvable { level: self.level, jewels: self.jewels, steps: self.steps }
    }

    fn quickly_of(puzzle: &Puzzle) -> Result<Option<Self>, TooSlow> {
        if RunOn::to_solve(puzzle) == RunOn::Background {
            return Err(TooSlow);
        }
        let ways = Cancel::never(|cancel| TwoWayTours::of(puzzle.grid(), cancel));
        Ok(Self::with_depth(puzzle, &ways, ways.quick_depth(puzzle)?))
    }
}

#[derive(Default)]
pub struct ListScores {
    pub rows_in_view: Range<usize>,
    scores: HashMap<MazeId, Derived<Arc<Puzzle>, Option<Summary>>>,
    /// The sort keys being computed. This is `Some` only while a sort by level is pending.
    sort_keys: Option<Derived<Revision, Vec<SortKey>>>,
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

    /// Returns the sort keys once, when they are ready for the document's current revision.
    pub fn take_sort_keys(&mut self, document: &Document) -> Option<Arc<Vec<SortKey>>> {
        let all = self.sort_keys.as_mut()?;
        let entries = document.entries().to_vec();
        all.follow(&document.revision(), RunOn::Background, move |job| {
            let summaries = entries.iter().map(|entry| Summary::of(&entry.puzzle, &job.cancel));
            summaries
                .map(|summary| Ok(summary?.map_or(SortKey::Unsolvable, Summary::sort_key)))
                .collect()
        });
        let keys = Arc::clone(all.get().ok()?);
        self.sort_keys = None;
        Some(keys)
    }

    /// Updates the summaries of the visible rows. The current maze is skipped, since it already has
    /// a full analysis.
    pub fn follow(&mut self, document: &Document, waker: &Waker) {
        /// The number of rows solved beyond each end of the view, so that scrolling shows no gaps.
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
