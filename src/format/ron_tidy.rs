//! Finding RON among prose, and mending what editors and web pages do to it.

use super::tidy::{plain_letter, without_entities};

const FIELDS: [&str; 7] = ["version", "mazes", "name", "notes", "budget", "values", "rows"];

/// Where the RON of a maze file begins: at the bracket before its first field.
pub fn find_start(text: &str) -> Option<usize> {
    /// Prose has few brackets, and each may cost a long look past comments.
    const MOST_BRACKETS: usize = 200;

    let code = after_comments(text);
    if first_field(code).is_some_and(|field| field == "version" || has_list(code)) {
        return Some(text.len() - code.len());
    }
    let brackets = text.match_indices('(').map(|(at, _)| at).take(MOST_BRACKETS);
    let mut openings = brackets
        .filter(|&at| first_field(&text[at..]).is_some_and(|field| FIELDS.contains(&field)));
    // Prose may say "(version: 2)" too, but then no list of mazes follows before the bracket closes.
    openings.find(|&at| has_list(mend(nearby(&text[at..])).split(')').next().unwrap_or_default()))
}

/// Whether a field that holds mazes or rows begins somewhere in the text.
pub fn has_list(text: &str) -> bool {
    ["mazes", "rows"].into_iter().flat_map(|name| text.match_indices(name)).any(|(at, name)| {
        !text[..at].ends_with(char::is_alphabetic)
            && symbols(&text[at + name.len()..]).take(2).eq([':', '['])
    })
}

/// The text from its first letter that is neither space nor comment.
pub fn after_comments(mut text: &str) -> &str {
    loop {
        text =
            text.trim_start_matches(|letter| plain_letter(letter).is_none_or(char::is_whitespace));
        text = match (
            text.strip_prefix("//"),
            text.strip_prefix("/*").and_then(|comment| comment.split_once("*/")),
        ) {
            (Some(comment), _) => {
                comment.trim_start_matches(|letter| letter != '\n' && letter != '\r')
            }
            (_, Some((_, rest))) => rest,
            _ => return text,
        };
    }
}

/// The name of the first field, if the text opens a struct.
fn first_field(text: &str) -> Option<&str> {
    let inside = after_comments(nearby(text).strip_prefix('(')?);
    let (name, rest) = inside.split_at(inside.find(|letter: char| !letter.is_ascii_alphabetic())?);
    (symbols(rest).next() == Some(':')).then_some(name)
}

fn nearby(text: &str) -> &str {
    &text[..text.floor_char_boundary(16 << 10)]
}

fn symbols(text: &str) -> impl Iterator<Item = char> {
    text.chars().take(256).filter_map(plain_letter).filter(|letter| !letter.is_whitespace())
}

/// Whether there is a comment outside the strings.
pub fn has_comments(text: &str) -> bool {
    let slashes = |text: &str| text.matches('/').count();
    text.contains('/') && slashes(&mend(text)) < slashes(text)
}

/// The text without comments, and with plain quotes, spaces and punctuation outside its strings.
/// Its lines keep their numbers.
pub fn mend(text: &str) -> String {
    let is_escaped = text.contains("&quot;") && !text.contains('"') || text.contains("&#39;");
    let text = if is_escaped { without_entities(text) } else { text.to_owned() };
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
            '/' if letters.next_if_eq(&'/').is_some() => {
                while letters.next_if(|&inner| inner != '\n').is_some() {}
            }
            '/' if letters.next_if_eq(&'*').is_some() => {
                while let Some(inner) = letters
                    .next()
                    .filter(|&inner| inner != '*' || letters.next_if_eq(&'/').is_none())
                {
                    mended.push(if inner == '\n' { '\n' } else { ' ' });
                }
            }
            '‘' | '’' => mended.push('\''),
            _ => mended.extend(plain_letter(letter)),
        }
    }
    mended
}
