//! The one edit that is under way, which the document does not hold until it is finished.

use std::sync::Arc;

use super::field::FieldId;
use super::selection::Selection;
use super::tools::{PaintRule, Stroke, StrokeCells};
use super::{Entry, Revision};
use crate::maze::limits::MAX_SIDE;
use crate::maze::{Area, Cell, Marker, Pos, Puzzle};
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
    /// A gesture whose preview lands whole, as one step, on release.
    Drawing { label: Message, gesture: Gesture, preview: Arc<Puzzle> },
    Selecting {
        from: Pos,
        to: Pos,
        /// A click that never leaves its cell only deselects.
        has_moved: bool,
    },
    /// Only a floating paste is still to be finished; any other selection is in the document.
    Selected(Selection),
    /// A field that is being typed in or dragged.
    Typing {
        field: FieldId,
        entry: Entry,
        revision: Revision,
        /// It stays selected meanwhile.
        selected: Option<Area>,
    },
    Moving {
        selection: Selection,
        /// From the selection's corner to the cell that it is held by.
        grip: Pos,
        before: Box<Selection>,
    },
}

pub enum Gesture {
    Paint { painter: PaintRule, stroke: Stroke, base: Arc<Puzzle> },
    Carry(Marker),
    Resize { edges: Edges, frame: Area },
}

impl PendingEdit {
    /// `maze` is the document's.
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
            Self::Drawing { gesture: Gesture::Carry(marker), preview, .. } => {
                let pos = puzzle.size().area().nearest(pos);
                if puzzle.grid().marker_at(pos).is_none_or(|there| there == *marker) {
                    let mut moved = puzzle.clone();
                    if let Marker::Jewel(jewel) = *marker {
                        moved.set_value(jewel, puzzle.value_to_place(jewel));
                    }
                    moved.edit_grid(|grid| grid.set(pos, Cell::Marker(*marker)));
                    *preview = Arc::new(moved);
                }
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

    /// `moved` is in cells, from where the edges were grabbed.
    pub fn drag_edges(&mut self, moved: Pos, puzzle: &Puzzle) {
        if let Self::Drawing { gesture: Gesture::Resize { edges, frame }, preview, .. } = self {
            *frame = dragged_frame(puzzle.size().area(), *edges, moved);
            *preview = Arc::new(puzzle.with_grid(puzzle.grid().resized_to(*frame)));
        }
    }

    /// Whether a button or a key is held, or a second cell is awaited.
    pub fn is_gesture(&self) -> bool {
        !matches!(self, Self::Nothing | Self::Selected(_) | Self::Typing { .. })
    }

    /// The maze as this would leave it, if the document does not hold that yet.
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

    /// While an edge is dragged: where the preview lies, in the cells of the maze before it.
    pub fn resize_frame(&self) -> Option<Area> {
        match self {
            Self::Drawing { gesture: Gesture::Resize { frame, .. }, .. } => Some(*frame),
            _ => None,
        }
    }

    /// The rectangle that it spans, for showing its size.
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
