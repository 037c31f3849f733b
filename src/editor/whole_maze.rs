//! Commands that change the current maze as a whole.

use std::sync::Arc;

use enum_iterator::Sequence;

use super::{Editor, Entry};
use crate::maze::{Anchor, Axis, Grid, LimitError, Maze, Pos, Size, Turn};
use crate::words::{Message, ToMessage, msg};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Sequence)]
pub enum Reshape {
    /// Before the cursor's row or column.
    Insert(Axis),
    /// The cursor's row or column.
    Delete(Axis),
    Crop,
    AddBorder,
    ClearWalls,
    ClearAll,
    Invert,
    Turn(Turn),
}

impl Reshape {
    pub fn label(self) -> Message {
        match self {
            Self::Insert(Axis::Row) => msg!("insert-row"),
            Self::Insert(Axis::Column) => msg!("insert-column"),
            Self::Delete(Axis::Row) => msg!("delete-row"),
            Self::Delete(Axis::Column) => msg!("delete-column"),
            Self::Crop => msg!("crop"),
            Self::AddBorder => msg!("add-border"),
            Self::ClearWalls => msg!("clear-walls"),
            Self::ClearAll => msg!("clear-all"),
            Self::Invert => msg!("invert"),
            Self::Turn(turn) => turn.message(),
        }
    }

    fn apply(self, grid: &Grid, cursor: Pos) -> Result<Grid, LimitError> {
        Ok(match self {
            Self::Insert(axis) => grid.with_line(axis, axis.of(cursor))?,
            Self::Delete(axis) => grid.without_line(axis, axis.of(cursor))?,
            Self::Crop => grid.cropped(),
            Self::AddBorder => grid.bordered()?,
            Self::ClearWalls => grid.without_walls(),
            Self::ClearAll => Grid::new(grid.size()),
            Self::Invert => grid.inverted(),
            Self::Turn(turn) => grid.turned(turn),
        })
    }
}

impl Editor {
    pub fn reshape(&mut self, reshape: Reshape) {
        self.leave_maze();
        match reshape.apply(self.document.maze().grid(), self.cursor()) {
            Ok(grid) => self.replace_grid(reshape.label(), grid),
            Err(limit) => self.report(Err(limit)),
        }
    }

    pub fn resize(&mut self, size: Size, anchor: Anchor) {
        self.leave_maze();
        self.replace_grid(msg!("resize"), self.document.maze().grid().resized(size, anchor));
    }

    /// Says which markers that loses.
    pub fn replace_grid(&mut self, label: Message, grid: Grid) {
        self.leave_maze();
        let maze = self.document.maze().with_grid(grid);
        self.commit_cutting_off(label, Arc::new(maze));
    }

    /// Gives the current maze another grid, values and budget. Its name and notes stay.
    pub fn replace_puzzle(&mut self, label: Message, maze: Maze) {
        self.leave_maze();
        self.commit(label, Entry::new(maze).maze);
    }

    /// Puts a different maze in the current one's place.
    pub fn swap_maze(&mut self, label: Message, maze: Maze) {
        self.leave_maze();
        let result = self.document.replace(label, Entry::new(maze));
        self.report(result);
    }
}
