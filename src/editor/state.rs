//! The editor, and how whatever is under way becomes a step of the document.

use std::sync::Arc;

use super::activity::{Activity, Gesture};
use super::document::Replayed;
use super::field::FieldId;
use super::selection::Selection;
use super::tools::{Behaviour, Extent};
use super::{Document, Entry, Field, Revision, Tool, ToolOptions};
use crate::maze::{Area, LimitError, Marker, Maze, Piece, Pos};
use crate::words::{count, list, sentence};

/// Every change goes through here, and lands in the document as one named step.
pub struct Editor {
    pub options: ToolOptions,
    pub(super) document: Document,
    pub(super) tool: Tool,
    pub(super) activity: Activity,
    pub(super) cursor: Pos,
    pub(super) last_painted: Option<Pos>,
    pub(super) last_chance: Option<Chance>,
    /// The clipboard's text has no room for values, so the piece itself is kept too.
    pub(super) copied: Option<Piece>,
    pub(super) notices: Vec<String>,
    /// Told only when the edit ends, since typing "50" passes through a width of 5.
    cut_off_by_field: Vec<Marker>,
}

/// The last stroke that was left to chance, and the maze as it was before.
pub(super) struct Chance {
    pub base: Arc<Maze>,
    revision: Revision,
}

impl Chance {
    pub fn covers(&self, pos: Pos, document: &Document) -> bool {
        self.revision == document.revision()
            && self
                .base
                .area_differing_from(document.maze())
                .is_some_and(|area| area.grown(1).contains(pos))
    }
}

