//! A maze made elsewhere, with what the present choices make of it.

use std::sync::Arc;

use crate::format::foreign::{Choices, Sketch};
use crate::format::{Loaded, ReadError};
use crate::maze::Maze;
use crate::workbench::files::{Arrival, ArrivedBy};
use crate::workbench::jobs::{Derived, Effort};
use crate::workbench::{Unready, Waker};

pub struct ImportForm {
    pub name: String,
    pub arrived_by: ArrivedBy,
    pub choices: Choices,
    sketch: Arc<Sketch>,
    result: Derived<Choices, Result<Loaded, ReadError>>,
}

impl ImportForm {
    pub fn new(Arrival { sketch, name, by }: Arrival, waker: &Waker) -> Self {
        let choices = sketch.first_choices();
        Self {
            name,
            arrived_by: by,
            choices,
            sketch: Arc::new(sketch),
            result: Derived::new(waker),
        }
    }

    pub fn result(&self) -> Result<&Result<Loaded, ReadError>, Unready> {
        self.result.get().map(Arc::as_ref)
    }

    /// That of earlier choices, if need be.
    pub fn newest_result(&self) -> Option<&Result<Loaded, ReadError>> {
        self.result.newest().map(Arc::as_ref)
    }

    pub(in crate::workbench) fn choose(&mut self, choices: Choices) {
        self.choices = choices;
        self.result.clear();
    }

    pub(in crate::workbench) fn maze(&self) -> Option<Maze> {
        let mut maze = Maze::clone(&self.result().ok()?.as_ref().ok()?.set.shared()[0]);
        maze.name.clone_from(&self.name);
        Some(maze)
    }

    pub(in crate::workbench) fn follow(&mut self) {
        let (sketch, choices) = (Arc::clone(&self.sketch), self.choices.clone());
        let effort = Effort::in_frame_if(matches!(choices, Choices::Legend(_)));
        self.result.follow(&self.choices, effort, move |job| {
            job.cancel.check()?;
            Ok(sketch.with(&choices))
        });
    }
}
