//! Classifying a line of the judge's input as numbers, a grid row or prose.

use crate::maze::{Cell, GridReader};

/// A cap on the numbers that are read at once. It is more than a count, a header and ten values.
pub const TOO_MANY_NUMBERS: usize = 32;
/// The characters that may prefix each line of input that is inside a comment or a quotation.
pub const QUOTE_MARKS: [char; 9] = ['/', '#', '*', '>', '-', ';', '%', '!', ' '];

/// A non-blank line, without leading and trailing whitespace.
#[derive(Clone, Copy, Debug)]
pub struct Line<'a> {
    pub number: usize,
    pub text: &'a str,
}

/// The kind of a line. The majority of the line decides, so that a line with a typo is reported
/// rather than skipped as prose.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LineKind {
    Numbers,
    Row,
    Prose,
}

impl<'a> Line<'a> {
    pub fn kind(self) -> LineKind {
        let mut all = 0;
        let mut known = 0;
        let mut signs = 0;
        let mut digits = 0;
        for symbol in self.cells().take(64) {
            all += 1;
            known += usize::from(Cell::from_symbol(symbol).is_some());
            signs += usize::from(matches!(symbol, '*' | '#' | '.' | '@' | '<'));
            digits += usize::from(symbol.is_ascii_digit());
        }
        let numeric = || self.words().filter(|word| is_numeric(word)).count();
        let leads = || usize::from(self.words().next().is_some_and(is_numeric));
        if digits > 0 && numeric() * 2 + leads() > self.words().count() {
            LineKind::Numbers
        } else if all > 0 && (known == all || known * 3 >= all * 2 && signs * 3 >= all) {
            LineKind::Row
        } else {
            LineKind::Prose
        }
    }

    pub fn words(self) -> impl Iterator<Item = &'a str> + Clone {
        self.text
            .split(GridReader::is_separator)
            .filter(|word| !word.is_empty())
            .take(TOO_MANY_NUMBERS)
    }

    pub fn width(self) -> usize {
        self.cells().count()
    }

    /// Whether the line is exactly four whole numbers, as in `W H L M`, after any quotation marks.
    pub fn is_header(self) -> bool {
        let words = Self { text: self.text.trim_start_matches(QUOTE_MARKS), ..self }.words();
        words.clone().all(|word| word.parse::<i64>().is_ok()) && words.count() == 4
    }

    /// Whether the line has only cell symbols, and is not a word such as "Bad".
    pub fn is_row(self) -> bool {
        let is_word = self.cells().all(char::is_alphabetic) && self.cells().any(char::is_lowercase);
        !is_word && self.cells().all(|symbol| Cell::from_symbol(symbol).is_some())
    }

    /// Whether the line is a row with the start or the exit, which prose is unlikely to contain.
    pub fn is_telltale_row(self) -> bool {
        self.text.len() > 1 && self.text.contains(['@', '<']) && self.is_row()
    }

    fn cells(self) -> impl Iterator<Item = char> {
        self.text.chars().filter(|&symbol| !GridReader::is_separator(symbol))
    }
}

pub fn is_numeric(word: &str) -> bool {
    word.trim_start_matches(['+', '-']).starts_with(|first: char| first.is_ascii_digit())
}

pub fn words_of<'a>(lines: &[Line<'a>]) -> impl Iterator<Item = &'a str> + Clone {
    lines.iter().flat_map(|line| line.words())
}

/// Whether the words are `W H L M` and then exactly M more.
pub fn adds_up<'a>(words: impl Iterator<Item = &'a str>) -> bool {
    let mut from_m = words.skip(3);
    from_m.next().and_then(|jewels| jewels.parse().ok()) == Some(from_m.count())
}
