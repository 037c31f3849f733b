//! Mazes drawn in letters, where a cell may be wider than one letter or share one with its wall.

use std::ops::Range;

use super::symbol_grid::{Row, width_of};

/// The box-drawing letters that have an arm going down, and one going right.
const GOING_DOWN: &str = "│┌┐├┤┬┼╷╭╮┃┏┓┣┫┳╋╻║╔╗╠╣╦╬";
const GOING_RIGHT: &str = "─┌└├┬┴┼╶╭╰━┏┗┣┳┻╋╺═╔╚╠╦╩╬";
const LEVEL_RAILS: &str = "-─━═";
const UPRIGHT_RAILS: &str = "|│┃║";

/// One symbol to a cell, once the indent and any letters that only widen the picture are gone.
pub fn drawn_cells(lines: &[Row]) -> Vec<Row> {
    let indent = lines.iter().filter_map(|row| row.symbols.iter().position(|&it| it != ' ')).min();
    let rows: Vec<Row> = lines
        .iter()
        .map(|row| row.with(row.symbols.iter().copied().skip(indent.unwrap_or(0))))
        .collect();
    let (width, has) =
        (width_of(&rows), |symbol| rows.iter().any(|row| row.symbols.contains(&symbol)));
    let is_blank = |x| rows.iter().all(|row| row.at(x) == ' ');
    let is_only_indented =
        rows.iter().all(|row| !String::from_iter(&row.symbols).trim().contains(' '));
    let is_in_columns =
        (0..width).all(|x| is_blank(x) || rows.iter().all(|row| row.symbols.get(x) != Some(&' ')));
    let is_doubled = |pair: &[char]| match *pair {
        [left, right] if left == right => !left.is_ascii_graphic(),
        [' ', letter] | [letter, ' '] => letter.is_alphabetic(),
        _ => false,
    };
    if let Some(cells) =
        posts_and_rails(&rows).or_else(|| posts_and_rails(&from_underscores(&rows)?))
    {
        cells
    } else if has('.') && (is_only_indented || is_in_columns) {
        rows.iter()
            .map(|row| row.with(row.symbols.iter().copied().filter(|&it| it != ' ')))
            .collect()
    } else if (1..width).step_by(2).all(is_blank)
        || rows.iter().all(|row| row.symbols.chunks(2).all(is_doubled))
    {
        rows.iter()
            .map(|row| row.with(row.symbols.chunks(2).map(|pair| first_mark(pair.iter().copied()))))
            .collect()
    } else {
        rows
    }
}

