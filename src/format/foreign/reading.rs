//! The choices for an import, the cells that they lead to, and the mazes that those make.

use super::Legend;
use super::symbol_grid::{Role, SymbolGrid};
use crate::format::{Loaded, ReadError, ReadWarning, Source};
use crate::maze::{Budget, Grid, Marker, Maze, MazeSet, Pos, Size};
use crate::solve::shortest_walk;

/// From the command line or from the dialog.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct ImportChoices {
    pub roles: Vec<(char, Role)>,
    /// Any but a picture's own makes it a shape.
    pub size: Option<Size>,
    /// The grey below which a picture is wall.
    pub threshold: Option<u8>,
    /// Makes its light parts wall instead.
    pub invert: bool,
}

/// The cells that were found, and what they are taken to mean.
#[derive(Default)]
pub struct Reading {
    pub(super) grids: Vec<SymbolGrid>,
    pub legend: Legend,
    pub(super) warnings: Vec<ReadWarning>,
    /// Of a picture: its part that holds the maze, and the cells that differ from it.
    pub pixels: Option<[std::ops::Range<usize>; 2]>,
    pub differences: Vec<Pos>,
}

impl Reading {
    pub fn mazes(&self) -> Result<Loaded, ReadError> {
        let mazes = self.grids.iter().map(|grid| self.legend.apply(grid).map(with_defaults));
        let set = MazeSet::new(mazes.collect::<Result<Vec<_>, _>>()?)?;
        let (legend, budget) = (self.legend.describe(), set.shared()[0].budget);
        let description = if self.legend.is_our_own() {
            ReadWarning::ReadAsBareGrid { budget }
        } else {
            ReadWarning::ReadWithLegend { legend, budget }
        };
        let several = (set.len() > 1).then_some(ReadWarning::ReadAsSeveral(set.len()));
        let source = if self.pixels.is_some() { Source::Picture } else { Source::BareGrid };
        Ok(Loaded::new(
            set,
            source,
            self.warnings.iter().cloned().chain(several).chain([description]).collect(),
        ))
    }
}

/// The budget is never too small to reach the exit.
fn with_defaults(grid: Grid) -> Maze {
    let usual = 2 * (grid.size().width() + grid.size().height()) as usize;
    let ends = grid.position(Marker::Start).zip(grid.position(Marker::Exit));
    let walk = ends.and_then(|(start, exit)| shortest_walk(&grid, start, exit));
    let budget = walk.map_or(usual, |cells| usual.max(cells.len() - 1));
    Maze::new(grid, Budget::clamped(budget as u32))
}
