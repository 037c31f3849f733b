//! A maze for testing solutions, with a name and notes that are not yet in any language.

use crate::maze::Maze;
use crate::words::{Language, Message};

pub(super) struct TestCase {
    pub maze: Maze,
    pub name: Message,
    pub notes: Message,
    pub begins_file: bool,
}

impl TestCase {
    /// The notes say which mistake it catches.
    pub fn new(maze: Maze, name: Message, notes: Message) -> Self {
        Self { maze, name, notes, begins_file: false }
    }

    pub fn into_maze(self, language: Language) -> Maze {
        let mut maze = self.maze;
        maze.name = self.name.in_language(language);
        maze.notes = self.notes.in_language(language);
        maze.starts_file = self.begins_file;
        maze
    }
}
