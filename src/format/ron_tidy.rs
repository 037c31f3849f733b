//! Finding RON among prose, and mending what editors and web pages do to it.

use super::ron_tokens::{Token, TokenKind, tokens};
use super::tidy::{plain_letter, without_entities};

/// Those that a file, or a maze that was copied without its file, may begin with.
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

/// Where the RON of a maze file begins: at the very top, or else at a bracket among prose.
pub fn find_start(text: &str) -> Option<usize> {
    /// Prose has few brackets, and each may cost a long look past comments.
    const MOST_BRACKETS: usize = 200;

    let code = after_comments(text);
    let top = text.len() - code.len();
    if first_field(nearby(code)).is_some_and(|field| field == "version" || has_list(code)) {
        return Some(top);
    }
    let mut brackets = code.match_indices('(').map(|(at, _)| top + at).take(MOST_BRACKETS);
    // Prose may say "(version: 2)" too, but then no list of mazes follows before the bracket closes.
    brackets.find(|&at| {
        let opening = nearby(&text[at..]);
        first_field(opening).is_some_and(|field| FIELDS.contains(&field))
            && has_list(&code_in_brackets(&mend(opening)))
    })
}

/// The text, without its strings, as far as the end of the bracket that it opens with.
fn code_in_brackets(text: &str) -> String {
    let mut depth = 0;
    let inside = tokens(text).take_while(|token| {
        depth += i32::from(token.is('(')) - i32::from(token.is(')'));
        depth > 0
    });
    inside.filter(|token| token.kind != TokenKind::Quoted).map(|token| token.text).collect()
}

/// Whether a field that holds mazes or rows begins somewhere in the text.
pub fn has_list(text: &str) -> bool {
    ["mazes", "rows"].into_iter().flat_map(|name| text.match_indices(name)).any(|(at, name)| {
        let after = text[at + name.len()..].chars().take(256).filter_map(plain_letter);
        !text[..at].ends_with(char::is_alphabetic)
            && after.filter(|letter| !letter.is_whitespace()).take(2).eq([':', '['])
    })
}

/// The text from its first letter that is neither space nor comment.
pub fn after_comments(text: &str) -> &str {
    let blank = tokens(text).take_while(|token| token.is_blank());
    &text[blank.map(|token| token.text.len()).sum()..]
}

/// The name of the first field, if the text opens a file: `#![enable(…)] file(name:`.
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

/// Undoes the two changes that hide where strings and comments end.
pub fn with_plain_quotes_and_line_ends(text: &str) -> String {
    // A page that has escaped even the quotes has escaped what is between them too.
    let is_escaped = text.contains("quot;") && !text.contains('"');
    let text = if is_escaped { without_entities(text) } else { text.to_owned() };
    if text.contains('\n') { text } else { text.replace('\r', "\n") }
}

/// The text without comments, and with plain quotes, spaces and punctuation. What is inside a
/// string stays as it is, and lines keep their numbers.
pub fn mend(text: &str) -> String {
    let text = with_plain_quotes_and_line_ends(text);
    let (mut mended, mut code) = (String::with_capacity(text.len()), String::new());
    let end = Token { kind: TokenKind::Quoted, text: "" };
    for Token { kind, text } in tokens(&text).chain([end]) {
        match kind {
            TokenKind::Comment => {
                code.extend(text.chars().map(|it| if it == '\n' { it } else { ' ' }))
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
