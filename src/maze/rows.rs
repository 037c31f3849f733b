//! Building a grid from rows of text.

use std::fmt;
use std::str::FromStr;

use super::limits::MAX_SIDE;
use super::{Cell, Grid, LimitError, Marker, Pos, Size};
use crate::words::{Message, ToMessage, msg};

/// The error for rows of text that cannot be parsed as a grid.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct GridError(Message);

impl ToMessage for GridError {
    fn message(&self) -> Message {
        self.0.clone()
    }
}

impl From<LimitError> for GridError {
    fn from(error: LimitError) -> Self {
        Self(error.message())
    }
}

impl Grid {
    /// Reads rows of `*`, `.`, `@`, `<` and `A` to `J`.
    ///
    /// # Errors
    /// Fails if the rows differ in length, exceed the size limits, or hold an unknown symbol or a
    /// repeated marker.
    pub fn from_rows<R: AsRef<str>>(rows: impl IntoIterator<Item = R>) -> Result<Self, GridError> {
        let mut reader = GridReader::default();
        rows.into_iter().try_for_each(|row| reader.push(row.as_ref()))?;
        reader.finish()
    }
}

/// Writes the grid with one row per line, and no line break after the last row.
impl fmt::Display for Grid {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.rows().collect::<Vec<_>>().join("\n"))
    }
}

/// Parses a grid with one row per line. Indentation and surrounding blank lines are ignored.
impl FromStr for Grid {
    type Err = GridError;

    fn from_str(text: &str) -> Result<Self, GridError> {
        Self::from_rows(text.trim().lines())
    }
}

/// A grid parser that takes one row at a time, so that its caller knows which line an error is on.
#[derive(Default)]
pub struct GridReader {
    width: Option<i32>,
    height: i32,
    cells: usize,
    walls: Vec<u64>,
    markers: [Option<Pos>; Marker::COUNT],
}

impl GridReader {
    pub fn with_width(width: i32) -> Self {
        Self { width: Some(width), ..Self::default() }
    }

    pub fn push(&mut self, row: &str) -> Result<(), GridError> {
        if row.len() > MAX_SIDE as usize || self.height == MAX_SIDE {
            Size::new(Self::cells_in(row) as i64, i64::from(self.height) + 1)?;
        }
        let first = self.cells;
        self.walls.resize((first + row.len().min(MAX_SIDE as usize)).div_ceil(64), 0);
        let mut rest = row;
        while !rest.is_empty() {
            rest = &rest[self.push_plain(rest.as_bytes())..];
            let mut symbols = rest.chars();
            if let Some(symbol) = symbols.next() {
                self.push_symbol(symbol, Pos::new((self.cells - first) as i32, self.height))?;
            }
            rest = symbols.as_str();
        }
        self.height += 1;
        let found = (self.cells - first) as i32;
        match *self.width.get_or_insert(found) {
            width if width == found => Ok(()),
            width if found < width => {
                Err(GridError(msg!("row-too-short", row = self.height, cells = found, width)))
            }
            width => Err(GridError(msg!("row-too-long", row = self.height, cells = found, width))),
        }
    }

    pub fn finish(self) -> Result<Grid, GridError> {
        let size = Size::new(self.width.unwrap_or(1).into(), self.height.into())?;
        Ok(Grid::from_parts(size, self.walls, self.markers))
    }

    /// Counts the cells in a row of text, leaving out separators.
    pub fn cells_in(row: &str) -> usize {
        row.chars().filter(|&symbol| !Self::is_separator(symbol)).count()
    }

    pub fn is_separator(symbol: char) -> bool {
        symbol.is_whitespace() || matches!(symbol, ',' | ';')
    }

    /// Parses the leading run of `*` and `.`, and returns its length. These symbols are nearly all
    /// of a file, so they are read eight bytes at a time.
    fn push_plain(&mut self, bytes: &[u8]) -> usize {
        const FLOORS: u64 = u64::from_le_bytes([b'.'; 8]);
        /// A mask of the one bit in each byte in which `*` differs from `.`.
        const WALL_BITS: u64 = FLOORS ^ u64::from_le_bytes([b'*'; 8]);
        /// Multiplying by this constant gathers the eight `WALL_BITS` of a word in its top byte.
        const GATHER: u64 = 0x0102_0408_1020_4080 >> WALL_BITS.trailing_zeros();

        let first = self.cells;
        for chunk in bytes.chunks(8) {
            let word = match chunk.try_into() {
                Ok(whole) => u64::from_le_bytes(whole),
                Err(_) => chunk.iter().rfold(0, |word, &byte| word << 8 | u64::from(byte)),
            };
            let plain = ((word ^ FLOORS) & !WALL_BITS).trailing_zeros() as usize / 8;
            let walls = ((word ^ FLOORS) & WALL_BITS).wrapping_mul(GATHER) >> 56;
            let walls = u128::from(walls & ((1 << plain) - 1)) << (self.cells % 64);
            for (word, bits) in self.walls[self.cells / 64..].iter_mut().zip([walls, walls >> 64]) {
                *word |= bits as u64;
            }
            self.cells += plain;
            if plain < 8 {
                break;
            }
        }
        self.cells - first
    }

    fn push_symbol(&mut self, symbol: char, pos: Pos) -> Result<(), GridError> {
        match Cell::from_symbol(symbol) {
            None if Self::is_separator(symbol) => return Ok(()),
            None => {
                return Err(GridError(msg!("unknown-cell", pos, symbol = format!("{symbol:?}"))));
            }
            Some(Cell::Floor) => {}
            Some(Cell::Wall) => self.walls[self.cells / 64] |= 1 << (self.cells % 64),
            Some(Cell::Marker(marker)) => {
                if let Some(earlier) = self.markers[marker.index()].replace(pos) {
                    return Err(GridError(match marker {
                        Marker::Start => msg!("two-starts", earlier, later = pos),
                        Marker::Exit => msg!("two-exits", earlier, later = pos),
                        Marker::Jewel(jewel) => msg!("jewel-twice", jewel, earlier, later = pos),
                    }));
                }
            }
        }
        self.cells += 1;
        Ok(())
    }
}
