//! A maze cut into cells of one symbol each.

use crate::format::ReadError;
use crate::maze::Size;
use crate::words::msg;

#[derive(Clone)]
pub struct SymbolGrid {
    pub size: Size,
    /// The symbol of each cell, in reading order.
    pub symbols: Vec<char>,
    /// The line number of each row in the source text. Empty for a picture.
    pub lines: Vec<usize>,
}

pub fn checked_size(width: usize, height: usize) -> Result<Size, ReadError> {
    Size::new(width as i64, height as i64).map_err(|_| match width * height {
        0 => ReadError::new(msg!("no-maze-found")),
        _ => ReadError::new(msg!("grid-too-large", width, height)),
    })
}
