//! The questions about files, with their texts and possible replies.

use std::path::PathBuf;

use super::{ExportJob, LeaveAction, PathPurpose, PathRequest};
use crate::words::{count, list, sentence};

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
    /// Found on focus.
    ChangedOnDisk,
    /// Found on saving.
    SaveOverChange {
        then: Option<LeaveAction>,
    },
    SaveFailed {
        cause: String,
        then: Option<LeaveAction>,
    },
    ExportFailed {
        cause: String,
        job: ExportJob,
    },
    /// It goes away by itself when the export ends.
    StillExporting {
        then: LeaveAction,
    },
    ReplaceFile {
        purpose: PathPurpose,
        path: PathBuf,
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
        title: &'static str,
        text: String,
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
    pub fn label(self) -> &'static str {
        match self {
            Self::Save => "Save",
            Self::DontSave => "Don't Save",
            Self::SaveAs => "Save As…",
            Self::Overwrite => "Overwrite",
            Self::Reload => "Reload",
            Self::KeepMine => "Keep Mine",
            Self::ExportElsewhere => "Export Elsewhere…",
            Self::StopExport => "Stop the Export",
            Self::Replace => "Replace",
            Self::ChooseAnother => "Choose Another…",
            Self::GoAhead => "Go Ahead",
            Self::Restore => "Restore",
            Self::Discard => "Discard",
            Self::NotNow => "Not Now",
            Self::Ok => "OK",
            Self::Cancel => "Cancel",
        }
    }
}

pub struct QuestionSpec {
    pub title: String,
    pub text: String,
    /// From the one that most people want to the one that changes nothing.
    pub replies: &'static [Reply],
}

impl Question {
    /// `file` is the name of the open document.
    pub fn spec(&self, file: &str) -> QuestionSpec {
        use Reply as R;
        let changed = || format!("{file} has changed on disk");
        let (title, text, replies): (String, String, &[Reply]) = match self {
            Self::SaveFirst { is_edited, .. } => {
                let gone = "The file has been changed or removed, so these mazes are on no disk.";
                let text = if *is_edited { "They will be lost if you do not." } else { gone };
                (
                    format!("Save the changes to {file}?"),
                    text.into(),
                    &[R::Save, R::DontSave, R::Cancel],
                )
            }
            Self::ChangedOnDisk => {
                let text = "Reloading replaces the mazes here, which no file holds. Undo brings them back.";
                (changed(), text.into(), &[R::Reload, R::KeepMine])
            }
            Self::SaveOverChange { .. } => {
                let text =
                    "Something else has written to it. Saving over it would lose those changes.";
                (changed(), text.into(), &[R::SaveAs, R::Overwrite, R::Reload, R::Cancel])
            }
            Self::SaveFailed { cause, .. } => {
                ("Your work was not saved".into(), sentence(cause) + ".", &[R::SaveAs, R::Cancel])
            }
            Self::ExportFailed { cause, .. } => (
                "Nothing was exported".into(),
                sentence(cause) + ".",
                &[R::ExportElsewhere, R::Cancel],
            ),
            Self::StillExporting { .. } => {
                let text = "This will go on by itself when the export is done.";
                ("Finishing the export first".into(), text.into(), &[R::StopExport, R::Cancel])
            }
            Self::ReplaceFile { path, .. } => {
                let text = format!("{} already exists.", path.display());
                ("Replace this file?".into(), text, &[R::Replace, R::ChooseAnother, R::Cancel])
            }
            Self::LateChoice { purpose, paths } => {
                let names = list(paths.iter().map(|path| path.display()));
                let text = format!("You chose {names} after closing the question here.");
                (format!("{} after all?", purpose.verb()), text, &[R::GoAhead, R::Cancel])
            }
            Self::RestoreWork { path, mazes } => {
                let name =
                    path.as_ref().map_or("an untitled set".into(), |it| it.to_string_lossy());
                let text = format!(
                    "The editor ended with unsaved changes to {name} ({}).",
                    count(mazes, "maze")
                );
                ("Restore your unsaved work?".into(), text, &[R::Restore, R::Discard, R::NotNow])
            }
            Self::Error { title, text } => ((*title).into(), text.clone(), &[R::Ok]),
        };
        QuestionSpec { title, text, replies }
    }
}
