//! Cutting a text into cells, whether it is a Moving AI map, lists in code, a table or a drawing.

use itertools::Itertools;

use super::blocks::{Line, blocks};
use super::drawings::{Rows, drawn_cells, width_of};
use super::tables::{lists_in_code, table, without_empty_rows};
use crate::format::foreign::legend::Role;
use crate::format::foreign::reading::Reading;
use crate::format::foreign::symbol_grid::{SymbolGrid, checked_size};
use crate::format::{ReadError, ReadWarning, plain_text};
use crate::words::{Message, excerpt, msg};

pub fn read(text: &str) -> Result<Reading, ReadError> {
    // No real maze file is this large, and scanning such a text would take seconds.
    if text.len() > 32 << 20 || text.lines().nth(200_000).is_some() {
        return Err(ReadError::new(msg!("no-maze-found")));
    }
    let tabbed = text.lines().filter(|line| line.trim().contains('\t')).count();
    let is_tsv = !text.contains(',') && 2 * tabbed > text.lines().count();
    let text = plain_text(&text.replace('\t', if is_tsv { "," } else { "\t" })).into_owned();
    let lines =
        text.lines().map(|line| line.split("// ").next().unwrap_or(line).trim_end()).zip(1..);
    let lines =
        lines.filter(|(text, _)| !text.is_empty()).map(|(text, number)| Line { number, text });
    let lines = lines.collect_vec();
    let mut warnings = Vec::new();
    moving_ai_map(&lines).unwrap_or_else(|| {
        let lists = Some(lists_in_code(&text)).filter(|lists| !lists.is_empty());
        let is_code = lists.is_some();
        let blocks = lists.map_or_else(|| blocks(&lines, &mut warnings), Ok)?;
        let grids: Vec<_> = blocks.iter().map(|block| cut_into_cells(block)).try_collect()?;
        if is_code && are_walls_of_one_maze(&grids) {
            let names = blocks.iter().map(|block| name_before(&text, block[0]));
            warnings.push(ReadWarning::TwoListsOfWalls(Message::list(names)));
        }
        Ok(Reading { warnings, ..Reading::of(grids) })
    })
}

/// Whether there are two grids, one a cell wider and the other a cell taller, as the lists of a maze's
/// vertical and horizontal walls are.
fn are_walls_of_one_maze(grids: &[SymbolGrid]) -> bool {
    let [first, second] = grids else { return false };
    let wider = first.size.width() - second.size.width();
    let has_only_walls = |grid: &SymbolGrid| grid.symbols.iter().unique().count() <= 2;
    grids.iter().all(has_only_walls)
        && wider.abs() == 1
        && second.size.height() - first.size.height() == wider
}

/// Returns the last word before a list's first row, which must be a slice of `text`.
fn name_before(text: &str, row: Line) -> Message {
    let before = &text[..row.text.as_ptr().addr() - text.as_ptr().addr()];
    let mut words = before.rsplit(|letter: char| !letter.is_alphanumeric() && letter != '_');
    match words.find(|word| word.starts_with(char::is_alphabetic)) {
        Some(name) => Message::Text(excerpt(name, 24)),
        None => msg!("list-on-line", line = row.number),
    }
}

/// Parses a benchmark map of Moving AI Lab: the lines `type`, `height`, `width` and `map`, and then
/// the rows.
fn moving_ai_map(lines: &[Line]) -> Option<Result<Reading, ReadError>> {
    let (header, rows) =
        lines.split_at_checked(4).filter(|(header, _)| header[3].text.trim() == "map")?;
    let side = |name| {
        header.iter().find_map(|line| line.text.trim().strip_prefix(name)?.trim().parse().ok())
    };
    let walls = "@OTW".chars().map(|symbol| (symbol, Role::Wall));
    let roles = walls.chain(".GS".chars().map(|symbol| (symbol, Role::Floor))).collect();
    Some(checked_size(side("width")?, side("height")?).and_then(|size| {
        let grid = grid(rows.iter().map(|row| row.text.trim().chars().collect()).collect(), rows)?;
        if grid.size != size {
            return Err(ReadError::on_line(header[3].number, msg!("map-size-differs", size)));
        }
        Ok(Reading { roles, ..Reading::of(vec![grid]) })
    }))
}

fn cut_into_cells(block: &[Line]) -> Result<SymbolGrid, ReadError> {
    let block = without_empty_rows(block);
    let grid = grid(table(block).unwrap_or_else(|| drawn_cells(block))?, block)?;
    let symbols = grid.symbols.iter();
    let has_rails = block.iter().any(|line| line.text.contains('|'));
    let is_word = block.len() == 1
        && symbols.clone().all(|symbol| symbol.is_lowercase() || symbol.is_numeric());
    // These symbols are left over from a list, a slanting wall or a rail that was not parsed.
    let is_left_over =
        |&&symbol: &&char| "[]{}(),\"'/\\".contains(symbol) || symbol == '_' && has_rails;
    let has_tags = block.iter().any(|line| line.text.contains("</") && line.text.ends_with('>'));
    if is_word || has_tags || symbols.clone().unique().count() > 24 {
        Err(ReadError::new(msg!("no-maze-found")))
    } else if symbols.filter(is_left_over).count() > grid.size.cells() / 16 {
        Err(ReadError::on_line(block[0].number, msg!("cells-not-found")))
    } else {
        Ok(grid)
    }
}

/// Builds a grid from the rows. If spaces are cells, a short row is taken to have lost its trailing
/// spaces and is padded. Otherwise a short row is an error.
fn grid(rows: Rows, block: &[Line]) -> Result<SymbolGrid, ReadError> {
    let size = checked_size(width_of(&rows), rows.len())?;
    let width = rows[0].len();
    // A drawing's rows are spread evenly over its lines.
    let line = |y: usize| block[(y * (block.len() - 1)).div_ceil(rows.len().max(2) - 1)].number;
    let lines = (0..rows.len()).map(line).collect_vec();
    let has_spaces = rows.iter().flatten().contains(&' ');
    if let Some(y) = rows.iter().position(|row| row.len() != width && !has_spaces) {
        return Err(ReadError::on_line(
            lines[y],
            msg!("uneven-rows", width, cells = rows[y].len()),
        ));
    }
    let padded = |row: Vec<char>| row.into_iter().pad_using(size.width() as usize, |_| ' ');
    Ok(SymbolGrid { size, lines, symbols: rows.into_iter().flat_map(padded).collect() })
}
