//! What each command looks like just now.

use super::{Command, Mode, Part};
use crate::editor::Tool;
use crate::ui::App;

impl Command {
    pub fn is_enabled(self, app: &App) -> bool {
        let (editor, document) = (&app.editor, app.editor.document());
        let other_mode = if app.play.is_some() { Mode::Editing } else { Mode::Playing };
        let is_solved =
            || app.answers.outdated().is_some_and(|analysis| analysis.outcome.route().is_some());
        let playing =
            |wanted: fn(&crate::editor::Play) -> bool| app.play.as_ref().is_some_and(wanted);
        self.mode() != other_mode
            && match self {
                Self::Undo => document.undo_label().is_some() || editor.is_busy(),
                Self::Redo => document.redo_label().is_some() && !editor.is_busy(),
                Self::Cut | Self::Copy | Self::TurnSelection(_) => editor.selected_area().is_some(),
                Self::Delete => editor.selected_area().is_some() || app.canvas.shows_cursor(),
                Self::DeleteMaze => document.set().len() > 1,
                Self::PreviousMaze | Self::MoveMazeUp => document.current() > 0,
                Self::NextMaze | Self::MoveMazeDown => {
                    document.current() + 1 < document.set().len()
                }
                Self::Play | Self::RaiseScore => editor.shown().missing().is_none(),
                Self::LowerScore => is_solved(),
                Self::PauseReplay => app.lens.replay.is_some(),
                Self::Replay => is_solved() || app.lens.replay.is_some(),
                Self::TakeBack | Self::Restart => playing(|play| play.walked().steps() > 0),
                Self::Hint => playing(|play| play.exit_in_reach() && !play.has_left()),
                Self::Leave => playing(|play| play.is_on_exit() && !play.has_left()),
                _ => true,
            }
    }

    /// `None` unless it is a switch or one of several choices.
    pub fn is_on(self, app: &App) -> Option<bool> {
        let (options, shows) = (app.editor.options, app.settings.shows);
        Some(match self {
            Self::Tool(Tool::Jewel(None)) => matches!(app.editor.tool(), Tool::Jewel(_)),
            Self::Tool(tool) => app.editor.tool() == tool,
            Self::MirrorLeftRight => options.mirror_left_right,
            Self::MirrorTopBottom => options.mirror_top_bottom,
            Self::FilledBox => options.filled_box,
            Self::Overlay(overlay) => app.lens.overlay == Some(overlay),
            Self::Replay => app.lens.replay.is_some(),
            Self::Show(part) => {
                *shows.clone().switch(part) && (part != Part::Route || app.play.is_none())
            }
            Self::Theme(theme) => app.settings.theme() == theme,
            Self::Scale(percent) => app.settings.scale_percent == percent,
            _ => return None,
        })
    }

    /// The label with what it would act on: "Undo Fill", "Delete Row 4".
    pub fn title(self, app: &App) -> String {
        use crate::editor::Reshape::{Delete, Insert};
        let document = app.editor.document();
        let object = match self {
            Self::Undo if !app.editor.is_busy() => document.undo_label().map(str::to_owned),
            Self::Redo => document.redo_label().map(str::to_owned),
            Self::Reshape(Insert(axis) | Delete(axis)) => {
                Some((axis.of(app.editor.cursor()) + 1).to_string())
            }
            _ => None,
        };
        object.map_or_else(|| self.label(), |object| format!("{} {object}", self.label()))
    }
}
