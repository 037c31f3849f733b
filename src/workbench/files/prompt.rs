//! The actions to resume once the user has answered a question or chosen a path.

use std::path::PathBuf;

use super::ExportRequest;
use crate::export::ExportFormat;
use crate::format::foreign::ForeignMaze;
use crate::grading::StudentReport;
use crate::maze::MazeSet;
use crate::words::{Message, msg};
use crate::workbench::Example;

/// An action that would replace or close the open document.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum LeaveAction {
    New,
    /// Open whichever file the user goes on to choose.
    Choose,
    /// Open the first file, and import the mazes of the other files.
    Open(Vec<PathBuf>),
    /// Start a new document with mazes that were imported from a foreign format.
    Adopt(Box<MazeSet>),
    Example(Option<Example>),
    Restore,
    Quit,
}

/// A maze in a foreign format that is queued for the Import dialog.
pub struct PendingImport {
    pub foreign: ForeignMaze,
    pub name: String,
    pub by: ImportSource,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ImportSource {
    Open { is_loss_agreed: bool },
    Import,
    Paste,
}

/// The reason that the user is being asked for a path.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum PathPurpose {
    Open {
        /// Whether the user has agreed to discard the unsaved work in the open document.
        is_loss_agreed: bool,
    },
    Import,
    /// The user is choosing one or more solutions to test.
    Program,
    SolutionFolder,
    /// The user is choosing where to save this CSV table of grades.
    Grades(Vec<u8>),
    /// The user is choosing a folder in which to save these reports.
    StudentReports(Vec<StudentReport>),
    Save {
        then: Option<LeaveAction>,
    },
    Export(ExportRequest),
}

impl PathPurpose {
    pub fn title(&self) -> Message {
        match self {
            Self::Open { .. } => msg!("path-open-title"),
            Self::Import => msg!("path-import-title"),
            Self::Program => msg!("path-program-title"),
            Self::SolutionFolder => msg!("path-solution-folder-title"),
            Self::Grades(_) => msg!("path-grades-title"),
            Self::StudentReports(_) => msg!("path-reports-title"),
            Self::Save { .. } => msg!("path-save-title"),
            Self::Export(_) => msg!("path-export-title"),
        }
    }

    pub fn verb(&self) -> Message {
        match self {
            Self::Open { .. } => msg!("open"),
            Self::Import => msg!("import"),
            Self::Program | Self::SolutionFolder => msg!("choose"),
            Self::Save { .. } | Self::Grades(_) | Self::StudentReports(_) => msg!("save"),
            Self::Export(_) => msg!("export"),
        }
    }

    pub fn writes(&self) -> Option<FileKind> {
        let format = match self {
            Self::Open { .. }
            | Self::Import
            | Self::Program
            | Self::SolutionFolder
            | Self::StudentReports(_) => return None,
            Self::Grades(_) => {
                return Some(FileKind { label: msg!("format-csv"), extensions: &["csv"] });
            }
            Self::Save { .. } => ExportFormat::Ron,
            Self::Export(request) => request.export.format,
        };
        let spec = format.spec();
        Some(FileKind { label: spec.label, extensions: spec.extensions })
    }

    /// Returns the purpose without its follow-up action or its consent to lose work. Neither still
    /// applies when the system's dialog answers late.
    pub(super) fn on_its_own(self) -> Self {
        match self {
            Self::Open { .. } => Self::Open { is_loss_agreed: false },
            Self::Save { .. } => Self::Save { then: None },
            _ => self,
        }
    }
}

pub struct FileKind {
    pub label: Message,
    /// The accepted extensions. The first is appended to a file name that has none of them.
    pub extensions: &'static [&'static str],
}

/// A request for the user to choose a path. The path can always be typed, even if the system's file
/// dialog fails.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PathRequest {
    /// A serial number, which tells this request's answer from the answer to an earlier dialog.
    pub serial: u64,
    pub purpose: PathPurpose,
    /// The suggested file to write, or the folder in which to start browsing.
    pub suggested: PathBuf,
    pub system_dialog: SystemDialog,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SystemDialog {
    Open,
    /// The system's dialog closed without a file, and may have failed.
    GaveNothing,
    Unavailable,
}
