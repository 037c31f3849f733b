//! One entry of a document: a maze with its id, name and notes.

use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};

use crate::maze::{self, Comments, MadeBy, Maze, MazeSet, Puzzle};
use crate::words::Message;

/// An id that identifies a maze across edits, reordering and undo. Ids are not stored in files.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct MazeId(u64);

/// Returns a number that is unique within this process.
pub(super) fn fresh_number() -> u64 {
    static NEXT: AtomicU64 = AtomicU64::new(0);
    NEXT.fetch_add(1, Ordering::Relaxed)
}

/// One maze of a document. The name and notes are stored apart from the puzzle, so that a stroke
/// never copies them and typing them never invalidates the solver's results.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Entry {
    pub id: MazeId,
    pub name: Arc<String>,
    pub notes: Arc<String>,
    pub starts_file: bool,
    pub made_by: Option<MadeBy>,
    pub comments: Comments,
    pub puzzle: Arc<Puzzle>,
}

impl Entry {
    pub fn new(maze: Maze) -> Self {
        Self {
            id: MazeId(fresh_number()),
            name: Arc::new(maze.name),
            notes: Arc::new(maze.notes),
            starts_file: maze.starts_file,
            made_by: maze.made_by,
            comments: maze.comments,
            puzzle: Arc::new(maze.puzzle),
        }
    }

    /// Converts the entry to a `Maze` with its name and notes, which is the form that files store.
    pub fn to_maze(&self) -> Maze {
        Maze {
            name: String::clone(&self.name),
            notes: String::clone(&self.notes),
            puzzle: Puzzle::clone(&self.puzzle),
            starts_file: self.starts_file,
            made_by: self.made_by.clone(),
            comments: Arc::clone(&self.comments),
        }
    }

    /// Returns the maze's name or, if the maze has no name, a title made from its index in the set.
    pub fn title(&self, index: usize) -> Message {
        maze::title(&self.name, index)
    }
}

/// Copies a document's entries, with their names and notes, into a `MazeSet`.
pub fn to_set(entries: &[Entry]) -> MazeSet {
    MazeSet::new(entries.iter().map(Entry::to_maze)).expect("a document keeps within the limits")
}
