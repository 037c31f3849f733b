//! Finding RON among prose, and repairing the damage that editors and web pages do to RON.

use super::ron_tokens::{Token, TokenKind, tokens};
use super::tidy::{plain_letter, without_entities};

/// The field names that can come first in a file, or in a maze that was copied without its file.
const FIELDS: [&str; 11] = [
    "version",
    "title",
    "intro",
    "language",
    "hide_goal",
    "mazes",
    "name",
    "notes",
    "budget",
    "values",
    "rows",
];

/// Returns the byte offset at which a maze file's RON begins: at the very top, or else at a bracket
/// among prose.
pub fn find_start(text: &str) -> Option<usize> {
    /// The search stops after this many brackets. Prose has few, and checking each one may mean a
    /// long scan past comments.
    const MOST_BRACKETS: usize = 200;

    let code = after_comments(text);
    let top = text.len() - code.len();
    if first_field(nearby(code)).is_some_and(|field| field == "version" || has_list(code)) {
        return Some(top);
    }
    let mut brackets = code.match_indices('(').map(|(at, _)| top + at).take(MOST_BRACKETS);
    // Prose may contain "(version: 2)" too, so a list of mazes must begin within the bracket.
    brackets.find(|&at| {
        let opening = nearby(&text[at..]);
        first_field(opening).is_some_and(|field| FIELDS.contains(&field))
            && has_list(&code_in_brackets(&mend(opening)))
    })
}

/// Returns the text up to the bracket that closes its first bracket, leaving out quoted strings.
fn code_in_brackets(text: &str) -> String {
    let mut depth = 0;
    let inside = tokens(text).take_while(|token| {
        depth += i32::from(token.is('(')) - i32::from(token.is(')'));
        depth > 0
    });
    inside.filter(|token| token.kind != TokenKind::Quoted).map(|token| token.text).collect()
}

/// Whether the text contains the start of a `mazes: [` or `rows: [` field.
pub fn has_list(text: &str) -> bool {
    ["mazes", "rows"].into_iter().flat_map(|name| text.match_indices(name)).any(|(at, name)| {
        let after = text[at + name.len()..].chars().take(256).filter_map(plain_letter);
        !text[..at].ends_with(char::is_alphabetic)
            && after.filter(|letter| !letter.is_whitespace()).take(2).eq([':', '['])
    })
}

/// Returns the text without its leading whitespace and comments.
pub fn after_comments(text: &str) -> &str {
    let blank = tokens(text).take_while(|token| token.is_blank());
    &text[blank.map(|token| token.text.len()).sum()..]
}

/// Returns the name of the first field, if the text begins like a RON file: `#![enable(…)]
/// file(name:`.
fn first_field(text: &str) -> Option<&str> {
    let mut code = tokens(text).filter(|token| !token.is_blank()).peekable();
    while code.next_if(|token| token.is('#')).is_some() {
        code.next().filter(|token| token.is('!'))?;
        code.find(|token| token.is(']'))?;
    }
    code.next_if(|token| token.text == "file");
    let [open, name, colon] = [code.next()?, code.next()?, code.next()?];
    (open.is('(') && name.kind == TokenKind::Word && colon.is(':')).then_some(name.text)
}

fn nearby(text: &str) -> &str {
    &text[..text.floor_char_boundary(16 << 10)]
}

/// Unescapes HTML-escaped quotes and turns CR line ends into LF. Both would otherwise hide where
/// strings and comments end.
pub fn with_plain_quotes_and_line_ends(text: &str) -> String {
    // A web page that has escaped even the quotes has also escaped the strings between them.
    let is_escaped = text.contains("quot;") && !text.contains('"');
    let text = if is_escaped { without_entities(text) } else { text.to_owned() };
    if text.contains('\n') { text } else { text.replace('\r', "\n") }
}

/// Returns the text without comments, and with ASCII quotes, spaces and punctuation. The contents
/// of strings and the line numbers are unchanged.
pub fn mend(text: &str) -> String {
    let text = with_plain_quotes_and_line_ends(text);
    let mut mended = String::with_capacity(text.len());
    let mut code = String::new();
    let end = Token { kind: TokenKind::Quoted, text: "" };
    for Token { kind, text } in tokens(&text).chain([end]) {
        match kind {
            TokenKind::Comment => {
                code.extend(text.chars().map(|letter| if letter == '\n' { letter } else { ' ' }))
            }
            TokenKind::Space | TokenKind::Word | TokenKind::Sign => code.push_str(text),
            TokenKind::Quoted => {
                let plain = without_entities(&std::mem::take(&mut code)).replace(['‘', '’'], "'");
                mended.extend(plain.chars().filter_map(plain_letter));
                match text.strip_prefix(['“', '”']) {
                    Some(rest) => mended.extend([
                        "\"",
                        rest.strip_suffix(['"', '“', '”']).unwrap_or(rest),
                        "\"",
                    ]),
                    None => mended.push_str(text),
                }
            }
        }
    }
    mended
}
