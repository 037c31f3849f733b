//! The Tune dialog's settings, and the search for tuned mazes.

use std::sync::Arc;

use super::{Afterwards, Offer, Offers};
use crate::generate::{Candidate, GenerateError, Tuning};
use crate::maze::Puzzle;
use crate::words::msg;
use crate::workbench::Waker;
use crate::workbench::files::FileFlow;
use crate::workbench::jobs::{Derived, RunOn};

pub struct TuneForm {
    pub original: Arc<Puzzle>,
    pub tuning: Tuning,
    pub offers: Derived<Tuning, Offers>,
}

#[derive(Clone, Debug)]
pub enum TuneAction {
    Set(Tuning),
    Stop,
    Confirm(Arc<crate::maze::Maze>),
}

impl TuneForm {
    pub(super) fn apply(&mut self, action: TuneAction, flow: &mut FileFlow) -> Afterwards {
        match action {
            TuneAction::Set(tuning) => self.tuning = tuning,
            TuneAction::Stop => self.offers.stop(),
            TuneAction::Confirm(maze) => {
                flow.editor.replace_puzzle(msg!("step-tune"), maze.puzzle.clone().into());
                return Afterwards::Closes;
            }
        }
        Afterwards::StaysOpen
    }

    pub fn new(maze: &Arc<Puzzle>, tuning: Tuning, waker: &Waker) -> Self {
        Self { original: Arc::clone(maze), tuning, offers: Derived::new(waker) }
    }

    pub(super) fn follow(&mut self) {
        let (tuning, original) = (self.tuning, Arc::clone(&self.original));
        self.offers.follow(&tuning, RunOn::Background, move |job| {
            let mut offers = Vec::new();
            let result = tuning.search(&original, &job.cancel, |candidates, progress| {
                offers = candidates.iter().map(offer).map(Some).collect();
                job.set_progress(progress);
                job.publish(Offers { list: offers.clone(), error: None });
            });
            let error = result.err().filter(|error| !matches!(error, GenerateError::Cancelled(_)));
            Ok(Offers { list: offers, error })
        });
    }
}

fn offer(Candidate { puzzle, depth, flaws, changes, is_on_target, .. }: &Candidate) -> Offer {
    let depth = depth.number();
    let title =
        if flaws.is_empty() { msg!("offer-fair", depth) } else { msg!("offer-not-fair", depth) };
    Offer {
        flaws: flaws.clone(),
        is_on_target: *is_on_target,
        ..Offer::new(puzzle.clone().into(), title, changes.clone())
    }
}
