//! The actions: every request that can change the workbench.

use std::ops::Range;
use std::path::PathBuf;
use std::sync::Arc;

use super::answers::SortKey;
use super::commands::Command;
use super::dialogs::DialogAction;
use super::files::FileAction;
use super::{ChecksAction, InsightAction, NoticeId, Setting, TestKind};
use crate::editor::{Button, Edges, Field, ListClick, MazeId};
use crate::maze::{Maze, Pos, Puzzle};
use crate::words::{Language, Message};

#[derive(Clone, Debug)]
pub enum Action {
    Run(Command),
    /// An edit of the document. Edits are ignored in Play mode and while a dialog is open.
    Edit(Edit),
    /// The mouse is on this cell, or has left the board.
    Hover(Option<Pos>),
    /// The board's cell cursor has received keyboard focus.
    ShowCursor,
    /// The button that began a gesture has been released.
    Release,
    ReleaseShift,
    /// A text or number field has lost focus, so its edit is committed.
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
    StartTest(TestKind),
    /// Repeats a test that could not be sandboxed, this time with the user's full permissions.
    RunUnconfined,
    /// Opens or closes the row of this solution in the table of grades.
    ChooseGrade(PathBuf),
    TakeResult(JobResult),
    StopTest,
    /// Sets whether the last test runs again whenever the solution's file is saved.
    WatchSolution(bool),
    CopyText(String),
    Set(Setting),
    CloseGettingStarted,
    /// Switches to this language, which is the user's choice, or English if the system has no font
    /// for that choice.
    UseLanguage(Language),
    Notify(Message),
    DismissNotice(NoticeId),
    WindowFocused(bool),
    WindowIsFullScreen(bool),
    /// The process is about to end, with no time for questions.
    Terminate,
}

impl Action {
    /// Returns whether the editor's pending edit must be committed before this action. The edit
    /// stays pending only for actions that continue it or do not involve the document.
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
    /// A button was pressed on a cell. With `join`, the stroke begins with a line from the last
    /// painted cell.
    Press {
        cell: Pos,
        button: Button,
        join: bool,
    },
    DragTo(Pos),
    GrabEdges(Edges),
    /// Drags the grabbed edges to this offset, in cells, from the grab point.
    DragEdges(Pos),
    SetField(Field),
    CancelField,
    Paste(String),
    PastePicture(image::RgbaImage),
    /// Moves the selected mazes to just above row `gap` of the list.
    MoveMazes {
        gap: usize,
    },
}

/// The result of a background job, which is to be applied to the document.
#[derive(Clone, Debug)]
pub enum JobResult {
    /// The generated contest tests, as one list of mazes for each test file.
    ContestSet(Vec<Vec<Maze>>),
    Counterexample(Vec<Maze>),
    /// One sort key for each maze, which orders the mazes by level.
    SortKeys(Arc<Vec<SortKey>>),
    /// The current maze with jewels placed in it.
    WithJewels(Arc<Puzzle>),
    Variant(Box<Puzzle>),
}
