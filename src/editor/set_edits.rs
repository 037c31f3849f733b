//! Commands on the list of mazes.

use std::ops::Range;

use super::{Editor, Entry, MazeId};
use crate::format::{Loaded, write_ron};
use crate::maze::{Maze, MazeSet};
use crate::words::{Language, Message, ToMessage, msg};

impl Editor {
    pub fn show_maze(&mut self, id: MazeId) {
        if let Some(index) = self.document.index_of(id)
            && index != self.document.current()
        {
            self.leave_maze();
            self.document.show(index);
        }
    }

    /// Adds mazes at the end and shows the first. They take the place of an untouched new document.
    pub fn append(&mut self, label: Message, mazes: impl IntoIterator<Item = Maze>) {
        let is_blank =
            |entries: &[Entry]| matches!(entries, [only] if only.to_maze() == Maze::room());
        let old = self.document.entries();
        let new: Vec<Entry> = mazes.into_iter().map(Entry::new).collect();
        let is_replaced = is_blank(old) && !is_blank(&new) && !new.is_empty();
        let first = if is_replaced { 0 } else { old.len() };
        self.splice(label, first..old.len(), new, first);
    }

    /// Adds mazes at the end, and leaves the user where they are. Returns those that were added.
    pub fn append_unseen(&mut self, label: Message, mazes: Vec<Maze>) -> &[Entry] {
        let end = self.document.entries().len();
        let entries = mazes.into_iter().map(Entry::new).collect();
        let result = self.document.splice(label, end..end, entries, self.document.current());
        self.report(result);
        &self.document.entries()[end..]
    }

    pub fn import(&mut self, label: Message, loaded: Loaded) {
        let before = self.document.revision();
        self.append(label, loaded.set.iter().cloned());
        if self.document.revision() != before {
            self.notices.push(msg!("added-mazes", mazes = loaded.set.len()));
            self.notices.extend(loaded.typed_warnings.iter().map(ToMessage::sentence));
        }
    }

    pub fn duplicate_maze(&mut self, language: Language) {
        let mut copy = self.document.entry().to_maze();
        if !copy.name.is_empty() {
            copy.name = msg!("name-of-copy", name = copy.name).in_language(language);
        }
        let next = self.document.current() + 1;
        self.splice(msg!("duplicate-maze"), next..next, vec![Entry::new(copy)], next);
    }

    /// As RON, which pasting reads back whole.
    pub fn copy_maze(&mut self) -> String {
        write_ron(&self.document.entry().to_maze().into())
    }

    pub fn delete_maze(&mut self, label: Message) {
        let current = self.document.current();
        self.splice(label, current..current + 1, Vec::new(), current);
    }

    /// Moves the current maze so that it has index `to`.
    pub fn move_maze(&mut self, to: usize) {
        let (from, to) = (self.document.current(), to.min(self.document.entries().len() - 1));
        let range = from.min(to)..from.max(to) + 1;
        let mut entries = self.document.entries()[range.clone()].to_vec();
        if from < to {
            entries.rotate_left(1);
        } else {
            entries.rotate_right(1);
        }
        self.splice(msg!("step-move-maze"), range, entries, to);
    }

    /// Puts the mazes in the order of `keys`, one for each. Equal ones keep their order.
    pub fn sort_mazes<K: Ord>(&mut self, label: Message, keys: &[K]) {
        let mut order: Vec<usize> = (0..self.document.entries().len()).collect();
        order.sort_by_key(|&index| &keys[index]);
        let show = order.iter().position(|&index| index == self.document.current()).unwrap_or(0);
        let entries = order.iter().map(|&index| self.document.entries()[index].clone()).collect();
        self.splice(label, 0..order.len(), entries, show);
    }

    /// Takes the file's new content as a step, so that even a reload can be undone. Files hold no
    /// identities, so a maze keeps its own if its place and either its name or its grid are the same.
    pub fn reload(&mut self, set: &MazeSet) {
        let mut entries: Vec<Entry> = set.iter().cloned().map(Entry::new).collect();
        for (new, old) in entries.iter_mut().zip(self.document.entries()) {
            if new.maze.grid() == old.maze.grid() || !new.name.is_empty() && new.name == old.name {
                new.id = old.id;
            }
        }
        self.splice(
            msg!("reload"),
            0..self.document.entries().len(),
            entries,
            self.document.current(),
        );
    }

    fn splice(&mut self, label: Message, range: Range<usize>, entries: Vec<Entry>, show: usize) {
        self.leave_maze();
        let result = self.document.splice(label, range, entries, show);
        self.report(result);
    }
}
