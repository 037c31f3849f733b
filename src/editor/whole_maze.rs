//! Commands that change the current maze as a whole.

use std::sync::Arc;

use super::{Editor, lost_markers};
use crate::maze::{Axis, Grid, LimitError, Maze, Pos, Turn};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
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
    pub const LINES: [Self; 4] = [
        Self::Insert(Axis::Row),
        Self::Insert(Axis::Column),
        Self::Delete(Axis::Row),
        Self::Delete(Axis::Column),
    ];
    pub const WHOLE: [Self; 5] =
        [Self::Crop, Self::AddBorder, Self::Invert, Self::ClearWalls, Self::ClearAll];

    pub fn all() -> impl Iterator<Item = Self> {
        Self::LINES.into_iter().chain(Self::WHOLE).chain(Turn::ALL.map(Self::Turn))
    }

    pub fn label(self) -> &'static str {
        match self {
            Self::Insert(Axis::Row) => "Insert Row",
            Self::Insert(Axis::Column) => "Insert Column",
            Self::Delete(Axis::Row) => "Delete Row",
            Self::Delete(Axis::Column) => "Delete Column",
            Self::Crop => "Crop to Content",
            Self::AddBorder => "Add Border",
            Self::ClearWalls => "Clear Walls",
            Self::ClearAll => "Clear Everything",
            Self::Invert => "Invert",
            Self::Turn(turn) => turn.label(),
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
        let maze = self.document.maze();
        match reshape.apply(maze.grid(), self.cursor()) {
            Ok(grid) => self.replace_maze(reshape.label(), maze.with_grid(grid)),
            Err(limit) => self.report(Err(limit)),
        }
    }

    /// Puts a different puzzle in the current one's place.
    pub fn swap_maze(&mut self, label: &str, maze: Maze) {
        self.leave_maze();
        self.commit(label, Arc::new(maze));
    }

    /// Puts a changed version of the current maze in its place, and says which markers that loses.
    pub fn replace_maze(&mut self, label: &str, maze: Maze) {
        self.leave_maze();
        let before = Arc::clone(self.document.maze());
        self.commit(label, Arc::new(maze));
        self.report_cut_off(&lost_markers(&before, self.document.maze()));
    }
}
