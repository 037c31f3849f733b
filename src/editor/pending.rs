//! The edit in progress, which enters the document only when it is finished.

use std::sync::Arc;

use super::field::FieldId;
use super::selection::Selection;
use super::tools::{AnswerLine, PaintRule, Stroke, StrokeCells};
use super::{Entry, Revision};
use crate::maze::limits::MAX_SIDE;
use crate::maze::{Area, Cell, Marker, Pos, Puzzle, Value};
use crate::words::Message;

/// Which sides of the grid are being dragged: -1 for left or top, 1 for right or bottom, or 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Edges {
    pub x: i32,
    pub y: i32,
}

#[derive(Default)]
pub enum PendingEdit {
    #[default]
    Nothing,
    /// A drawing gesture. On release, its preview is committed as one undo step.
    Drawing { label: Message, gesture: Gesture, preview: Arc<Puzzle> },
    Selecting {
        from: Pos,
        to: Pos,
        /// Whether the pointer has left the first cell. A click that stays in its cell only
        /// deselects.
        has_moved: bool,
    },
    /// A selection at rest. The document already holds its content, unless it is a floating paste.
    Selected(Selection),
    /// A field that is being typed in or dragged.
    Typing {
        field: FieldId,
        entry: Entry,
        revision: Revision,
        /// The area that stays selected while the field is edited.
        selected: Option<Area>,
    },
    Moving {
        selection: Selection,
        /// The offset from the selection's corner to the cell that the pointer grabbed.
        grip: Pos,
        before: Box<Selection>,
    },
}

pub enum Gesture {
    Paint {
        painter: PaintRule,
        stroke: Stroke,
        base: Arc<Puzzle>,
    },
    /// A marker is being placed or moved. A jewel has the `value`.
    Carry {
        marker: Marker,
        value: Option<Value>,
    },
    Answer(AnswerLine),
    Resize {
        edges: Edges,
        frame: Area,
    },
}

impl PendingEdit {
    /// Extends the gesture to `pos`. `puzzle` is the document's puzzle, without this edit.
    pub fn drag_to(&mut self, pos: Pos, puzzle: &Puzzle) {
        match self {
            Self::Drawing {
                gesture: Gesture::Paint { painter, stroke, base }, preview, ..
            } => {
                stroke.extend_to(pos);
                let mut grid = base.grid().clone();
                (painter.paint)(stroke, &mut grid);
                *preview = Arc::new(base.with_grid(grid));
            }
            Self::Drawing { gesture: Gesture::Carry { marker, value }, preview, .. } => {
                let pos = puzzle.size().area().nearest(pos);
                if puzzle.grid().marker_at(pos).is_none_or(|there| there == *marker) {
                    let mut moved = puzzle.clone();
                    if let Some((jewel, value)) = marker.jewel().zip(*value) {
                        moved.set_value(jewel, value);
                    }
                    moved.edit_grid(|grid| grid.set(pos, Cell::Marker(*marker)));
                    *preview = Arc::new(moved);
                }
            }
            Self::Drawing { gesture: Gesture::Answer(line), preview, .. } => {
                line.extend_to(pos, puzzle.grid());
                *preview = Arc::new(puzzle.with_intent(line.applied_to(puzzle)));
            }
            Self::Selecting { from, to, has_moved } => {
                *to = pos;
                *has_moved |= pos != *from;
            }
            Self::Moving { selection, grip, .. } => {
                *selection = selection.moved_to(pos - *grip, puzzle);
            }
            _ => {}
        }
    }

    /// Updates the preview of a resize. `moved` is the offset in cells from the grab point.
    pub fn drag_edges(&mut self, moved: Pos, puzzle: &Puzzle) {
        if let Self::Drawing { gesture: Gesture::Resize { edges, frame }, preview, .. } = self {
            *frame = dragged_frame(puzzle.size().area(), *edges, moved);
            *preview = Arc::new(puzzle.with_grid(puzzle.grid().resized_to(*frame)));
        }
    }

    /// Returns whether a gesture is in progress: a button or key is held, or a tool is waiting for
    /// its second cell.
    pub fn is_gesture(&self) -> bool {
        !matches!(self, Self::Nothing | Self::Selected(_) | Self::Typing { .. })
    }

    /// Returns the maze with this edit applied, or `None` if there is no uncommitted change.
    pub fn preview(&self) -> Option<&Arc<Puzzle>> {
        match self {
            Self::Drawing { preview, .. } => Some(preview),
            Self::Typing { entry, .. } => Some(&entry.puzzle),
            Self::Nothing | Self::Selecting { .. } => None,
            Self::Selected(selection) if !selection.is_floating() => None,
            Self::Selected(selection) | Self::Moving { selection, .. } => {
                selection.lifted.as_ref().map(|lifted| &lifted.puzzle)
            }
        }
    }

    pub fn selection(&self) -> Option<&Selection> {
        match self {
            Self::Selected(selection) | Self::Moving { selection, .. } => Some(selection),
            _ => None,
        }
    }

    pub fn selected_area(&self, puzzle: &Puzzle) -> Option<Area> {
        match *self {
            Self::Selecting { from, to, .. } => {
                Area::spanning(from, to).intersection(puzzle.size().area())
            }
            Self::Typing { selected, .. } => selected,
            _ => self.selection().map(Selection::area),
        }
    }

    /// While an edge is dragged, returns the resized grid's area in the original maze's
    /// coordinates.
    pub fn resize_frame(&self) -> Option<Area> {
        match self {
            Self::Drawing { gesture: Gesture::Resize { frame, .. }, .. } => Some(*frame),
            _ => None,
        }
    }

    /// Returns the rectangle that the edit spans, so that the window can show its size.
    pub fn span(&self, puzzle: &Puzzle) -> Option<Area> {
        match self {
            Self::Drawing { gesture: Gesture::Paint { painter, stroke, .. }, .. }
                if matches!(painter.extent, StrokeCells::Ends | StrokeCells::Corners) =>
            {
                Some(Area::spanning(stroke.first(), stroke.last()))
            }
            _ => self.resize_frame().or(self.selected_area(puzzle)),
        }
    }
}

fn dragged_frame(Area { min, max }: Area, edges: Edges, moved: Pos) -> Area {
    let stretch = |edge: i32, low: i32, high: i32, by: i32| match edge {
        ..0 => [(low + by).clamp(high + 1 - MAX_SIDE, high), high],
        0 => [low, high],
        1.. => [low, (high + by).clamp(low, low + MAX_SIDE - 1)],
    };
    let [left, right] = stretch(edges.x, min.x, max.x, moved.x);
    let [top, bottom] = stretch(edges.y, min.y, max.y, moved.y);
    Area { min: Pos::new(left, top), max: Pos::new(right, bottom) }
}
