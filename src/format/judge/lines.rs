//! Telling numbers, rows and prose apart, a line at a time.

use std::collections::VecDeque;

use crate::format::ReadError;
use crate::maze::{Cell, GridReader};
use crate::words::excerpt;

/// More numbers than a count, a header and ten values can be.
const TOO_MANY_NUMBERS: usize = 32;

/// A line that is not blank, without its margins.
#[derive(Clone, Copy, Debug)]
pub struct Line<'a> {
    pub number: usize,
    pub text: &'a str,
}

impl<'a> Line<'a> {
    pub fn words(self) -> impl Iterator<Item = &'a str> + Clone {
        self.text
            .split(GridReader::is_separator)
            .filter(|word| !word.is_empty())
            .take(TOO_MANY_NUMBERS)
    }

    /// Mostly numbers, so that a typo among them is reported rather than skipped as prose.
    pub fn is_numbers(self) -> bool {
        let may_be = self.text.bytes().take(TOO_MANY_NUMBERS).any(|byte| byte.is_ascii_digit());
        may_be && {
            let numeric = self.words().filter(|word| is_numeric(word)).count();
            let opens_with_number = self.words().next().is_some_and(is_numeric);
            numeric * 2 + usize::from(opens_with_number) > self.words().count()
        }
    }

    pub fn numbers(self) -> Result<Vec<Number>, ReadError> {
        self.words()
            .map(|word| Ok(Number { value: self.parse(word)?, line: self.number }))
            .collect()
    }

    /// Nothing but cells, and not a word such as "Bad".
    pub fn is_row(self) -> bool {
        self.cells().all(|symbol| Cell::from_symbol(symbol).is_some())
            && self.cells().any(|symbol| !symbol.is_ascii_lowercase())
            && !(self.text.len() > 1
                && self.cells().all(char::is_alphabetic)
                && self.cells().any(char::is_lowercase))
    }

    /// A row that prose would hardly contain, since it has the start or the exit.
    pub fn is_telltale_row(self) -> bool {
        self.text.len() > 1 && self.text.contains(['@', '<']) && self.is_row()
    }

    /// Mostly cells, so that a typo in a row is reported rather than skipped as prose.
    pub fn resembles_row(self) -> bool {
        let sample = || self.cells().take(64);
        let (known, all) = (
            sample().filter(|&symbol| Cell::from_symbol(symbol).is_some()).count(),
            sample().count(),
        );
        known == all
            || known * 3 >= all * 2
                && sample().filter(|symbol| "*#.@<".contains(*symbol)).count() * 3 >= all
    }

    fn cells(self) -> impl Iterator<Item = char> {
        self.text.chars().filter(|&symbol| !GridReader::is_separator(symbol))
    }

    fn parse(self, word: &str) -> Result<i64, ReadError> {
        let refuse =
            |why| Err(ReadError::on_line(self.number, format!("\"{}\" {why}", excerpt(word, 24))));
        let digits = word.trim_start_matches(['+', '-']);
        if digits.len() == 3 && digits.starts_with('0') && self.text.contains(&format!(",{digits}"))
        {
            return refuse(
                "follows a comma, which may mark thousands or part two numbers; remove the comma",
            );
        }
        match word.parse() {
            Ok(number) => Ok(number),
            Err(_) if !digits.is_empty() && digits.bytes().all(|byte| byte.is_ascii_digit()) => {
                refuse(
                    "is past every limit: sides go up to 512, and budgets and values to 1000000000",
                )
            }
            Err(_) => refuse("is not a whole number; write digits only"),
        }
    }
}

fn is_numeric(word: &str) -> bool {
    word.trim_start_matches(['+', '-']).starts_with(|first: char| first.is_ascii_digit())
}

#[derive(Clone, Copy, Debug)]
pub struct Number {
    pub value: i64,
    pub line: usize,
}

/// The lines of a tidied text.
#[derive(Clone)]
pub struct Lines<'a> {
    rest: &'a str,
    number: usize,
    /// What every line of the data begins with when it sits in a comment or a quotation.
    prefix: &'a str,
    /// The unread part of a line into which a web page has run several together.
    run_on: &'a str,
}

