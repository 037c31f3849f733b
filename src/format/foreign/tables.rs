//! Tables of symbols: lines of fields, and lists in the brackets of any programming language.

use super::symbol_grid::Row;
use crate::format::ReadError;
use crate::words::{excerpt, msg};

/// CSV. An empty field is a space, unless it only pads the table.
pub fn fields_between_commas(lines: &[Row]) -> Result<Vec<Row>, ReadError> {
    let row = |line: &Row| {
        let text = String::from_iter(&line.symbols);
        let symbols = text.split([',', ';']).map(|field| symbol_of(field).ok_or(field));
        Ok(line.with(symbols.collect::<Result<Vec<_>, _>>().map_err(|it| refusal(line.line, it))?))
    };
    let mut rows = lines.iter().map(row).collect::<Result<Vec<_>, ReadError>>()?;
    let filled = |row: &Row| row.symbols.iter().rposition(|&symbol| symbol != ' ');
    let width = rows.iter().filter_map(filled).max().map_or(0, |last| last + 1);
    rows.truncate(rows.iter().rposition(|row| filled(row).is_some()).map_or(0, |last| last + 1));
    rows.drain(..rows.iter().position(|row| filled(row).is_some()).unwrap_or(0));
    for row in &mut rows {
        row.symbols.truncate(width);
    }
    Ok(rows)
}

/// Symbols with spaces between them all.
pub fn fields_between_spaces(lines: &[Row]) -> Option<Vec<Row>> {
    let row = |line: &Row| Some(line.with(symbols_of(&String::from_iter(&line.symbols)).ok()?));
    let rows: Vec<Row> = lines.iter().map(row).collect::<Option<_>>()?;
    rows.iter().all(|row| row.symbols.len() == rows[0].symbols.len()).then_some(rows)
}

/// Each list of rows, where a row is an innermost bracket of symbols, or else a string. A row with a
/// cell such as `-1` or `null` is there as its refusal, so that it is not skipped in silence.
pub fn lists_in_code(text: &str) -> Vec<Vec<Result<Row, ReadError>>> {
    let is_bracket = |letter| "[]{}()".contains(letter);
    let in_brackets = text.match_indices(['[', '{', '(']).filter_map(|(at, _)| {
        let length = text[at + 1..]
            .find(is_bracket)
            .filter(|&it| text[at + 1 + it..].starts_with([']', '}', ')']))?;
        let inside = &text[at + 1..at + 1 + length];
        let symbols = symbols_of(inside);
        (symbols.is_ok() || is_mostly_cells(inside)).then_some((at..at + length + 2, symbols))
    });
    let in_quotes = |quote| {
        let quotes: Vec<usize> = text.match_indices(quote).map(|(at, _)| at).collect();
        let strings =
            quotes.windows(2).map(|pair| (pair[0]..pair[1] + 1, &text[pair[0] + 1..pair[1]]));
        let mut rows: Vec<_> = strings.filter(|(_, it)| !it.contains(['\n', ',', ':'])).collect();
        // These are the quoted fields of a table.
        if rows.iter().all(|(_, inside)| symbol_of(inside).is_some()) {
            rows.clear();
        }
        rows.into_iter().map(|(span, inside)| (span, Ok(inside.chars().collect()))).collect()
    };
    let mut lists: Vec<Vec<_>> = Vec::new();
    for found in [in_brackets.collect::<Vec<_>>(), in_quotes('"'), in_quotes('\'')] {
        let (mut end, mut line) = (0, 1);
        for (span, symbols) in
            found.into_iter().filter(|it| !matches!(it.1.as_deref(), Ok([] | [_])))
        {
            let Some(between) = text.get(end..span.start) else { continue };
            let mut code = between.lines().filter_map(|it| it.split(['/', '#']).next());
            if end == 0 || code.any(|it| it.replace("[]", "").contains([']', '}', '=', ':'])) {
                lists.push(Vec::new());
            }
            line += between.matches('\n').count();
            let last = lists.len() - 1;
            let row = symbols.map(|symbols| Row { line: Some(line), symbols });
            lists[last].push(row.map_err(|field| refusal(Some(line), field)));
            (end, line) = (span.end, line + text[span].matches('\n').count());
        }
    }
    lists
}

fn refusal(line: Option<usize>, field: &str) -> ReadError {
    ReadError::on_line(line, msg!("not-one-symbol", text = excerpt(field.trim(), 24)))
}

fn fields_of(list: &str) -> Vec<&str> {
    if list.contains(',') && list.len() > 1 {
        list.trim().trim_end_matches(',').split(',').map(str::trim).collect()
    } else {
        list.split_whitespace().collect()
    }
}

/// The error is the first field that is not one symbol.
fn symbols_of(list: &str) -> Result<Vec<char>, &str> {
    fields_of(list)
        .into_iter()
        .map(|it| it.parse().ok().or_else(|| symbol_of(it)).ok_or(it))
        .collect()
}

/// Tells a row with a bad cell from a pair of coordinates, a call's arguments or a comment.
fn is_mostly_cells(list: &str) -> bool {
    let fields = fields_of(list);
    let cells = fields.iter().filter(|it| symbol_of(it).is_some() || it.parse::<f32>().is_ok());
    fields.len() > 3 && 2 * cells.count() > fields.len()
}

fn symbol_of(field: &str) -> Option<char> {
    match field.trim().trim_matches(['"', '\'']) {
        "" => Some(' '),
        "true" | "True" | "TRUE" => Some('1'),
        "false" | "False" | "FALSE" => Some('0'),
        // Spreadsheets and scripts write 1 as `1.0` or `1.000e+00`.
        text if text.contains('.')
            && let Ok(number) = text.parse::<f32>() =>
        {
            number.to_string().parse().ok()
        }
        text => text.parse().ok(),
    }
}
