//! The questions, their words and their answers.

use std::path::PathBuf;

use super::{ExportJob, Intent, PathRequest, Purpose};
use crate::words::{count, sentence};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Prompt {
    Question(Question),
    Path(PathRequest),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Question {
    SaveFirst {
        then: Intent,
        is_edited: bool,
    },
    /// Found on focus.
    ChangedOnDisk,
    /// Found on saving.
    SaveOverChange {
        then: Option<Intent>,
    },
    SaveFailed {
        cause: String,
        then: Option<Intent>,
    },
    ExportFailed {
        cause: String,
        job: ExportJob,
    },
    /// It goes away by itself when the export ends.
    StillExporting {
        then: Intent,
    },
    ReplaceFile {
        purpose: Purpose,
        path: PathBuf,
    },
    /// The system's dialog was answered after the editor had stopped waiting for it.
    LateChoice {
        purpose: Purpose,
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
        let spec = |title: &str, text: &str, replies| QuestionSpec {
            title: title.to_owned(),
            text: text.to_owned(),
            replies,
        };
        match self {
            Self::SaveFirst { is_edited: true, .. } => spec(
                &format!("Save the changes to {file}?"),
                "They will be lost if you do not.",
                &[R::Save, R::DontSave, R::Cancel],
            ),
            Self::SaveFirst { is_edited: false, .. } => spec(
                &format!("Save the changes to {file}?"),
                "The file has been changed or removed, so these mazes are on no disk.",
                &[R::Save, R::DontSave, R::Cancel],
            ),
            Self::ChangedOnDisk => spec(
                &format!("{file} has changed on disk"),
                "Reloading replaces the mazes here, which no file holds. Undo brings them back.",
                &[R::Reload, R::KeepMine],
            ),
            Self::SaveOverChange { .. } => spec(
                &format!("{file} has changed on disk"),
                "Something else has written to it. Saving over it would lose those changes.",
                &[R::SaveAs, R::Overwrite, R::Reload, R::Cancel],
            ),
            Self::SaveFailed { cause, .. } => {
                spec("Your work was not saved", &(sentence(cause) + "."), &[R::SaveAs, R::Cancel])
            }
            Self::ExportFailed { cause, .. } => spec(
                "Nothing was exported",
                &(sentence(cause) + "."),
                &[R::ExportElsewhere, R::Cancel],
            ),
            Self::StillExporting { .. } => spec(
                "Finishing the export first",
                "This will go on by itself when the export is done.",
                &[R::StopExport, R::Cancel],
            ),
            Self::ReplaceFile { path, .. } => spec(
                "Replace this file?",
                &format!("{} already exists.", path.display()),
                &[R::Replace, R::ChooseAnother, R::Cancel],
            ),
            Self::LateChoice { purpose, paths } => {
                let names: Vec<String> = paths.iter().map(|it| it.display().to_string()).collect();
                spec(
                    &format!("{} after all?", purpose.verb()),
                    &format!("You chose {} after closing the question here.", names.join(", ")),
                    &[R::GoAhead, R::Cancel],
                )
            }
            Self::RestoreWork { path, mazes } => {
                let name =
                    path.as_ref().map_or("an untitled set".into(), |it| it.to_string_lossy());
                let mazes = count(mazes, "maze");
                spec(
                    "Restore your unsaved work?",
                    &format!("The editor ended with unsaved changes to {name} ({mazes})."),
                    &[R::Restore, R::Discard, R::NotNow],
                )
            }
            Self::Error { title, text } => spec(title, text, &[R::Ok]),
        }
    }
}
