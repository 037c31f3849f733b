//! Measuring text, and fitting it into lines.

use std::collections::{BTreeSet, HashMap};
use std::rc::Rc;

use unicode_bidi::{Direction, get_base_direction};

use super::fonts::Fonts;
use super::shaping::{Run, shape_line};
use crate::export::ExportWarning;
use crate::picture::{FontWeight, Point, Text, TextAlign};
use crate::words::{HandoutLanguage, excerpt};

/// The height of a line of text, as a multiple of the font size.
pub const LINE_HEIGHT: f32 = 1.35;
/// A cap on the characters measured for one line. No line has room for more, and the cap bounds the
/// work on a text of megabytes.
const MOST_LETTERS_IN_LINE: usize = 300;

pub struct Typesetter {
    pub(super) fonts: Fonts,
    shaped: HashMap<(String, FontWeight), Rc<[Run]>>,
    missing: BTreeSet<char>,
}

pub struct Paragraphs {
    pub lines: Vec<Text>,
    /// Whether the text was truncated, so that the last line ends in an ellipsis.
    pub is_cut: bool,
}

impl Typesetter {
    pub fn new(language: HandoutLanguage) -> Self {
        Self { fonts: Fonts::new(language), shaped: HashMap::new(), missing: BTreeSet::new() }
    }

    pub fn width(&mut self, text: &Text) -> f32 {
        text.font_size * self.runs(text).iter().map(Run::width).sum::<f32>()
    }

    /// Breaks the text into lines no wider than `width`. The first line is at the position of
    /// `text`.
    pub fn wrap(&mut self, text: &Text, width: f32, most_lines: usize) -> Paragraphs {
        let mut lines = Vec::new();
        let mut paragraphs = text.content.trim().lines().peekable();
        while let Some(paragraph) = paragraphs.next() {
            let is_rtl = get_base_direction(paragraph) == Direction::Rtl;
            let mut rest = paragraph.trim();
            loop {
                let down = Point::new(0.0, LINE_HEIGHT * text.font_size * lines.len() as f32);
                let line = |words: &str, ending: &str| Text {
                    content: directed(words, is_rtl) + ending,
                    at: text.at + down,
                    ..*text
                };
                let fitting = self.longest_start(rest, width, |words| line(words, ""));
                let has_more = fitting < rest.len() || paragraphs.peek().is_some();
                if has_more && lines.len() + 1 >= most_lines {
                    let end = self.longest_start(rest, width, |words| line(words, "…"));
                    lines.push(line(&rest[..end], "…"));
                    return Paragraphs { lines, is_cut: true };
                }
                let breaks = unicode_linebreak::linebreaks(rest).map(|(end, _)| end);
                let end = breaks.take_while(|&end| end <= fitting).last().unwrap_or(fitting);
                lines.push(line(&rest[..end], ""));
                rest = rest[end..].trim_start();
                if rest.is_empty() {
                    break;
                }
            }
        }
        Paragraphs { lines, is_cut: false }
    }

    pub fn warning(&self) -> Option<ExportWarning> {
        let letters = excerpt(&self.missing.iter().collect::<String>(), 20);
        (!letters.is_empty()).then_some(ExportWarning::MissingLetters(letters))
    }

    /// Calls `take` for each run of the text, with the left end of the run's baseline.
    pub(super) fn place_runs(&mut self, text: &Text, mut take: impl FnMut(&Run, Point, &Fonts)) {
        let mut x = match text.align {
            TextAlign::Left => text.at.x,
            TextAlign::Centre => text.at.x - self.width(text) / 2.0,
            TextAlign::Right => text.at.x - self.width(text),
        };
        for run in &*self.runs(text) {
            take(run, Point::new(x, text.baseline()), &self.fonts);
            x += text.font_size * run.width();
        }
    }

    fn runs(&mut self, text: &Text) -> Rc<[Run]> {
        let shape =
            || shape_line(&text.content, text.weight, &mut self.fonts, &mut self.missing).into();
        Rc::clone(self.shaped.entry((text.content.clone(), text.weight)).or_insert_with(shape))
    }

    /// Returns how many bytes of `words` fit in `width`. At least one character always counts as
    /// fitting, so that wrapping makes progress.
    fn longest_start(&mut self, words: &str, width: f32, line: impl Fn(&str) -> Text) -> usize {
        let ends = words.char_indices().map(|(at, letter)| at + letter.len_utf8());
        let ends: Vec<usize> = ends.take(MOST_LETTERS_IN_LINE).collect();
        let mut fits = |&end: &usize| self.width(&line(&words[..end])) <= width;
        match ends.last() {
            Some(all) if !fits(all) => ends[ends.partition_point(fits).saturating_sub(1)],
            all => all.copied().unwrap_or(0),
        }
    }
}

/// Returns one line of text, with a direction mark if its first letter would otherwise give it a
/// different direction from its paragraph.
fn directed(words: &str, is_rtl: bool) -> String {
    let mark = match get_base_direction(words) {
        Direction::Ltr | Direction::Mixed if is_rtl => "\u{200f}",
        Direction::Rtl if !is_rtl => "\u{200e}",
        _ => "",
    };
    format!("{mark}{}", excerpt(words.trim_end(), MOST_LETTERS_IN_LINE).replace('\u{2029}', " "))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::check;

    #[test]
    fn wrapped_lines_fit_and_lose_nothing_unless_they_say_so() {
        check(
            60,
            ("[a-zW0-9 ,\n-]{0,120}", 30.0..200.0_f32, 1..6_usize),
            |(words, width, most)| {
                let mut typesetter = Typesetter::new(HandoutLanguage::English);
                let text = Text::regular(&words, Point::default(), 10.0);
                let Paragraphs { lines, is_cut } = typesetter.wrap(&text, width, most);
                assert!(lines.len() <= most);
                assert!(lines.iter().all(|line| typesetter.width(line) <= width));
                let kept: String =
                    lines.iter().flat_map(|line| line.content.split_whitespace()).collect();
                let given: String = words.split_whitespace().collect();
                match kept.strip_suffix('…') {
                    Some(start) => assert!(is_cut && given.starts_with(start)),
                    None => assert_eq!((kept, is_cut), (given, false)),
                }
            },
        );
    }
}
