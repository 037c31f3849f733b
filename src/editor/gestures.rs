//! Starting a gesture on a press, and previewing that gesture on hover.

use std::sync::Arc;

use super::pending::{Edges, Gesture, PendingEdit};
use super::tools::{AnswerLine, Behaviour, ERASER, PaintRule, Stroke, StrokeCells};
use super::{Button, Editor};
use crate::maze::{Jewel, Marker, Pos, Puzzle, Value, ValueRange};
use crate::words::{Message, msg};

/// The result that a click on the hovered cell would have.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Hover {
    Nothing,
    Grab,
    /// A click would change the maze into this puzzle.
    Change(Arc<Puzzle>),
    /// The result is not previewed, because it is too slow to compute on every mouse move or would
    /// hide what was just carved.
    Unknown,
}

impl Editor {
    /// Begins a gesture. With `join`, a stroke begins with a line from the last painted cell.
    pub fn press(&mut self, pos: Pos, button: Button, join: bool) {
        self.release();
        if self.is_editing_field() {
            self.finish_edit();
        }
        self.cursor = pos;
        let Some(pending) = self.edit_for_press(pos, button, join) else {
            let advice = msg!("all-jewels-placed");
            self.notices.push(advice);
            return;
        };
        match &pending {
            PendingEdit::Moving { .. } => {}
            // A chosen letter applies to one click only. Later clicks place the next free letter.
            PendingEdit::Drawing { gesture: Gesture::Carry { .. }, .. } if !self.can_grab(pos) => {
                self.options.letter = None;
            }
            _ => self.finish_edit(),
        }
        self.pending = pending;
    }

    /// Moves the cursor to `pos`, and extends the gesture in progress if there is one.
    pub fn drag_to(&mut self, pos: Pos) {
        if pos != self.cursor {
            self.cursor = pos;
            self.pending.drag_to(pos, self.document.puzzle());
        }
    }

    /// Begins to resize the maze.
    pub fn grab_edges(&mut self, edges: Edges) {
        self.leave_maze();
        let frame = self.document.puzzle().size().area();
        self.pending = self.drawing(msg!("resize"), Gesture::Resize { edges, frame });
    }

    /// Drags the grabbed edges of the grid. `moved` is the offset in cells from the grab point.
    pub fn drag_edges(&mut self, moved: Pos) {
        self.pending.drag_edges(moved, self.document.puzzle());
    }

    /// Returns whether a press on `pos`, without Shift, would pick up a marker.
    pub fn can_grab(&self, pos: Pos) -> bool {
        self.marker_to_grab(pos, false).is_some()
    }

    /// The marker that is being dragged.
    pub fn carried_marker(&self) -> Option<Marker> {
        match self.pending {
            PendingEdit::Drawing { gesture: Gesture::Carry { marker, .. }, .. } => Some(marker),
            _ => None,
        }
    }

    /// The cells of the route that is being drawn with the Answer tool.
    pub fn answer_line(&self) -> Option<&[Pos]> {
        match &self.pending {
            PendingEdit::Drawing { gesture: Gesture::Answer(line), .. } => line.cells(),
            _ => None,
        }
    }

    /// The marker that a click on a free cell would place.
    pub fn marker_to_place(&self) -> Option<Marker> {
        match self.tool.spec().behaviour {
            Behaviour::Places(choose) if !self.has_gesture() => {
                choose(self.document.puzzle().grid(), self.options)
            }
            _ => None,
        }
    }

    pub fn hover(&self, pos: Pos, join: bool) -> Hover {
        const MOST_CELLS_TO_SEARCH: usize = 10_000;

        let size = self.shown().size();
        if self.has_gesture() || !size.contains(pos) {
            return Hover::Nothing;
        }
        if self.marker_to_grab(pos, join).is_some() {
            return Hover::Grab;
        }
        let extent = self.tool.spec().extent();
        let is_slow = matches!(extent, Some(StrokeCells::Area | StrokeCells::Reroll))
            && size.cells() > MOST_CELLS_TO_SEARCH;
        // A preview of the reroll would hide what the user has just carved.
        let is_reroll = extent == Some(StrokeCells::Reroll)
            && self.last_carve.as_ref().is_some_and(|last| last.covers(pos, &self.document));
        if is_slow || is_reroll {
            return Hover::Unknown;
        }
        match self.edit_for_press(pos, Button::Paint, join) {
            Some(PendingEdit::Drawing { preview, .. }) => Hover::Change(preview),
            Some(PendingEdit::Moving { .. }) => Hover::Grab,
            _ => Hover::Nothing,
        }
    }

