//! Finding the lines of a drawn maze among prose.

use std::collections::BTreeSet;

use crate::format::{ReadError, ReadWarning};
use crate::maze::limits::MAX_SIDE;
use crate::maze::{Cell, LimitError};
use crate::words::{excerpt, msg};

/// Room for the largest grid with rails between its rows, or with commas and spaces between cells.
const MOST_LINES: usize = 4 * MAX_SIDE as usize;
const LONGEST_LINE: usize = 16 * MAX_SIDE as usize;

#[derive(Clone, Copy)]
pub struct DrawnLine<'a> {
    pub number: usize,
    /// With its indent, since spaces may be floor.
    pub text: &'a str,
}

pub struct Block<'a> {
    pub lines: Vec<DrawnLine<'a>>,
    /// About lines that were left out or taken in, but could have been meant otherwise.
    pub doubts: Vec<ReadWarning>,
}

impl<'a> Block<'a> {
    /// The largest run of lines that are not prose.
    pub fn find(text: &'a str) -> Result<Self, ReadError> {
        /// Nobody puts one maze in more text than this, and it takes seconds to go through.
        const MOST_TEXT: usize = 8 << 20;

        if text.len() > MOST_TEXT {
            return Err(no_maze());
        }
        let numbered = text
            .lines()
            .zip(1..)
            .map(|(text, number)| DrawnLine { number, text: without_remark(text) });
        let lines: Vec<DrawnLine> = numbered.filter(|line| !line.text.is_empty()).collect();
        let runs = || lines.split(|line| is_prose(line.text)).filter(|run| !run.is_empty());
        let size = |run: &&[DrawnLine]| run.iter().map(|line| line.text.len()).sum::<usize>();
        let mut run = runs().rev().max_by_key(size).ok_or_else(no_maze)?;
        if let Some(line) = run.get(MOST_LINES) {
            return Err(ReadError::on_line(line.number, LimitError::Height(run.len() as i64)));
        }
        if let Some(line) = run.iter().find(|line| line.text.len() > LONGEST_LINE) {
            return Err(ReadError::on_line(line.number, LimitError::Width(line.text.len() as i64)));
        }
        while let [first, rest @ ..] = run
            && is_caption(*first, rest)
        {
            run = rest;
        }
        while let [rest @ .., last] = run
            && is_caption(*last, rest)
        {
            run = rest;
        }

        let taken = run[0].number..=run[run.len() - 1].number;
        let mut left_out = runs().flatten().filter(|line| !taken.contains(&line.number));
        let mut doubts = Vec::new();
        // Two numbers are a size. Any others above our own symbols are what is left of a header.
        let above = left_out.clone().rfind(|line| line.number < *taken.start());
        if let Some(line) =
            above.filter(|it| is_numbers(it.text) && it.text.split_whitespace().count() != 2)
            && run.iter().all(|row| is_in_our_symbols(row.text))
        {
            let cause = msg!("grid-without-header");
            return Err(ReadError::on_line(line.number, cause));
        }
        if let Some(line) = left_out
            .clone()
            .find(|line| line.text.contains(['@', '<']) && is_in_our_symbols(line.text))
        {
            let cause = msg!("row-of-another-maze");
            return Err(ReadError::on_line(line.number, cause));
        } else if let Some(&DrawnLine { number, text }) = left_out.next() {
            doubts.push(ReadWarning::LineLeftOut { line: number, text: excerpt(text.trim(), 24) });
        }
        let gaps = || run.windows(2).map(|pair| (pair[1].number - pair[0].number, pair[1].number));
        if let Some((_, line)) = gaps().find(|&(gap, _)| gaps().any(|(other, _)| other < gap)) {
            doubts.push(ReadWarning::RowSetApart { line });
        }
        Ok(Self { lines: run.to_vec(), doubts })
    }
}

pub fn no_maze() -> ReadError {
    ReadError::new(msg!("no-maze-found"))
}

fn without_remark(text: &str) -> &str {
    text.split_once("// ").map_or(text, |(row, _)| row).trim_end()
}

fn symbols(text: &str) -> impl Iterator<Item = char> + Clone {
    text.chars().filter(|symbol| !symbol.is_whitespace())
}

fn is_in_our_symbols(text: &str) -> bool {
    symbols(text).all(|symbol| Cell::from_symbol(symbol).is_some())
}

fn is_numbers(text: &str) -> bool {
    symbols(text).all(|symbol| symbol.is_ascii_digit())
}

/// A maze repeats a few symbols. Words use many letters, or end in a colon.
fn is_prose(text: &str) -> bool {
    let sample = symbols(text.trim_end_matches([',', ';'])).take(80);
    let letters = sample.clone().filter(|symbol| symbol.is_alphabetic());
    let is_wordy = || {
        letters.clone().count() * 2 > sample.clone().count()
            && letters.clone().collect::<BTreeSet<_>>().len() >= 5
    };
    text.ends_with(':')
        || text.trim_start().starts_with("```")
        || !is_in_our_symbols(text) && is_wordy()
}

/// Whether a first or last line is a short word, a rule or the grid's size, rather than a row.
fn is_caption(line: DrawnLine, others: &[DrawnLine]) -> bool {
    let is_elsewhere = |&symbol: &char| others.iter().any(|other| other.text.contains(symbol));
    let is_unlike =
        symbols(line.text).filter(is_elsewhere).count() * 2 < symbols(line.text).count();
    let width = |line: &DrawnLine| line.text.trim().chars().count();
    let has_other_width = others.iter().all(|other| width(other) != width(&line));
    let has_lower_case = |line: &DrawnLine| line.text.contains(char::is_lowercase);
    let is_word = symbols(line.text).all(char::is_alphabetic)
        && has_lower_case(&line)
        && !others.iter().any(has_lower_case);
    let is_bare = symbols(line.text).all(char::is_alphanumeric);
    !others.is_empty()
        && (is_word
            || has_other_width && (is_unlike || is_bare)
            || is_numbers(line.text) && is_unlike)
}
