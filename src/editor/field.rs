//! The parts of a maze that are typed rather than drawn.

use std::sync::Arc;

use super::Entry;
use crate::maze::{Anchor, Budget, Jewel, Size, Value};
use crate::words::{Message, msg};

/// A new value for one of the current maze's fields.
#[derive(Clone, Debug)]
pub enum Field {
    Name(String),
    Notes(String),
    Budget(Budget),
    Value(Jewel, Value),
    Size(Size),
}

/// The identity of a field, without its value. Consecutive edits of one field merge into one undo
/// step.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FieldId {
    Name,
    Notes,
    Budget,
    Value(Jewel),
    Size,
}

impl Field {
    pub(super) fn id(&self) -> FieldId {
        match self {
            Self::Name(_) => FieldId::Name,
            Self::Notes(_) => FieldId::Notes,
            Self::Budget(_) => FieldId::Budget,
            Self::Value(jewel, _) => FieldId::Value(*jewel),
            Self::Size(_) => FieldId::Size,
        }
    }

    pub(super) fn applied_to(self, entry: &Entry) -> Entry {
        let mut entry = entry.clone();
        match self {
            Self::Name(name) => entry.name = Arc::new(name),
            Self::Notes(notes) => entry.notes = Arc::new(notes),
            Self::Budget(budget) => Arc::make_mut(&mut entry.puzzle).budget = budget,
            Self::Value(jewel, value) => Arc::make_mut(&mut entry.puzzle).set_value(jewel, value),
            Self::Size(size) => {
                let grid = entry.puzzle.grid().resized(size, Anchor::default());
                entry.puzzle = Arc::new(entry.puzzle.with_grid(grid));
            }
        }
        entry
    }
}

impl FieldId {
    pub(super) fn undo_label(self) -> Message {
        match self {
            Self::Name => msg!("step-rename"),
            Self::Notes => msg!("step-edit-notes"),
            Self::Budget => msg!("set-budget"),
            Self::Value(jewel) => msg!("step-set-value", jewel),
            Self::Size => msg!("resize"),
        }
    }
}
