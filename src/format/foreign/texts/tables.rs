//! Tables of symbols: lines of fields, and lists in the brackets of any programming language.

use itertools::Itertools;

use super::blocks::{Line, is_prose};
use super::drawings::Rows;
use super::table_fields::{fields, is_cell, is_mostly_cells, is_word, symbol_of};
use crate::format::ReadError;
use crate::words::{excerpt, msg};

/// Parses the lines as a table. Returns `None` unless the cells are separated by commas or
/// semicolons, or by spaces with the same number in every row.
pub fn table(lines: &[Line]) -> Option<Result<Rows, ReadError>> {
    let row = |line: &Line| -> Result<Vec<char>, _> {
        let cause = |field| msg!("not-one-symbol", text = excerpt(field, 24));
        let cell =
            |field| symbol_of(field).ok_or_else(|| ReadError::on_line(line.number, cause(field)));
        fields(line.text).into_iter().map(cell).collect()
    };
    let count = |line: &Line| {
        let fields = fields(line.text);
        let words = fields.iter().filter(|field| is_word(field)).count();
        // Several words in one row are more likely to be walls drawn as XXX than table fields.
        let has_only_cells = fields.iter().filter(|field| !is_cell(field)).count() == words;
        let has_few_words = words == 0
            || words == 1
                && fields.iter().any(|field| is_word(field) && !field.chars().all_equal());
        (has_only_cells && has_few_words).then_some(fields.len())
    };
    let is_spaced = lines.iter().map(count).all_equal_value().is_ok_and(|count| count > Some(1));
    let is_table = is_spaced || lines.iter().all(|line| line.text.contains([',', ';']));
    is_table.then(|| lines.iter().map(row).try_collect().map(without_padding))
}

/// Returns the lines of a table, without the rows of empty fields that pad it above and below.
pub fn without_empty_rows<'a>(lines: &'a [Line<'a>]) -> &'a [Line<'a>] {
    let is_filled = |line: &Line| {
        !line.text.contains([',', ';'])
            || fields(line.text).iter().any(|field| symbol_of(field) != Some(' '))
    };
    let end = lines.iter().rposition(is_filled).map_or(0, |last| last + 1);
    &lines[lines.iter().position(is_filled).unwrap_or(0)..end]
}

/// Removes the empty columns that pad a table on the right. Other empty fields stay as spaces.
fn without_padding(rows: Rows) -> Rows {
    let filled =
        |row: &[char]| row.iter().rposition(|&symbol| symbol != ' ').map_or(0, |last| last + 1);
    let width = rows.iter().map(|row| filled(row)).max().unwrap_or(0);
    rows.into_iter().update(|row| row.truncate(width)).collect()
}

/// Finds each list of rows in source code. A row is the content of an innermost bracket, or else a
/// string.
pub fn lists_in_code(text: &str) -> Vec<Vec<Line<'_>>> {
    let brackets =
        text.split([']', '}', ')']).filter_map(|piece| piece.rsplit_once(['[', '{', '(']));
    let brackets = brackets.flat_map(|(_, inside)| rows_in_bracket(inside));
    // A bracket with only two fields holds coordinates, not a row.
    let brackets = brackets.filter(|row| is_mostly_cells(row) && fields(row).len() > 2);
    let strings = text.lines().flat_map(|line| {
        let quote = line.chars().find(|letter| "\"'".contains(*letter)).unwrap_or('"');
        let strings = line.split(quote).skip(1).tuples();
        // A string before a colon is the name of a field.
        strings.filter(|(_, after)| !after.trim_start().starts_with(':')).map(|(inside, _)| inside)
    });
    let strings = strings.filter(|string| string.len() > 2 && !string.contains([',', ':']));
    let mut lists = grouped(text, strings);
    // Lists of words, and lists of a table's quoted one-symbol fields, are not lists of rows.
    lists.retain(|list| !list.iter().any(|row| is_prose(row.text)));
    lists.retain(|list| list.iter().any(|row| symbol_of(row.text).is_none()));
    lists.extend(grouped(text, brackets));
    lists.retain(|list| list.len() > 1);
    // Small lists other than the largest are dropped, since code also lists directions and colours.
    let width = |row: &str| if is_mostly_cells(row) { fields(row).len() } else { row.len() };
    let cells = |list: &Vec<Line>| list.len() * width(list[0].text);
    let most = lists.iter().map(cells).max().unwrap_or(0).max(9);
    lists.retain(|list| cells(list) == most || list.len().min(width(list[0].text)) > 3);
    lists
}

/// Groups `rows`, which must be slices of `code`, into lists. A list ends at its own closing
/// bracket, or where a new variable or field is named.
fn grouped<'a>(code: &'a str, rows: impl Iterator<Item = &'a str>) -> Vec<Vec<Line<'a>>> {
    let mut lists = vec![Vec::new()];
    let mut previous = 0..0;
    let mut number = 1;
    for text in rows {
        let start = text.as_ptr().addr() - code.as_ptr().addr();
        let between = code.get(previous.end + 1..start).unwrap_or_default().lines();
        let mut between = between.filter_map(|line| line.split(['/', '#']).next());
        if between.any(|line| line.replace("[]", "").contains([']', '}', '=', ':'])) {
            lists.push(Vec::new());
        }
        number += code[previous.start..start].matches('\n').count();
        lists.last_mut().expect("it starts with one").push(Line { number, text });
        previous = start..start + text.len();
    }
    lists
}

/// Returns the rows within a bracket. MATLAB separates several rows with semicolons or newlines,
/// and in other languages a bracket holds one row.
fn rows_in_bracket(inside: &str) -> Vec<&str> {
    let lines = inside.lines().filter_map(|line| line.split('%').next());
    let rows =
        lines.flat_map(|line| line.split(';')).map(|row| row.trim().trim_end_matches("...").trim());
    let rows = rows.filter(|row| !row.is_empty()).collect_vec();
    let is_matrix =
        rows.len() > 1 && rows.iter().all(|row| is_mostly_cells(row) && !row.ends_with(','));
    if is_matrix { rows } else { vec![inside] }
}
