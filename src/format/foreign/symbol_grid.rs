//! A maze drawn in text, cut into cells of one symbol each.

use std::collections::BTreeSet;

use super::block::{Block, DrawnLine, no_maze};
use crate::format::{ReadError, ReadWarning};
use crate::maze::{Pos, Size};
use crate::words::{excerpt, msg};

/// With more, it is text and not a maze.
const MOST_KINDS_OF_SYMBOL: usize = 40;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SymbolGrid {
    pub size: Size,
    /// In reading order.
    pub symbols: Vec<char>,
    /// The line of the file that each row is on.
    lines: Vec<usize>,
    pub is_moving_ai: bool,
    pub doubts: Vec<ReadWarning>,
}

#[derive(Clone)]
struct SymbolRow {
    line: usize,
    symbols: Vec<char>,
}

impl SymbolGrid {
    pub fn find(text: &str) -> Result<Self, ReadError> {
        if let Some(map) = moving_ai_map(text) {
            return map;
        }
        let Block { lines, doubts } = Block::find(text)?;
        let rows = if lines.iter().all(|line| line.text.contains([',', ';'])) {
            table(&lines)?
        } else {
            spaced_cells(&lines).unwrap_or_else(|| drawn_cells(&lines))
        };
        let is_wordlike =
            |row: &SymbolRow| row.symbols.iter().all(|it| it.is_lowercase() || it.is_ascii_digit());
        if rows.len() == 1 && is_wordlike(&rows[0]) {
            return Err(no_maze());
        }
        let kinds: BTreeSet<&char> = rows.iter().flat_map(|row| &row.symbols).collect();
        if kinds.len() > MOST_KINDS_OF_SYMBOL {
            return Err(no_maze());
        }
        Ok(Self { doubts, ..Self::of_rows(rows)? })
    }

    /// Whether the text is nothing but rows of 0 and 1.
    pub fn is_table_of_digits(text: &str) -> bool {
        text.bytes().all(|byte| b"01,;[].e+ \n".contains(&byte))
    }

    pub fn line_of(&self, pos: Pos) -> usize {
        self.lines[pos.y as usize]
    }

    pub fn cells(&self) -> impl Iterator<Item = (Pos, char)> {
        self.size.positions().zip(self.symbols.iter().copied())
    }

    /// Where spaces are cells, a short row has only lost them from its end.
    fn of_rows(mut rows: Vec<SymbolRow>) -> Result<Self, ReadError> {
        let (first, last) = rows.first().zip(rows.last()).ok_or_else(no_maze)?;
        let longest = rows.iter().map(|row| row.symbols.len()).max().unwrap_or(0);
        let size = Size::new(longest as i64, rows.len() as i64)
            .map_err(|limit| ReadError::on_line(last.line, limit))?;
        let has_spaces = rows.iter().any(|row| row.symbols.contains(&' '));
        let width = first.symbols.len();
        if let Some(odd) = rows.iter().find(|row| row.symbols.len() != width && !has_spaces) {
            let cause = msg!("uneven-rows", width, cells = odd.symbols.len());
            return Err(ReadError::on_line(odd.line, cause));
        }
        for row in &mut rows {
            row.symbols.resize(longest, ' ');
        }
        let lines = rows.iter().map(|row| row.line).collect();
        let symbols = rows.into_iter().flat_map(|row| row.symbols).collect();
        Ok(Self { size, symbols, lines, is_moving_ai: false, doubts: Vec::new() })
    }
}

/// The benchmark maps of Moving AI Lab: `type`, `height`, `width` and `map`, and then the rows.
fn moving_ai_map(text: &str) -> Option<Result<SymbolGrid, ReadError>> {
    let mut lines = text.lines().map(str::trim).zip(1..).filter(|(text, _)| !text.is_empty());
    let header: Vec<(&str, usize)> = lines.by_ref().take(4).collect();
    let side =
        |name| header.iter().find_map(|(text, _)| text.strip_prefix(name)?.trim().parse().ok());
    let (width, height, &("map", line)) = (side("width")?, side("height")?, header.get(3)?) else {
        return None;
    };
    let read = || {
        let size = Size::new(width, height).map_err(|limit| ReadError::on_line(line, limit))?;
        let row = |(text, line): (&str, usize)| SymbolRow {
            line,
            symbols: text.chars().take(width as usize + 1).collect(),
        };
        let drawing = SymbolGrid::of_rows(lines.take(height as usize + 1).map(row).collect())?;
        if drawing.size != size {
            let cause = msg!("map-size-differs", size);
            return Err(ReadError::on_line(line, cause));
        }
        Ok(SymbolGrid { is_moving_ai: true, ..drawing })
    };
    Some(read())
}

/// CSV, or lists in brackets. An empty field is a space, unless it only pads the table.
fn table(lines: &[DrawnLine]) -> Result<Vec<SymbolRow>, ReadError> {
    let row = |line: &DrawnLine| {
        let inside = line.text.rsplit(['[', '{']).next().and_then(|it| it.split([']', '}']).next());
        let symbol = |field: &str| {
            symbol_of(field).ok_or_else(|| {
                let cause = msg!("not-one-symbol", text = excerpt(field, 24));
                ReadError::on_line(line.number, cause)
            })
        };
        let symbols =
            inside.unwrap_or_default().split([',', ';']).map(symbol).collect::<Result<_, _>>()?;
        Ok(SymbolRow { line: line.number, symbols })
    };
    let mut rows = lines.iter().map(row).collect::<Result<Vec<_>, ReadError>>()?;
    let is_filled = |row: &SymbolRow| row.symbols.iter().any(|&symbol| symbol != ' ');
    rows.truncate(rows.iter().rposition(is_filled).ok_or_else(no_maze)? + 1);
    rows.drain(..rows.iter().position(is_filled).unwrap_or(0));
    let filled = |row: &SymbolRow| {
        row.symbols.iter().rposition(|&symbol| symbol != ' ').map(|last| last + 1)
    };
    let width = rows.iter().filter_map(filled).max().unwrap_or(0);
    for row in &mut rows {
        row.symbols.truncate(width);
    }
    Ok(rows)
}

