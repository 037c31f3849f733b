//! Keeping a RON file's comments, which the parser drops and the serialiser cannot write.

use super::ron_tidy::with_plain_quotes_and_line_ends;
use super::ron_tokens::{Token, TokenKind, tokens};
use crate::maze::{Comments, MazeSet};

/// The bracket depth between two mazes: the file's `(` and the list's `[` are open.
const LIST_DEPTH: usize = 2;
/// The line with which the serialiser begins a maze. The serialiser escapes newlines in strings, so
/// no part of a string can be mistaken for this line.
const MAZE_OPENING: &str = "        (";

/// A file's comments, grouped by whether they belong to the set or to a maze.
pub struct FileComments {
    pub of_set: Comments,
    /// The comments of each maze, in the order of the mazes.
    pub of_mazes: Vec<Comments>,
}

impl FileComments {
    /// Collects the comments. A comment in a maze, above it or on its last line belongs to that
    /// maze, and any other belongs to the set. `body` is the RON, `mazes` is the number of mazes in
    /// it, and `before` is the text above it.
    pub fn find(before: &str, body: &str, mazes: usize) -> Self {
        let is_comment = |token: &Token| token.kind == TokenKind::Comment;
        let heading = tokens(before).take_while(|token| token.is_blank()).filter(is_comment);
        let mut of_set: Vec<String> = heading.map(|token| printable(token.text)).collect();
        let mut of_mazes = vec![Vec::new(); mazes];
        if body.contains('/') {
            let mut position = ScanPosition::default();
            for token in tokens(&with_plain_quotes_and_line_ends(body)) {
                if is_comment(&token) {
                    let owner = position.maze().and_then(|index| of_mazes.get_mut(index));
                    owner.unwrap_or(&mut of_set).push(printable(token.text));
                } else if position.is_past_the_file() && !token.is_blank() {
                    // The rest is prose, where `//` may be part of a URL and not a comment.
                    break;
                }
                position.pass(token);
            }
        }
        Self { of_set: of_set.into(), of_mazes: of_mazes.into_iter().map(Into::into).collect() }
    }
}

/// The position of a token scan within the structure of the file.
#[derive(Default)]
struct ScanPosition {
    open_brackets: usize,
    mazes_ended: usize,
    is_on_last_line_of_maze: bool,
}

impl ScanPosition {
    fn pass(&mut self, token: Token) {
        if token.is('(') || token.is('[') {
            self.open_brackets += 1;
            self.is_on_last_line_of_maze = false;
        } else if token.is(')') || token.is(']') {
            self.open_brackets = self.open_brackets.saturating_sub(1);
            self.is_on_last_line_of_maze = self.open_brackets == LIST_DEPTH;
            self.mazes_ended += usize::from(self.is_on_last_line_of_maze);
        } else if token.text.contains('\n') {
            self.is_on_last_line_of_maze = false;
        }
    }

    /// Returns the index of the maze that a comment at this position belongs to. Below the last
    /// maze, the index is out of range.
    fn maze(&self) -> Option<usize> {
        let index = self.mazes_ended - usize::from(self.is_on_last_line_of_maze);
        (self.open_brackets >= LIST_DEPTH).then_some(index)
    }

    fn is_past_the_file(&self) -> bool {
        self.open_brackets == 0 && self.mazes_ended > 0
    }
}

/// Removes control characters from a comment, since near the top of a file they would get the file
/// refused as binary.
fn printable(comment: &str) -> String {
    let is_unprintable = |letter: char| letter.is_control() && !matches!(letter, '\n' | '\t');
    comment.trim_end().replace(is_unprintable, "")
}

/// Inserts the comments of `set` into `ron`, which is the serialiser's output for that set.
pub fn with_comments(ron: &str, set: &MazeSet) -> String {
    let mut text = String::with_capacity(ron.len() + 1);
    text.extend(set.details.comments.iter().flat_map(|comment| [comment, "\n"]));
    let indent = MAZE_OPENING.trim_end_matches('(');
    let mut mazes = set.iter();
    for line in ron.lines() {
        if line == MAZE_OPENING
            && let Some(maze) = mazes.next()
        {
            text.extend(maze.comments.iter().flat_map(|comment| [indent, comment, "\n"]));
        }
        text.extend([line, "\n"]);
    }
    text
}