    /// Returns the pending edit that a press on `pos` would start, or `None` if the tool has no
    /// marker left to place.
    fn edit_for_press(&self, pos: Pos, button: Button, join: bool) -> Option<PendingEdit> {
        let puzzle = self.document.puzzle();
        let grabbed = self.marker_to_grab(pos, join);
        let mut pending = match (self.tool.spec().behaviour, button, grabbed) {
            (_, Button::Paint, Some(marker)) => self.drawing(
                msg!("step-move-marker", marker = marker_title(marker)),
                self.carrying(marker),
            ),
            (_, Button::Erase, Some(marker)) => {
                let mut without = Puzzle::clone(puzzle);
                without.edit_grid(|grid| grid.remove(marker));
                let stroke = Stroke::new(pos, button, self.options);
                let gesture = Gesture::Paint { painter: ERASER, stroke, base: Arc::new(without) };
                self.drawing(msg!("step-remove-marker", marker = marker_title(marker)), gesture)
            }
            (Behaviour::Paints(painter), ..) => self.painting(painter, pos, button, join),
            (Behaviour::Places(_), Button::Erase, _) => self.painting(ERASER, pos, button, join),
            (Behaviour::Places(_), ..) if !puzzle.size().contains(pos) => PendingEdit::Nothing,
            (Behaviour::Places(choose), ..) => {
                let marker = choose(puzzle.grid(), self.options)?;
                self.drawing(
                    msg!("step-place-marker", marker = marker_title(marker)),
                    self.carrying(marker),
                )
            }
            (Behaviour::DrawsAnswer, ..) => {
                self.drawing(msg!("step-set-answer"), Gesture::Answer(AnswerLine::new(pos, button)))
            }
            (Behaviour::Selects, Button::Erase, _) => PendingEdit::Nothing,
            (Behaviour::Selects, ..) => self.selecting(pos),
        };
        pending.drag_to(pos, puzzle);
        Some(pending)
    }

    fn carrying(&self, marker: Marker) -> Gesture {
        Gesture::Carry { marker, value: marker.jewel().map(|jewel| self.value_to_place(jewel)) }
    }

    /// Returns the value for a jewel that is put on the grid. A maze's first jewel follows the scale of
    /// the nearest maze in the list that has jewels.
    fn value_to_place(&self, jewel: Jewel) -> Value {
        let puzzle = self.document.puzzle();
        let (up_to_here, later) = self.document.entries().split_at(self.document.current() + 1);
        let mut nearest_first = up_to_here.iter().rev().chain(later).map(|entry| &entry.puzzle);
        let model = nearest_first.find(|other| !other.grid().jewels().is_empty()).unwrap_or(puzzle);
        puzzle.kept_value(jewel).unwrap_or_else(|| ValueRange::of(model).varied_value(puzzle))
    }

    fn drawing(&self, label: Message, gesture: Gesture) -> PendingEdit {
        PendingEdit::Drawing { label, gesture, preview: Arc::clone(self.document.puzzle()) }
    }

    fn painting(&self, painter: PaintRule, pos: Pos, button: Button, join: bool) -> PendingEdit {
        let can_join = matches!(painter.extent, StrokeCells::Path | StrokeCells::Ends);
        let stroke = Stroke::new(self.stroke_start(pos, join && can_join), button, self.options);
        let is_erasing = painter.extent == StrokeCells::Path && !stroke.adds_walls();
        let label = if is_erasing { ERASER.undo_label } else { painter.undo_label };
        let base = match &self.last_carve {
            Some(last)
                if painter.extent == StrokeCells::Reroll && last.covers(pos, &self.document) =>
            {
                &last.base
            }
            _ => self.document.puzzle(),
        };
        self.drawing(label(), Gesture::Paint { painter, stroke, base: Arc::clone(base) })
    }

    fn selecting(&self, pos: Pos) -> PendingEdit {
        match self.pending.selection() {
            Some(selection) if selection.area().contains(pos) => PendingEdit::Moving {
                selection: selection.clone(),
                grip: pos - selection.area().min,
                before: Box::new(selection.clone()),
            },
            _ => PendingEdit::Selecting { from: pos, to: pos, has_moved: false },
        }
    }

    fn stroke_start(&self, pos: Pos, join: bool) -> Pos {
        match self.last_painted {
            Some(last) if join => last,
            _ => pos,
        }
    }

    fn marker_to_grab(&self, pos: Pos, join: bool) -> Option<Marker> {
        if self.tool.spec().grabs_markers() && self.stroke_start(pos, join) == pos {
            self.document.puzzle().grid().marker_at(pos)
        } else {
            None
        }
    }
}

fn marker_title(marker: Marker) -> Message {
    match marker {
        Marker::Start => msg!("tool-start"),
        Marker::Exit => msg!("tool-exit"),
        Marker::Jewel(jewel) => msg!("jewel-title", jewel),
    }
}
