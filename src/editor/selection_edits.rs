//! Commands on the selection, and the clipboard.

use super::pending::PendingEdit;
use super::selection::Selection;
use super::{Editor, Tool};
use crate::format::foreign::ForeignMaze;
use crate::format::{self, FileContent, ReadError, Source};
use crate::maze::{Direction, Piece, Puzzle, Turn};
use crate::words::{Message, ToMessage, msg};

impl Editor {
    pub fn select_all(&mut self) {
        self.choose_tool(Tool::Select);
        self.select(Some(self.document.puzzle().size().area()));
    }

    pub fn nudge_selection(&mut self, direction: Direction) {
        if let Some(selection) = self.released_selection() {
            let corner = selection.area().min.step(direction);
            let moved = selection.moved_to(corner, self.document.puzzle());
            self.put_down(msg!("step-move-selection"), selection.area(), moved);
        }
    }

    pub fn turn_selection(&mut self, turn: Turn) {
        if let Some(selection) = self.released_selection() {
            let turned = selection.turned(turn, self.document.puzzle());
            self.put_down(turn.message(), selection.area(), turned);
        }
    }

    pub fn delete_selection(&mut self, label: Message) {
        if let Some(selection) = self.released_selection() {
            self.pending = PendingEdit::Nothing;
            let beneath = selection.beneath(self.document.puzzle());
            self.commit_between(label, beneath, [Some(selection.area()), None]);
        }
    }

    /// Copies the selection, and returns its rows as text for the clipboard.
    pub fn copy(&mut self) -> Option<String> {
        let piece = self.released_selection()?.piece(self.document.puzzle());
        Some(self.copied.insert(piece).to_text())
    }

    /// Pastes text. Bare rows float at the cursor until they are placed, and whole mazes are added
    /// to the set. A maze in foreign symbols is returned, since the user must choose how to import
    /// it.
    pub fn paste(&mut self, text: &str) -> Result<Option<ForeignMaze>, ReadError> {
        if text.len() > format::MAX_BYTES {
            return Err(ReadError::too_large());
        }
        if let Some(piece) = Piece::parse(&format::plain_text(text)) {
            let own = self.copied.clone().filter(|copied| copied.to_text() == piece.to_text());
            self.float(own.unwrap_or(piece));
            return Ok(None);
        }
        match format::examine_text(text)?.with_bare_grid_read()? {
            FileContent::ForeignMaze(foreign) => return Ok(Some(foreign)),
            FileContent::Mazes(loaded)
                if loaded.source == Source::BareGrid && loaded.set.len() == 1 =>
            {
                self.paste_grid(&loaded.set.shared()[0]);
                // Skip the descriptive warning: it is about the default budget, and a pasted piece
                // has no budget.
                let warnings =
                    loaded.typed_warnings.iter().filter(|warning| !warning.is_description());
                self.notices.extend(warnings.map(ToMessage::sentence));
            }
            FileContent::Mazes(loaded) => self.import(msg!("step-paste-mazes"), &loaded),
        }
        Ok(None)
    }

    /// Pastes a maze's walls and markers as a floating piece. Its jewel values are only defaults,
    /// so they are dropped.
    pub fn paste_grid(&mut self, puzzle: &Puzzle) {
        self.float(Piece::copy(puzzle, puzzle.size().area()).without_values());
    }

    fn released_selection(&mut self) -> Option<Selection> {
        self.release();
        self.pending.selection().cloned()
    }

    fn float(&mut self, piece: Piece) {
        self.choose_tool(Tool::Select);
        let puzzle = self.document.puzzle();
        if !puzzle.size().contains(piece.size().area().max) {
            self.notices.push(msg!("paste-too-large", pasted = piece.size(), size = puzzle.size()));
        }
        let bare = piece.jewels_without_values();
        if !bare.is_empty() {
            let worth = |jewel| msg!("jewel-is-worth", jewel, value = puzzle.value_to_place(jewel));
            self.notices
                .push(msg!("paste-without-values", values = Message::list(bare.iter().map(worth))));
        }
        self.pending = PendingEdit::Selected(Selection::floating(piece, puzzle, self.cursor));
    }
}
