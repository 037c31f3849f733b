//! The questions about files, with their texts and possible replies.

use std::path::PathBuf;

use super::{ExportRequest, LeaveAction, PathPurpose, PathRequest};
use crate::words::{Message, ToMessage, msg};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Prompt {
    Question(Question),
    Path(PathRequest),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Question {
    SaveFirst {
        then: LeaveAction,
        is_edited: bool,
    },
    /// When the window regained focus, the file was found to have changed on disk.
    ChangedOnDisk,
    /// When the user saved, the file was found to have changed on disk.
    SaveOverChange {
        then: Option<LeaveAction>,
    },
    SaveFailed {
        cause: Message,
        then: Option<LeaveAction>,
    },
    ExportFailed {
        cause: Message,
        request: ExportRequest,
    },
    /// An export is still running. This question closes by itself when the export ends.
    StillExporting {
        then: LeaveAction,
    },
    ReplaceFile {
        purpose: PathPurpose,
        path: PathBuf,
    },
    /// Writing to `path`, which may be a folder, would replace files that someone has edited.
    ReplaceEdited {
        purpose: PathPurpose,
        path: PathBuf,
        edited: Vec<PathBuf>,
    },
    /// The system's dialog was answered after the editor had stopped waiting for it.
    LateChoice {
        purpose: PathPurpose,
        paths: Vec<PathBuf>,
    },
    RestoreWork {
        path: Option<PathBuf>,
        mazes: usize,
    },
    Error {
        title: Message,
        text: Message,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reply {
    Save,
    DontSave,
    SaveAs,
    Overwrite,
    Reload,
    KeepMine,
    ExportElsewhere,
    StopExport,
    Replace,
    ChooseAnother,
    GoAhead,
    Restore,
    Discard,
    NotNow,
    Ok,
    Cancel,
}

impl Reply {
    pub fn label(self) -> Message {
        match self {
            Self::Save => msg!("save"),
            Self::DontSave => msg!("dont-save"),
            Self::SaveAs => msg!("save-as"),
            Self::Overwrite => msg!("overwrite"),
            Self::Reload => msg!("reload"),
            Self::KeepMine => msg!("keep-mine"),
            Self::ExportElsewhere => msg!("export-elsewhere"),
            Self::StopExport => msg!("stop-export"),
            Self::Replace => msg!("replace"),
            Self::ChooseAnother => msg!("choose-another"),
            Self::GoAhead => msg!("go-ahead"),
            Self::Restore => msg!("restore"),
            Self::Discard => msg!("discard"),
            Self::NotNow => msg!("not-now"),
            Self::Ok => msg!("ok"),
            Self::Cancel => msg!("cancel"),
        }
    }
}

pub struct QuestionSpec {
    pub title: Message,
    pub text: Message,
    /// The possible replies, ordered from the most common reply to the reply that changes nothing.
    pub replies: &'static [Reply],
}

impl Question {
    /// Returns the question's title, text and replies. `file` is the name of the open document.
    pub fn spec(&self, file: &Message) -> QuestionSpec {
        use Reply as R;
        let ask = |title, text, replies| QuestionSpec { title, text, replies };
        match self {
            Self::SaveFirst { is_edited, .. } => {
                let text =
                    if *is_edited { msg!("save-first-edited") } else { msg!("save-first-gone") };
                ask(msg!("save-first", file), text, &[R::Save, R::DontSave, R::Cancel])
            }
            Self::ChangedOnDisk => ask(
                msg!("changed-on-disk", file),
                msg!("reload-replaces"),
                &[R::Reload, R::KeepMine],
            ),
            Self::SaveOverChange { .. } => ask(
                msg!("changed-on-disk", file),
                msg!("saving-overwrites"),
                &[R::SaveAs, R::Overwrite, R::Reload, R::Cancel],
            ),
            Self::SaveFailed { cause, .. } => {
                ask(msg!("save-failed"), cause.sentence(), &[R::SaveAs, R::Cancel])
            }
            Self::ExportFailed { cause, .. } => {
                ask(msg!("export-failed"), cause.sentence(), &[R::ExportElsewhere, R::Cancel])
            }
            Self::StillExporting { .. } => ask(
                msg!("still-exporting"),
                msg!("still-exporting-text"),
                &[R::StopExport, R::Cancel],
            ),
            Self::ReplaceFile { path, .. } => ask(
                msg!("replace-file"),
                msg!("file-exists", path),
                &[R::Replace, R::ChooseAnother, R::Cancel],
            ),
            Self::ReplaceEdited { edited, .. } => ask(
                msg!("replace-edited"),
                msg!("files-edited", path = edited[0], others = edited.len() - 1),
                &[R::ChooseAnother, R::Replace, R::Cancel],
            ),
            Self::LateChoice { purpose, paths } => ask(
                purpose.title(),
                msg!("late-choice", paths = Message::list(paths)),
                &[R::GoAhead, R::Cancel],
            ),
            Self::RestoreWork { path, mazes } => {
                let text = match path {
                    Some(path) => msg!("restore-file", path, mazes),
                    None => msg!("restore-untitled", mazes),
                };
                ask(msg!("restore-work"), text, &[R::Restore, R::Discard, R::NotNow])
            }
            Self::Error { title, text } => ask(title.clone(), text.clone(), &[R::Ok]),
        }
    }
}
