//! Tables of symbols: lines of fields, and lists in the brackets of any programming language.

use itertools::Itertools;

use super::text_blocks::{Line, is_prose};
use super::text_drawings::Rows;
use crate::format::ReadError;
use crate::words::{excerpt, msg};

/// `None` unless commas part the cells, or spaces do and every row has as many.
pub fn table(lines: &[Line]) -> Option<Result<Rows, ReadError>> {
    let row = |line: &Line| -> Result<Vec<char>, _> {
        let cause = |field| msg!("not-one-symbol", text = excerpt(field, 24));
        let cell = |it| symbol_of(it).ok_or_else(|| ReadError::on_line(line.number, cause(it)));
        fields(line.text).into_iter().map(cell).collect()
    };
    let count = |it: &Line| {
        Some(fields(it.text)).filter(|it| it.iter().all(|it| is_cell(it))).map(|it| it.len())
    };
    let is_spaced = lines.iter().map(count).all_equal_value().is_ok_and(|count| count > Some(1));
    let is_table = is_spaced || lines.iter().all(|it| it.text.contains([',', ';']));
    is_table.then(|| lines.iter().map(row).try_collect().map(without_padding))
}

/// The lines of a table, without the rows of empty fields that pad it above and below.
pub fn without_empty_rows<'a>(lines: &'a [Line<'a>]) -> &'a [Line<'a>] {
    let is_filled = |line: &Line| {
        !line.text.contains([',', ';'])
            || fields(line.text).iter().any(|it| symbol_of(it) != Some(' '))
    };
    let end = lines.iter().rposition(is_filled).map_or(0, |last| last + 1);
    &lines[lines.iter().position(is_filled).unwrap_or(0)..end]
}

/// An empty field is a space, unless it only pads the table on the right.
fn without_padding(rows: Rows) -> Rows {
    let filled = |row: &[char]| row.iter().rposition(|&it| it != ' ').map_or(0, |last| last + 1);
    let width = rows.iter().map(|row| filled(row)).max().unwrap_or(0);
    rows.into_iter().update(|row| row.truncate(width)).collect()
}

/// Each list of rows, where a row is what an innermost bracket holds, or else a string.
pub fn lists_in_code(text: &str) -> Vec<Vec<Line<'_>>> {
    let brackets = text.split([']', '}', ')']).filter_map(|it| it.rsplit_once(['[', '{', '(']));
    let brackets = brackets.map(|it| it.1).filter(|it| is_mostly_cells(it));
    let strings = text.lines().flat_map(|line| {
        let quote = line.chars().find(|it| "\"'".contains(*it)).unwrap_or('"');
        line.split(quote).skip(1).tuples().map(|(inside, _)| inside)
    });
    let strings = strings.filter(|it| it.len() > 2 && !it.contains([',', ':']));
    let mut lists = grouped(text, strings);
    // Strings may also be words, or the quoted fields of a table.
    lists.retain(|list| !list.iter().any(|it| is_prose(it.text)));
    lists.retain(|list| list.iter().any(|it| symbol_of(it.text).is_none()));
    lists.extend(grouped(text, brackets));
    lists.retain(|list| list.len() > 1);
    // Code also lists directions and colours.
    let width = |row: &str| if is_mostly_cells(row) { fields(row).len() } else { row.len() };
    let cells = |list: &Vec<Line>| list.len() * width(list[0].text);
    let most = lists.iter().map(cells).max().unwrap_or(0).max(9);
    lists.retain(|list| cells(list) == most || list.len().min(width(list[0].text)) > 3);
    lists
}

/// The `rows` are parts of `code`. A list ends at a closing bracket of its own, or at a new name.
fn grouped<'a>(code: &'a str, rows: impl Iterator<Item = &'a str>) -> Vec<Vec<Line<'a>>> {
    let (mut lists, mut previous, mut number) = (vec![Vec::new()], 0..0, 1);
    for text in rows {
        let start = text.as_ptr().addr() - code.as_ptr().addr();
        let between = code.get(previous.end + 1..start).unwrap_or_default().lines();
        let mut between = between.filter_map(|line| line.split(['/', '#']).next());
        if between.any(|it| it.replace("[]", "").contains([']', '}', '=', ':'])) {
            lists.push(Vec::new());
        }
        number += code[previous.start..start].matches('\n').count();
        lists.last_mut().expect("it starts with one").push(Line { number, text });
        previous = start..start + text.len();
    }
    lists
}

fn fields(row: &str) -> Vec<&str> {
    if row.contains([',', ';']) {
        row.split([',', ';']).map(str::trim).collect()
    } else {
        row.split_whitespace().collect()
    }
}

/// Tells a row, even one with a cell such as `null`, from a call's arguments or a remark.
fn is_mostly_cells(row: &str) -> bool {
    let fields = fields(row);
    fields.len() > 1 && 2 * fields.iter().filter(|it| is_cell(it)).count() > fields.len()
}

/// A number such as `-1` is meant as a cell, though it is refused as one.
fn is_cell(field: &str) -> bool {
    symbol_of(field).is_some() || field.len() == 2 && field.parse::<i8>().is_ok()
}

fn symbol_of(field: &str) -> Option<char> {
    match field.trim_matches(['"', '\'']).trim() {
        "" => Some(' '),
        "true" | "True" | "TRUE" => Some('1'),
        "false" | "False" | "FALSE" => Some('0'),
        // Spreadsheets and scripts write 1 as `1.0` or `1.000e+00`.
        it if it.len() > 1 && it.contains('.') => it.parse::<f32>().ok()?.to_string().parse().ok(),
        it => it.parse().ok(),
    }
}