impl<'a> Lines<'a> {
    pub fn new(text: &'a str) -> Self {
        let prefix = text.lines().take(10_000).find_map(header_prefix).unwrap_or_default();
        Self { rest: text, number: 0, prefix, run_on: "" }
    }

    pub fn peek(&self) -> Option<Line<'a>> {
        self.clone().next()
    }

    /// Skips prose up to the next numbers that have a row under them, and returns those numbers.
    /// `stray_row` gets the first skipped line that looks like part of a maze.
    pub fn numbers_above_grid(
        &mut self,
        stray_row: &mut Option<Line<'a>>,
    ) -> Option<Vec<Line<'a>>> {
        let mut numbers: VecDeque<Line<'a>> = VecDeque::new();
        loop {
            let before = self.clone();
            let line = self.next()?;
            if line.is_numbers() {
                if numbers.len() == TOO_MANY_NUMBERS {
                    numbers.pop_front();
                }
                numbers.push_back(line);
                continue;
            }
            if numbers.iter().flat_map(|line| line.words()).nth(3).is_some() && line.resembles_row()
            {
                *self = before;
                return Some(numbers.into());
            }
            numbers.clear();
            if stray_row.is_none() && line.is_telltale_row() {
                *stray_row = Some(line);
            }
        }
    }

    /// The next piece of a run-on line: some numbers, or one word.
    fn next_piece(&mut self) -> Line<'a> {
        let words = self.run_on.split_inclusive(' ');
        let numbers: usize =
            words.take_while(|word| is_numeric(word) || *word == " ").map(str::len).sum();
        let end =
            if numbers > 0 { numbers } else { self.run_on.find(' ').unwrap_or(self.run_on.len()) };
        let (piece, rest) = self.run_on.split_at(end);
        self.run_on = rest.trim_ascii_start();
        Line { number: self.number, text: piece.trim_ascii_end() }
    }
}

impl<'a> Iterator for Lines<'a> {
    type Item = Line<'a>;

    fn next(&mut self) -> Option<Line<'a>> {
        while self.run_on.is_empty() {
            let blank = self.rest.bytes().take_while(|&byte| byte == b'\n').count();
            let (text, rest) =
                self.rest[blank..].split_once('\n').unwrap_or((&self.rest[blank..], ""));
            if text.is_empty() {
                return None;
            }
            (self.rest, self.number) = (rest, self.number + blank + 1);
            let text = text.trim_ascii();
            let mut text = text.strip_prefix(self.prefix).unwrap_or(text).trim_ascii_start();
            if text.contains('/') {
                text = without_comment_marks(text);
            }
            if is_run_on(text) {
                self.run_on = text;
            } else if !text.is_empty() {
                return Some(Line { number: self.number, text });
            }
        }
        Some(self.next_piece())
    }
}

/// Without a trailing `// remark`, and without `/*` or `*/` that share the line with data.
fn without_comment_marks(text: &str) -> &str {
    let text = text.split_once("//").map_or(text, |(data, _)| data);
    let text = text.strip_prefix("/*").map_or(text, |rest| rest.trim_start_matches('*'));
    let text = text
        .strip_suffix("*/")
        .map_or(text, |rest| if rest.bytes().all(|byte| byte == b'*') { "" } else { rest });
    text.trim_ascii()
}

/// Whether a header's four numbers are followed by a row on the same line.
fn is_run_on(text: &str) -> bool {
    let mut numbers = 0;
    text.contains(' ')
        && text.split_ascii_whitespace().take(TOO_MANY_NUMBERS).any(|word| {
            let is_first_row =
                numbers >= 4 && word.len() > 1 && Line { number: 0, text: word }.is_row();
            numbers = if is_numeric(word) { numbers + 1 } else { 0 };
            is_first_row
        })
}

/// What stands before the numbers, if this line is a case's header.
fn header_prefix(text: &str) -> Option<&str> {
    let line = Line { number: 0, text: text.trim_ascii() };
    let numbers = line.text.trim_start_matches(['/', '#', '*', '>', '-', ';', '%', '!', ' ']);
    let words = Line { text: numbers, ..line }.words();
    let is_header =
        words.clone().count() == 4 && words.into_iter().all(|word| word.parse::<u64>().is_ok());
    let prefix = &line.text[..line.text.len() - numbers.len()];
    (is_header && prefix != "-").then(|| prefix.trim_ascii_end())
}
