//! Splitting RON text into comments, strings, words and signs.

use super::tidy::plain_letter;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TokenKind {
    Space,
    Comment,
    /// A string with its quotes, which may be curly. Raw strings and character literals count too.
    Quoted,
    Word,
    /// Any other single character, such as punctuation.
    Sign,
}

#[derive(Clone, Copy, Debug)]
pub struct Token<'a> {
    pub kind: TokenKind,
    pub text: &'a str,
}

impl Token<'_> {
    pub fn is_blank(self) -> bool {
        matches!(self.kind, TokenKind::Space | TokenKind::Comment)
    }

    /// Whether the token is the character `sign`, in its ASCII or its full-width form.
    pub fn is(self, sign: char) -> bool {
        self.kind == TokenKind::Sign && self.text.chars().filter_map(plain_letter).eq([sign])
    }
}

/// Splits a text into tokens. Concatenating the tokens gives back the whole text.
pub fn tokens(mut rest: &str) -> impl Iterator<Item = Token<'_>> + Clone {
    // After one unclosed comment, later `/*` are not checked, since that would take quadratic time.
    let mut comments_close = true;
    std::iter::from_fn(move || {
        let first = rest.chars().next()?;
        let run =
            |belongs: fn(char) -> bool| rest.find(|letter| !belongs(letter)).unwrap_or(rest.len());
        let block_comment = if comments_close && rest.starts_with("/*") {
            let length = block_comment_length(rest);
            comments_close = length.is_some();
            length
        } else {
            None
        };
        let (kind, length) = if is_space(first) {
            (TokenKind::Space, run(is_space))
        } else if rest.starts_with("//") {
            (TokenKind::Comment, run(|letter| letter != '\n'))
        } else if let Some(length) = block_comment {
            (TokenKind::Comment, length)
        } else if let Some(length) = quoted_length(rest) {
            (TokenKind::Quoted, length)
        } else if is_in_word(first) {
            (TokenKind::Word, run(is_in_word))
        } else {
            (TokenKind::Sign, first.len_utf8())
        };
        let text;
        (text, rest) = rest.split_at(length);
        Some(Token { kind, text })
    })
}

fn is_space(letter: char) -> bool {
    plain_letter(letter).is_none_or(char::is_whitespace)
}

fn is_in_word(letter: char) -> bool {
    letter.is_ascii_alphanumeric() || letter == '_'
}

/// Returns the length of the block comment that starts `text`, or `None` if it never closes. Block
/// comments nest.
fn block_comment_length(text: &str) -> Option<usize> {
    let bytes = text.as_bytes();
    let mut depth = 0;
    let mut at = 0;
    loop {
        match bytes.get(at..at + 2)? {
            b"/*" => (depth, at) = (depth + 1, at + 2),
            b"*/" if depth == 1 => return Some(at + 2),
            b"*/" => (depth, at) = (depth - 1, at + 2),
            _ => at += 1,
        }
    }
}

/// Returns the length of the string or character literal that starts `text`. An unclosed string
/// runs to the end of the text, and the parser reports the error.
fn quoted_length(text: &str) -> Option<usize> {
    if let Some(raw) = text.strip_prefix('r') {
        let inside = raw.trim_start_matches('#').strip_prefix('"')?;
        let close = format!("\"{}", &raw[..raw.len() - inside.len() - 1]);
        return Some(
            inside.split_once(&close).map_or(text.len(), |(_, rest)| text.len() - rest.len()),
        );
    }
    let mut letters = text.char_indices();
    let closers: &[char] = match letters.next()?.1 {
        '"' => &['"'],
        '“' | '”' => &['"', '“', '”'],
        '\'' => return (text.as_bytes().get(2) == Some(&b'\'')).then_some(3),
        _ => return None,
    };
    while let Some((at, letter)) = letters.next() {
        if closers.contains(&letter) {
            return Some(at + letter.len_utf8());
        } else if letter == '\\' {
            letters.next();
        }
    }
    Some(text.len())
}
