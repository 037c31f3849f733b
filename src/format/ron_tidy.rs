//! Finding RON among prose, and mending what editors and web pages do to it.

use super::tidy::{plain_letter, without_entities};

/// Where the RON of a maze file begins: at the bracket before its first field.
pub fn find_start(text: &str) -> Option<usize> {
    // The judge's input seldom has a bracket, which makes this the quick way out.
    let first_bracket = text.find('(')?;
    let field = ["version", "mazes", "rows"].into_iter().filter_map(|name| {
        let after_bracket =
            text[first_bracket..].match_indices(name).map(|(at, _)| first_bracket + at);
        after_bracket.into_iter().find_map(|at| opening_before(text, at, name))
    });
    field.min()
}

/// The bracket that opens a struct with a field at `at`, if the word there is such a field.
fn opening_before(text: &str, at: usize, name: &str) -> Option<usize> {
    /// How far back the bracket may be, past comments and other fields.
    const REACH: usize = 4096;

    let mut after = text[at + name.len()..]
        .chars()
        .take(64)
        .filter_map(plain_letter)
        .filter(|c| !c.is_whitespace());
    let is_field = after.next() == Some(':')
        && after.next().is_some_and(|value| {
            if name == "version" { !value.is_alphabetic() } else { value == '[' }
        });
    // Prose may mention a version too, but not along with a list of mazes or rows.
    if !is_field || name == "version" && !is_whole_number_field(after) {
        return None;
    }
    let from = text.floor_char_boundary(at.saturating_sub(REACH));
    let lines = text[from..at].split_inclusive('\n').rev().scan(at, |end, line| {
        *end -= line.len();
        Some(line.split("//").next().and_then(|code| code.rfind('(')).map(|bracket| *end + bracket))
    });
    lines.flatten().next()
}

/// Whether the rest of a value runs up to the comma or comment that a field would end in.
fn is_whole_number_field(rest: impl Iterator<Item = char>) -> bool {
    rest.into_iter()
        .find(|letter| !letter.is_ascii_digit())
        .is_some_and(|end| matches!(end, ',' | '/' | 'm'))
}

/// The text with plain quotes, spaces and punctuation outside its strings, which stay as they are.
pub fn mend(text: &str) -> String {
    let text = if text.contains("&quot;") || text.contains("&#39;") {
        without_entities(text)
    } else {
        text.to_owned()
    };
    let text = if text.contains('\n') { text } else { text.replace('\r', "\n") };
    let mut mended = String::with_capacity(text.len());
    let mut letters = text.chars().peekable();
    while let Some(letter) = letters.next() {
        match letter {
            '"' | '“' | '”' => {
                mended.push('"');
                while let Some(inner) = letters.next() {
                    if inner == '"' || letter != '"' && matches!(inner, '“' | '”') {
                        mended.push('"');
                        break;
                    }
                    mended.push(inner);
                    mended.extend(letters.next_if(|_| inner == '\\'));
                }
            }
            '/' if letters.peek() == Some(&'/') => {
                while letters.next_if(|&inner| inner != '\n').is_some() {}
            }
            '‘' | '’' => mended.push('\''),
            _ => mended.extend(plain_letter(letter)),
        }
    }
    mended
}
