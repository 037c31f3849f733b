//! Helpers for the command line's English text, and for quoting untrusted text.

use std::fmt::Display;

/// Formats a number with an English noun in the singular or plural: "1 step", "3 steps".
pub fn count<N: Display>(number: N, noun: &str) -> String {
    let number = number.to_string();
    let ending = if number == "1" { "" } else { "s" };
    format!("{number} {noun}{ending}")
}

/// Joins items into an English list: "a", "a and b", "a, b and c".
pub fn list<T: Display>(items: impl IntoIterator<Item = T>) -> String {
    let items: Vec<String> = items.into_iter().map(|item| item.to_string()).collect();
    match items.split_last() {
        None => String::new(),
        Some((only, [])) => only.clone(),
        Some((last, rest)) => format!("{} and {last}", rest.join(", ")),
    }
}

/// Returns the text with its first letter in upper case.
pub fn sentence(text: impl Display) -> String {
    let text = text.to_string();
    let mut letters = text.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}

/// Prepares untrusted text for quoting in a message: truncates it to `most_letters` characters, and
/// replaces control characters, such as line breaks, with spaces.
pub fn excerpt(text: &str, most_letters: usize) -> String {
    let mut letters = text.chars().map(|c| if c.is_control() { ' ' } else { c });
    let mut kept: String = letters.by_ref().take(most_letters).collect();
    if letters.next().is_some() {
        kept.push('…');
    }
    kept
}
