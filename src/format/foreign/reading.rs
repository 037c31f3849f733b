//! The choices for an import, the cells that they lead to, and the mazes that those make.

use super::symbol_grid::SymbolGrid;
use super::{Legend, Role, symbol_name};
use crate::format::{Loaded, ReadError, ReadWarning, Source};
use crate::maze::{Area, Budget, Grid, Marker, Maze, MazeSet, Pos, Size};
use crate::solve::shortest_walk;
use crate::words::{Message, ToMessage, msg};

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

/// One of several readings that fit a picture about equally well.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Alternative {
    /// The colour of its walls.
    pub wall: char,
    pub size: Size,
}

impl ToMessage for Alternative {
    fn message(&self) -> Message {
        msg!("picture-alternative", colour = symbol_name(self.wall), size = self.size)
    }
}

impl Alternative {
    /// The choices that pick it.
    pub fn choices(self) -> ImportChoices {
        let roles = vec![(self.wall, Role::Wall)];
        ImportChoices { roles, size: Some(self.size), ..ImportChoices::default() }
    }

    /// In words, with the flags that tell it from the others among `all`.
    pub(super) fn with_flags(self, all: &[Self]) -> Message {
        let mut flags = format!("--wall {}", symbol_name(self.wall));
        if all.iter().any(|other| other.wall == self.wall && other.size != self.size) {
            flags = format!("{flags} --size {}x{}", self.size.width(), self.size.height());
        }
        msg!("picture-alternative-with-flags", alternative = self, flags)
    }
}

/// The cells that were found, and what they are taken to mean.
#[derive(Clone)]
pub struct Reading {
    pub(super) grids: Vec<SymbolGrid>,
    pub legend: Legend,
    /// What the format itself says that symbols mean.
    pub(super) roles: Vec<(char, Role)>,
    pub(super) warnings: Vec<ReadWarning>,
    /// Of a picture: its part that holds the maze, and the cells that differ from it.
    pub pixels: Option<Area>,
    pub differences: Vec<Pos>,
    /// Where several readings fit: all of them, this one among them.
    pub alternatives: Vec<Alternative>,
    /// Whether it is the only reading that fits, or the one that the user has chosen.
    pub(super) is_decided: bool,
}

impl Reading {
    /// With no legend yet, and nothing to say about it.
    pub(super) fn of(grids: Vec<SymbolGrid>) -> Self {
        Self {
            grids,
            legend: Legend::default(),
            roles: Vec::new(),
            warnings: Vec::new(),
            pixels: None,
            differences: Vec::new(),
            alternatives: Vec::new(),
            is_decided: true,
        }
    }

    pub(super) fn legend_with(&self, chosen: &[(char, Role)]) -> Legend {
        Legend::new(&self.grids, &[&self.roles, chosen].concat())
    }

    pub fn mazes(&self) -> Result<Loaded, ReadError> {
        let mazes = self.grids.iter().map(|grid| self.legend.apply(grid).map(with_defaults));
        let set = MazeSet::new(mazes.collect::<Result<Vec<_>, _>>()?)?;
        let (mut warnings, budget) = (self.warnings.clone(), set.shared()[0].budget);
        warnings.extend((set.len() > 1).then_some(ReadWarning::ReadAsSeveral(set.len())));
        warnings.push(if self.legend.is_our_own() {
            ReadWarning::ReadAsBareGrid { budget }
        } else {
            ReadWarning::ReadWithLegend { legend: self.legend.describe(), budget }
        });
        let source = if self.pixels.is_some() { Source::Picture } else { Source::BareGrid };
        let symbols = self.legend.0.iter().map(|meaning| meaning.symbol).collect();
        Ok(Loaded { symbols, ..Loaded::new(set, source, warnings) })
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
