//! The editor, and how its pending edit becomes a step of the document.

use std::sync::Arc;

use super::document::{Bookmark, Replayed};
use super::field::FieldId;
use super::maze_selection::MazeSelection;
use super::pending::{Gesture, PendingEdit};
use super::selection::Selection;
use super::tools::{Behaviour, Stroke, StrokeCells};
use super::{Document, Entry, Field, Revision, Tool, ToolOptions};
use crate::maze::{Area, LimitError, Marker, Piece, Pos, Puzzle};
use crate::words::{Message, ToMessage, msg};

/// The editor makes every change to the document, and records each as one named undo step.
///
/// Pointer input, field edits, selection commands and undo continue from the pending edit. Call
/// [`Self::finish_edit`] before any other change.
pub struct Editor {
    pub options: ToolOptions,
    pub(super) document: Document,
    pub(super) tool: Tool,
    pub(super) pending: PendingEdit,
    pub(super) maze_selection: MazeSelection,
    pub(super) cursor: Pos,
    pub(super) last_painted: Option<Pos>,
    pub(super) last_carve: Option<LastCarve>,
    /// The piece that was copied last. It is kept because the clipboard's text has no jewel values.
    pub(super) copied: Option<Piece>,
    pub(super) notices: Vec<Message>,
}

/// The last use of the Carve tool, with the maze before it, so that another click can reroll it.
pub(super) struct LastCarve {
    pub base: Arc<Puzzle>,
    revision: Revision,
}

impl LastCarve {
    pub fn covers(&self, pos: Pos, document: &Document) -> bool {
        self.revision == document.revision()
            && self
                .base
                .area_differing_from(document.puzzle())
                .is_some_and(|area| area.grown(1).contains(pos))
    }
}

impl Editor {
    pub fn new(document: Document) -> Self {
        Self {
            options: ToolOptions::default(),
            document,
            tool: Tool::Wall,
            pending: PendingEdit::Nothing,
            maze_selection: MazeSelection::default(),
            cursor: Pos::default(),
            last_painted: None,
            last_carve: None,
            copied: None,
            notices: Vec::new(),
        }
    }

    /// Replaces the document, keeping the tool and the clipboard.
    pub fn open(&mut self, document: Document) {
        self.leave_maze();
        self.document = document;
    }

    pub fn document(&self) -> &Document {
        &self.document
    }

    /// Returns the puzzle to draw and solve: the current maze with the pending edit applied.
    pub fn shown(&self) -> &Arc<Puzzle> {
        self.pending.preview().unwrap_or(self.document.puzzle())
    }

    /// The current entry as the user sees it, with the pending edit.
    pub fn shown_entry(&self) -> Entry {
        match &self.pending {
            PendingEdit::Typing { entry, .. } => entry.clone(),
            _ => Entry { puzzle: Arc::clone(self.shown()), ..self.document.entry().clone() },
        }
    }

    /// Returns the document's entries with the pending edit applied.
    pub fn shown_entries(&self) -> Vec<Entry> {
        let mut entries = self.document.entries().to_vec();
        entries[self.document.current()] = self.shown_entry();
        entries
    }

    /// Returns the document's revision, or a newer revision while a field is being typed in. Long
    /// notes therefore count as unsaved work at once.
    pub fn revision(&self) -> Revision {
        match &self.pending {
            PendingEdit::Typing { entry, revision, .. } if entry != self.document.entry() => {
                *revision
            }
            _ => self.document.revision(),
        }
    }

    pub fn tool(&self) -> Tool {
        self.tool
    }

