//! What to go on with once the user has answered a question or chosen a path.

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
    /// Open the first, and add the mazes of the others.
    Open(Vec<PathBuf>),
    /// Begin a document with a maze that was made elsewhere.
    Adopt(Box<MazeSet>),
    Example(Option<Example>),
    Restore,
    Quit,
}

/// A maze made elsewhere, waiting for its turn in the import dialog.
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

/// What a path is wanted for.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum PathPurpose {
    Open {
        /// Whether the user has said not to save the document that it replaces.
        is_loss_agreed: bool,
    },
    Import,
    /// One solution, or several.
    Program,
    SolutionFolder,
    /// For this CSV.
    Grades(Vec<u8>),
    /// A folder for these.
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

    /// Without the follow-up action or the consent to lose work, which do not hold for a late answer.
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
    /// The first is added to a name that has none of them.
    pub extensions: &'static [&'static str],
}

/// A path can always be typed, whatever becomes of the system's dialog.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PathRequest {
    /// Tells the answer of its system dialog from that of an earlier one.
    pub serial: u64,
    pub purpose: PathPurpose,
    /// A file to write, or the folder to look in.
    pub suggested: PathBuf,
    pub system_dialog: SystemDialog,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SystemDialog {
    Open,
    /// It ended with no file, and may have failed.
    GaveNothing,
    Unavailable,
}
