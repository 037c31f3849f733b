//! The solver's results for the current maze, kept up to date as the maze changes.

use std::sync::Arc;
use std::time::{Duration, Instant};

use super::Summary;
use crate::maze::{Puzzle, Size};
use crate::solve::{Analysis, Facts, GridDistances, Level, WhatIf};
use crate::workbench::jobs::{Derived, RunOn};
use crate::workbench::{NotReady, Waker};

/// The most cells for which the what-if map can be computed within one frame. Every maze that the
/// judge allows is within this limit.
const WHAT_IF_IN_FRAME: usize = 50 * 50;

/// The optional results that the panels are showing. Results that are not shown are not computed.
#[derive(Clone, Copy)]
pub struct Wanted {
    pub facts: bool,
    /// Where to compute the what-if map, if it is shown. In the background, the map may arrive a
    /// frame later than the route.
    pub what_if: Option<RunOn>,
}

pub struct Answers {
    analysis: Derived<Arc<Puzzle>, Analysis>,
    depth: Derived<Arc<Puzzle>, Option<usize>>,
    facts: Derived<Arc<Puzzle>, Option<Facts>>,
    what_if: Derived<Arc<Puzzle>, WhatIf>,
}

impl Answers {
    pub fn new(waker: &Waker) -> Self {
        Self {
            analysis: Derived::new(waker),
            depth: Derived::new(waker),
            facts: Derived::new(waker),
            what_if: Derived::new(waker),
        }
    }

    pub fn analysis(&self) -> Result<&Arc<Analysis>, NotReady> {
        self.analysis.get()
    }

    /// Returns the most recent analysis, which may be of an earlier state of the maze.
    pub fn newest_analysis(&self) -> Option<&Arc<Analysis>> {
        self.analysis.newest()
    }

    /// Returns the figures for the Facts section, or `None` if the maze is unsolvable.
    pub fn facts(&self) -> Result<Option<&Facts>, NotReady> {
        self.analysis()?;
        self.facts.get().map(|facts| Option::as_ref(facts))
    }

    /// Returns the maze's score, level and depth, or `None` if the maze is unsolvable.
    pub fn summary(&self) -> Result<Option<Summary>, NotReady> {
        let Analysis { puzzle, best_choice, failed, .. } = &**self.analysis()?;
        let answer = best_choice.zip(**self.depth.get()?);
        Ok(answer.map(|(best, depth)| Summary::new(puzzle, &best, depth, failed)))
    }

    /// Returns the maze's level, or `None` if the maze has no level or the level is not known yet.
    pub fn level(&self) -> Option<Level> {
        self.summary().ok()??.level
    }

    /// Returns the what-if map. For a large maze, the map may be only partly computed.
    pub fn what_if(&self) -> Result<&Arc<WhatIf>, NotReady> {
        self.analysis()?;
        self.what_if.get()
    }

    /// Returns the what-if map to draw. Unlike [`Self::what_if`], it returns a small maze's
    /// previous map while the map for a stroke is being computed.
    pub fn what_if_to_draw(&self) -> Result<&Arc<WhatIf>, NotReady> {
        let size = self.analysis()?.puzzle.size();
        match self.what_if.get() {
            Err(NotReady::Working) => self.previous_map(size).ok_or(NotReady::Working),
            map => map,
        }
    }

    /// Returns the previous what-if map, if the maze is small and its size has not changed.
    fn previous_map(&self, size: Size) -> Option<&Arc<WhatIf>> {
        self.what_if.newest().filter(|map| map.size() == size && size.cells() <= WHAT_IF_IN_FRAME)
    }

    pub fn follow(&mut self, puzzle: &Arc<Puzzle>, wanted: Wanted) {
        self.follow_analysis(puzzle);
        if !wanted.facts {
            self.facts.clear();
        }
        if wanted.what_if.is_none() {
            self.what_if.forget();
        }
        let Ok(analysis) = self.analysis.get().cloned() else {
            self.depth.clear();
            self.facts.clear();
            return self.what_if.clear();
        };
        let for_depth = Arc::clone(&analysis);
        let quickly = || analysis.ways().quick_depth(puzzle).ok();
        self.depth.follow_with_shortcut(puzzle, quickly, move |job| {
            for_depth.ways().depth(&for_depth.puzzle, &job.cancel)
        });
        if wanted.facts {
            let for_facts = Arc::clone(&analysis);
            let run_on = RunOn::to_solve(puzzle);
            self.facts.follow(puzzle, run_on, move |job| Facts::new(&for_facts, &job.cancel));
        }
        if let Some(preferred) = wanted.what_if {
            self.follow_what_if(puzzle, analysis, preferred);
        }
    }

    fn follow_analysis(&mut self, puzzle: &Arc<Puzzle>) {
        // Reuse the distances if the grid is unchanged: values and the budget do not affect them.
        let known = self.analysis.newest().map(|newest| Arc::clone(&newest.distances));
        let known = known.filter(|distances| distances.grid() == puzzle.grid());
        let run_on = if known.is_some() { RunOn::ThisThread } else { RunOn::to_solve(puzzle) };
        let own = Arc::clone(puzzle);
        self.analysis.follow(puzzle, run_on, move |job| {
            let distances = match known {
                Some(distances) => distances,
                None => Arc::new(GridDistances::new(own.grid(), &job.cancel)?),
            };
            Ok(Analysis::new(own, distances))
        });
    }

    fn follow_what_if(&mut self, puzzle: &Arc<Puzzle>, analysis: Arc<Analysis>, preferred: RunOn) {
        const REPORT_EVERY: Duration = Duration::from_millis(100);

        let can_wait = preferred == RunOn::Background && self.previous_map(puzzle.size()).is_some();
        let run_on = RunOn::in_frame_if(puzzle.size().cells() <= WHAT_IF_IN_FRAME && !can_wait);
        self.what_if.follow(puzzle, run_on, move |job| {
            let mut reported = Instant::now();
            WhatIf::new(&analysis, &job.cancel, |so_far| {
                if reported.elapsed() > REPORT_EVERY {
                    job.publish(so_far.clone());
                    reported = Instant::now();
                }
            })
        });
    }
}
