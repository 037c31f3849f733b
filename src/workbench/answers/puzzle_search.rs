//! A search whose result goes straight into the document: a variant, or jewels for a bare maze.

use std::sync::Arc;

use crate::editor::{Document, Moment};
use crate::generate::variant;
use crate::maze::{Check, Puzzle};
use crate::random::fresh_seed;
use crate::solve::{Level, outcome_of};
use crate::suggest::{Kind, Request};
use crate::words::{Message, ToMessage as _, msg};
use crate::workbench::{Job, JobResult, Update, Waker};

pub struct PuzzleSearch {
    /// The result is only for the maze as it was when the user asked.
    asked_at: Moment,
    job: Job<Result<JobResult, Message>>,
}

impl PuzzleSearch {
    pub fn for_jewels(document: &Document, waker: &Waker) -> Self {
        let puzzle = document.puzzle();
        let wanting_jewels =
            puzzle.with_intent(puzzle.intent().accepting(Check::TooFewJewels, false));
        let request = Request::new(Arc::new(wanting_jewels), Kind::Moves, None);
        let job = Job::spawn(waker, move |job| {
            let advice = request.advice(&job.cancel)?;
            let puzzle = advice.suggestion().map(|suggestion| Arc::clone(&suggestion.puzzle));
            Ok(puzzle.map(JobResult::WithJewels).ok_or(msg!("no-room-for-jewels")))
        });
        Self { asked_at: document.moment(), job }
    }

    /// Looks for a variant that is unlike the current maze and, if possible, unlike the other mazes
    /// with the same walls.
    pub fn for_variant(document: &Document, level: Level, waker: &Waker) -> Self {
        const MOST_SIBLINGS: usize = 30;

        let original = Arc::clone(document.puzzle());
        let walls = original.grid().without_markers();
        let puzzles = document.entries().iter().map(|entry| &entry.puzzle);
        let siblings = puzzles.filter(|puzzle| {
            puzzle.size() == walls.size() && puzzle.grid().without_markers() == walls
        });
        let siblings: Vec<Arc<Puzzle>> = siblings.take(MOST_SIBLINGS).cloned().collect();
        let job = Job::spawn(waker, move |job| {
            let earlier: Vec<_> =
                siblings.iter().filter_map(|puzzle| outcome_of(puzzle).route().cloned()).collect();
            let found = variant(&original, level, &earlier, fresh_seed(), &job.cancel)?;
            Ok(found.map(Box::new).map(JobResult::Variant).ok_or(msg!("no-variant")))
        });
        Self { asked_at: document.moment(), job }
    }

    /// Takes the result, or the reason that there is none, and empties `slot` once the search is over.
    pub fn take_from(
        slot: &mut Option<Self>,
        document: &Document,
    ) -> Option<Result<JobResult, Message>> {
        slot.take_if(|search| search.asked_at != document.moment());
        let update = slot.as_ref()?.job.take()?;
        *slot = None;
        match update {
            Update::Done(result) => Some(result),
            Update::Failed(failure) => Some(Err(failure.sentence())),
            Update::Partial(_) | Update::Cancelled => None,
        }
    }
}
