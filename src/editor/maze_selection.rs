//! Which mazes are selected in the list.

use std::collections::HashSet;

use super::{Document, Entry, MazeId};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ListClick {
    Plain,
    /// With Ctrl: adds the maze to the selection, or takes it out.
    Toggle,
    /// With Shift: selects from the last maze that was clicked without it.
    Range,
    /// Begins a drag or opens a menu, and so keeps a selection that the maze is in.
    Grab,
}

/// It holds only while the maze on show is in it. So any step that shows another maze ends it, and
/// undoing that step brings it back.
#[derive(Default)]
pub(super) struct MazeSelection {
    ids: HashSet<MazeId>,
    /// Where a range begins, if not at the maze on show.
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

    /// In order, and with the maze on show among them.
    pub fn indices(&self, document: &Document) -> Vec<usize> {
        let entries = document.entries();
        if !self.ids.contains(&document.entry().id) {
            return vec![document.current()];
        }
        (0..entries.len()).filter(|&index| self.ids.contains(&entries[index].id)).collect()
    }

    /// Returns the index of the maze to show.
    pub fn click(&mut self, clicked: usize, click: ListClick, document: &Document) -> usize {
        let (entries, mut selected) = (document.entries(), self.indices(document));
        let (mut shown, mut anchor) = (clicked, None);
        match (click, selected.binary_search(&clicked)) {
            (ListClick::Plain, _) | (ListClick::Grab, Err(_)) => selected = vec![clicked],
            (ListClick::Grab, Ok(_)) => {}
            (ListClick::Toggle, Err(place)) => selected.insert(place, clicked),
            (ListClick::Toggle, Ok(place)) => {
                selected.remove(place);
                shown = selected
                    .iter()
                    .copied()
                    .min_by_key(|it| it.abs_diff(document.current()))
                    .unwrap_or(clicked);
            }
            (ListClick::Range, _) => {
                let old = self
                    .anchor
                    .and_then(|id| document.index_of(id))
                    .filter(|it| selected.contains(it));
                let from = old.unwrap_or(document.current());
                selected = (from.min(clicked)..=from.max(clicked)).collect();
                anchor = Some(entries[from].id);
            }
        }
        *self = Self { anchor, ..Self::of(selected.into_iter().map(|index| &entries[index])) };
        shown
    }
}
