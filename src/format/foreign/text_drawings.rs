//! Mazes drawn in letters, where a cell may be wider than one letter or share one with its wall.

use itertools::Itertools;

use super::symbol_grid::checked_size;
use super::text_blocks::Line;
use crate::format::ReadError;

pub type Rows = Vec<Vec<char>>;

/// The box-drawing letters that have an arm going down, and one going right.
const GOING_DOWN: &str = "│┌┐├┤┬┼╷╭╮┃┏┓┣┫┳╋╻║╔╗╠╣╦╬";
const GOING_RIGHT: &str = "─┌└├┬┴┼╶╭╰━┏┗┣┳┻╋╺═╔╚╠╦╩╬";
const LEVEL_RAILS: &str = "-─━═";

/// One symbol to a cell, once the indent and any letters that only widen the picture are gone.
pub fn drawn_cells(lines: &[Line]) -> Result<Rows, ReadError> {
    let indent = lines.iter().filter_map(|line| line.text.find(|it| it != ' ')).min().unwrap_or(0);
    let rows: Rows = lines.iter().map(|line| line.text.chars().skip(indent).collect()).collect();
    let (width, height) = (width_of(&rows), rows.len());
    // A drawing spends at most a few letters on a cell.
    checked_size(width.div_ceil(16), height.div_ceil(4)).or(checked_size(width, height))?;
    let is_blank = |x| rows.iter().all(|row| letter(row, x) == ' ');
    let is_in_columns =
        (0..width).all(|x| is_blank(x) || rows.iter().all(|row| row.get(x) != Some(&' ')));
    let is_only_indented = lines.iter().all(|line| !line.text.trim().contains(' '));
    let is_filler = |x| rows.iter().all(|row| " ─━═".contains(letter(row, x)));
    let is_doubled = |pair: &[char]| match *pair {
        [left, right] if left == right => !left.is_ascii_graphic(),
        [' ', letter] | [letter, ' '] => letter.is_alphabetic(),
        _ => false,
    };
    Ok(if let Some(posts) = with_posts(&rows).or_else(|| from_underscores(&rows)) {
        let columns = one_line_to_a_cell(&posts, LEVEL_RAILS, GOING_DOWN);
        let plain =
            |row: Vec<char>| row.into_iter().map(|it| if is_post(it) { '+' } else { it }).collect();
        one_line_to_a_cell(&columns, "|│┃║", GOING_RIGHT).into_iter().map(plain).collect()
    } else if rows.iter().flatten().contains(&'.') && (is_only_indented || is_in_columns) {
        rows.into_iter().update(|row| row.retain(|&it| it != ' ')).collect()
    } else if (1..width).step_by(2).all(is_filler)
        || rows.iter().flat_map(|row| row.chunks(2)).all(is_doubled)
    {
        rows.iter()
            .map(|row| row.chunks(2).map(|pair| first_mark(pair.iter().copied())).collect())
            .collect()
    } else {
        rows
    })
}

/// A drawing such as `+--+` or `o--o`, with `+` for the `o`. A plain frame, with four posts, is not one.
fn with_posts(rows: &Rows) -> Option<Rows> {
    let has_rails = |row: &Vec<char>| row.iter().any(|&it| LEVEL_RAILS.contains(it));
    let mut rows = rows.clone();
    if !rows[0].contains(&'+') && rows[0].contains(&'o') {
        let of_posts = rows.iter_mut().filter(|row| has_rails(row) || letter(row, 0) == 'o');
        of_posts.flatten().filter(|it| **it == 'o').for_each(|it| *it = '+');
    }
    let has_corner = [&rows[0], rows.last()?].iter().any(|row| is_post(letter(row, 0)));
    let is_frame = rows.len() > 3 && rows.iter().flatten().filter(|&&it| is_post(it)).count() == 4;
    (has_corner && !is_frame && rows.iter().any(has_rails)).then_some(rows)
}

/// In `|_ _|`, a line is a row of rooms and the rails beneath them. This draws it with posts.
fn from_underscores(rows: &Rows) -> Option<Rows> {
    let pitch = rows.iter().flat_map(|row| row.iter().positions(|&it| it == '|')).fold(0, divisor);
    let width = width_of(rows);
    let rooms_and_rails = |row: &Vec<char>| -> [Vec<char>; 2] {
        let pairs = (0..=(width - 1) / pitch * pitch).map(|x| match letter(row, x) {
            it if x % pitch == 0 => (if it == '|' { it } else { ' ' }, '+'),
            '_' => (' ', '-'),
            it => (it, ' '),
        });
        pairs.unzip().into()
    };
    let has_roof = rows[0].contains(&'_') && !rows[0].contains(&'|');
    (pitch > 1 && has_roof).then(|| rows.iter().flat_map(rooms_and_rails).skip(1).collect())
}

/// Makes one line of those between two lines of posts. Gives columns for rows, to do the other axis.
fn one_line_to_a_cell(rows: &Rows, rails: &str, arms: &str) -> Rows {
    let has_posts = |row: &Vec<char>| row.iter().any(|&it| is_post(it) || rails.contains(it));
    // A straight box-drawing line shows no posts, but they are evenly spaced.
    let pitch = rows.iter().positions(has_posts).fold(0, divisor);
    let is_room = |(y, row)| !has_posts(row) && (pitch < 2 || y % pitch > 0);
    let kinds = rows.iter().enumerate().map(is_room).zip(rows).collect_vec();
    // With no lines of rooms, the rails between two lines of posts show only in the posts' arms.
    let is_compact = pitch == 1 && rows.iter().flatten().any(|&it| arms.contains(it));
    let column = |x| {
        let with_arm = |it| [it, if arms.contains(it) { '+' } else { ' ' }];
        let merged =
            |band: &[(bool, &Vec<char>)]| first_mark(band.iter().map(|it| letter(it.1, x)));
        if is_compact {
            rows.iter().flat_map(|row| with_arm(letter(row, x))).take(2 * rows.len() - 1).collect()
        } else {
            kinds.chunk_by(|a, b| a.0 && b.0).map(merged).collect()
        }
    };
    (0..width_of(rows)).map(column).collect()
}

fn is_post(letter: char) -> bool {
    matches!(letter, '+' | '┌'..='╏' | '╒'..='╿')
}

fn divisor(a: usize, b: usize) -> usize {
    if b == 0 { a } else { divisor(b, a % b) }
}

/// The one letter that stands for several. An exit may be written in the middle of a rail.
fn first_mark(letters: impl IntoIterator<Item = char>) -> char {
    let rank =
        |&letter: &char| (letter == ' ', LEVEL_RAILS.contains(letter) || "|│┃║".contains(letter));
    letters.into_iter().min_by_key(rank).unwrap_or(' ')
}

/// A row ends in as many spaces as are asked for.
fn letter(row: &[char], x: usize) -> char {
    row.get(x).copied().unwrap_or(' ')
}

pub fn width_of(rows: &Rows) -> usize {
    rows.iter().map(Vec::len).max().unwrap_or(0)
}
