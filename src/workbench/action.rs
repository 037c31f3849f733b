//! The actions: every request that can change the workbench.

use std::ops::Range;
use std::path::PathBuf;
use std::sync::Arc;

use super::commands::Command;
use super::dialogs::DialogAction;
use super::files::FileAction;
use super::{ChecksAction, InsightAction, NoticeId, Setting, TrialKind};
use crate::editor::{Button, Edges, Field, ListClick, MazeId};
use crate::maze::{Maze, Pos};
use crate::words::{Language, Message};

#[derive(Clone, Debug)]
pub enum Action {
    Run(Command),
    /// Ignored while playing, and behind a dialog.
    Edit(Edit),
    /// The mouse is on this cell, or has left the board.
    Hover(Option<Pos>),
    /// The cell cursor has been given the keyboard.
    ShowCursor,
    /// The button that began a gesture has come up.
    Release,
    ReleaseShift,
    /// A field has been left.
    FinishEdit,
    WalkTo(Pos),
    ShowMaze(MazeId),
    ClickInList(MazeId, ListClick),
    /// The rows of the list of mazes that are in view.
    ListRows(Range<usize>),
    Insight(InsightAction),
    Checks(ChecksAction),
    File(FileAction),
    Dialog(DialogAction),
    StartTrial(TrialKind),
    /// Repeats a trial that could not be confined, with all of the user's rights.
    RunUnconfined,
    /// Opens or closes the row of this solution in the table of grades.
    ChooseGrade(PathBuf),
    TakeResult(JobResult),
    StopTrial,
    /// Whether to run the last trial again whenever the solution's file is saved.
    WatchSolution(bool),
    CopyText(String),
    Set(Setting),
    CloseGettingStarted,
    /// The wanted language, or English if the system has no font for that.
    UseLanguage(Language),
    Notify(Message),
    DismissNotice(NoticeId),
    WindowFocused(bool),
    WindowIsFullScreen(bool),
    /// The process is about to end, with no time for questions.
    Terminate,
}

impl Action {
    /// Whether the editor's pending edit is finished before it. Only what carries that edit on, or
    /// has nothing to do with the document, leaves it pending.
    pub(super) fn finishes_pending_edit(&self) -> bool {
        match self {
            Self::Run(command) => !command.keeps_pending_edit(),
            Self::Edit(
                Edit::Press { .. }
                | Edit::DragTo(_)
                | Edit::DragEdges(_)
                | Edit::SetField(_)
                | Edit::CancelField,
            )
            | Self::Hover(_)
            | Self::ShowCursor
            | Self::Release
            | Self::ReleaseShift
            | Self::ListRows(_)
            | Self::Insight(_)
            | Self::Dialog(DialogAction::Close)
            | Self::File(FileAction::ExportEnded(_))
            | Self::Set(_)
            | Self::Notify(_)
            | Self::DismissNotice(_)
            | Self::WindowIsFullScreen(_)
            | Self::WindowFocused(_) => false,
            _ => true,
        }
    }
}

#[derive(Clone, Debug)]
pub enum Edit {
    /// With `join`, a stroke begins with a line from the last painted cell.
    Press {
        cell: Pos,
        button: Button,
        join: bool,
    },
    DragTo(Pos),
    GrabEdges(Edges),
    /// In cells, from where the edges were grabbed.
    DragEdges(Pos),
    SetField(Field),
    CancelField,
    Paste(String),
    PastePicture(image::RgbaImage),
    /// Into the gap above this row of the list.
    MoveMazes {
        gap: usize,
    },
}

/// What background work has found, to be put into the document.
#[derive(Clone, Debug)]
pub enum JobResult {
    /// File by file.
    ContestSet(Vec<Vec<Maze>>),
    Counterexample(Vec<Maze>),
    /// The place of each maze in the order of levels.
    SortKeys(Arc<Vec<usize>>),
}
