//! The open document and what is being done to it, in cells and with no window.

mod answers;
mod document;
pub mod examples;
mod gesture;
mod job;
mod origin;
mod play;
mod recovery;
mod selection;
mod set_edits;
#[cfg(test)]
mod tests;
mod tool;
mod whole_maze;

use std::sync::Arc;

pub use answers::Answers;
pub use document::{Document, Revision};
pub use gesture::{Button, Edges, Hover};
pub use job::{Derived, Effort, Job, Waker};
pub use origin::{Fingerprint, Opened, Origin};
pub use play::Play;
pub use recovery::{Orphan, Recovery};
pub use tool::{Tool, ToolOptions};
pub use whole_maze::Reshape;

use crate::maze::{Budget, Jewel, LimitError, Marker, Maze, Piece, Pos, Size, Value};
use crate::words::{list, sentence};
use gesture::Gesture;
use selection::Selection;

const EDIT_NOTES: &str = "Edit Notes";

/// Every change goes through here, and lands in the document as one named step.
pub struct Editor {
    document: Document,
    tool: Tool,
    pub options: ToolOptions,
    gesture: Option<Gesture>,
    selection: Option<Selection>,
    /// The current maze as the gesture or floating paste would leave it.
    preview: Option<Arc<Maze>>,
    cursor: Pos,
    last_painted: Option<Pos>,
    /// The clipboard's text has no room for values, so the piece itself is kept too.
    copied: Option<Piece>,
    /// Told only when the edit ends, since typing "50" passes through a width of 5.
    cut_off_by_field: Vec<Marker>,
    notices: Vec<String>,
}

/// A new content for one of the current maze's fields.
#[derive(Clone, Debug)]
pub enum Field {
    Name(String),
    Notes(String),
    Budget(Budget),
    Value(Jewel, Value),
    Size(Size),
}

impl Editor {
    pub fn new(document: Document) -> Self {
        Self {
            document,
            tool: Tool::Wall,
            options: ToolOptions::default(),
            gesture: None,
            selection: None,
            preview: None,
            cursor: Pos::default(),
            last_painted: None,
            copied: None,
            cut_off_by_field: Vec::new(),
            notices: Vec::new(),
        }
    }

    /// Swaps the document, keeping the tool and the clipboard.
    pub fn open(&mut self, document: Document) {
        self.leave_maze();
        self.document = document;
    }

    pub fn document(&self) -> &Document {
        &self.document
    }

    pub fn mark_saved(&mut self) {
        self.document.mark_saved();
    }

    /// For when the file that held the document has gone.
    pub fn mark_unsaved(&mut self) {
        self.document.mark_unsaved();
    }

    /// The maze to draw and solve.
    pub fn shown(&self) -> &Arc<Maze> {
        self.preview.as_ref().unwrap_or(self.document.maze())
    }

    pub fn tool(&self) -> Tool {
        self.tool
    }

    pub fn choose_tool(&mut self, tool: Tool) {
        self.settle();
        if tool != Tool::Select {
            self.selection = None;
        }
        self.tool = tool;
    }

    /// The cell that the keyboard and the row and column commands act on.
    pub fn cursor(&self) -> Pos {
        if self.gesture.is_some() {
            self.cursor
        } else {
            self.shown().size().area().nearest(self.cursor)
        }
    }

    /// Things that the user should be told, oldest first.
    pub fn take_notices(&mut self) -> Vec<String> {
        std::mem::take(&mut self.notices)
    }

    /// Edits a field. Edits of the same field merge into one step until [`Self::finish_field`].
    pub fn edit_field(&mut self, field: &Field) {
        self.land();
        let label = match field {
            Field::Name(_) => "Rename".to_owned(),
            Field::Notes(_) => EDIT_NOTES.to_owned(),
            Field::Budget(_) => "Set Budget".to_owned(),
            Field::Value(jewel, _) => format!("Set Value of {jewel}"),
            Field::Size(_) => {
                self.selection = None;
                "Resize".to_owned()
            }
        };

        let result = self.document.amend(&label, |before| {
            let mut maze = before.clone();
            match field {
                Field::Name(name) => maze.name.clone_from(name),
                Field::Notes(notes) => maze.notes.clone_from(notes),
                Field::Budget(budget) => maze.budget = *budget,
                Field::Value(jewel, value) => maze.set_value(*jewel, *value),
                Field::Size(size) => maze.edit_grid(|grid| *grid = grid.reframed(size.area())),
            }
            self.cut_off_by_field = lost_markers(before, &maze);
            maze
        });
        self.report(result);
    }

    pub fn is_editing_field(&self) -> bool {
        self.document.has_open_edit()
    }

    pub fn finish_field(&mut self) {
        self.document.seal();
        let cut_off = std::mem::take(&mut self.cut_off_by_field);
        self.report_cut_off(&cut_off);
    }

    /// Puts back what the field held before this edit. Redo still has it.
    pub fn cancel_field(&mut self) {
        // Esc is the only key that leaves the notes, since Enter adds a line.
        if self.document.has_open_edit() && self.document.undo_label() != Some(EDIT_NOTES) {
            self.document.undo();
            self.cut_off_by_field.clear();
        }
    }

    /// Takes back the last step, or else drops what has not landed yet.
    pub fn undo(&mut self) {
        if self.is_busy() {
            self.cancel();
        } else {
            self.leave_maze();
            self.document.undo();
        }
    }

    pub fn redo(&mut self) {
        if !self.is_busy() {
            self.leave_maze();
            self.document.redo();
        }
    }

    /// Whether a gesture or a floating paste is waiting to land.
    pub fn is_busy(&self) -> bool {
        self.gesture.is_some() || self.is_floating()
    }

    /// Lands whatever is under way, so that the document holds all that the user sees.
    pub fn settle(&mut self) {
        self.land();
        self.finish_field();
    }

    fn land(&mut self) {
        self.release();
        self.anchor_selection();
    }

    fn leave_maze(&mut self) {
        self.settle();
        (self.selection, self.last_painted) = (None, None);
    }

    fn commit(&mut self, label: &str, maze: Arc<Maze>) {
        let result = self.document.replace(label, maze);
        self.report(result);
    }

    fn report(&mut self, result: Result<(), LimitError>) {
        self.notices.extend(result.err().map(|limit| format!("{}.", sentence(limit))));
    }

    fn report_cut_off(&mut self, markers: &[Marker]) {
        if !markers.is_empty() {
            self.notices.push(format!("This cut off {}. Undo takes it back.", list(markers)));
        }
    }
}

/// The markers that are in `before` but not in `after`.
pub fn lost_markers(before: &Maze, after: &Maze) -> Vec<Marker> {
    before
        .grid()
        .markers()
        .map(|(marker, _)| marker)
        .filter(|&marker| after.grid().position(marker).is_none())
        .collect()
}
