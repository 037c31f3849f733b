//! Undoing what web pages, Word and input methods do to plain text.

use std::borrow::Cow;

/// The HTML tags that are stripped. None can be part of a maze row, since each name has a letter
/// that is not a jewel.
const TAGS: [&str; 6] = ["br", "code", "div", "p", "pre", "span"];

/// Returns the text with LF line ends, plain spaces and ASCII symbols. Line numbers are unchanged.
pub fn plain_text(text: &str) -> Cow<'_, str> {
    let is_plain = |byte: u8| matches!(byte, b'\n' | b' '..=b'~') && !matches!(byte, b'&' | b'\\');
    let has_tags = text.contains('>');
    // `fold` does not stop early as `all` does, so the compiler can vectorise the check.
    if !has_tags && text.bytes().fold(true, |plain, byte| plain & is_plain(byte)) {
        return Cow::Borrowed(text);
    }
    let text =
        if has_tags { without_entities(&without_tags(text)) } else { without_entities(text) };
    let mut plain = String::with_capacity(text.len());
    let mut rest = text.as_str();
    loop {
        let (run, odd) = rest.split_at(rest.bytes().take_while(|&byte| is_plain(byte)).count());
        plain.push_str(run);
        let mut letters = odd.chars();
        let Some(letter) = letters.next() else { return Cow::Owned(plain) };
        rest = letters.as_str();
        match letter {
            '\r' if rest.trim_start_matches('\r').starts_with('\n') => {
                rest = rest.trim_start_matches('\r')
            }
            '\r' => {
                let more = rest.len() - rest.trim_start_matches('\r').len();
                plain.extend(std::iter::repeat_n('\n', more + 1));
                rest = &rest[more..];
            }
            // The backslash of a Markdown escape is dropped.
            '\\' if rest.starts_with(['*', '<', '.', '#', '@']) => {}
            '…' => plain.push_str("..."),
            _ => plain.extend(plain_letter(letter)),
        }
    }
}

fn without_tags(text: &str) -> String {
    let mut pieces = text.split('<');
    let mut plain = pieces.next().unwrap_or_default().to_owned();
    for piece in pieces {
        match known_tag(piece) {
            Some(("br", rest)) if !rest.starts_with(['\r', '\n']) => plain.extend(["\n", rest]),
            Some(("div" | "p", rest))
                if !rest.starts_with(['\r', '\n']) && !plain.ends_with('\n') =>
            {
                plain.extend(["\n", rest]);
            }
            Some((_, rest)) => plain.push_str(rest),
            None => plain.extend(["<", piece]),
        }
    }
    plain
}

/// Parses one of `TAGS` from the text after a `<`. Returns the tag's name and the text after it.
fn known_tag(text: &str) -> Option<(&'static str, &str)> {
    let (tag, rest) = text.split_once('>').filter(|(tag, _)| !tag.contains('\n'))?;
    let name = tag.trim_matches('/').split(' ').next()?;
    Some((TAGS.into_iter().find(|known| known.eq_ignore_ascii_case(name))?, rest))
}

/// Decodes HTML entities. They are decoded twice, because blogs often escape text twice.
pub fn without_entities(text: &str) -> String {
    html_escape::decode_html_entities(&html_escape::decode_html_entities(text)).into_owned()
}

/// Maps a character to its ASCII equivalent, or to itself if it has none. Returns `None` for an
/// invisible character.
pub fn plain_letter(letter: char) -> Option<char> {
    Some(match letter {
        '\u{ad}'
        | '\u{200b}'..='\u{200f}'
        | '\u{202a}'..='\u{202e}'
        | '\u{2060}'..='\u{2069}'
        | '\u{feff}'
        | '\u{1a}' => {
            return None;
        }
        '\n' | '\u{b}' | '\u{c}' | '\u{85}' | '\u{2028}' | '\u{2029}' => '\n',
        '！'..='～' => char::from_u32(u32::from(letter) - u32::from('！') + u32::from('!'))?,
        '、' => ',',
        '−' | '–' => '-',
        '∗' => '*',
        _ if letter.is_whitespace() => ' ',
        _ => letter,
    })
}
