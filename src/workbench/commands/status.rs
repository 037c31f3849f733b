//! Whether a command is enabled or switched on just now, and its title in a menu.

use super::{Command, Mode};
use crate::editor::Reshape;
use crate::maze::Axis;
use crate::solve::{LEAST_JEWELS, Level};
use crate::words::{Message, msg};
use crate::workbench::{Play, ViewPart, Workbench};

impl Workbench {
    /// Returns the level that Easier or Harder would ask for.
    pub(super) fn level_asked_by(&self, command: Command) -> Option<Level> {
        let level = self.answers.level()?;
        match command {
            Command::MakeEasier => level.easier(),
            Command::MakeHarder => level.harder(self.editor.shown().grid().jewels().len()),
            _ => None,
        }
    }

    /// Returns whether the command applies to the document now, ignoring any open dialog.
    pub fn is_enabled(&self, command: Command) -> bool {
        let other_mode = if self.play.is_some() { Mode::Editing } else { Mode::Playing };
        if command.spec().mode == other_mode {
            return false;
        }
        let editor = &self.editor;
        let document = self.editor.document();
        let newest = self.answers.newest_analysis();
        let is_solved = newest.is_some_and(|analysis| analysis.outcome.route().is_some());
        let playing = |wanted: fn(&Play) -> bool| self.play.as_ref().is_some_and(wanted);
        let command = self.meaning_of(command);
        match command {
            Command::Undo => document.undo_label().is_some() || editor.has_pending_edit(),
            Command::Redo => document.redo_label().is_some() && !editor.has_pending_edit(),
            Command::Cut | Command::Copy | Command::TurnSelection(_) => {
                editor.selected_area().is_some()
            }
            Command::Delete => editor.selected_area().is_some() || self.shows_cursor(),
            Command::DeleteMaze
            | Command::CutMaze
            | Command::SortByLevel
            | Command::SelectAllMazes => document.entries().len() > 1,
            Command::PreviousMaze | Command::NextMaze => self.neighbouring_maze(command).is_some(),
            Command::MoveMazeUp => editor.selected_mazes()[0] > 0,
            Command::MoveMazeDown => {
                !editor.selected_mazes().contains(&(document.entries().len() - 1))
            }
            Command::Play => editor.shown().missing().is_none(),
            Command::MakeEasier | Command::MakeHarder => self.level_asked_by(command).is_some(),
            Command::AddVariant => self.answers.level().is_some() && self.puzzle_search.is_none(),
            Command::PlaceJewels => {
                editor.shown().grid().jewels().len() < LEAST_JEWELS && self.puzzle_search.is_none()
            }
            Command::ShowPicture => self.underlay().is_some(),
            Command::PauseReplay => self.insight.replay.is_some(),
            Command::Replay => is_solved || self.insight.replay.is_some(),
            Command::TakeBack => playing(Play::can_take_back),
            Command::Restart => playing(|play| play.walked.steps() > 0),
            Command::Hint if document.details().hide_goal => false,
            Command::Hint => playing(|play| play.goal().is_some() && !play.has_left),
            Command::Leave => playing(|play| play.is_on_exit() && !play.has_left),
            Command::ShowAnswer => playing(|play| play.has_left && play.best_route().is_none()),
            _ => true,
        }
    }

    /// Returns the command that `command` stands for in the current context. After a click in the
    /// list, Select All, Cut and Delete act on mazes. After a finished game, Enter shows the next
    /// maze.
    pub(in crate::workbench) fn meaning_of(&self, command: Command) -> Command {
        match command {
            Command::Leave if self.play.as_ref().is_some_and(|play| play.has_left) => {
                Command::NextMaze
            }
            _ if !self.is_list_active || self.editor.selected_area().is_some() => command,
            Command::SelectAll => Command::SelectAllMazes,
            Command::Cut => Command::CutMaze,
            Command::Delete => Command::DeleteMaze,
            _ => command,
        }
    }

    /// Returns whether Esc would leave full screen. In Play mode, Esc leaves full screen before it
    /// stops the game, so that a watching class is not shown the answer.
    pub fn escape_leaves_full_screen(&self) -> bool {
        let can_cancel = self.editor.has_pending_edit() || self.editor.selected_area().is_some();
        self.is_full_screen && (self.play.is_some() || !can_cancel)
    }

    /// Returns whether the command can run now. A dialog blocks every command but Quit, which the
    /// window's close button sends.
    pub(in crate::workbench) fn can_run(&self, command: Command) -> bool {
        self.is_enabled(command) && (!self.is_modal() || command == Command::Quit)
    }

    /// Returns whether a toggle or a choice is on, or `None` for any other kind of command.
    pub fn is_on(&self, command: Command) -> Option<bool> {
        let options = self.editor.options;
        Some(match command {
            Command::Tool(tool) => self.editor.tool() == tool,
            Command::MirrorLeftRight => options.mirror_left_right,
            Command::MirrorTopBottom => options.mirror_top_bottom,
            Command::StartTestFile => self.editor.document().entry().starts_file,
            Command::MakeEasier | Command::MakeHarder => self
                .checks
                .wanted_level()
                .is_some_and(|level| Some(level) == self.level_asked_by(command)),
            Command::FullScreen => self.is_full_screen,
            Command::WorstCases => self.settings.solution.worst_cases,
            Command::ShowPicture => self.underlay().is_some_and(|underlay| underlay.is_shown),
            Command::FilledBox => options.filled_box,
            Command::CarveStyle(style) => options.style == style,
            Command::Overlay(overlay) => self.insight.overlay == Some(overlay),
            Command::Replay => self.insight.replay.is_some(),
            Command::Show(ViewPart::Route) if self.play.is_some() => false,
            Command::Show(part) => self.settings.shows.has(part),
            Command::Theme(theme) => self.settings.theme() == theme,
            Command::Language(language) => self.settings.language == language,
            Command::Scale(scale) => self.settings.scale_percent == scale.percent(),
            _ => return None,
        })
    }

    /// Returns the command's label with its target, such as "Undo Fill" or "Delete Row 4".
    pub fn title_of(&self, command: Command) -> Message {
        let document = self.editor.document();
        let cursor = self.editor.cursor();
        let row = cursor.y + 1;
        let column = cursor.x + 1;
        let mazes = self.editor.selected_mazes().len();
        match command {
            Command::DuplicateMaze => msg!("duplicate-mazes", mazes),
            Command::CutMaze => msg!("cut-mazes", mazes),
            Command::CopyMaze => msg!("copy-mazes", mazes),
            Command::DeleteMaze => msg!("delete-mazes", mazes),
            Command::Undo
                if !self.editor.has_pending_edit()
                    && let Some(step) = document.undo_label() =>
            {
                msg!("undo-named", step)
            }
            Command::Redo if let Some(step) = document.redo_label() => msg!("redo-named", step),
            Command::Reshape(Reshape::Insert(Axis::Row)) => msg!("insert-row-at", row),
            Command::Reshape(Reshape::Delete(Axis::Row)) => msg!("delete-row-at", row),
            Command::Reshape(Reshape::Insert(Axis::Column)) => msg!("insert-column-at", column),
            Command::Reshape(Reshape::Delete(Axis::Column)) => msg!("delete-column-at", column),
            _ => command.spec().label,
        }
    }
}
