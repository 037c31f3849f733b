//! Reading one case of the judge's input: its header, values and rows.

use super::line::{Line, LineKind, adds_up, words_of};
use super::lines::Lines;
use crate::format::{ReadError, ReadWarning};
use crate::maze::{Budget, Grid, GridReader, Jewel, LimitError, Marker, Maze, Size, Value};
use crate::words::{ToMessage, excerpt, msg};

pub struct ParsedCase {
    pub maze: Maze,
    pub warnings: Vec<ReadWarning>,
    pub last_line: usize,
}

impl ParsedCase {
    /// Reads case number `case`, whose first row is the next of `lines`.
    pub fn read(case: usize, numbers: &[Line], lines: &mut Lines) -> Result<Self, ReadError> {
        let CaseHeader { size, budget, values, values_line } = CaseHeader::read(numbers)?;
        let from_first_row = lines.clone();
        let mut warnings = Vec::new();
        let on_set_apart = |line| warnings.push(ReadWarning::LastRowSetApart { case, line });
        let explain =
            |error| swapped_sides(from_first_row.clone(), size, numbers[0]).unwrap_or(error);
        let (grid, last_line) =
            read_grid(lines, size, values_line, on_set_apart).map_err(explain)?;
        if let Some(jewel) = grid.jewels().iter().find(|jewel| jewel.index() >= values.len()) {
            let y = grid.position(Marker::Jewel(jewel)).unwrap_or_default().y;
            let line = from_first_row.clone().nth(y as usize).map_or(last_line, |row| row.number);
            let cause =
                msg!("case-jewel-without-value", jewel, line = values_line, values = values.len());
            return Err(ReadError::on_line(line, cause));
        }
        let mut maze = Maze::new(grid, budget);
        for (jewel, value) in Jewel::all().zip(values) {
            maze.set_value(jewel, value);
            if maze.grid().position(Marker::Jewel(jewel)).is_none() {
                warnings.push(ReadWarning::UnplacedJewel { case, line: values_line, jewel });
            }
        }
        Ok(Self { maze, warnings, last_line })
    }
}

struct CaseHeader {
    size: Size,
    budget: Budget,
    values: Vec<Value>,
    values_line: usize,
}

impl CaseHeader {
    fn read(lines: &[Line]) -> Result<Self, ReadError> {
        let words = lines.iter().flat_map(|&line| line.words().map(move |word| (word, line)));
        let numbers: Vec<Number> =
            words.map(|(word, line)| Number::read(word, line)).collect::<Result<_, _>>()?;
        let on_first_line = lines[0].words().count();
        let adds_up = adds_up(words_of(lines));
        let ([width, height, budget, jewels, values @ ..], true) =
            (&numbers[..], adds_up || on_first_line == 4)
        else {
            let cause = msg!("case-header", found = on_first_line);
            return Err(ReadError::on_line(lines[0].number, cause));
        };
        let size = Size::new(width.value, height.value).map_err(|limit| width.refuse(limit))?;
        if !(0..=Jewel::COUNT as i64).contains(&jewels.value) {
            let cause = msg!("case-jewel-count", found = jewels.value);
            return Err(ReadError::on_line(jewels.line, cause));
        }
        let values_line = values.first().unwrap_or(jewels).line;
        if !adds_up {
            let cause = msg!("case-value-count", values = values.len(), jewels = jewels.value);
            return Err(ReadError::on_line(values_line, cause));
        }
        let budget = Budget::new(budget.value).map_err(|limit| budget.refuse(limit))?;
        let values = values
            .iter()
            .map(|number| Value::new(number.value).map_err(|limit| number.refuse(limit)));
        Ok(Self { size, budget, values: values.collect::<Result<_, _>>()?, values_line })
    }
}

#[derive(Clone, Copy)]
pub struct Number {
    pub value: i64,
    pub line: usize,
}

impl Number {
    pub fn read(word: &str, line: Line) -> Result<Self, ReadError> {
        let digits = word.trim_start_matches(['+', '-']);
        let may_be_thousands = digits.len() == 3 && digits.starts_with('0');
        let text = || excerpt(word, 24);
        let cause = match word.parse() {
            _ if may_be_thousands && line.text.contains(&format!(",{digits}")) => {
                msg!("number-after-comma", text = text())
            }
            Ok(value) => return Ok(Self { value, line: line.number }),
            Err(_) if !digits.is_empty() && digits.bytes().all(|byte| byte.is_ascii_digit()) => {
                msg!("number-too-large", text = text())
            }
            Err(_) => msg!("number-not-whole", text = text()),
        };
        Err(ReadError::on_line(line.number, cause))
    }

    fn refuse(self, limit: LimitError) -> ReadError {
        let cause = match limit {
            LimitError::Width(1..) => msg!("case-too-wide", limit),
            LimitError::Height(1..) => msg!("case-too-tall", limit),
            LimitError::Value(..0) => msg!("case-negative-value", limit),
            _ => limit.message(),
        };
        ReadError::on_line(self.line, cause)
    }
}

/// Returns the grid and the number of its last line.
fn read_grid(
    lines: &mut Lines,
    size: Size,
    mut last_line: usize,
    mut on_set_apart: impl FnMut(usize),
) -> Result<(Grid, usize), ReadError> {
    let width = size.width() as usize;
    let height = size.height();
    let mut reader = GridReader::with_width(size.width());
    let mut spacing = usize::MAX;
    for found in 0..height {
        let too_few = |line| {
            let cause = msg!("case-too-few-rows", found, height);
            ReadError::on_line(line, cause)
        };
        let row = lines.next().ok_or_else(|| too_few(last_line))?;
        reader.push(row.text).map_err(|error| match row.kind() {
            LineKind::Numbers => too_few(row.number),
            LineKind::Prose if row.width() != width => too_few(row.number),
            LineKind::Prose | LineKind::Row => ReadError::on_line(row.number, error),
        })?;
        let gap = row.number - last_line;
        // A last row after a wider gap gets a warning, since it may be a horizontal rule such as
        // `***` below a grid that has lost a row.
        if found + 1 == height && gap > spacing && !row.is_telltale_row() {
            on_set_apart(row.number);
        }
        (last_line, spacing) = (row.number, if height == 1 { 1 } else { gap });
    }
    let is_extra = |row: &Line| {
        row.is_telltale_row()
            || row.number - last_line <= spacing && row.is_row() && row.width() == width
    };
    if let Some(extra) = lines.clone().next().filter(is_extra) {
        let cause = msg!("case-too-many-rows", height);
        return Err(ReadError::on_line(extra.number, cause));
    }
    Ok((reader.finish().map_err(|error| ReadError::on_line(last_line, error))?, last_line))
}

/// Returns a clearer error for a grid that does not fit its header, if the grid would fit with the
/// width and the height swapped.
fn swapped_sides(rows: Lines, size: Size, header: Line) -> Option<ReadError> {
    let width = size.width();
    let height = size.height();
    let fitting = rows.take_while(|row| row.is_row() && row.width() == height as usize);
    (width != height && fitting.count() == width as usize).then(|| {
        let cause = msg!("case-sides-swapped", height, width);
        ReadError::on_line(header.number, cause)
    })
}
