//! A maze from another program, as text or as a picture.

use itertools::Itertools as _;

use super::reading::{ImportChoices, Reading};
use crate::format::foreign::pictures::{Picture, steps};
use crate::format::foreign::texts::cells;
use crate::format::{Loaded, ReadError};
use crate::words::msg;

pub enum ForeignMaze {
    Text { text: String, reading: Reading },
    Picture(Picture),
}

impl ForeignMaze {
    pub fn in_text(text: &str) -> Result<Self, ReadError> {
        Ok(Self::Text { reading: cells::read(text)?, text: text.to_owned() })
    }

    /// Whether the maze is a bare grid in our own symbols, which leaves the user nothing to choose.
    pub fn is_our_own(&self) -> bool {
        matches!(self, Self::Text { reading, .. } if reading.legend_with(&[]).is_our_own())
    }

    /// Whether the maze is rows of digits, which may look like the numbers of a judge's case.
    pub fn is_table_of_digits(&self) -> bool {
        let Self::Text { reading: Reading { grids, .. }, .. } = self else { return false };
        grids[0].lines.len() > 1
            && grids[0].symbols.iter().all(|symbol| matches!(symbol, '0'..='9' | ' '))
    }

    /// Whether all lines are rows of one table, so that an error about a cell is the one to report.
    pub fn looks_like_a_table(text: &str) -> bool {
        let mut commas =
            text.lines().filter(|it| !it.trim().is_empty()).map(|it| it.matches(',').count());
        commas.clone().count() > 2 && commas.all_equal_value().is_ok_and(|commas| commas > 1)
    }

    /// Imports the maze. Fails rather than guess between equally good readings of a picture, or
    /// guess what a symbol means.
    pub fn load(&self, choices: &ImportChoices) -> Result<Loaded, ReadError> {
        let reading = self.read(choices)?;
        if !reading.is_decided {
            let options =
                reading.alternatives.iter().map(|other| other.with_flags(&reading.alternatives));
            let options = options.reduce(|items, next| msg!("places-side-by-side", items, next));
            return Err(ReadError::new(msg!(
                "picture-ambiguous",
                options = options.unwrap_or_default()
            )));
        }
        reading.grids.iter().try_for_each(|grid| reading.legend.require_sure(grid))?;
        reading.mazes()
    }

    pub fn read(&self, choices: &ImportChoices) -> Result<Reading, ReadError> {
        let reading = match self {
            Self::Text { reading, .. } => reading.clone(),
            Self::Picture(picture) => steps::read(picture.decoded()?, choices)?,
        };
        Ok(Reading { legend: reading.legend_with(&choices.roles), ..reading })
    }
}
