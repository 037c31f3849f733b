//! Commands on the list of mazes.

use std::ops::Range;
use std::sync::Arc;

use super::Editor;
use crate::format::Loaded;
use crate::maze::{Maze, MazeSet};
use crate::words::{count, sentence};

impl Editor {
    pub fn show_maze(&mut self, index: usize) {
        if index != self.document.current() {
            self.leave_maze();
            self.document.show(index);
        }
    }

    /// Adds mazes at the end and shows the first of them.
    pub fn append(&mut self, label: &str, mazes: impl IntoIterator<Item = Maze>) {
        let end = self.document.set().len();
        self.splice(label, end..end, mazes.into_iter().map(Arc::new).collect(), end);
    }

    pub fn import(&mut self, label: &str, loaded: Loaded) {
        let before = self.document.set().len();
        self.append(label, loaded.set.iter().cloned());
        if self.document.set().len() > before {
            self.notices.push(format!("Added {} to the set.", count(loaded.set.len(), "maze")));
            self.notices.extend(loaded.warnings.into_iter().map(|warning| sentence(warning) + "."));
        }
    }

    pub fn duplicate_maze(&mut self) {
        self.settle();
        let mut copy = Maze::clone(self.document.maze());
        if !copy.name.is_empty() {
            copy.name.push_str(" copy");
        }
        let next = self.document.current() + 1;
        self.splice("Duplicate Maze", next..next, vec![Arc::new(copy)], next);
    }

    pub fn delete_maze(&mut self) {
        let current = self.document.current();
        self.splice("Delete Maze", current..current + 1, Vec::new(), current);
    }

    /// Moves the current maze so that it has index `to`.
    pub fn move_maze(&mut self, to: usize) {
        self.settle();
        let (from, to) = (self.document.current(), to.min(self.document.set().len() - 1));
        let range = from.min(to)..from.max(to) + 1;
        let mut mazes = self.document.set().shared()[range.clone()].to_vec();
        if from < to {
            mazes.rotate_left(1);
        } else {
            mazes.rotate_right(1);
        }
        self.splice("Move Maze", range, mazes, to);
    }

    /// Takes the file's new content as a step, so that even a reload can be undone.
    pub fn reload(&mut self, set: &MazeSet) {
        self.splice(
            "Reload",
            0..self.document.set().len(),
            set.shared().to_vec(),
            self.document.current(),
        );
        self.document.mark_saved();
    }

    fn splice(&mut self, label: &str, range: Range<usize>, mazes: Vec<Arc<Maze>>, show: usize) {
        self.leave_maze();
        let result = self.document.splice(label, range, mazes, show);
        self.report(result);
    }
}
