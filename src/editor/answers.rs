//! What is known about the maze on show, worked out when it is first asked for.

use std::sync::Arc;
use std::time::{Duration, Instant};

use super::{Derived, Effort, Waker};
use crate::maze::Maze;
use crate::solve::{Analysis, Facts, Survey, WhatIf};

/// Up to these sizes the work fits in a frame. Both cover every maze that the judge allows.
const SOLVE_IN_FRAME: usize = 100 * 100;
const WHAT_IF_IN_FRAME: usize = 50 * 50;

pub struct Answers {
    analysis: Derived<Arc<Maze>, Analysis>,
    facts: Derived<Arc<Maze>, Option<Facts>>,
    what_if: Derived<Arc<Maze>, WhatIf>,
}

impl Answers {
    pub fn new(waker: &Waker) -> Self {
        Self {
            analysis: Derived::new(waker),
            facts: Derived::new(waker),
            what_if: Derived::new(waker),
        }
    }

    pub fn effort_to_solve(maze: &Maze) -> Effort {
        Effort::in_frame_if(maze.size().cells() <= SOLVE_IN_FRAME)
    }

    /// `None` while a large maze is being solved.
    pub fn analysis(&mut self, maze: &Arc<Maze>) -> Option<Arc<Analysis>> {
        // A new value or budget needs no new search.
        let known = self
            .analysis
            .newest()
            .map(|newest| Arc::clone(&newest.survey))
            .filter(|survey| survey.grid() == maze.grid());
        let effort = if known.is_some() { Effort::InFrame } else { Self::effort_to_solve(maze) };
        let own = Arc::clone(maze);
        let analysis = self.analysis.get(maze, effort, move |job| {
            let survey =
                known.map_or_else(|| Survey::new(own.grid(), &job.cancel).map(Arc::new), Ok)?;
            Ok(Analysis::new(own, survey))
        });
        if analysis.is_none() {
            self.stop_what_if();
        }
        analysis
    }

    /// The last analysis made, which may be of an earlier state.
    pub fn outdated(&self) -> Option<&Arc<Analysis>> {
        self.analysis.newest()
    }

    pub fn facts(&mut self, analysis: &Arc<Analysis>) -> Option<Arc<Option<Facts>>> {
        let own = Arc::clone(analysis);
        self.facts.get(&analysis.maze, Self::effort_to_solve(&analysis.maze), move |_| {
            Ok(Facts::of(&own))
        })
    }

    /// For a large maze, the map as far as it has got.
    pub fn what_if(&mut self, analysis: &Arc<Analysis>) -> Option<Arc<WhatIf>> {
        const REPORT_EVERY: Duration = Duration::from_millis(100);

        let own = Arc::clone(analysis);
        self.what_if.get(
            &analysis.maze,
            Effort::in_frame_if(analysis.maze.size().cells() <= WHAT_IF_IN_FRAME),
            move |job| {
                let mut reported = Instant::now();
                WhatIf::new(&own, &job.cancel, |so_far| {
                    if reported.elapsed() > REPORT_EVERY {
                        job.publish(so_far.clone());
                        reported = Instant::now();
                    }
                })
            },
        )
    }

    pub fn stop_what_if(&mut self) {
        self.what_if.forget();
    }
}
