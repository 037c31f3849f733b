//! A set of mazes with its history.

use std::ops::Range;
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};

use crate::maze::{LimitError, Maze, MazeSet};

/// Names one state of one document. Undo and redo come back to earlier names.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Revision(u64);

impl Revision {
    fn fresh() -> Self {
        static NEXT: AtomicU64 = AtomicU64::new(0);
        Self(NEXT.fetch_add(1, Ordering::Relaxed))
    }
}

/// Every change replaces a run of mazes by another. Applying a step turns it into its own reverse,
/// and untouched mazes are never copied.
struct Step {
    label: String,
    range: Range<usize>,
    mazes: Vec<Arc<Maze>>,
    show: usize,
    show_when_reversed: usize,
    revision: Revision,
}

/// A field that is still being typed in or dragged.
struct OpenEdit {
    label: String,
    /// Given back if the edit ends where it began.
    undone: Vec<Step>,
}

pub struct Document {
    set: MazeSet,
    current: usize,
    revision: Revision,
    saved: Option<Revision>,
    done: Vec<Step>,
    undone: Vec<Step>,
    open_edit: Option<OpenEdit>,
}

impl Document {
    pub fn new(set: MazeSet) -> Self {
        let revision = Revision::fresh();
        Self {
            set,
            current: 0,
            revision,
            saved: Some(revision),
            done: Vec::new(),
            undone: Vec::new(),
            open_edit: None,
        }
    }

    /// Work that no file holds.
    pub fn unsaved(set: MazeSet) -> Self {
        Self { saved: None, ..Self::new(set) }
    }

    pub fn set(&self) -> &MazeSet {
        &self.set
    }

    pub fn current(&self) -> usize {
        self.current
    }

    pub fn maze(&self) -> &Arc<Maze> {
        &self.set.shared()[self.current]
    }

    pub fn revision(&self) -> Revision {
        self.revision
    }

    pub fn is_modified(&self) -> bool {
        self.saved != Some(self.revision)
    }

    pub fn undo_label(&self) -> Option<&str> {
        self.done.last().map(|step| step.label.as_str())
    }

    pub fn redo_label(&self) -> Option<&str> {
        self.undone.last().map(|step| step.label.as_str())
    }

    pub(super) fn mark_saved(&mut self) {
        self.seal();
        self.saved = Some(self.revision);
    }

    pub(super) fn mark_unsaved(&mut self) {
        self.saved = None;
    }

    /// Whether a field's edit has made a step that is not sealed yet.
    pub(super) fn has_open_edit(&self) -> bool {
        self.open_edit.is_some()
    }

    pub(super) fn show(&mut self, index: usize) {
        self.seal();
        self.current = index.min(self.set.len() - 1);
    }

    /// Replaces the mazes in `range` and shows maze `show`. Changing nothing adds no step.
    pub(super) fn splice(
        &mut self,
        label: &str,
        range: Range<usize>,
        mazes: Vec<Arc<Maze>>,
        show: usize,
    ) -> Result<(), LimitError> {
        self.seal();
        if self.set.shared()[range.clone()] != mazes {
            let show_when_reversed = self.current;
            let mut step = Step {
                label: label.to_owned(),
                range,
                mazes,
                show,
                show_when_reversed,
                revision: Revision::fresh(),
            };
            self.apply(&mut step)?;
            self.done.push(step);
            self.undone.clear();
        }
        Ok(())
    }

    pub(super) fn replace(&mut self, label: &str, maze: Arc<Maze>) -> Result<(), LimitError> {
        self.splice(label, self.current..self.current + 1, vec![maze], self.current)
    }

    /// Like [`Self::replace`], but takes the place of the last step if that has the same label and
    /// is not sealed. `edit` gets the maze as it was before that step.
    pub(super) fn amend(
        &mut self,
        label: &str,
        edit: impl FnOnce(&Maze) -> Maze,
    ) -> Result<(), LimitError> {
        if let Some(open) = self.open_edit.take().filter(|open| open.label == label) {
            self.undo();
            self.undone = open.undone;
        }
        let (before, undone) = (self.revision, std::mem::take(&mut self.undone));
        let result = self.replace(label, Arc::new(edit(self.maze())));
        if self.revision == before {
            self.undone = undone;
        } else {
            self.open_edit = Some(OpenEdit { label: label.to_owned(), undone });
        }
        result
    }

    pub(super) fn seal(&mut self) {
        self.open_edit = None;
    }

    pub(super) fn undo(&mut self) {
        let step = self.done.pop().map(|step| self.replay(step));
        self.undone.extend(step);
    }

    pub(super) fn redo(&mut self) {
        let step = self.undone.pop().map(|step| self.replay(step));
        self.done.extend(step);
    }

    fn replay(&mut self, mut step: Step) -> Step {
        self.seal();
        self.apply(&mut step).expect("the set has been in that state before");
        step
    }

    fn apply(&mut self, step: &mut Step) -> Result<(), LimitError> {
        let inserted = step.range.start..step.range.start + step.mazes.len();
        step.mazes = self.set.splice(step.range.clone(), &step.mazes)?;
        step.range = inserted;
        self.show(step.show);
        std::mem::swap(&mut step.show, &mut step.show_when_reversed);
        std::mem::swap(&mut step.revision, &mut self.revision);
        Ok(())
    }
}
