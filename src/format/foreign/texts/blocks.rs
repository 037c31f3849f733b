//! Finding the lines that hold mazes, among prose.

use std::collections::HashSet;

use itertools::Itertools;

use super::table_fields::is_row_of_table;
use crate::format::{ReadError, ReadWarning};
use crate::maze::Cell;
use crate::words::{excerpt, msg};

/// A non-blank line of text. Its indent is kept, since spaces may be floor.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Line<'a> {
    pub number: usize,
    pub text: &'a str,
}

/// Returns the largest run of lines that are not prose, and any other runs that look like mazes of
/// the same kind. A warning is added to `doubts` for lines that may have been misjudged.
pub fn blocks<'a>(
    lines: &[Line<'a>],
    doubts: &mut Vec<ReadWarning>,
) -> Result<Vec<Vec<Line<'a>>>, ReadError> {
    let mut runs = Vec::new();
    let beside = |line: &Line| {
        let at = lines.partition_point(|other| other.number < line.number);
        &lines[at.saturating_sub(1)..lines.len().min(at + 2)]
    };
    let is_words = |line: &Line| {
        is_prose(line.text) && !beside(line).iter().any(|row| is_row_of_table(line.text, row.text))
    };
    for run in lines.split(is_words).filter(|run| !run.is_empty()) {
        let apart = run.chunk_by(|a, b| a.number + 1 == b.number).collect_vec();
        runs.extend(if apart.iter().filter(|part| part.len() > 2).count() > 1 {
            apart
        } else {
            vec![run]
        });
    }
    let bulk = |run: &&&[Line]| run.iter().map(|line| line.text.len()).sum::<usize>();
    let largest =
        runs.iter().rev().max_by_key(bulk).ok_or(ReadError::new(msg!("no-maze-found")))?;
    let largest = without_captions(largest);
    let is_like_it = |run: &Vec<Line>| {
        let has_its_symbols = symbols(run[0].text).any(|symbol| largest[0].text.contains(symbol));
        *run == largest
            || has_its_symbols && run.len() > 2 && run.iter().all(|row| row.text.len() > 2)
    };
    let taken = runs.iter().map(|run| without_captions(run)).filter(is_like_it).collect_vec();

    let rows: HashSet<&Line> = taken.iter().flatten().collect();
    let left_out = runs.concat().into_iter().filter(|line| !rows.contains(line)).collect_vec();
    // Two numbers above the grid are its size. Any other numbers above a grid in our own symbols
    // are the remains of a judge's header.
    if let Some(line) = left_out.iter().rfind(|line| line.number < largest[0].number)
        && symbols(line.text).all(char::is_numeric)
        && line.text.split_whitespace().count() != 2
        && largest.iter().all(|row| is_in_our_symbols(row.text))
    {
        return Err(ReadError::on_line(line.number, msg!("grid-without-header")));
    }
    if let Some(line) =
        left_out.iter().find(|line| line.text.contains(['@', '<']) && is_in_our_symbols(line.text))
    {
        return Err(ReadError::on_line(line.number, msg!("row-of-another-maze")));
    } else if let Some(&Line { number: line, text }) = left_out.first() {
        doubts.push(ReadWarning::LineLeftOut { line, text: excerpt(text.trim(), 24) });
    }
    let gaps = largest.windows(2).map(|pair| pair[1].number - pair[0].number).collect_vec();
    let least = gaps.iter().min();
    let wide = gaps.iter().position(|gap| Some(gap) > least);
    doubts.extend(wide.map(|at| ReadWarning::RowSetApart { line: largest[at + 1].number }));
    Ok(taken)
}

fn symbols(text: &str) -> impl Iterator<Item = char> + Clone {
    text.chars().filter(|symbol| !symbol.is_whitespace())
}

fn is_in_our_symbols(text: &str) -> bool {
    symbols(text).all(|symbol| Cell::from_symbol(symbol).is_some())
}

/// Whether the line is prose. A maze row repeats a few symbols, but prose uses many different
/// letters or ends in a colon.
pub fn is_prose(text: &str) -> bool {
    let start = &text[..text.floor_char_boundary(200)];
    let is_cell = |word: &str| ["true", "false"].iter().any(|name| name.eq_ignore_ascii_case(word));
    let mut words =
        start.split(|letter: char| !letter.is_alphabetic()).filter(|word| !is_cell(word));
    let letters = words.clone().join("");
    let kinds = |word: &str| word.chars().unique().count();
    let is_wordy = kinds(&letters) >= 5 && 2 * letters.chars().count() > symbols(start).count();
    let is_varied = |word: &str| kinds(word) >= 4 && 3 * kinds(word) >= 2 * word.chars().count();
    let is_word =
        |word| is_varied(word) && word.contains(['a', 'e', 'A', 'E']) && !is_in_our_symbols(word);
    let has_words = (is_wordy || words.any(is_word)) && !is_in_our_symbols(text);
    has_words || text.ends_with(':') || text.trim_start().starts_with("```")
}

fn without_captions<'a>(mut run: &[Line<'a>]) -> Vec<Line<'a>> {
    // At most four captions are removed, since each check scans the other lines.
    for _ in 0..4 {
        match run {
            [first, rest @ ..] if is_caption(first.text, rest) => run = rest,
            [rest @ .., last] if is_caption(last.text, rest) => run = rest,
            _ => break,
        }
    }
    run.to_vec()
}

/// Whether a first or last line is a short word, a horizontal rule or the grid's size, rather than
/// a row.
fn is_caption(line: &str, others: &[Line]) -> bool {
    if others.first().is_some_and(|row| is_row_of_table(line, row.text)) {
        return false;
    }
    let elsewhere: HashSet<_> =
        others.iter().take(50).flat_map(|row| row.text.chars().take(600)).collect();
    let is_all = |kind: fn(char) -> bool| symbols(line).all(kind);
    let is_unlike = 2 * symbols(line).filter(|symbol| elsewhere.contains(symbol)).count()
        < symbols(line).count();
    let width = |text: &str| text.trim().chars().count();
    let Some(misfit) = others.iter().map(|row| width(row.text).abs_diff(width(line))).min() else {
        return false;
    };
    let is_word = is_all(char::is_alphabetic) && line.contains(char::is_lowercase);
    let is_rule = is_all(|symbol| "=-~#*".contains(symbol)) && line.trim().chars().all_equal();
    let is_even = others.iter().map(|row| width(row.text)).all_equal();
    is_word && !elsewhere.iter().any(|symbol| symbol.is_lowercase())
        || is_rule && misfit > 2 && is_even && !is_in_our_symbols(others[0].text)
        || misfit > 0 && (is_unlike || is_all(char::is_alphanumeric))
        || is_unlike && is_all(|symbol| symbol.is_numeric() || "=-~".contains(symbol))
}
