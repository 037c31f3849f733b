//! The user's choices for an import, the cells that are read with them, and the resulting mazes.

use super::legend::{Legend, Role, symbol_name};
use super::pictures::{Lattice, PlacedGrid};
use super::symbol_grid::SymbolGrid;
use crate::format::{Loaded, ReadError, ReadWarning, Source};
use crate::maze::{Budget, Grid, Marker, Maze, MazeSet, Pos, Size};
use crate::solve::shortest_walk;
use crate::words::{Message, ToMessage, msg};

/// The user's choices for an import, from the command line or from the dialog.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct ImportChoices {
    pub roles: Vec<(char, Role)>,
    /// The size of the maze. Any size but that of the picture's own grid imports it as a shape.
    pub size: Option<Size>,
    /// The grey level below which a picture's pixels are wall.
    pub threshold: Option<u8>,
    /// Whether the light parts of a picture are wall, instead of the dark parts.
    pub invert: bool,
    /// The grid that the user has placed on a picture, instead of any that is found.
    pub placed: Option<PlacedGrid>,
}

/// One of several readings that fit a picture about equally well.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Alternative {
    /// The symbol for the colour of the walls in this reading.
    pub wall: char,
    pub size: Size,
}

impl ToMessage for Alternative {
    fn message(&self) -> Message {
        msg!("picture-alternative", colour = symbol_name(self.wall), size = self.size)
    }
}

impl Alternative {
    /// Returns the import choices that select this reading.
    pub fn choices(self) -> ImportChoices {
        let roles = vec![(self.wall, Role::Wall)];
        ImportChoices { roles, size: Some(self.size), ..ImportChoices::default() }
    }

    /// Describes this reading, with the command-line flags that select it from among `all`.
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
    /// The roles that the file format itself gives to symbols.
    pub(super) roles: Vec<(char, Role)>,
    pub(super) warnings: Vec<ReadWarning>,
    /// Where the cells lie in a picture. `None` for a text.
    pub lattice: Option<Lattice>,
    /// The cells that do not match the picture.
    pub differences: Vec<Pos>,
    /// All the readings that fit, including this one. Empty unless several fit.
    pub alternatives: Vec<Alternative>,
    /// Whether this is the only reading that fits, or the one that the user has chosen.
    pub(super) is_decided: bool,
}

impl Reading {
    /// Creates a reading of `grids` with an empty legend and no warnings.
    pub(super) fn of(grids: Vec<SymbolGrid>) -> Self {
        Self {
            grids,
            legend: Legend::default(),
            roles: Vec::new(),
            warnings: Vec::new(),
            lattice: None,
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
        let mut warnings = self.warnings.clone();
        let budget = set.shared()[0].budget;
        let is_explained = matches!(warnings.last(), Some(ReadWarning::TwoListsOfWalls(_)));
        warnings.extend(
            (set.len() > 1 && !is_explained).then_some(ReadWarning::ReadAsSeveral(set.len())),
        );
        warnings.push(if self.legend.is_our_own() {
            ReadWarning::ReadAsBareGrid { budget }
        } else {
            ReadWarning::ReadWithLegend { legend: self.legend.describe(), budget }
        });
        let source = if self.lattice.is_some() { Source::Picture } else { Source::BareGrid };
        let symbols = self.legend.0.iter().map(|meaning| meaning.symbol).collect();
        Ok(Loaded { symbols, ..Loaded::new(set, source, warnings) })
    }
}

/// Makes a maze with a default budget, which is never too small to reach the exit.
fn with_defaults(grid: Grid) -> Maze {
    let usual = 2 * (grid.size().width() + grid.size().height()) as usize;
    let ends = grid.position(Marker::Start).zip(grid.position(Marker::Exit));
    let walk = ends.and_then(|(start, exit)| shortest_walk(&grid, start, exit));
    let budget = walk.map_or(usual, |cells| usual.max(cells.len() - 1));
    Maze::new(grid, Budget::clamped(budget as u32))
}
