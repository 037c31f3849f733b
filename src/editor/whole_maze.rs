//! Commands that change whole mazes: either all the selected mazes or the current maze.

use std::sync::Arc;

use enum_iterator::Sequence;

use super::{Editor, Entry};
use crate::maze::{Anchor, Axis, Grid, Intent, LimitError, Marker, Maze, Pos, Puzzle, Size, Turn};
use crate::words::{Message, ToMessage, msg};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Sequence)]
pub enum Reshape {
    /// Inserts a row or column before the cursor.
    Insert(Axis),
    /// Deletes the row or column that the cursor is in.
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

    /// Returns whether the command acts at the cursor, and so applies only to the current maze.
    pub fn is_at_cursor(self) -> bool {
        matches!(self, Self::Insert(_) | Self::Delete(_))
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
    /// Applies `reshape` to every selected maze, as one undo step.
    pub fn reshape(&mut self, reshape: Reshape) {
        let cursor = self.cursor();
        self.change_selected_grids(reshape.label(), |grid| reshape.apply(grid, cursor));
    }

    /// Resizes every selected maze, as one step.
    pub fn resize(&mut self, size: Size, anchor: Anchor) {
        self.change_selected_grids(msg!("resize"), |grid| Ok(grid.resized(size, anchor)));
    }

    /// Returns the markers that [`Self::resize`] would remove from each selected maze.
    pub fn markers_lost_by_resizing(&self, size: Size, anchor: Anchor) -> Vec<Vec<Marker>> {
        let lost_from = |index: usize| {
            let puzzle = &self.document.entries()[index].puzzle;
            puzzle.markers_missing_from(&puzzle.with_grid(puzzle.grid().resized(size, anchor)))
        };
        self.selected_mazes().into_iter().map(lost_from).collect()
    }

    /// Applies `change` to every selected maze's grid. If any maze would exceed a limit, no maze is
    /// changed.
    fn change_selected_grids(
        &mut self,
        label: Message,
        change: impl Fn(&Grid) -> Result<Grid, LimitError>,
    ) {
        self.leave_maze();
        let mut lost_markers = Vec::new();
        let result = self.change_selected(label, |entry| {
            let puzzle = entry.puzzle.with_grid(change(entry.puzzle.grid())?);
            lost_markers.push(entry.puzzle.markers_missing_from(&puzzle));
            Ok(Entry { puzzle: Arc::new(puzzle), ..entry.clone() })
        });
        match (result, &lost_markers[..]) {
            (Err(limit), _) => self.report(Err(limit)),
            (Ok(()), [markers]) => self.report_cut_off(markers),
            (Ok(()), lost_per_maze) => {
                self.notices.push(msg!("applied-to-mazes", mazes = lost_per_maze.len()));
                let mazes = lost_per_maze.iter().filter(|markers| !markers.is_empty()).count();
                if mazes > 0 {
                    self.notices.push(msg!("cut-off-in-mazes", mazes));
                }
            }
        }
    }

    /// Gives the current maze another grid, values and budget. Its name and notes stay.
    pub fn replace_puzzle(&mut self, label: Message, puzzle: Arc<Puzzle>) {
        self.leave_maze();
        self.commit(label, puzzle);
    }

    pub fn set_intent(&mut self, label: Message, intent: Intent) {
        self.commit(label, Arc::new(self.document.puzzle().with_intent(intent)));
    }

    /// Replaces the current maze with `maze`, which gets a new id.
    pub fn swap_maze(&mut self, label: Message, maze: Maze) {
        self.leave_maze();
        let result = self.document.replace(label, Entry::new(maze));
        self.report(result);
    }
}
