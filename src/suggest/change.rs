//! One change to a puzzle, and the changes that lead from one puzzle to another.

use crate::maze::{Budget, Cell, Jewel, Marker, Pos, Puzzle, Value};
use crate::words::{Message, ToMessage, msg};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Change {
    Budget(Budget),
    Value(Jewel, Value),
    Move(Marker, Pos),
    AddEnd(Marker, Pos),
    AddJewel(Jewel, Pos, Value),
    /// Removes a jewel, which is suggested only when the user asks for an easier puzzle.
    Remove(Jewel),
}

impl Change {
    /// The changes that turn `before` into `after`, which has the same walls. The budget is last.
    pub fn between(before: &Puzzle, after: &Puzzle) -> Vec<Self> {
        let mut changes = Vec::new();
        for marker in Marker::all() {
            let value = marker.jewel().and_then(|jewel| Some((jewel, after.value(jewel)?)));
            match (before.grid().position(marker), after.grid().position(marker), value) {
                (None, None, _) => {}
                (None, Some(to), None) => changes.push(Self::AddEnd(marker, to)),
                (None, Some(to), Some((jewel, value))) => {
                    changes.push(Self::AddJewel(jewel, to, value));
                }
                (Some(_), None, _) => changes.extend(marker.jewel().map(Self::Remove)),
                (Some(from), Some(to), _) => {
                    if from != to {
                        changes.push(Self::Move(marker, to));
                    }
                    if let Some((jewel, value)) = value
                        && before.value(jewel) != Some(value)
                    {
                        changes.push(Self::Value(jewel, value));
                    }
                }
            }
        }
        if before.budget != after.budget {
            changes.push(Self::Budget(after.budget));
        }
        changes
    }

    pub fn applied_to(self, puzzle: &Puzzle) -> Puzzle {
        let mut changed = puzzle.clone();
        if let Some((marker, pos)) = self.placement() {
            changed.edit_grid(|grid| grid.set(pos, Cell::Marker(marker)));
        }
        match self {
            Self::Budget(budget) => changed.budget = budget,
            Self::Value(jewel, value) | Self::AddJewel(jewel, _, value) => {
                changed.set_value(jewel, value);
            }
            Self::Remove(jewel) => changed.edit_grid(|grid| grid.remove(Marker::Jewel(jewel))),
            Self::Move(..) | Self::AddEnd(..) => {}
        }
        changed
    }

    /// Returns the marker that this change moves or adds, and the cell that the marker goes to.
    pub fn placement(self) -> Option<(Marker, Pos)> {
        match self {
            Self::Move(marker, pos) | Self::AddEnd(marker, pos) => Some((marker, pos)),
            Self::AddJewel(jewel, pos, _) => Some((Marker::Jewel(jewel), pos)),
            Self::Budget(_) | Self::Value(..) | Self::Remove(_) => None,
        }
    }
}

impl ToMessage for Change {
    fn message(&self) -> Message {
        match *self {
            Self::Budget(budget) => msg!("change-budget", budget),
            Self::Value(jewel, value) => msg!("change-value", jewel, value),
            Self::Move(marker, cell) => msg!("change-move", marker = marker.short_name(), cell),
            Self::AddEnd(marker, cell) => msg!("change-add-end", marker, cell),
            Self::AddJewel(jewel, cell, value) => msg!("change-add-jewel", jewel, cell, value),
            Self::Remove(jewel) => msg!("change-remove", jewel),
        }
    }
}