impl Editor {
    pub fn new(document: Document) -> Self {
        Self {
            options: ToolOptions::default(),
            document,
            tool: Tool::Wall,
            activity: Activity::Idle,
            cursor: Pos::default(),
            last_painted: None,
            last_chance: None,
            copied: None,
            notices: Vec::new(),
            cut_off_by_field: Vec::new(),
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

    /// The maze to draw and solve.
    pub fn shown(&self) -> &Arc<Maze> {
        self.activity.preview().unwrap_or(self.document.maze())
    }

    pub fn tool(&self) -> Tool {
        self.tool
    }

    pub fn choose_tool(&mut self, tool: Tool) {
        self.finish_edits();
        if !matches!(tool.spec().behaviour, Behaviour::Selects) {
            self.activity = Activity::Idle;
        }
        self.tool = tool;
        self.options.letter = None;
    }

    /// The cell that the keyboard and the row and column commands act on.
    pub fn cursor(&self) -> Pos {
        if self.has_gesture() {
            self.cursor
        } else {
            self.shown().size().area().nearest(self.cursor)
        }
    }

    pub fn has_gesture(&self) -> bool {
        self.activity.is_gesture()
    }

    /// Whether a paste is waiting to be placed.
    pub fn is_floating(&self) -> bool {
        self.activity.selection().is_some_and(Selection::is_floating)
    }

    /// Whether the user sees something that the document does not hold yet.
    pub fn is_busy(&self) -> bool {
        self.has_gesture() || self.is_floating()
    }

    pub fn is_editing_field(&self) -> bool {
        self.document.open_field().is_some()
    }

    pub fn selected_area(&self) -> Option<Area> {
        self.activity.selected_area(self.document.maze())
    }

    pub fn resize_frame(&self) -> Option<Area> {
        self.activity.resize_frame()
    }

    pub fn span(&self) -> Option<Area> {
        self.activity.span(self.document.maze())
    }

    /// The markers that what is under way would lose.
    pub fn about_to_lose(&self) -> Vec<Marker> {
        if self.has_gesture() && self.span().is_some() {
            self.document.maze().markers_missing_from(self.shown())
        } else {
            self.cut_off_by_field.clone()
        }
    }

    /// Things that the user should be told, oldest first.
    pub fn take_notices(&mut self) -> Vec<String> {
        std::mem::take(&mut self.notices)
    }

    /// Edits of the same field merge into one step until [`Self::finish_field`].
    pub fn set_field(&mut self, field: Field) {
        self.release();
        self.place_selection();
        if field.id() == FieldId::Size {
            self.activity = Activity::Idle;
        }
        match self.document.set_field(field) {
            Ok(before) => self.cut_off_by_field = before.markers_missing_from(self.document.maze()),
            Err(limit) => self.report(Err(limit)),
        }
    }

    pub fn finish_field(&mut self) {
        self.document.close_field();
        let cut_off = std::mem::take(&mut self.cut_off_by_field);
        self.report_cut_off(&cut_off);
    }

    /// Puts back what the field held before this edit. Redo still has it.
    pub fn cancel_field(&mut self) {
        // Esc is the only key that leaves the notes, since Enter adds a line.
        if self.document.open_field().is_some_and(|field| field != FieldId::Notes) {
            self.document.undo();
            self.cut_off_by_field.clear();
        }
    }

    /// Ends the gesture, as one step.
    pub fn release(&mut self) {
        let selected = self.selected_area();
        match std::mem::take(&mut self.activity) {
            Activity::Drawing { label, gesture: Gesture::Resize { .. }, preview } => {
                self.commit_cutting_off(&label, preview);
            }
            Activity::Drawing { label, gesture, preview } => {
                self.commit(&label, preview);
                if let Gesture::Paint { painter, stroke, base } = gesture {
                    self.remember_stroke(painter.extent, stroke.last(), base);
                }
            }
            Activity::Selecting { has_moved: true, .. } => self.select(selected),
            Activity::Moving { selection, before, .. } => {
                self.put_down("Move Selection", before.area(), selection);
            }
            Activity::Selected(selection) => self.activity = Activity::Selected(selection),
            Activity::Selecting { has_moved: false, .. } | Activity::Idle => {}
        }
    }

    /// Drops the gesture; without one, the floating paste or the selection.
    pub fn cancel(&mut self) {
        if let Activity::Moving { before, .. } = std::mem::take(&mut self.activity) {
            self.activity = Activity::Selected(*before);
        }
    }

    /// Ends whatever is under way, so that the document holds all that the user sees.
    pub fn finish_edits(&mut self) {
        self.release();
        self.place_selection();
        self.finish_field();
    }

    /// Takes back the last step, or else drops what the document does not hold yet. Returns the
    /// cells that have changed.
    pub fn undo(&mut self) -> Option<Area> {
        if self.is_busy() {
            self.cancel();
            return None;
        }
        self.replay(Document::undo)
    }

    /// Returns the cells that have changed.
    pub fn redo(&mut self) -> Option<Area> {
        if self.is_busy() { None } else { self.replay(Document::redo) }
    }

    fn replay(&mut self, step: fn(&mut Document) -> Option<Replayed>) -> Option<Area> {
        self.leave_maze();
        let Replayed { changed, selection } = step(&mut self.document)?;
        if selection.is_some() {
            self.tool = Tool::Select;
            self.select(selection);
        }
        selection.or(changed)
    }

    /// Finishes and forgets all that refers to the current maze's cells.
    pub(super) fn leave_maze(&mut self) {
        self.finish_edits();
        self.activity = Activity::Idle;
        self.last_painted = None;
        self.last_chance = None;
    }

    /// Selects as much of `area` as is in the grid.
    pub(super) fn select(&mut self, area: Option<Area>) {
        self.activity = match area.and_then(|area| area.intersection(self.shown().size().area())) {
            Some(inside) => Activity::Selected(Selection::new(inside)),
            None => Activity::Idle,
        };
    }

    /// Makes a step of a selection that has been moved or turned. A paste goes on floating.
    pub(super) fn put_down(&mut self, label: &str, from: Area, selection: Selection) {
        if !selection.is_floating() {
            self.commit_selection(label, Some(from), &selection);
        }
        self.activity = Activity::Selected(selection);
    }

    /// Places a floating paste, and forgets what lay beneath a moved selection.
    pub(super) fn place_selection(&mut self) {
        if let Activity::Selected(selection) = &self.activity {
            let selection = selection.clone();
            if selection.is_floating() {
                self.commit_selection("Paste", None, &selection);
            }
            self.select(Some(selection.area()));
        }
    }

    pub(super) fn commit(&mut self, label: &str, maze: Arc<Maze>) {
        let result = self.document.replace(label, Entry { maze, ..self.document.entry().clone() });
        self.report(result);
    }

    /// `selected` is what undo and then redo will select.
    pub(super) fn commit_between(
        &mut self,
        label: &str,
        maze: Arc<Maze>,
        selected: [Option<Area>; 2],
    ) {
        let revision = self.document.revision();
        self.commit(label, maze);
        if self.document.revision() != revision {
            self.document.note_selection(selected[0], selected[1]);
        }
    }

    pub(super) fn commit_cutting_off(&mut self, label: &str, maze: Arc<Maze>) {
        let before = Arc::clone(self.document.maze());
        self.commit(label, maze);
        self.report_cut_off(&before.markers_missing_from(self.document.maze()));
    }

    pub(super) fn report(&mut self, result: Result<(), LimitError>) {
        if let Err(limit) = result {
            self.notices.push(format!("{}.", sentence(limit)));
        }
    }

    fn remember_stroke(&mut self, extent: Extent, last: Pos, base: Arc<Maze>) {
        match extent {
            Extent::Path | Extent::Ends => self.last_painted = Some(last),
            Extent::Chance => {
                self.options.seed += 1;
                self.last_chance = Some(Chance { base, revision: self.document.revision() });
            }
            Extent::Corners | Extent::Area => {}
        }
    }

    fn commit_selection(&mut self, label: &str, from: Option<Area>, selection: &Selection) {
        let Some(stamped) = selection.stamped() else { return };
        if !stamped.misfits.is_empty() {
            let named = if stamped.misfits.len() > Marker::COUNT {
                count(stamped.misfits.len(), "marker")
            } else {
                list(&stamped.misfits)
            };
            let why = if selection.is_floating() {
                "Each needs a free cell in the grid, and a maze holds it only once."
            } else {
                "Move the selection on, or undo, to get it back."
            };
            self.notices.push(format!("There was no place for {named}. {why}"));
        }
        self.commit_between(label, Arc::clone(&stamped.maze), [from, Some(selection.area())]);
    }

    fn report_cut_off(&mut self, markers: &[Marker]) {
        if !markers.is_empty() {
            self.notices.push(format!("This cut off {}. Undo takes it back.", list(markers)));
        }
    }
}
