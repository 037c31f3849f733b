//! Telling numbers, rows and prose apart, a line at a time.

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

    /// Exactly four whole numbers, as in `W H L M`.
    pub fn is_header(self) -> bool {
        self.words().count() == 4 && self.words().all(|word| word.parse::<i64>().is_ok())
    }

    /// One whole number alone.
    pub fn as_count(self) -> Option<Number> {
        Some(Number {
            value: self.text.trim_matches(GridReader::is_separator).parse().ok()?,
            line: self.number,
        })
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

pub fn words_of<'a>(lines: &[Line<'a>]) -> impl Iterator<Item = &'a str> + Clone {
    lines.iter().flat_map(|line| line.words())
}

/// Whether the words are `W H L M` and then exactly M more.
pub fn adds_up<'a>(words: impl Iterator<Item = &'a str>) -> bool {
    let mut from_m = words.skip(3);
    from_m.next().and_then(|jewels| jewels.parse().ok()) == Some(from_m.count())
}

/// What was taken for prose but may have been meant as data.
#[derive(Default)]
pub struct Skipped<'a> {
    /// The first line that looks like part of a maze.
    pub row: Option<Line<'a>>,
    /// A number alone, just above the last line of prose.
    pub count: Option<Number>,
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
        let lines =
            || text.lines().take(10_000).map(str::trim_ascii).filter(|line| !line.is_empty());
        let prefix = lines()
            .zip(lines().skip(1))
            .find_map(|(line, next)| header_prefix(line, next))
            .unwrap_or_default();
        Self { rest: text, number: 0, prefix, run_on: "" }
    }

    pub fn peek(&self) -> Option<Line<'a>> {
        self.clone().next()
    }

    /// Skips prose up to the next numbers that have a row under them, and returns those numbers.
    pub fn numbers_above_grid(&mut self, skipped: &mut Skipped<'a>) -> Option<Vec<Line<'a>>> {
        let mut numbers: Vec<Line<'a>> = Vec::new();
        loop {
            let before = self.clone();
            let line = self.next()?;
            if line.is_numbers() {
                if numbers.len() == TOO_MANY_NUMBERS {
                    numbers.remove(0);
                }
                numbers.push(line);
                continue;
            }
            // A first row in other symbols is still a row, if it is as wide as a whole header says.
            let has_its_width = |header: usize| {
                let words = words_of(&numbers[header..]);
                adds_up(words.clone())
                    && words.into_iter().next().and_then(|width| width.parse().ok())
                        == Some(GridReader::cells_in(line.text))
            };
            if words_of(&numbers).nth(3).is_some()
                && (line.resembles_row() || (0..numbers.len()).any(has_its_width))
            {
                *self = before;
                return Some(numbers);
            }
            skipped.count = numbers.last().and_then(|last| last.as_count());
            skipped.row = skipped.row.or(Some(line).filter(|line| line.is_telltale_row()));
            numbers.clear();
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

/// What stands before the numbers, if this is a case's header and `next` goes on in the same way.
fn header_prefix<'a>(line: &'a str, next: &str) -> Option<&'a str> {
    let numbers = line.trim_start_matches(['/', '#', '*', '>', '-', ';', '%', '!', ' ']);
    let prefix = line[..line.len() - numbers.len()].trim_ascii_end();
    let is_header = Line { number: 0, text: without_comment_marks(numbers) }.is_header();
    (is_header && prefix != "-" && next.starts_with(prefix)).then_some(prefix)
}

pub fn headless(row: Line) -> ReadError {
    let cause = format!(
        "\"{}\" looks like a row, but belongs to no case; a case is a line \"W H L M\", then M values, then H rows",
        excerpt(row.text, 24)
    );
    ReadError::on_line(row.number, cause)
}