/// A drawing such as `+--+`, in which each post, each rail and each room becomes one cell.
fn posts_and_rails(rows: &[Row]) -> Option<Vec<Row>> {
    let is_rail = |symbol| LEVEL_RAILS.contains(symbol);
    let corner = rows.first()?.symbols.iter().copied().find(|it| "+o".contains(*it)).unwrap_or('+');
    let is_post =
        |symbol| symbol == corner || ('┌'..='╿').contains(&symbol) && !"═║".contains(symbol);
    let has_posts = |row: &Row| row.symbols.iter().any(|&it| is_post(it));
    if !is_post(rows[0].at(0)) && !is_post(rows.last()?.at(0))
        || !rows.iter().any(|row| row.symbols.iter().any(|&it| is_rail(it)))
    {
        return None;
    }
    let is_wall_row = |row: &Row| {
        row.symbols.iter().any(|&it| is_rail(it))
            || is_post(row.at(0))
            || corner != 'o' && has_posts(row)
    };
    // With no rows of rooms, the rails between two rows of posts show only in the posts' arms.
    let arms = |row: &Row| {
        row.with(row.symbols.iter().map(|&it| if GOING_DOWN.contains(it) { '│' } else { ' ' }))
    };
    let row_pitch =
        |rows: &[Row]| (0..rows.len()).filter(|&y| is_wall_row(&rows[y])).fold(0, divisor);
    let (mut rows, is_boxed) = (rows.to_vec(), !rows[0].at(0).is_ascii());
    let is_compact = is_boxed && row_pitch(&rows) == 1;
    if is_compact {
        rows =
            rows.iter().flat_map(|row| [row.clone(), arms(row)]).take(2 * rows.len() - 1).collect();
        if pitch(&rows, is_post) == 1 {
            let widened = |&it: &char| [it, if GOING_RIGHT.contains(it) { '─' } else { ' ' }];
            rows = rows
                .iter()
                .map(|row| {
                    row.with(row.symbols.iter().flat_map(widened).take(2 * row.symbols.len() - 1))
                })
                .collect();
        }
    }
    let is_upright =
        |row: &Row, x| UPRIGHT_RAILS.contains(row.at(x)) || is_post(row.at(x)) && is_wall_row(row);
    let step = pitch(&rows, |it| is_post(it) && it != 'o' || UPRIGHT_RAILS.contains(it));
    let row_step = if is_compact { 2 } else { row_pitch(&rows) };
    // A straight box-drawing line shows no posts, but they are evenly spaced.
    let is_implied = |at: usize, step| is_boxed && step > 1 && at.is_multiple_of(step);
    let is_post_column = |x| is_implied(x, step) || rows.iter().any(|row| is_upright(row, x));
    let columns = bands(width_of(&rows), is_post_column);
    let cells = |band: Range<usize>| {
        rows[band.start].with(columns.iter().map(|span| {
            let letters = rows[band.clone()].iter().flat_map(|row| span.clone().map(|x| row.at(x)));
            Some(first_mark(letters))
                .filter(|&it| !is_post(it) || !is_post_column(span.start))
                .unwrap_or('+')
        }))
    };
    let is_post_row = |y| is_implied(y, row_step) || is_wall_row(&rows[y]);
    Some(bands(rows.len(), is_post_row).into_iter().map(cells).collect())
}

/// Each line of posts by itself, and the lines between two of them together.
fn bands(lines: usize, has_posts: impl Fn(usize) -> bool) -> Vec<Range<usize>> {
    let lines: Vec<(usize, bool)> = (0..lines).map(|at| (at, has_posts(at))).collect();
    lines.chunk_by(|a, b| !a.1 && !b.1).map(|band| band[0].0..band[0].0 + band.len()).collect()
}

/// In `|_ _|`, a line is a row of rooms and the rails beneath them. This draws it with posts.
fn from_underscores(rows: &[Row]) -> Option<Vec<Row>> {
    let step = pitch(rows, |it| it == '|');
    if step < 2 || !rows[0].symbols.contains(&'_') || rows[0].symbols.contains(&'|') {
        return None;
    }
    let columns = 0..=(width_of(rows) - 1) / step * step;
    let rooms = |row: &Row| {
        row.with(
            row.symbols
                .iter()
                .take(columns.end() + 1)
                .map(|&it| if "_.".contains(it) { ' ' } else { it }),
        )
    };
    let rails = |row: &Row| {
        row.with(columns.clone().map(|x| {
            if x % step == 0 {
                '+'
            } else if row.at(x) == '_' {
                '-'
            } else {
                ' '
            }
        }))
    };
    Some(rows.iter().flat_map(|row| [rooms(row), rails(row)]).skip(1).collect())
}

/// The greatest common divisor of the columns that hold such a symbol.
fn pitch(rows: &[Row], is_wanted: impl Fn(char) -> bool) -> usize {
    rows.iter()
        .flat_map(|row| (0..row.symbols.len()).filter(|&x| is_wanted(row.at(x))))
        .fold(0, divisor)
}

fn divisor(a: usize, b: usize) -> usize {
    if b == 0 { a } else { divisor(b, a % b) }
}

fn first_mark(mut symbols: impl Iterator<Item = char>) -> char {
    symbols.find(|&symbol| symbol != ' ').unwrap_or(' ')
}
