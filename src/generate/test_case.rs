//! A maze for testing solutions, with a name and notes that are not yet in any language.

use crate::maze::{Budget, Grid, Jewel, Maze, Value};
use crate::words::{Language, Message};

pub(super) struct TestCase {
    pub maze: Maze,
    pub name: Message,
    pub notes: Message,
}

impl TestCase {
    /// Creates a test case. `notes` says which mistake the case catches.
    pub fn new(maze: Maze, name: Message, notes: Message) -> Self {
        Self { maze, name, notes }
    }

    /// Creates a test case from rows of text, in the format of [`maze_from_rows`].
    pub fn written(rows: &str, budget: u32, values: &[u32], name: Message, notes: Message) -> Self {
        Self::new(maze_from_rows(rows, budget, values), name, notes)
    }

    pub fn into_maze(self, language: Language) -> Maze {
        let mut maze = self.maze;
        maze.name = self.name.in_language(language);
        maze.notes = self.notes.in_language(language);
        maze
    }
}

/// Builds a maze from rows separated by spaces. `values` gives the jewels' values from `A` on.
pub fn maze_from_rows(rows: &str, budget: u32, values: &[u32]) -> Maze {
    let grid = Grid::from_rows(rows.split(' ')).expect("tests read every case that is written out");
    let mut maze = Maze::new(grid, Budget::clamped(budget));
    for (jewel, &value) in Jewel::all().zip(values) {
        maze.set_value(jewel, Value::clamped(value));
    }
    maze
}
