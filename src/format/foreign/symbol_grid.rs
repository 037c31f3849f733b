//! A maze cut into cells of one symbol each.

use crate::format::ReadError;
use crate::maze::Size;
use crate::words::msg;

#[derive(Clone)]
pub struct SymbolGrid {
    pub size: Size,
    /// In reading order.
    pub symbols: Vec<char>,
    /// The line of the text that each row is on. A picture has none.
    pub lines: Vec<usize>,
}

pub fn checked_size(width: usize, height: usize) -> Result<Size, ReadError> {
    Size::new(width as i64, height as i64).map_err(|_| match width * height {
        0 => ReadError::new(msg!("no-maze-found")),
        _ => ReadError::new(msg!("grid-too-large", width, height)),
    })
}
