//! The Import dialog's choices, and the maze that they lead to.

use std::sync::Arc;

use crate::format::foreign::{ForeignMaze, ImportChoices};
use crate::format::{Loaded, ReadError};
use crate::maze::Maze;
use crate::workbench::Waker;
use crate::workbench::files::{ImportSource, PendingImport};
use crate::workbench::jobs::{Derived, RunOn};

pub struct ImportForm {
    pub name: String,
    pub arrived_by: ImportSource,
    pub choices: ImportChoices,
    sketch: Arc<ForeignMaze>,
    pub result: Derived<ImportChoices, Result<Loaded, ReadError>>,
}

impl ImportForm {
    pub fn new(PendingImport { sketch, name, by }: PendingImport, waker: &Waker) -> Self {
        let (choices, result) = (sketch.first_choices(), Derived::new(waker));
        Self { name, arrived_by: by, choices, sketch: Arc::new(sketch), result }
    }

    pub(super) fn maze(&self) -> Option<Maze> {
        let mut maze =
            Maze::clone(&self.result.get().ok()?.as_ref().as_ref().ok()?.set.shared()[0]);
        maze.name.clone_from(&self.name);
        Some(maze)
    }

    pub(super) fn follow(&mut self) {
        let (sketch, choices) = (Arc::clone(&self.sketch), self.choices.clone());
        let effort = RunOn::in_frame_if(matches!(choices, ImportChoices::Legend(_)));
        self.result.follow(&self.choices, effort, move |_| Ok(sketch.with(&choices)));
    }
}
