//! One change to a puzzle, and the changes that lead from one puzzle to another.

use crate::maze::{Budget, Cell, Jewel, Marker, Pos, Puzzle, Value};
use crate::words::{Message, ToMessage, msg};

/// What a suggestion may change. Each kind may change the values and the budget.
#[derive(Clone, Copy, Debug, PartialEq, Eq, enum_iterator::Sequence, clap::ValueEnum)]
pub enum Kind {
    /// Only the jewels' values and the step budget
    Numbers,
    /// Also the jewels' cells, and what is missing
    Moves,
    /// Also walls inside the outer wall
    Walls,
}

impl ToMessage for Kind {
    fn message(&self) -> Message {
        match self {
            Self::Numbers => msg!("kind-numbers"),
            Self::Moves => msg!("kind-moves"),
            Self::Walls => msg!("kind-walls"),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Change {
    Budget(Budget),
    Value(Jewel, Value),
    Move(Marker, Pos),
    AddEnd(Marker, Pos),
    AddJewel(Jewel, Pos, Value),
    /// Removes a jewel, which is suggested only when the user asks for an easier puzzle.
    Remove(Jewel),
    Wall(Pos),
    Floor(Pos),
}

impl Change {
    /// The changes that turn `before` into `after`, which has the same size. The budget is last.
    pub fn between(before: &Puzzle, after: &Puzzle) -> Vec<Self> {
        let walls = before.grid().walls_differing_from(after.grid());
        let mut changes: Vec<Self> = walls
            .map(|pos| if after.grid().is_wall(pos) { Self::Wall(pos) } else { Self::Floor(pos) })
            .collect();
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
            Self::Wall(pos) => changed.edit_grid(|grid| grid.paint(pos, true)),
            Self::Floor(pos) => changed.edit_grid(|grid| grid.paint(pos, false)),
            Self::Move(..) | Self::AddEnd(..) => {}
        }
        changed
    }

    /// Returns the marker that this change moves or adds, and the cell that the marker goes to.
    pub fn placement(self) -> Option<(Marker, Pos)> {
        match self {
            Self::Move(marker, pos) | Self::AddEnd(marker, pos) => Some((marker, pos)),
            Self::AddJewel(jewel, pos, _) => Some((Marker::Jewel(jewel), pos)),
            Self::Budget(_)
            | Self::Value(..)
            | Self::Remove(_)
            | Self::Wall(_)
            | Self::Floor(_) => None,
        }
    }

    /// Whether two changes would look like the same idea to the designer.
    pub fn resembles(self, other: Self) -> bool {
        const CLOSE_BY: i32 = 2;

        match (self, other) {
            (Self::Value(jewel, _), Self::Value(other, _)) => jewel == other,
            (Self::Wall(pos), Self::Wall(other)) | (Self::Floor(pos), Self::Floor(other)) => {
                pos.distance(other) <= CLOSE_BY
            }
            _ => match self.placement().zip(other.placement()) {
                Some(((marker, pos), (other, other_pos))) => {
                    marker == other && pos.distance(other_pos) <= CLOSE_BY
                }
                None => self == other,
            },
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
            Self::Wall(cell) => msg!("change-wall", cell),
            Self::Floor(cell) => msg!("change-floor", cell),
        }
    }
}
