//! The state of the document's file, and whether it holds all of the user's work.

use std::path::Path;
use std::sync::Arc;

use super::Destination;
use super::exports::ExportRequest;
use super::origin::{DocumentFile, OnDisk};
use super::recovery::{LostWork, Recovery};
use crate::editor::{Document, Editor, Revision};
use crate::export::{Export, ExportError, Exported};
use crate::format::{WriteLog, disk};
use crate::words::{Message, ToMessage, msg};
use crate::workbench::{Job, Update, Waker};

pub struct Files {
    pub(super) origin: Option<DocumentFile>,
    /// The revision that needs no saving, because it is in the file or is built into the program.
    stored: Option<Revision>,
    /// The state of the document's file when it was last checked.
    pub(super) on_disk: OnDisk,
    /// The file state that the user was last told about, so that each focus does not repeat it.
    pub(super) known_on_disk: OnDisk,
    /// Whether a check of the file is due. Gaining focus sets this flag, and the check runs once no
    /// dialog is open.
    should_check_disk: bool,
    pub(super) recovery: Recovery,
    pub(super) write_log: WriteLog,
    pub(super) lost_work: Option<LostWork>,
    /// The job that is producing [`Self::newest_export`], or `None` once the job has ended.
    pub(super) export: Option<Job<Result<Exported, ExportError>>>,
    pub(super) newest_export: Option<(ExportRequest, Destination)>,
    /// The latest export from the Export dialog, which the Export Again command repeats.
    pub(super) last_export: Option<(ExportRequest, Destination)>,
    pub(super) system_dialogs: SystemDialogs,
    pub(super) is_closed: bool,
    pub(super) waker: Waker,
}

/// The state of the system's file dialogs. A failed dialog returns the same result as a cancelled
/// dialog, so these fields help to tell the two apart.
pub(super) struct SystemDialogs {
    pub are_available: bool,
    pub last_serial: u64,
    /// Whether the window has lost focus since the request, which shows that the dialog appeared.
    pub has_taken_focus: bool,
    pub last_gave_nothing: bool,
}

impl Files {
    pub fn new(document: &Document, folder: &Path, native_dialogs: bool, waker: &Waker) -> Self {
        Self {
            origin: None,
            stored: Some(document.revision()),
            on_disk: OnDisk::Same,
            known_on_disk: OnDisk::Same,
            should_check_disk: false,
            recovery: Recovery::new(folder.join("recovery"), waker),
            write_log: WriteLog::in_folder(folder),
            lost_work: None,
            export: None,
            newest_export: None,
            last_export: None,
            system_dialogs: SystemDialogs {
                are_available: native_dialogs,
                last_serial: 0,
                has_taken_focus: false,
                last_gave_nothing: false,
            },
            is_closed: false,
            waker: Arc::clone(waker),
        }
    }

    /// Returns whether the document can be closed without losing work, which is only when the disk
    /// holds it. All code uses this one test.
    pub fn is_safe(&self, editor: &Editor) -> bool {
        !self.is_edited(editor) && self.on_disk == OnDisk::Same
    }

    pub fn is_closed(&self) -> bool {
        self.is_closed
    }

    pub fn name(&self) -> Message {
        self.origin.as_ref().map_or(msg!("untitled"), |origin| Message::Text(origin.file_name()))
    }

    pub fn last_export(&self) -> Option<&Export> {
        self.last_export.as_ref().map(|(request, _)| &request.export)
    }

    /// Returns the running export's progress from 0 to 1, or `None` if no export is running.
    pub fn export_progress(&self) -> Option<f32> {
        self.export.as_ref().map(Job::progress)
    }

    pub fn take_finished_export(&mut self) -> Option<Result<Exported, Message>> {
        match Job::take_from(&mut self.export)? {
            Update::Done(result) => Some(result.map_err(|error| error.message())),
            Update::Failed(failure) => Some(Err(failure.message())),
            Update::Partial(_) | Update::Cancelled => None,
        }
    }

    pub fn take_disk_check(&mut self) -> bool {
        std::mem::take(&mut self.should_check_disk)
    }

    pub fn window_focused(&mut self, has_focus: bool) {
        if has_focus {
            self.should_check_disk = true;
        } else {
            self.system_dialogs.has_taken_focus = true;
        }
    }

    /// Whether an export is under way that will replace the document's own file.
    pub(super) fn is_exporting_over_origin(&self) -> bool {
        let (Some((_, Destination::File(path))), Some(origin)) =
            (&self.newest_export, &self.origin)
        else {
            return false;
        };
        self.export.is_some() && disk::is_same_file(path, &origin.path)
    }

    pub(super) fn is_edited(&self, editor: &Editor) -> bool {
        self.stored != Some(editor.revision())
    }

    pub(super) fn look_at_disk(&mut self) {
        self.on_disk = self.origin.as_ref().map_or(OnDisk::Same, DocumentFile::look);
    }

    /// Sets the document's file. `stored` is the revision that the file holds, if there is one.
    pub(super) fn set_origin(&mut self, origin: Option<DocumentFile>, stored: Option<Revision>) {
        self.origin = origin;
        self.stored = stored;
        self.on_disk = OnDisk::Same;
        self.known_on_disk = OnDisk::Same;
    }
}
