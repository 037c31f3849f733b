//! Reading mazes drawn as text art, where a cell may be several characters wide or share a
//! character with its wall. A rail is a piece of thin wall, and a post is a corner where rails
//! meet.

use itertools::Itertools;

use super::blocks::Line;
use crate::format::ReadError;
use crate::format::foreign::symbol_grid::checked_size;

pub type Rows = Vec<Vec<char>>;

/// The box-drawing characters that have an arm going down.
const GOING_DOWN: &str = "│┌┐├┤┬┼╷╭╮┃┏┓┣┫┳╋╻║╔╗╠╣╦╬";
/// The box-drawing characters that have an arm going right.
const GOING_RIGHT: &str = "─┌└├┬┴┼╶╭╰━┏┗┣┳┻╋╺═╔╚╠╦╩╬";
const LEVEL_RAILS: &str = "-─━═";

/// Reduces a drawing to one symbol for each cell, by removing the indent and any characters that
/// only widen the drawing.
pub fn drawn_cells(lines: &[Line]) -> Result<Rows, ReadError> {
    let indent =
        lines.iter().filter_map(|line| line.text.find(|symbol| symbol != ' ')).min().unwrap_or(0);
    let rows: Rows = lines.iter().map(|line| line.text.chars().skip(indent).collect()).collect();
    let width = width_of(&rows);
    let height = rows.len();
    // A drawing uses at most 16 by 4 characters for a cell, so a huge one can be refused early.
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
        let plain = |row: Vec<char>| {
            row.into_iter().map(|symbol| if is_post(symbol) { '+' } else { symbol }).collect()
        };
        one_line_to_a_cell(&columns, "|│┃║", GOING_RIGHT).into_iter().map(plain).collect()
    } else if rows.iter().flatten().contains(&'.') && (is_only_indented || is_in_columns) {
        rows.into_iter().update(|row| row.retain(|&symbol| symbol != ' ')).collect()
    } else if (1..width).step_by(2).all(is_filler)
        || rows.iter().flat_map(|row| row.chunks(2)).all(is_doubled)
    {
        rows.iter()
            .map(|row| row.chunks(2).map(|pair| most_significant(pair.iter().copied())).collect())
            .collect()
    } else {
        rows
    })
}

/// Recognises a drawing with posts, such as `+--+` or `o--o`, and returns it with `+` for each `o`
/// post. A plain frame, which has only four posts, does not count.
fn with_posts(rows: &Rows) -> Option<Rows> {
    let has_rails = |row: &Vec<char>| row.iter().any(|&symbol| LEVEL_RAILS.contains(symbol));
    let mut rows = rows.clone();
    if !rows[0].contains(&'+') && rows[0].contains(&'o') {
        let of_posts = rows.iter_mut().filter(|row| has_rails(row) || letter(row, 0) == 'o');
        of_posts.flatten().filter(|symbol| **symbol == 'o').for_each(|symbol| *symbol = '+');
    }
    let has_corner = [&rows[0], rows.last()?].iter().any(|row| is_post(letter(row, 0)));
    let is_frame =
        rows.len() > 3 && rows.iter().flatten().filter(|&&symbol| is_post(symbol)).count() == 4;
    (has_corner && !is_frame && rows.iter().any(has_rails)).then_some(rows)
}

/// Redraws a maze in the `|_ _|` style with posts. In that style, one line holds a row of rooms and
/// the rails beneath them.
fn from_underscores(rows: &Rows) -> Option<Rows> {
    let pitch =
        rows.iter().flat_map(|row| row.iter().positions(|&symbol| symbol == '|')).fold(0, gcd);
    let width = width_of(rows);
    let rooms_and_rails = |row: &Vec<char>| -> [Vec<char>; 2] {
        let pairs = (0..=(width - 1) / pitch * pitch).map(|x| match letter(row, x) {
            symbol if x % pitch == 0 => (if symbol == '|' { symbol } else { ' ' }, '+'),
            '_' => (' ', '-'),
            symbol => (symbol, ' '),
        });
        pairs.unzip().into()
    };
    let has_roof = rows[0].contains(&'_') && !rows[0].contains(&'|');
    (pitch > 1 && has_roof).then(|| rows.iter().flat_map(rooms_and_rails).skip(1).collect())
}

/// Merges the lines between each two lines of posts into one line. The result is transposed, so
/// that a second call handles the other axis.
fn one_line_to_a_cell(rows: &Rows, rails: &str, arms: &str) -> Rows {
    let has_posts =
        |row: &Vec<char>| row.iter().any(|&symbol| is_post(symbol) || rails.contains(symbol));
    // A straight box-drawing line shows no posts, so they are inferred from their even spacing.
    let pitch = rows.iter().positions(has_posts).fold(0, gcd);
    let is_room = |(y, row)| !has_posts(row) && (pitch < 2 || y % pitch > 0);
    let kinds = rows.iter().enumerate().map(is_room).zip(rows).collect_vec();
    // In a compact drawing with no lines of rooms, only the posts' arms show the rails between two
    // lines of posts.
    let is_compact = pitch == 1 && rows.iter().flatten().any(|&symbol| arms.contains(symbol));
    let column = |x| {
        let with_arm = |symbol| [symbol, if arms.contains(symbol) { '+' } else { ' ' }];
        let merged = |band: &[(bool, &Vec<char>)]| {
            most_significant(band.iter().map(|&(_, row)| letter(row, x)))
        };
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

fn gcd(a: usize, b: usize) -> usize {
    if b == 0 { a } else { gcd(b, a % b) }
}

/// Picks the character that stands for several: a marker, or else a rail, or else a space. An exit
/// may be written in the middle of a rail.
fn most_significant(letters: impl IntoIterator<Item = char>) -> char {
    let rank =
        |&letter: &char| (letter == ' ', LEVEL_RAILS.contains(letter) || "|│┃║".contains(letter));
    letters.into_iter().min_by_key(rank).unwrap_or(' ')
}

/// Returns the character at column `x`, or a space if the row is shorter.
fn letter(row: &[char], x: usize) -> char {
    row.get(x).copied().unwrap_or(' ')
}

pub fn width_of(rows: &Rows) -> usize {
    rows.iter().map(Vec::len).max().unwrap_or(0)
}
