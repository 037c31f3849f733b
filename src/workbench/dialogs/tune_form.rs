//! The Tune dialog's settings, and the search for tuned mazes.

use std::sync::Arc;

use super::{Offer, Offers};
use crate::generate::{Candidate, GenerateError, Tuning};
use crate::maze::Maze;
use crate::words::msg;
use crate::workbench::Waker;
use crate::workbench::jobs::{Derived, RunOn};

pub struct TuneForm {
    pub original: Arc<Maze>,
    pub tuning: Tuning,
    pub offers: Derived<Tuning, Offers>,
}

impl TuneForm {
    pub fn new(maze: &Arc<Maze>, depth_now: Option<usize>, waker: &Waker) -> Self {
        let tuning = Tuning::for_maze(maze, depth_now);
        Self { original: Arc::clone(maze), tuning, offers: Derived::new(waker) }
    }

    pub(super) fn follow(&mut self) {
        let (tuning, original) = (self.tuning, Arc::clone(&self.original));
        self.offers.follow(&tuning, RunOn::Background, move |job| {
            let mut offers = Vec::new();
            let result = tuning.search(&original, &job.cancel, |candidates, progress| {
                offers = candidates.iter().map(offer).collect();
                job.set_progress(progress);
                job.publish(Offers { list: offers.clone(), error: None });
            });
            let error = result.err().filter(|error| !matches!(error, GenerateError::Cancelled(_)));
            Ok(Offers { list: offers, error })
        });
    }
}

fn offer(Candidate { maze, depth, changes, is_on_target, .. }: &Candidate) -> Offer {
    let title = match (depth.is_obvious, depth.best_sets, depth.number()) {
        (true, _, depth @ 1..) => msg!("offer-obvious", depth),
        (_, 2.., depth) => msg!("offer-tied", depth),
        (.., depth) => msg!("depth-number", depth),
    };
    let changes = if changes.is_empty() { vec![msg!("tuned-nothing")] } else { changes.clone() };
    Offer { is_on_target: *is_on_target, ..Offer::new(maze.clone(), title, changes) }
}
