//! The maze on show, and ways to bring it to a depth.

use std::sync::Arc;

use super::{Offer, Offers};
use crate::generate::{Candidate, GenerateError, Tuning};
use crate::maze::Maze;
use crate::workbench::jobs::{Derived, Effort};
use crate::workbench::{Unready, Waker};

pub struct TuneForm {
    pub original: Arc<Maze>,
    tuning: Tuning,
    offers: Derived<Tuning, Offers>,
}

impl TuneForm {
    pub fn new(maze: &Arc<Maze>, depth_now: Option<usize>, waker: &Waker) -> Self {
        Self {
            original: Arc::clone(maze),
            tuning: Tuning::for_maze(maze, depth_now),
            offers: Derived::new(waker),
        }
    }

    pub fn tuning(&self) -> Tuning {
        self.tuning
    }

    pub fn offers(&self) -> Result<&Offers, Unready> {
        self.offers.get().map(Arc::as_ref)
    }

    pub(in crate::workbench) fn set_tuning(&mut self, tuning: Tuning) {
        self.tuning = tuning;
        self.offers.clear();
    }

    /// The best so far stay.
    pub(in crate::workbench) fn stop(&mut self) {
        self.offers.stop();
    }

    pub(in crate::workbench) fn follow(&mut self) {
        let (tuning, original) = (self.tuning, Arc::clone(&self.original));
        self.offers.follow(&tuning, Effort::Background, move |job| {
            let mut offers = Vec::new();
            let result = tuning.search(&original, &job.cancel, |candidates, progress| {
                offers = candidates.iter().map(offer).collect();
                job.publish(Offers { list: offers.clone(), progress: Some(progress), error: None });
            });
            let error = result.err().filter(|error| !matches!(error, GenerateError::Cancelled(_)));
            Ok(Offers { list: offers, progress: None, error })
        });
    }
}

fn offer(Candidate { maze, depth, changes, is_on_target, .. }: &Candidate) -> Offer {
    let flaw = match (depth.is_obvious && depth.number() > 0, depth.best_sets) {
        (true, _) => ", but obvious",
        (_, 2..) => ", with a tie",
        _ => "",
    };
    let title = format!("Depth {}{flaw}", depth.number());
    Offer { is_on_target: *is_on_target, ..Offer::new(maze.clone(), title, changes.clone()) }
}
