//! Saving and exporting, and asking the user for the destination path.

use std::ffi::OsString;
use std::path::{Path, PathBuf};

use super::exports::ExportRequest;
use super::origin::{DocumentFile, OnDisk};
use super::{
    Destination, FileFlow, LeaveAction, PathPurpose, PathRequest, Prompt, Question, SystemDialog,
};
use crate::export::{Export, ExportFormat, Exported};
use crate::format::disk;
use crate::words::{Message, ToMessage, msg};
use crate::workbench::Effect;

impl FileFlow<'_> {
    pub fn save(&mut self, then: Option<LeaveAction>) {
        self.files.look_at_disk();
        let path = match &self.files.origin {
            Some(origin) if origin.is_ron => origin.path.clone(),
            _ => return self.ask_for_path(PathPurpose::Save { then }),
        };
        match self.files.on_disk {
            OnDisk::Same | OnDisk::Missing => self.write(&path, then),
            OnDisk::Changed(_) => self.outbox.ask(Question::SaveOverChange { then }),
        }
    }

    /// Returns a request to export the document in its current state.
    pub fn export_request(&self, export: Export) -> ExportRequest {
        ExportRequest::new(export, self.editor, self.files.origin.as_ref(), self.language)
    }

    /// Starts an export, and remembers it for the Export Again command.
    pub fn export(&mut self, request: ExportRequest, destination: Destination) {
        self.settings.last_export_format = request.export.format;
        if self.files.export.is_none() {
            self.files.last_export = Some((request.clone(), destination.clone()));
        }
        self.start_export(request, destination);
    }

    pub fn print(&mut self) {
        self.start_export(
            self.export_request(self.settings.export(ExportFormat::Booklet)),
            Destination::Viewer,
        );
    }

    pub fn copy_card(&mut self) {
        let card = Export { is_card_alone: true, ..Export::new(ExportFormat::Png) };
        self.start_export(self.export_request(card), Destination::Clipboard);
    }

    fn start_export(&mut self, request: ExportRequest, destination: Destination) {
        if self.files.export.is_some() {
            return self.outbox.notices.push(msg!("export-busy"));
        }
        self.files.export = Some(request.spawn(&self.files.waker));
        self.files.newest_export = Some((request, destination));
    }

    /// Repeats the last export, and returns whether there was an export that could be repeated.
    pub fn repeat_export(&mut self) -> bool {
        let Some((last, destination)) = self.files.last_export.clone() else { return false };
        let request = self.export_request(last.export.clone());
        let can_repeat = destination == Destination::Clipboard || request.is_repeat_of(&last);
        match destination {
            _ if !can_repeat => {}
            Destination::File(path) if self.files.write_log.holds_users_text(&path) => {
                let purpose = PathPurpose::Export(request);
                self.outbox.ask(Question::ReplaceEdited {
                    purpose,
                    edited: vec![path.clone()],
                    path,
                });
            }
            _ => self.export(request, destination),
        }
        can_repeat
    }

    pub(super) fn write(&mut self, path: &Path, then: Option<LeaveAction>) {
        match DocumentFile::save(path, &self.editor.document().to_set()) {
            Ok(origin) => {
                self.settings.remember_file(&origin.path);
                self.outbox.notices.push(msg!("saved", name = origin.file_name()));
                self.files.set_origin(Some(origin), Some(self.editor.document().revision()));
                if let Some(leave) = then {
                    self.leave_if_safe(leave);
                }
            }
            Err(cause) => self.outbox.ask(Question::SaveFailed { cause, then }),
        }
    }

    pub(super) fn deliver_export(&mut self, result: Result<Exported, Message>) {
        let Some((request, destination)) = self.files.newest_export.take() else { return };
        let is_waiting = |prompt: &mut Prompt| {
            matches!(prompt, Prompt::Question(Question::StillExporting { .. }))
        };
        let waiting = self.outbox.prompts.extract_if(.., is_waiting).last();
        // If the export failed, drop the waiting action, so that the user sees the error.
        if let Err(cause) =
            result.and_then(|exported| self.deliver(exported, request.export.format, &destination))
        {
            self.outbox.ask(Question::ExportFailed { cause, request });
        } else if let Some(Prompt::Question(Question::StillExporting { then })) = waiting {
            self.leave_if_safe(then);
        }
    }

    fn deliver(
        &mut self,
        exported: Exported,
        format: ExportFormat,
        destination: &Destination,
    ) -> Result<(), Message> {
        const MOST_WARNINGS: usize = 2;

        let Exported { bytes, warnings } = exported;
        match destination {
            Destination::Clipboard => {
                self.outbox.effects.push(if format == ExportFormat::Png {
                    Effect::CopyPicture(
                        image::load_from_memory(&bytes).map_err(Message::text)?.into(),
                    )
                } else {
                    Effect::CopyText(String::from_utf8_lossy(&bytes).into_owned())
                });
                self.outbox.notices.push(msg!("copied"));
            }
            Destination::Viewer => {
                let path =
                    disk::write_temporary(&bytes, ".pdf").map_err(|error| disk::explain(&error))?;
                self.outbox.effects.push(Effect::ViewFile(path));
                self.outbox.notices.push(msg!("opening-viewer"));
            }
            Destination::File(path) => {
                // An export may overwrite the open file, under any name. The file is compared before
                // and after, so that our own write is not reloaded as another program's change.
                self.files.look_at_disk();
                let before = self.files.on_disk;
                self.files.write_log.write(path, &bytes).map_err(|error| error.message())?;
                self.files.look_at_disk();
                if self.files.on_disk != before {
                    self.files.known_on_disk = self.files.on_disk;
                }
                self.outbox.notices.push_offering(msg!("exported", path), path.clone());
            }
        }
        self.outbox.announce(warnings.iter().take(MOST_WARNINGS));
        if let Some(more @ 1..) = warnings.len().checked_sub(MOST_WARNINGS) {
            self.outbox.notices.push(msg!("more-export-warnings", more));
        }
        Ok(())
    }

    pub fn ask_for_path(&mut self, purpose: PathPurpose) {
        let suggested = self.suggested_path(&purpose);
        let dialogs = &mut self.files.system_dialogs;
        dialogs.last_serial += 1;
        dialogs.has_taken_focus = false;
        let system_dialog =
            if dialogs.are_available { SystemDialog::Open } else { SystemDialog::Unavailable };
        let request =
            PathRequest { serial: dialogs.last_serial, purpose, suggested, system_dialog };
        if system_dialog == SystemDialog::Open {
            self.outbox.effects.push(Effect::PickPath(request.clone()));
        }
        self.outbox.prompts.push(Prompt::Path(request));
    }

    /// Suggests a path in the document's folder. An export or a first save is named after the set's
    /// title.
    pub(super) fn suggested_path(&self, purpose: &PathPurpose) -> PathBuf {
        let own = self.files.origin.as_ref().map(|origin| &origin.path);
        let folder = match own.or(self.settings.recent_files.first()).and_then(|path| path.parent())
        {
            Some(folder) if folder.is_dir() => folder.to_owned(),
            _ => first_folder(),
        };
        let Some(kind) = purpose.writes() else { return folder.join("") };
        let own_stem = own.and_then(|path| path.file_stem()).map(OsString::from);
        let title =
            disk::file_stem_from(&self.editor.document().details().title).map(OsString::from);
        let stem = match purpose {
            PathPurpose::Grades(_) => Some("grades".into()),
            PathPurpose::Save { .. } => own_stem.or(title),
            _ => title.or(own_stem),
        };
        let mut stem = stem.unwrap_or_else(|| "maze".into());
        // The answer key gets its own name, so that it does not overwrite the pupils' booklet.
        if matches!(purpose, PathPurpose::Export(request) if request.export.answers_only) {
            stem.push(format!(" - {}", msg!("handout-answers").in_language(self.language)));
        }
        let path = folder.join(stem).with_added_extension(kind.extensions[0]);
        // An export should not offer to replace the very file that is open.
        if !matches!(purpose, PathPurpose::Save { .. }) && Some(&path) == own {
            path.with_extension(format!("export.{}", kind.extensions[0]))
        } else {
            path
        }
    }
}

/// Returns the folder to suggest before any file has been used. A working directory of `/` is
/// skipped, because Finder starts apps there.
fn first_folder() -> PathBuf {
    let current = std::env::current_dir().ok().filter(|folder| folder.parent().is_some());
    current.or_else(dirs::document_dir).or_else(dirs::home_dir).unwrap_or_default()
}
