//! Text without a whole case in it: at best, rows with no numbers above them.

use super::lines::{Line, Lines, headless};
use crate::format::{Loaded, ReadError, Source};
use crate::maze::{Budget, GridReader, Maze, Size, Value};

pub fn read(text: &str) -> Result<Loaded, ReadError> {
    let is_grid =
        |line: &Line| line.text.contains(['*', '#', '.', '@', '<']) && line.resembles_row();
    let mut lines = Lines::new(text).peekable();
    let (mut above, mut header) = (None, None);
    while let Some(line) = lines.next_if(|line| !is_grid(line)) {
        above = Some(line);
        header = header.or_else(|| Some(line).filter(|line| line.is_header()));
    }
    if let Some(header) = header {
        return Err(without_grid(header).in_case(1));
    }
    if lines.peek().is_none() {
        return Err(ReadError::new(
            "it holds no maze; expected RON, the judge's input, or rows of * . @ < and A to J",
        ));
    }
    if let Some(numbers) = above.filter(|line| line.is_numbers()) {
        let cause = "expected the four numbers \"W H L M\" (width, height, budget, jewels) and the values above the grid";
        return Err(ReadError::on_line(numbers.number, cause).in_case(1));
    }
    let mut reader = GridReader::default();
    while let Some(row) = lines.next_if(|row| row.resembles_row()) {
        reader.push(row.text).map_err(|error| ReadError::on_line(row.number, error))?;
    }
    if let Some(row) = lines.find(|line| line.is_telltale_row()) {
        return Err(headless(row));
    }
    let grid = reader.finish().map_err(ReadError::new)?;
    let budget = Budget::clamped(2 * (grid.size().width() + grid.size().height()) as u32);
    let warning = format!(
        "this is a bare grid, so it has the default budget of {budget} and values of {}",
        Value::USUAL
    );
    Ok(Loaded {
        set: Maze::new(grid, budget).into(),
        source: Source::BareGrid,
        warnings: vec![warning],
        extras: None,
    })
}

fn without_grid(header: Line) -> ReadError {
    match header.numbers().map(|numbers| Size::new(numbers[0].value, numbers[1].value)) {
        Err(typo) => typo,
        Ok(Err(limit)) => ReadError::on_line(header.number, limit),
        Ok(Ok(_)) => ReadError::on_line(
            header.number,
            "these numbers need their values and then rows of * . @ < and A to J right below",
        ),
    }
}
