//! One entry of a document: a maze with its id, name and notes.

use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};

use crate::maze::{self, Comments, MadeBy, Maze, MazeSet};
use crate::words::Message;

/// Follows one maze through edits, reordering and undo. It is not stored in files.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct MazeId(u64);

/// A number that this process has not given out before.
pub(super) fn fresh_number() -> u64 {
    static NEXT: AtomicU64 = AtomicU64::new(0);
    NEXT.fetch_add(1, Ordering::Relaxed)
}

/// The name and notes are kept apart from the maze, so that a stroke never copies them, and
/// typing them never disturbs an answer.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Entry {
    pub id: MazeId,
    pub name: Arc<String>,
    pub notes: Arc<String>,
    pub starts_file: bool,
    pub made_by: Option<MadeBy>,
    pub comments: Comments,
    /// The grid, the values and the budget alone.
    pub maze: Arc<Maze>,
}

impl Entry {
    pub fn new(mut maze: Maze) -> Self {
        Self {
            id: MazeId(fresh_number()),
            name: Arc::new(std::mem::take(&mut maze.name)),
            notes: Arc::new(std::mem::take(&mut maze.notes)),
            starts_file: std::mem::take(&mut maze.starts_file),
            made_by: maze.made_by.take(),
            comments: std::mem::take(&mut maze.comments),
            maze: Arc::new(maze),
        }
    }

    /// The maze with its name and notes, as files hold it.
    pub fn to_maze(&self) -> Maze {
        let mut maze = Maze::clone(&self.maze);
        maze.name.push_str(&self.name);
        maze.notes.push_str(&self.notes);
        maze.starts_file = self.starts_file;
        maze.made_by.clone_from(&self.made_by);
        maze.comments = Arc::clone(&self.comments);
        maze
    }

    /// Its name, or else one made from its place in the set.
    pub fn title(&self, index: usize) -> Message {
        maze::title(&self.name, index)
    }
}

/// A copy of a document's entries, with their names and notes.
pub fn to_set(entries: &[Entry]) -> MazeSet {
    MazeSet::new(entries.iter().map(Entry::to_maze)).expect("a document keeps within the limits")
}
