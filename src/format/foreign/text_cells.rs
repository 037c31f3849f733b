//! The cells of a text: those of a Moving AI map, of lists in code, or of tables and drawings.

use itertools::Itertools;

use super::Role;
use super::reading::Reading;
use super::symbol_grid::{SymbolGrid, checked_size};
use super::tables::{lists_in_code, table, without_empty_rows};
use super::text_blocks::{Line, blocks};
use super::text_drawings::{Rows, drawn_cells, width_of};
use crate::format::{ReadError, plain_text};
use crate::words::msg;

pub fn read(text: &str) -> Result<Reading, ReadError> {
    // Nobody keeps mazes in more text than this, and it would take seconds to go through.
    if text.len() > 32 << 20 || text.lines().nth(200_000).is_some() {
        return Err(ReadError::new(msg!("no-maze-found")));
    }
    let tabbed = text.lines().filter(|line| line.trim().contains('\t')).count();
    let is_tsv = !text.contains(',') && 2 * tabbed > text.lines().count();
    let text = plain_text(&text.replace('\t', if is_tsv { "," } else { "\t" })).into_owned();
    let lines = text.lines().map(|it| it.split("// ").next().unwrap_or(it).trim_end()).zip(1..);
    let lines = lines.filter(|it| !it.0.is_empty()).map(|(text, number)| Line { number, text });
    let (lines, mut warnings) = (lines.collect_vec(), Vec::new());
    moving_ai_map(&lines).unwrap_or_else(|| {
        let lists = Some(lists_in_code(&text)).filter(|it| !it.is_empty());
        let blocks = lists.map_or_else(|| blocks(&lines, &mut warnings), Ok)?;
        let grids = blocks.iter().map(|block| cut_into_cells(block)).try_collect()?;
        Ok(Reading { warnings, ..Reading::of(grids) })
    })
}

/// The benchmark maps of Moving AI Lab: `type`, `height`, `width` and `map`, and then the rows.
fn moving_ai_map(lines: &[Line]) -> Option<Result<Reading, ReadError>> {
    let (header, rows) = lines.split_at_checked(4).filter(|it| it.0[3].text.trim() == "map")?;
    let side =
        |name| header.iter().find_map(|it| it.text.trim().strip_prefix(name)?.trim().parse().ok());
    let walls = "@OTW".chars().map(|it| (it, Role::Wall));
    let roles = walls.chain(".GS".chars().map(|it| (it, Role::Floor))).collect();
    Some(checked_size(side("width")?, side("height")?).and_then(|size| {
        let grid = grid(rows.iter().map(|it| it.text.trim().chars().collect()).collect(), rows)?;
        if grid.size != size {
            return Err(ReadError::on_line(header[3].number, msg!("map-size-differs", size)));
        }
        Ok(Reading { roles, ..Reading::of(vec![grid]) })
    }))
}

fn cut_into_cells(block: &[Line]) -> Result<SymbolGrid, ReadError> {
    let block = without_empty_rows(block);
    let grid = grid(table(block).unwrap_or_else(|| drawn_cells(block))?, block)?;
    let (symbols, has_rails) = (grid.symbols.iter(), block.iter().any(|it| it.text.contains('|')));
    let is_word =
        block.len() == 1 && symbols.clone().all(|it| it.is_lowercase() || it.is_numeric());
    // These show a list, a slanting wall or a rail that was not understood.
    let is_left_over = |&&it: &&char| "[]{}(),\"'/\\".contains(it) || it == '_' && has_rails;
    let has_tags = block.iter().any(|line| line.text.contains("</") && line.text.ends_with('>'));
    if is_word || has_tags || symbols.clone().unique().count() > 24 {
        Err(ReadError::new(msg!("no-maze-found")))
    } else if symbols.filter(is_left_over).count() > grid.size.cells() / 16 {
        Err(ReadError::on_line(block[0].number, msg!("cells-not-found")))
    } else {
        Ok(grid)
    }
}

/// Where spaces are cells, a short row has only lost them from its end.
fn grid(rows: Rows, block: &[Line]) -> Result<SymbolGrid, ReadError> {
    let (size, width) = (checked_size(width_of(&rows), rows.len())?, rows[0].len());
    // A drawing's rows are spread evenly over its lines.
    let line = |y: usize| block[(y * (block.len() - 1)).div_ceil(rows.len().max(2) - 1)].number;
    let (lines, has_spaces) =
        ((0..rows.len()).map(line).collect_vec(), rows.iter().flatten().contains(&' '));
    if let Some(y) = rows.iter().position(|row| row.len() != width && !has_spaces) {
        return Err(ReadError::on_line(
            lines[y],
            msg!("uneven-rows", width, cells = rows[y].len()),
        ));
    }
    let padded = |row: Vec<char>| row.into_iter().pad_using(size.width() as usize, |_| ' ');
    Ok(SymbolGrid { size, lines, symbols: rows.into_iter().flat_map(padded).collect() })
}
