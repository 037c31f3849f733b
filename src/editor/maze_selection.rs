//! Which mazes are selected in the list.

use std::collections::HashSet;

use super::{Document, Entry, MazeId};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ListClick {
    Plain,
    /// A Ctrl-click adds the maze to the selection, or removes the maze from it.
    Toggle,
    /// A Shift-click selects the range from the last maze that was clicked without Shift.
    Range,
    /// This click begins a drag or opens a menu, so it keeps a selection that includes the maze.
    Grab,
}

/// The set of mazes that are selected in the list. The selection applies only while it includes the
/// current maze. So any step that shows another maze ends the selection, and undoing that step
/// restores it.
#[derive(Default)]
pub(super) struct MazeSelection {
    ids: HashSet<MazeId>,
    /// The maze at which a Shift-click range begins. `None` means the current maze.
    anchor: Option<MazeId>,
}

impl MazeSelection {
    pub fn of<'a>(entries: impl IntoIterator<Item = &'a Entry>) -> Self {
        Self { ids: entries.into_iter().map(|entry| entry.id).collect(), anchor: None }
    }

    pub fn contains(&self, id: MazeId, document: &Document) -> bool {
        let shown = document.entry().id;
        id == shown || self.ids.contains(&shown) && self.ids.contains(&id)
    }

    /// Returns the indices of the selected mazes in ascending order. The current maze is always
    /// included.
    pub fn indices(&self, document: &Document) -> Vec<usize> {
        let entries = document.entries();
        if !self.ids.contains(&document.entry().id) {
            return vec![document.current()];
        }
        (0..entries.len()).filter(|&index| self.ids.contains(&entries[index].id)).collect()
    }

    /// Updates the selection for a click in the list, and returns the index of the maze to show.
    pub fn click(&mut self, clicked: usize, click: ListClick, document: &Document) -> usize {
        let entries = document.entries();
        let mut selected = self.indices(document);
        let mut shown = clicked;
        let mut anchor = None;
        match (click, selected.binary_search(&clicked)) {
            (ListClick::Plain, _) | (ListClick::Grab, Err(_)) => selected = vec![clicked],
            (ListClick::Grab, Ok(_)) => {}
            (ListClick::Toggle, Err(place)) => selected.insert(place, clicked),
            (ListClick::Toggle, Ok(place)) => {
                selected.remove(place);
                shown = selected
                    .iter()
                    .copied()
                    .min_by_key(|index| index.abs_diff(document.current()))
                    .unwrap_or(clicked);
            }
            (ListClick::Range, _) => {
                let old = self
                    .anchor
                    .and_then(|id| document.index_of(id))
                    .filter(|index| selected.contains(index));
                let from = old.unwrap_or(document.current());
                selected = (from.min(clicked)..=from.max(clicked)).collect();
                anchor = Some(entries[from].id);
            }
        }
        *self = Self { anchor, ..Self::of(selected.into_iter().map(|index| &entries[index])) };
        shown
    }
}
