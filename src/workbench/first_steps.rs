//! The three things that a new user is invited to try.

use enum_iterator::Sequence;
use serde::{Deserialize, Serialize};

use crate::editor::Entry;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Sequence, Serialize, Deserialize)]
pub enum FirstStep {
    PaintWall,
    ChangeBudget,
    Play,
}

impl FirstStep {
    /// Returns whether an action that turned `before` into `after` has completed this step.
    pub(super) fn is_tried_by(self, before: &Entry, after: &Entry, is_playing: bool) -> bool {
        let old = &before.puzzle;
        let new = &after.puzzle;
        let is_edited = before.id == after.id && old != new;
        match self {
            Self::PaintWall => {
                is_edited && old.grid().without_markers() != new.grid().without_markers()
            }
            Self::ChangeBudget => is_edited && old.budget != new.budget,
            Self::Play => is_playing,
        }
    }
}
