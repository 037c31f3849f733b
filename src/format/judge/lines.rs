//! Splitting the judge's input into lines, without comment or quotation marks.

use super::line::{Line, QUOTE_MARKS, TOO_MANY_NUMBERS, is_numeric};

#[derive(Clone)]
pub struct Lines<'a> {
    rest: &'a str,
    number: usize,
    /// The comment or quotation prefix that the first header and the line after it share.
    prefix: &'a str,
    /// The unread part of a line that is really several lines, which a web page has run together.
    run_on: &'a str,
}

impl<'a> Lines<'a> {
    pub fn new(text: &'a str) -> Self {
        let lines =
            || text.lines().take(10_000).map(str::trim_ascii).filter(|line| !line.is_empty());
        let prefix = lines().zip(lines().skip(1)).find_map(|(line, next)| {
            let numbers = line.trim_start_matches(QUOTE_MARKS);
            let prefix = line[..line.len() - numbers.len()].trim_ascii_end();
            let is_header = Line { number: 0, text: without_remarks(numbers) }.is_header();
            (is_header && prefix != "-" && next.starts_with(prefix)).then_some(prefix)
        });
        Self { rest: text, number: 0, prefix: prefix.unwrap_or_default(), run_on: "" }
    }

    /// Returns the end of the next line if it is a plain row, with no prefix or comment to strip.
    /// This is the fast path for nearly every line, and takes one search.
    fn end_of_bare_row(&self) -> Option<usize> {
        let bytes = self.rest.as_bytes();
        let may_be = self.prefix.is_empty() && matches!(bytes.first(), Some(b'*' | b'.'));
        let end = may_be.then(|| memchr::memchr3(b'\n', b' ', b'/', bytes))??;
        (bytes[end] == b'\n').then_some(end)
    }
}

impl<'a> Iterator for Lines<'a> {
    type Item = Line<'a>;

    fn next(&mut self) -> Option<Line<'a>> {
        while self.run_on.is_empty() {
            if self.rest.is_empty() {
                return None;
            }
            let text;
            self.number += 1;
            if let Some(end) = self.end_of_bare_row() {
                (text, self.rest) = (&self.rest[..end], &self.rest[end + 1..]);
                return Some(Line { number: self.number, text });
            }
            (text, self.rest) = self.rest.split_once('\n').unwrap_or((self.rest, ""));
            let text = text.trim_ascii();
            let text = without_remarks(text.strip_prefix(self.prefix).unwrap_or(text));
            if is_run_on(text) {
                self.run_on = text;
            } else if !text.is_empty() {
                return Some(Line { number: self.number, text });
            }
        }
        // The next piece of a run-on line is a sequence of numbers, or else one word.
        let words = self.run_on.split_inclusive(' ');
        let numbers = words.take_while(|word| is_numeric(word) || *word == " ").map(str::len).sum();
        let end = if numbers > 0 { Some(numbers) } else { self.run_on.find(' ') };
        let (piece, rest) = self.run_on.split_at(end.unwrap_or(self.run_on.len()));
        self.run_on = rest.trim_ascii_start();
        Some(Line { number: self.number, text: piece.trim_ascii_end() })
    }
}

/// Strips `/*`, `*/` and `// comment` from a line. After numbers, where it cannot be a wall, `#`
/// begins a comment too.
fn without_remarks(text: &str) -> &str {
    let mut text = text.trim_ascii_start();
    if text.contains('/') {
        text = text.split_once("//").map_or(text, |(data, _)| data);
        text = text.strip_prefix("/*").map_or(text, |rest| rest.trim_start_matches('*'));
        if let Some(rest) = text.strip_suffix("*/") {
            text = if rest.bytes().all(|byte| byte == b'*') { "" } else { rest };
        }
    }
    let remark =
        text.trim_start_matches(|letter: char| letter.is_ascii_digit() || " ,".contains(letter));
    if remark.len() < text.len()
        && ["#", "(", "<-", "--", "←"].iter().any(|opener| remark.starts_with(opener))
        && !is_run_on(text)
    {
        text = &text[..text.len() - remark.len()];
    }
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