    pub fn choose_tool(&mut self, tool: Tool) {
        if !matches!(tool.spec().behaviour, Behaviour::Selects) {
            self.pending = PendingEdit::Nothing;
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
        self.pending.is_gesture()
    }

    /// Whether a paste is waiting to be placed.
    pub fn is_floating(&self) -> bool {
        self.pending.selection().is_some_and(Selection::is_floating)
    }

    /// Whether the user sees something that the document does not hold yet.
    pub fn has_pending_edit(&self) -> bool {
        self.has_gesture() || self.is_floating() || self.is_editing_field()
    }

    pub fn is_editing_field(&self) -> bool {
        matches!(self.pending, PendingEdit::Typing { .. })
    }

    pub fn selected_area(&self) -> Option<Area> {
        self.pending.selected_area(self.document.puzzle())
    }

    pub fn resize_frame(&self) -> Option<Area> {
        self.pending.resize_frame()
    }

    pub fn span(&self) -> Option<Area> {
        self.pending.span(self.document.puzzle())
    }

    /// The markers that the pending edit would cut off.
    pub fn about_to_lose(&self) -> Vec<Marker> {
        if self.is_editing_field() || self.has_gesture() && self.span().is_some() {
            self.document.puzzle().markers_missing_from(self.shown())
        } else {
            Vec::new()
        }
    }

    /// Removes and returns the messages that are waiting for the user, oldest first.
    pub fn take_notices(&mut self) -> Vec<Message> {
        std::mem::take(&mut self.notices)
    }

    /// Sets a field as a pending edit. Consecutive edits of one field become one undo step when the
    /// edit is finished.
    pub fn set_field(&mut self, content: Field) {
        let field = content.id();
        if !matches!(self.pending, PendingEdit::Typing { field: open, .. } if open == field) {
            self.finish_edit();
        }
        let selected = if field == FieldId::Size { None } else { self.selected_area() };
        let entry = content.applied_to(self.document.entry());
        let revision = Revision::fresh();
        self.pending = PendingEdit::Typing { field, entry, revision, selected };
    }

    /// Restores the value that the field had before this edit. Edits of the notes are kept.
    pub fn cancel_field(&mut self) {
        // Esc must keep the notes: it is the only key that leaves them, as Enter adds a line.
        if matches!(self.pending, PendingEdit::Typing { field, .. } if field != FieldId::Notes) {
            self.cancel();
        }
    }

    /// Ends the gesture in progress, and commits its change as one undo step.
    pub fn release(&mut self) {
        let selected = self.selected_area();
        match std::mem::take(&mut self.pending) {
            PendingEdit::Drawing { label, gesture: Gesture::Resize { .. }, preview } => {
                self.commit_cutting_off(label, preview);
            }
            PendingEdit::Drawing {
                label,
                gesture: Gesture::Paint { painter, stroke, base },
                preview,
            } => match painter.extent {
                StrokeCells::Path | StrokeCells::Ends => self.commit_line(label, preview, &stroke),
                StrokeCells::Reroll => self.commit_carve(label, preview, base),
                StrokeCells::Corners | StrokeCells::Area => self.commit(label, preview),
            },
            PendingEdit::Drawing { label, preview, .. } => self.commit(label, preview),
            PendingEdit::Selecting { has_moved: true, .. } => self.select(selected),
            PendingEdit::Moving { selection, before, .. } => {
                self.put_down(msg!("step-move-selection"), before.area(), selection);
            }
            kept @ (PendingEdit::Selected(_) | PendingEdit::Typing { .. }) => self.pending = kept,
            PendingEdit::Selecting { has_moved: false, .. } | PendingEdit::Nothing => {}
        }
    }

    /// Discards the pending edit or, if there is no pending edit, clears the selection.
    pub fn cancel(&mut self) {
        match std::mem::take(&mut self.pending) {
            PendingEdit::Moving { before, .. } => self.pending = PendingEdit::Selected(*before),
            PendingEdit::Typing { selected, .. } => self.select(selected),
            _ => {}
        }
    }

    /// Commits the pending edit as an undo step, so that the document holds all that the user sees.
    pub fn finish_edit(&mut self) {
        self.release();
        let selected = self.selected_area();
        let cut_off = self.about_to_lose();
        match std::mem::take(&mut self.pending) {
            PendingEdit::Selected(paste) if paste.is_floating() => {
                self.commit_selection(msg!("paste"), None, &paste);
            }
            PendingEdit::Typing { field, entry, .. } => {
                let result = self.document.replace(field.undo_label(), entry);
                self.report_cut_off(if result.is_ok() { &cut_off } else { &[] });
                self.report(result);
            }
            _ => {}
        }
        // Selecting the area again discards the cells that were saved beneath a moved selection.
        self.select(selected);
    }

    /// Discards the pending edit if there is one, and otherwise undoes the last step. Returns the
    /// area that changed.
    pub fn undo(&mut self) -> Option<Area> {
        if self.has_pending_edit() {
            self.cancel();
            return None;
        }
        self.replay(Document::undo)
    }

    /// Redoes the last undone step, and returns the area that changed.
    pub fn redo(&mut self) -> Option<Area> {
        if self.has_pending_edit() { None } else { self.replay(Document::redo) }
    }

    fn replay(&mut self, step: fn(&mut Document) -> Option<Replayed>) -> Option<Area> {
        self.leave_maze();
        let Replayed { changed, bookmark } = step(&mut self.document)?;
        let Bookmark { selection, last_painted } = bookmark;
        self.last_painted = last_painted;
        if selection.is_some() {
            self.tool = Tool::Select;
            self.select(selection);
        }
        selection.or(changed)
    }

    /// Clears the selection and all other state that refers to the current maze's cells.
    pub(super) fn leave_maze(&mut self) {
        debug_assert!(!self.has_pending_edit(), "the pending edit would be lost");
        self.pending = PendingEdit::Nothing;
        self.last_painted = None;
        self.last_carve = None;
    }

    /// Selects as much of `area` as is in the grid.
    pub(super) fn select(&mut self, area: Option<Area>) {
        self.pending = match area.and_then(|area| area.intersection(self.shown().size().area())) {
            Some(inside) => PendingEdit::Selected(Selection::new(inside)),
            None => PendingEdit::Nothing,
        };
    }

    /// Commits a moved or turned selection as an undo step. A floating paste stays uncommitted.
    pub(super) fn put_down(&mut self, label: Message, from: Area, selection: Selection) {
        if !selection.is_floating() {
            self.commit_selection(label, Some(from), &selection);
        }
        self.pending = PendingEdit::Selected(selection);
    }

    pub(super) fn commit(&mut self, label: Message, puzzle: Arc<Puzzle>) {
        self.commit_between(label, puzzle, [None, None]);
    }

    /// Commits `puzzle` as an undo step. `selected` holds the areas that undo and redo will select.
    pub(super) fn commit_between(
        &mut self,
        label: Message,
        puzzle: Arc<Puzzle>,
        selected: [Option<Area>; 2],
    ) {
        let bookmarks =
            selected.map(|selection| Bookmark { selection, last_painted: self.last_painted });
        self.commit_with_bookmarks(label, puzzle, bookmarks);
    }

    fn commit_with_bookmarks(
        &mut self,
        label: Message,
        puzzle: Arc<Puzzle>,
        bookmarks: [Bookmark; 2],
    ) {
        let revision = self.document.revision();
        let result =
            self.document.replace(label, Entry { puzzle, ..self.document.entry().clone() });
        self.report(result);
        if self.document.revision() != revision {
            self.document.set_bookmarks(bookmarks);
        }
    }

    pub(super) fn commit_cutting_off(&mut self, label: Message, puzzle: Arc<Puzzle>) {
        let before = Arc::clone(self.document.puzzle());
        self.commit(label, puzzle);
        self.report_cut_off(&before.markers_missing_from(self.document.puzzle()));
    }

    pub(super) fn report(&mut self, result: Result<(), LimitError>) {
        if let Err(limit) = result {
            self.notices.push(limit.sentence());
        }
    }

    /// Commits a stroke that Shift+click can continue. After an undo, it continues from where the
    /// stroke began, or for a single click from the stroke before.
    fn commit_line(&mut self, label: Message, puzzle: Arc<Puzzle>, stroke: &Stroke) {
        let before = if stroke.path().len() > 1 { Some(stroke.first()) } else { self.last_painted };
        self.last_painted = Some(stroke.last());
        let bookmark = |last_painted| Bookmark { selection: None, last_painted };
        self.commit_with_bookmarks(label, puzzle, [before, self.last_painted].map(bookmark));
    }

    fn commit_carve(&mut self, label: Message, puzzle: Arc<Puzzle>, base: Arc<Puzzle>) {
        self.commit(label, puzzle);
        self.options.seed += 1;
        self.last_carve = Some(LastCarve { base, revision: self.document.revision() });
    }

    fn commit_selection(&mut self, label: Message, from: Option<Area>, selection: &Selection) {
        let Some(stamped) = &selection.lifted else { return };
        if !stamped.misfits.is_empty() {
            let markers = if stamped.misfits.len() > Marker::COUNT {
                msg!("n-markers", count = stamped.misfits.len())
            } else {
                Message::list(&stamped.misfits)
            };
            self.notices.push(if selection.is_floating() {
                msg!("no-place-in-paste", markers)
            } else {
                msg!("no-place-in-move", markers)
            });
        }
        self.commit_between(label, Arc::clone(&stamped.puzzle), [from, Some(selection.area())]);
    }

    pub(super) fn report_cut_off(&mut self, markers: &[Marker]) {
        if !markers.is_empty() {
            self.notices.push(msg!("cut-off", markers = Message::list(markers)));
        }
    }
}
