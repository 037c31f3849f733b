//! A set of mazes with its history.

use std::ops::Range;
use std::sync::Arc;

use super::entry::fresh_number;
use super::{Entry, MazeId, to_set};
use crate::maze::{Area, LimitError, MazeSet, Pos, Puzzle, SetDetails, SetSizeCounter};
use crate::words::Message;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct DocumentId(u64);

/// A revision identifies one state of one document. Undo and redo restore earlier revisions.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Revision(u64);

impl Revision {
    pub(super) fn fresh() -> Self {
        Self(fresh_number())
    }
}

/// The user's position in the editor: the document's revision and the current maze.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Moment(Revision, MazeId);

/// One undo step, which replaces a range of entries with other entries. Applying a step turns it
/// into its own inverse, and untouched mazes are never copied.
struct Step {
    label: Message,
    range: Range<usize>,
    entries: Vec<Entry>,
    details: Arc<SetDetails>,
    show: usize,
    show_when_reversed: usize,
    bookmark: Bookmark,
    bookmark_when_reversed: Bookmark,
    revision: Revision,
}

/// Where the user was working in the maze, which undo and redo bring back.
#[derive(Clone, Copy, Default)]
pub(super) struct Bookmark {
    pub selection: Option<Area>,
    /// The cell from which Shift+click draws a line.
    pub last_painted: Option<Pos>,
}

/// The area that an undo or a redo changed in the current maze, and the bookmark to restore.
pub(super) struct Replayed {
    pub changed: Option<Area>,
    pub bookmark: Bookmark,
}

pub struct Document {
    id: DocumentId,
    entries: Vec<Entry>,
    details: Arc<SetDetails>,
    current: usize,
    revision: Revision,
    done: Vec<Step>,
    undone: Vec<Step>,
}

impl Document {
    pub fn new(set: &MazeSet) -> Self {
        Self {
            id: DocumentId(fresh_number()),
            entries: set.iter().cloned().map(Entry::new).collect(),
            details: Arc::new(set.details.clone()),
            current: 0,
            revision: Revision::fresh(),
            done: Vec::new(),
            undone: Vec::new(),
        }
    }

    pub fn showing(mut self, index: usize) -> Self {
        self.show(index);
        self
    }

    pub fn id(&self) -> DocumentId {
        self.id
    }

    /// Returns the document's mazes. A document always has at least one.
    pub fn entries(&self) -> &[Entry] {
        &self.entries
    }

    pub fn details(&self) -> &SetDetails {
        &self.details
    }

    pub fn to_set(&self) -> MazeSet {
        to_set(&self.entries).with_details(self.details().clone())
    }

    /// Returns the index of the current maze, which is the maze that the window shows.
    pub fn current(&self) -> usize {
        self.current
    }

    pub fn entry(&self) -> &Entry {
        &self.entries[self.current]
    }

    pub fn puzzle(&self) -> &Arc<Puzzle> {
        &self.entry().puzzle
    }

    pub fn index_of(&self, id: MazeId) -> Option<usize> {
        self.entries.iter().position(|entry| entry.id == id)
    }

    pub fn revision(&self) -> Revision {
        self.revision
    }

    pub fn moment(&self) -> Moment {
        Moment(self.revision, self.entry().id)
    }

    pub fn has_history(&self) -> bool {
        !self.done.is_empty() || !self.undone.is_empty()
    }

    pub fn undo_label(&self) -> Option<&Message> {
        self.done.last().map(|step| &step.label)
    }

    pub fn redo_label(&self) -> Option<&Message> {
        self.undone.last().map(|step| &step.label)
    }

    pub(super) fn show(&mut self, index: usize) {
        self.current = index.min(self.entries.len() - 1);
    }

    /// Replaces the entries in `range` and shows the entry at index `show`. A replacement that
    /// changes nothing adds no undo step.
    pub(super) fn splice(
        &mut self,
        label: Message,
        range: Range<usize>,
        entries: Vec<Entry>,
        show: usize,
    ) -> Result<(), LimitError> {
        self.splice_with_details(label, range, entries, show, Arc::clone(&self.details))
    }

    pub(super) fn splice_with_details(
        &mut self,
        label: Message,
        range: Range<usize>,
        entries: Vec<Entry>,
        show: usize,
        details: Arc<SetDetails>,
    ) -> Result<(), LimitError> {
        if self.entries[range.clone()] == entries && self.details == details {
            return Ok(());
        }
        let after = self.entries[..range.start].iter().chain(&entries);
        SetSizeCounter::check(after.chain(&self.entries[range.end..]).map(|entry| &*entry.puzzle))?;
        let step = self.apply(Step {
            label,
            range,
            entries,
            details,
            show,
            show_when_reversed: self.current,
            bookmark: Bookmark::default(),
            bookmark_when_reversed: Bookmark::default(),
            revision: Revision::fresh(),
        });
        self.done.push(step);
        self.undone.clear();
        Ok(())
    }

    pub(super) fn replace(&mut self, label: Message, entry: Entry) -> Result<(), LimitError> {
        self.splice(label, self.current..self.current + 1, vec![entry], self.current)
    }

    /// Records where the user was working before and after the latest undo step.
    pub(super) fn set_bookmarks(&mut self, [before, after]: [Bookmark; 2]) {
        if let Some(step) = self.done.last_mut() {
            step.bookmark = before;
            step.bookmark_when_reversed = after;
        }
    }

    pub(super) fn undo(&mut self) -> Option<Replayed> {
        let step = self.done.pop().map(|step| self.apply(step))?;
        self.undone.push(step);
        self.undone.last().map(|reverse| self.replayed(reverse))
    }

    pub(super) fn redo(&mut self) -> Option<Replayed> {
        let step = self.undone.pop().map(|step| self.apply(step))?;
        self.done.push(step);
        self.done.last().map(|reverse| self.replayed(reverse))
    }

    fn replayed(&self, reverse: &Step) -> Replayed {
        let before = reverse.entries.iter().find(|entry| entry.id == self.entry().id);
        let changed = before.and_then(|before| before.puzzle.area_differing_from(self.puzzle()));
        Replayed { changed, bookmark: reverse.bookmark_when_reversed }
    }

    fn apply(&mut self, mut step: Step) -> Step {
        let inserted = step.range.start..step.range.start + step.entries.len();
        step.entries = self.entries.splice(step.range, step.entries).collect();
        step.range = inserted;
        self.show(step.show);
        std::mem::swap(&mut step.show, &mut step.show_when_reversed);
        std::mem::swap(&mut step.bookmark, &mut step.bookmark_when_reversed);
        std::mem::swap(&mut step.details, &mut self.details);
        std::mem::swap(&mut step.revision, &mut self.revision);
        step
    }
}
