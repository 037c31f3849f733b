//! A maze cut into cells of one symbol each.

use crate::format::ReadError;
use crate::maze::Size;
use crate::words::msg;

#[derive(Clone, Copy, Debug, PartialEq, Eq, enum_iterator::Sequence)]
pub enum Role {
    Wall,
    Floor,
    Start,
    Exit,
    Jewel,
}

#[derive(Clone)]
pub struct SymbolGrid {
    pub size: Size,
    pub rows: Vec<Row>,
    /// What the file's format says that symbols mean.
    pub known_roles: Vec<(char, Role)>,
}

#[derive(Clone)]
pub struct Row {
    /// The line of the text that it is on. A picture has none.
    pub line: Option<usize>,
    pub symbols: Vec<char>,
}

impl Row {
    pub fn with(&self, symbols: impl IntoIterator<Item = char>) -> Self {
        Self { line: self.line, symbols: symbols.into_iter().collect() }
    }

    /// A row ends in as many spaces as are asked for.
    pub fn at(&self, x: usize) -> char {
        self.symbols.get(x).copied().unwrap_or(' ')
    }
}

pub fn width_of<'a>(rows: impl IntoIterator<Item = &'a Row>) -> usize {
    rows.into_iter().map(|row| row.symbols.len()).max().unwrap_or(0)
}

pub fn checked_size(width: usize, height: usize) -> Result<Size, ReadError> {
    let cause = if width * height == 0 {
        msg!("no-maze-found")
    } else {
        msg!("grid-too-large", width, height)
    };
    Size::new(width as i64, height as i64).map_err(|_| ReadError::new(cause))
}

impl SymbolGrid {
    /// Where spaces are cells, a short row has only lost them from its end.
    pub fn new(mut rows: Vec<Row>) -> Result<Self, ReadError> {
        let (size, width) = (checked_size(width_of(&rows), rows.len())?, rows[0].symbols.len());
        let has_spaces = rows.iter().any(|row| row.symbols.contains(&' '));
        if let Some(odd) = rows.iter().find(|row| row.symbols.len() != width && !has_spaces) {
            return Err(ReadError::on_line(
                odd.line,
                msg!("uneven-rows", width, cells = odd.symbols.len()),
            ));
        }
        for row in &mut rows {
            row.symbols.resize(size.width() as usize, ' ');
        }
        Ok(Self { size, rows, known_roles: Vec::new() })
    }

    /// In reading order.
    pub fn symbols(&self) -> impl Iterator<Item = char> {
        self.rows.iter().flat_map(|row| row.symbols.iter().copied())
    }
}
