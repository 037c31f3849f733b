//! A maze from another program, as text or as a picture, and the choices for importing it.

use super::block::no_maze;
use super::picture::Traced;
use super::{Legend, Picture, PictureSettings, Role, SymbolGrid, symbol_name};
use crate::format::{Loaded, ReadError, ReadWarning, Source};
use crate::maze::{Budget, Grid, Marker, Maze, Size};
use crate::solve::shortest_walk;
use crate::words::{Message, msg};

#[derive(Clone)]
pub enum ForeignMaze {
    SymbolGrid(SymbolGrid),
    Picture(Picture),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum ImportChoices {
    Legend(Legend),
    PictureSettings(PictureSettings),
}

/// The choices for an import that were given on the command line.
#[derive(Default)]
pub struct ImportHints {
    pub roles: Vec<(char, Role)>,
    pub size: Option<Size>,
    pub threshold: Option<u8>,
    pub invert: bool,
}

impl ForeignMaze {
    pub fn first_choices(&self) -> ImportChoices {
        match self {
            Self::SymbolGrid(drawing) => ImportChoices::Legend(Legend::guess(drawing)),
            Self::Picture(picture) => ImportChoices::PictureSettings(picture.first_tracing()),
        }
    }

    /// Whether it is a bare grid in our own symbols, which leaves nothing to choose.
    pub fn is_our_own(&self) -> bool {
        matches!(self, Self::SymbolGrid(drawing) if Legend::guess(drawing).is_our_own())
    }

    /// Refuses a symbol whose meaning is neither plain nor among the hints.
    pub fn load(&self, hints: &ImportHints) -> Result<Loaded, ReadError> {
        let mut choices = self.first_choices();
        match (&mut choices, self) {
            (ImportChoices::Legend(legend), Self::SymbolGrid(drawing)) => {
                for &(symbol, role) in &hints.roles {
                    legend.choose(symbol, role);
                }
                require_sure(legend, drawing)?;
            }
            (ImportChoices::PictureSettings(tracing), _) => {
                let threshold = hints.threshold.unwrap_or(tracing.threshold);
                *tracing = PictureSettings { size: hints.size, threshold, invert: hints.invert };
            }
            (ImportChoices::Legend(_), Self::Picture(_)) => {}
        }
        self.with(&choices)
    }

    /// Makes the maze that these choices lead to.
    pub fn with(&self, choices: &ImportChoices) -> Result<Loaded, ReadError> {
        let (maze, source, warnings) = match (self, choices) {
            (Self::SymbolGrid(drawing), ImportChoices::Legend(legend)) => {
                let maze = with_defaults(legend.apply(drawing)?);
                let budget = maze.budget;
                let description = if legend.is_our_own() {
                    ReadWarning::ReadAsBareGrid { budget }
                } else {
                    ReadWarning::ReadWithLegend { legend: legend.describe(), budget }
                };
                (maze, Source::BareGrid, [&drawing.doubts[..], &[description]].concat())
            }
            (Self::Picture(picture), &ImportChoices::PictureSettings(tracing)) => {
                let Traced { grid, is_cell_for_cell } = picture.trace(tracing);
                let (size, is_inverted) = (grid.size(), tracing.invert);
                let description =
                    ReadWarning::ReadAsPicture { size, is_cell_for_cell, is_inverted };
                (with_defaults(grid), Source::Picture, vec![description])
            }
            _ => return Err(no_maze()),
        };
        Ok(Loaded::new(maze.into(), source, warnings))
    }
}

fn require_sure(legend: &mut Legend, drawing: &SymbolGrid) -> Result<(), ReadError> {
    // Told which of two symbols is wall, nobody would doubt the other.
    if let [a, b] = &mut legend.0[..]
        && a.is_sure != b.is_sure
    {
        let (sure, other) = if a.is_sure { (a, b) } else { (b, a) };
        if sure.role == Role::Wall && other.count > 1 {
            (other.role, other.is_sure) = (Role::Floor, true);
        }
    }
    let unsure: Vec<char> = legend.0.iter().filter(|it| !it.is_sure).map(|it| it.symbol).collect();
    let Some((pos, _)) = drawing.cells().find(|(_, symbol)| unsure.contains(symbol)) else {
        return Ok(());
    };
    let found = legend
        .0
        .iter()
        .map(|it| msg!("symbol-count", symbol = symbol_name(it.symbol), count = it.count));
    let unsure = Message::list(unsure.into_iter().map(symbol_name));
    let cause = msg!("unsure-symbols", unsure, found = Message::list(found));
    Err(ReadError::on_line(drawing.line_of(pos), cause))
}

/// The budget is never too small to reach the exit.
fn with_defaults(grid: Grid) -> Maze {
    let usual = 2 * (grid.size().width() + grid.size().height()) as usize;
    let ends = grid.position(Marker::Start).zip(grid.position(Marker::Exit));
    let walk = ends.and_then(|(start, exit)| shortest_walk(&grid, start, exit));
    let budget = walk.map_or(usual, |cells| usual.max(cells.len() - 1));
    Maze::new(grid, Budget::clamped(budget as u32))
}