/// Symbols with spaces between them all.
fn spaced_cells(lines: &[DrawnLine]) -> Option<Vec<SymbolRow>> {
    let row = |line: &DrawnLine| {
        let fields = line.text.split_whitespace();
        let symbols = fields.map(|field| field.parse().ok().or_else(|| whole_digit(field)));
        Some(SymbolRow { line: line.number, symbols: symbols.collect::<Option<_>>()? })
    };
    let rows: Vec<SymbolRow> = lines.iter().map(row).collect::<Option<_>>()?;
    rows.iter().all(|row| row.symbols.len() == rows[0].symbols.len()).then_some(rows)
}

fn symbol_of(field: &str) -> Option<char> {
    match field.trim().trim_matches(['"', '\'']) {
        "" => Some(' '),
        text => text.parse().ok().or_else(|| whole_digit(text)),
    }
}

/// Spreadsheets and scripts write 1 as `1.0` or `1.000e+00`.
fn whole_digit(text: &str) -> Option<char> {
    let number: f32 = text.parse().ok().filter(|_| text.contains('.'))?;
    char::from_digit(number as u32, 10).filter(|_| number.fract() == 0.0 && number >= 0.0)
}

/// One letter to a cell, once the indent and any letters that only widen the picture are gone.
fn drawn_cells(lines: &[DrawnLine]) -> Vec<SymbolRow> {
    let indent = lines.iter().map(|it| it.text.len() - it.text.trim_start_matches(' ').len()).min();
    let row = |line: &DrawnLine, text: &str| SymbolRow {
        line: line.number,
        symbols: text.chars().collect(),
    };
    let packed: Vec<SymbolRow> =
        lines.iter().map(|line| row(line, &line.text.replace(' ', ""))).collect();
    let rows: Vec<SymbolRow> =
        lines.iter().map(|line| row(line, &line.text[indent.unwrap_or(0)..])).collect();
    let has_dots = lines.iter().any(|line| line.text.contains('.'));
    let is_only_indented = lines.iter().all(|line| !line.text.trim().contains(' '));
    let is_blank = |x: usize| rows.iter().all(|row| row.symbols.get(x).is_none_or(|&it| it == ' '));
    let width = rows.iter().map(|row| row.symbols.len()).max().unwrap_or(0);
    let is_in_columns =
        (0..width).all(|x| is_blank(x) || rows.iter().all(|row| row.symbols.get(x) != Some(&' ')));
    if has_dots && (is_only_indented || is_in_columns) {
        return packed;
    }
    let is_doubled = |pair: &[char]| match *pair {
        [left, right] => {
            left == right && !left.is_ascii_graphic()
                || left.is_alphabetic() && right == ' '
                || left == ' ' && right.is_alphabetic()
        }
        _ => false,
    };
    if let Some(rooms) = posts_and_rails(&rows) {
        rooms
    } else if (1..width).step_by(2).all(is_blank)
        || rows.iter().all(|row| row.symbols.chunks(2).all(is_doubled))
    {
        rows.iter()
            .map(|row| SymbolRow {
                line: row.line,
                symbols: row.symbols.chunks(2).map(first_mark).collect(),
            })
            .collect()
    } else {
        rows
    }
}

/// A `+--+` drawing, in which each post, each rail and each room becomes one cell.
fn posts_and_rails(rows: &[SymbolRow]) -> Option<Vec<SymbolRow>> {
    let has_posts = |row: &SymbolRow| row.symbols.first() == Some(&'+');
    if !has_posts(rows.first()?)
        || !has_posts(rows.last()?)
        || !rows.iter().any(|row| row.symbols.contains(&'-'))
    {
        return None;
    }
    let is_post = |x: &usize| rows.iter().any(|row| matches!(row.symbols.get(*x), Some('+' | '|')));
    let columns: Vec<usize> = (0..rows.iter().map(|row| row.symbols.len()).max()?).collect();
    let spans: Vec<&[usize]> = columns.chunk_by(|a, b| !is_post(a) && !is_post(b)).collect();
    let cells = |band: &[SymbolRow]| {
        let symbol = |span: &&[usize]| {
            let inside =
                band.iter().flat_map(|row| span.iter().filter_map(|&x| row.symbols.get(x)));
            first_mark(&inside.copied().collect::<Vec<char>>())
        };
        SymbolRow { line: band[0].line, symbols: spans.iter().map(symbol).collect() }
    };
    let is_rail = |row: &SymbolRow| row.symbols.contains(&'+') || row.symbols.contains(&'-');
    Some(rows.chunk_by(|a, b| !is_rail(a) && !is_rail(b)).map(cells).collect())
}

fn first_mark(symbols: &[char]) -> char {
    symbols.iter().copied().find(|&symbol| symbol != ' ').unwrap_or(' ')
}
