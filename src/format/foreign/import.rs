//! A maze from another program, as text or as a picture.

use super::picture_cells::read_picture;
use super::reading::Reading;
use super::symbol_grid::SymbolGrid;
use super::text_blocks::find_grids;
use super::{ImportChoices, Legend, Picture};
use crate::format::{Loaded, ReadError, ReadWarning};

pub enum ForeignMaze {
    Text { text: String, grids: Vec<SymbolGrid>, doubts: Vec<ReadWarning> },
    Picture(Picture),
}

impl ForeignMaze {
    pub fn in_text(text: &str) -> Result<Self, ReadError> {
        let mut doubts = Vec::new();
        Ok(Self::Text { grids: find_grids(text, &mut doubts)?, doubts, text: text.to_owned() })
    }

    /// Whether it is a bare grid in our own symbols, which leaves nothing to choose.
    pub fn is_our_own(&self) -> bool {
        matches!(self, Self::Text { grids, .. } if Legend::new(grids, &[]).is_our_own())
    }

    /// Whether it is rows of digits, which may look like the numbers of a judge's case.
    pub fn is_table_of_digits(&self) -> bool {
        matches!(self, Self::Text { grids, .. } if grids[0].rows.len() > 1 && grids[0].symbols().all(|it| it.is_ascii_digit() || it == ' '))
    }

    /// Refuses a symbol whose meaning is neither plain nor among the choices.
    pub fn load(&self, choices: &ImportChoices) -> Result<Loaded, ReadError> {
        let reading = self.read(choices)?;
        reading.grids.iter().try_for_each(|grid| reading.legend.require_sure(grid))?;
        reading.mazes()
    }

    pub fn read(&self, choices: &ImportChoices) -> Result<Reading, ReadError> {
        let reading = match self {
            Self::Text { grids, doubts, .. } => {
                Reading { grids: grids.clone(), warnings: doubts.clone(), ..Reading::default() }
            }
            Self::Picture(picture) => read_picture(picture.pixels()?, choices)?,
        };
        Ok(Reading { legend: Legend::new(&reading.grids, &choices.roles), ..reading })
    }
}
