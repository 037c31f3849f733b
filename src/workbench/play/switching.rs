//! Starting a game, and switching between mazes while playing or editing.

use std::sync::Arc;

use crate::editor::MazeId;
use crate::maze::Area;
use crate::words::msg;
use crate::workbench::commands::Command;
use crate::workbench::{Effect, Play, ViewChange, Workbench};

impl Workbench {
    /// Starts a game on the current maze. A draft, which lacks a start or an exit, cannot be
    /// played.
    pub(in crate::workbench) fn start_playing(&mut self) {
        self.insight.put_away();
        let puzzle = self.editor.shown();
        let analysis = match self.answers.analysis() {
            Ok(analysis) if analysis.puzzle == *puzzle => Arc::clone(analysis),
            _ => Arc::new(crate::solve::analyse(puzzle)),
        };
        self.play = Play::new(analysis);
    }

    /// Shows another maze. In Play mode, a new game starts in that maze, and a draft is refused.
    pub(in crate::workbench) fn show_maze(&mut self, id: MazeId) {
        let document = self.editor.document();
        let Some(index) = document.index_of(id).filter(|&index| index != document.current()) else {
            return;
        };
        if !self.can_show(index) {
            return self.outbox.notices.push(msg!("cannot-play-draft"));
        }
        self.editor.show_maze(id);
        if self.play.is_some() {
            self.start_playing();
        }
    }

    /// The maze that [`Command::NextMaze`] or [`Command::PreviousMaze`] would show.
    pub(in crate::workbench) fn neighbouring_maze(&self, command: Command) -> Option<MazeId> {
        let entries = self.editor.document().entries();
        let current = self.editor.document().current();
        let index = if command == Command::NextMaze {
            (current + 1..entries.len()).find(|&index| self.can_show(index))
        } else {
            (0..current).rfind(|&index| self.can_show(index))
        };
        Some(entries[index?].id)
    }

    fn can_show(&self, index: usize) -> bool {
        self.play.is_none() || self.editor.document().entries()[index].puzzle.missing().is_none()
    }

    /// Gives a hint, and scrolls to its ring.
    pub(in crate::workbench) fn give_hint(&mut self) {
        self.with_play(Play::ask_for_hint);
        if let Some(cell) =
            self.play.as_ref().and_then(|play| play.hint?.ringed_cell(play.puzzle()))
        {
            self.outbox.effects.push(Effect::View(ViewChange::Reveal(Area::spanning(cell, cell))));
        }
    }

    pub(in crate::workbench) fn with_play(&mut self, change: impl FnOnce(&mut Play)) {
        if let Some(play) = &mut self.play {
            change(play);
            if let Some(won) = play.stars() {
                let kept = self.stars.entry(Arc::clone(play.puzzle())).or_insert(won);
                *kept = won.max(*kept);
            }
        }
    }
}
