//! Telling that RON is past the limits without parsing it.

use crate::maze::LimitError;
use crate::maze::limits::{MAX_CELLS, MAX_MAZES};

/// The parser takes over a second for millions of short rows, so a file that is plainly too large
/// is refused by counting. Anything unusual, such as a raw string, is left to the parser.
pub fn limit_plainly_passed(text: &str) -> Option<LimitError> {
    const QUICK_TO_PARSE: usize = 8 << 20;

    let (mut depth, mut mazes, mut cells) = (0_i32, 0, 0);
    let mut bytes = (text.len() > QUICK_TO_PARSE).then(|| text.bytes())?;
    while mazes <= MAX_MAZES && cells <= MAX_CELLS {
        match bytes.next()? {
            b'[' => (depth, mazes) = (depth + 1, mazes + usize::from(depth == 1)),
            b']' if depth > 1 => depth -= 1,
            b']' | b'#' => return None,
            b'/' => skip_comment(&mut bytes)?,
            b'"' => loop {
                match bytes.next()? {
                    b'"' => break,
                    b'\\' => _ = bytes.next(),
                    byte => cells += usize::from(depth == 2 && matches!(byte, b'*' | b'.')),
                }
            },
            _ => {}
        }
    }
    Some(if mazes > MAX_MAZES { LimitError::TooManyMazes } else { LimitError::TooManyCells })
}

/// Passes the rest of a comment whose first slash has been read. Block comments nest in RON.
fn skip_comment(bytes: &mut impl Iterator<Item = u8>) -> Option<()> {
    let (mut depth, mut previous) = match bytes.next()? {
        b'/' => return bytes.find(|&byte| byte == b'\n').map(drop),
        b'*' => (1, None),
        _ => return None,
    };
    while depth > 0 {
        (depth, previous) = match (previous, bytes.next()?) {
            (Some(b'/'), b'*') => (depth + 1, None),
            (Some(b'*'), b'/') => (depth - 1, None),
            (_, byte) => (depth, Some(byte)),
        };
    }
    Some(())
}
