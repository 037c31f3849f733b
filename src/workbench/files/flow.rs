//! The steps of opening, saving, exporting and closing. Each either ends or asks a question.

use std::path::{Path, PathBuf};

use super::exports::ExportJob;
use super::origin::{Found, OnDisk, Opened, Origin};
use super::recovery::Orphan;
use super::{
    Arrival, ArrivedBy, Destination, Files, Intent, PathRequest, Prompt, Purpose, Question,
    SystemDialog,
};
use crate::editor::{Document, Editor, to_set};
use crate::export::{ExportFormat, Exported};
use crate::format::foreign::Sketch;
use crate::format::{Content, Extras, Loaded, disk};
use crate::maze::Maze;
use crate::words::count;
use crate::workbench::outbox::Outbox;
use crate::workbench::{Effect, Settings, examples};

/// The parts of the workbench that files concern.
pub struct Flow<'a> {
    pub files: &'a mut Files,
    pub editor: &'a mut Editor,
    pub settings: &'a mut Settings,
    pub outbox: &'a mut Outbox,
}

// Letting go of the document.
impl Flow<'_> {
    /// Every way to let go of the document comes through here.
    pub fn guard(&mut self, intent: Intent) {
        if intent == Intent::Quit {
            let is_offer =
                |it: &Prompt| matches!(it, Prompt::Question(Question::RestoreWork { .. }));
            self.outbox.prompts.retain(is_offer);
        }
        self.files.look_at_disk();
        if intent == Intent::Quit && self.files.export.is_some()
            || self.files.is_exporting_over_origin()
        {
            self.outbox.ask(Question::StillExporting { then: intent });
        } else if self.files.is_safe(self.editor) {
            self.proceed(intent, false);
        } else {
            let is_edited = self.files.is_edited(self.editor);
            self.outbox.ask(Question::SaveFirst { then: intent, is_edited });
        }
    }

    /// Ends with no question. Whatever the disk does not hold stays in the recovery file.
    pub fn terminate(&mut self) {
        self.outbox.prompts.clear();
        if let Some(result) = self.files.take_finished_export() {
            self.deliver_export(result);
        }
        self.files.look_at_disk();
        self.keep_recoverable();
        self.files.recovery.finish();
        self.close();
    }

    pub fn keep_recoverable(&mut self) {
        let unsaved = if self.files.is_safe(self.editor) { None } else { Some(&*self.editor) };
        self.files.recovery.track(unsaved, self.files.origin.as_ref());
        if let Some(cause) = self.files.recovery.take_failure() {
            let text =
                format!("Unsaved work cannot be kept safe from a crash ({cause}). Save often.");
            self.outbox.notices.push(text);
        }
    }

    pub fn proceed(&mut self, intent: Intent, is_loss_agreed: bool) {
        match intent {
            Intent::New => self.install(Document::new(&Maze::room().into()), None),
            Intent::Choose => self.ask_for_path(Purpose::Open { is_loss_agreed }),
            Intent::Open(paths) => self.open(&paths, is_loss_agreed),
            Intent::Adopt(maze) => {
                self.install(Document::new(&(*maze).into()), None);
                self.files.set_origin(None, None);
            }
            Intent::Example(None) => self.install(examples::tour(), None),
            Intent::Example(Some(example)) => {
                self.install(Document::new(&example.maze().clone().into()), None);
            }
            Intent::Restore => self.restore(),
            Intent::Quit => {
                self.files.recovery.discard();
                self.close();
            }
        }
    }

    fn close(&mut self) {
        self.files.is_closed = true;
        self.outbox.effects.push(Effect::Close);
    }

    fn install(&mut self, document: Document, origin: Option<Origin>) {
        self.files.set_origin(origin, Some(document.revision()));
        self.files.last_export = None;
        self.editor.open(document);
    }
}

// Reading.
impl Flow<'_> {
    /// Opens the named file or else the last one, and offers any lost work.
    pub fn start(&mut self, file: Option<PathBuf>) {
        if let Some(path) = file {
            self.open(&[path], false);
        } else if let Some(path) = self.settings.recent_files.first()
            && path.is_file()
        {
            match Origin::reopen(path) {
                Ok(opened) => self.install_opened(opened),
                Err(error) => {
                    self.outbox
                        .notices
                        .push(format!("The last file could not be reopened: {error}."));
                }
            }
        }
        self.offer_recovered();
    }

    pub(super) fn import(&mut self, paths: &[PathBuf]) {
        for path in paths {
            match disk::examine(path).and_then(Content::settled).map_err(|it| it.in_file(path)) {
                Ok(Content::Mazes(loaded)) => self.editor.import("Import", loaded),
                Ok(Content::Sketch(sketch)) => self.admit(sketch, path, ArrivedBy::Import),
                Err(error) => self.outbox.show_error("This file cannot be imported", error),
            }
        }
    }

    pub(super) fn reload(&mut self) {
        let Some(origin) = &self.files.origin else { return };
        match Origin::reopen(&origin.path) {
            Ok(opened) => self.take_reloaded(opened),
            Err(error) => self.outbox.show_error("This file cannot be reloaded", error),
        }
    }

    fn take_reloaded(&mut self, Opened { loaded, origin }: Opened) {
        self.editor.reload(&loaded.set);
        let name = origin.file_name();
        self.outbox.notices.push(format!("Reloaded {name}, which had changed on disk."));
        self.files.set_origin(Some(origin), Some(self.editor.document().revision()));
        self.announce_loaded(loaded);
    }

    pub(super) fn offer_recovered(&mut self) {
        let mut problems = Vec::new();
        self.files.orphan = Orphan::find(self.files.recovery.folder(), &mut problems);
        self.outbox.announce(problems);
        if let Some(orphan) = &self.files.orphan {
            let path = orphan.origin.as_ref().map(|origin| origin.path.clone());
            self.outbox.ask(Question::RestoreWork { path, mazes: orphan.set.len() });
        }
    }

    /// If the first cannot be read, the open document stays.
    fn open(&mut self, paths: &[PathBuf], is_loss_agreed: bool) {
        let Some((first, others)) = paths.split_first() else { return };
        match Origin::open(first) {
            Ok(Found::Opened(opened)) => {
                self.install_opened(opened);
                self.import(others);
            }
            // The others would be added to the document that is about to go.
            Ok(Found::Sketch(sketch)) => {
                self.admit(sketch, first, ArrivedBy::Open { is_loss_agreed });
                if !others.is_empty() {
                    self.outbox
                        .notices
                        .push("Only the first file was opened. File > Import adds the others.");
                }
            }
            Err(error) => self.outbox.show_error("This file cannot be opened", error),
        }
    }

    fn admit(&mut self, sketch: Sketch, path: &Path, by: ArrivedBy) {
        let name = path.file_stem().unwrap_or_default().display().to_string();
        self.outbox.arrivals.push_back(Arrival { sketch, name, by });
    }

    fn install_opened(&mut self, Opened { loaded, origin }: Opened) {
        disk::clear_litter_beside(&origin.path);
        self.settings.remember_file(&origin.path);
        self.install(Document::new(&loaded.set), Some(origin));
        self.announce_loaded(loaded);
    }

    fn announce_loaded(&mut self, loaded: Loaded) {
        self.outbox.announce(loaded.warnings);
        if loaded.extras == Some(Extras::Comments) {
            self.outbox.notices.push("Saving will not keep this file's comments. Notes are kept.");
        }
    }

    fn restore(&mut self) {
        if let Some(orphan) = self.files.orphan.take() {
            let origin = orphan.origin.clone();
            let document = self.files.recovery.adopt(orphan);
            self.install(document, None);
            self.files.set_origin(origin, None);
        }
    }

    /// Reloads a file that something else has changed, or asks if that would replace edits.
    pub(super) fn notice_outside_change(&mut self) {
        self.files.look_at_disk();
        let was_safe = self.files.known_on_disk == OnDisk::Same;
        if self.files.on_disk == self.files.known_on_disk {
            return;
        }
        self.files.known_on_disk = self.files.on_disk;
        match self.files.on_disk {
            OnDisk::Same => {}
            OnDisk::Missing => {
                let name = self.files.name();
                self.outbox.notices.push(format!("{name} is no longer on disk. Save to keep it."));
            }
            OnDisk::Changed(_) => {
                let is_edited = self.files.is_edited(self.editor);
                match self.files.origin.as_ref().map(|origin| Origin::reopen(&origin.path)) {
                    Some(Ok(opened)) if was_safe && !is_edited => self.take_reloaded(opened),
                    Some(Ok(_)) => self.outbox.ask(Question::ChangedOnDisk),
                    Some(Err(error)) => self.outbox.notices.push(format!(
                        "The file has changed and cannot be read: {error}. Save to keep these mazes."
                    )),
                    None => {}
                }
            }
        }
    }
}

// Writing.
impl Flow<'_> {
    pub fn save(&mut self, then: Option<Intent>) {
        self.files.look_at_disk();
        let path = match &self.files.origin {
            Some(origin) if origin.is_ron => origin.path.clone(),
            _ => return self.ask_for_path(Purpose::Save { then }),
        };
        match self.files.on_disk {
            OnDisk::Same | OnDisk::Missing => self.write(&path, then),
            OnDisk::Changed(_) => self.outbox.ask(Question::SaveOverChange { then }),
        }
    }

    pub fn export(&mut self, job: ExportJob, destination: Destination) {
        if self.files.export.is_some() {
            let text = "The last export is still being made. Try again when it is done.";
            return self.outbox.notices.push(text);
        }
        self.files.export = Some(job.spawn(&self.files.waker));
        self.files.last_export = Some((job, destination));
    }

    /// Returns whether there was an export that could be repeated.
    pub fn repeat_export(&mut self) -> bool {
        let Some((last, destination)) = self.files.last_export.clone() else { return false };
        let job = self.files.next_export(self.editor.document(), last.export.clone());
        let can_repeat = destination == Destination::Clipboard || job.is_repeat_of(&last);
        if can_repeat {
            self.export(job, destination);
        }
        can_repeat
    }

    pub(super) fn write(&mut self, path: &Path, then: Option<Intent>) {
        match Origin::save(path, &to_set(self.editor.document().entries())) {
            Ok(origin) => {
                self.settings.remember_file(&origin.path);
                self.outbox.notices.push(format!("Saved {}.", origin.file_name()));
                self.files.set_origin(Some(origin), Some(self.editor.document().revision()));
                if let Some(intent) = then {
                    self.guard(intent);
                }
            }
            Err(error) => self.outbox.ask(Question::SaveFailed { cause: error.to_string(), then }),
        }
    }

    pub(super) fn deliver_export(&mut self, result: Result<Exported, String>) {
        let Some((job, destination)) = self.files.last_export.clone() else { return };
        let is_waiting =
            |it: &mut Prompt| matches!(it, Prompt::Question(Question::StillExporting { .. }));
        let waiting = self.outbox.prompts.extract_if(.., is_waiting).last();
        // After a failure nothing goes on, so that the user does not miss it.
        if let Err(cause) = result.and_then(|exported| self.deliver(exported, &destination)) {
            self.outbox.ask(Question::ExportFailed { cause, job });
        } else if let Some(Prompt::Question(Question::StillExporting { then })) = waiting {
            self.guard(then);
        }
    }

    fn deliver(&mut self, exported: Exported, destination: &Destination) -> Result<(), String> {
        const MOST_WARNINGS: usize = 2;

        let Exported { bytes, warnings } = exported;
        match destination {
            Destination::Clipboard => {
                let text = String::from_utf8_lossy(&bytes).into_owned();
                self.outbox.effects.push(Effect::CopyText(text));
                self.outbox.notices.push("Copied to the clipboard.");
            }
            Destination::File(path) => {
                // It may be the document's own file, by any name. If so, that is no outside change
                // to reload: the document has merely stopped being safe.
                self.files.look_at_disk();
                let before = self.files.on_disk;
                disk::write(path, &bytes).map_err(|error| error.to_string())?;
                self.files.look_at_disk();
                if self.files.on_disk != before {
                    self.files.known_on_disk = self.files.on_disk;
                }
                self.outbox.notices.push(format!("Exported {}.", path.display()));
            }
        }
        self.outbox.announce(warnings.iter().take(MOST_WARNINGS));
        if let Some(more @ 1..) = warnings.len().checked_sub(MOST_WARNINGS) {
            self.outbox
                .notices
                .push(format!("The export dialog lists {}.", count(more, "more warning")));
        }
        Ok(())
    }
}

// Asking for a path.
impl Flow<'_> {
    pub fn ask_for_path(&mut self, purpose: Purpose) {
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

    /// Beside the document.
    fn suggested_path(&self, purpose: &Purpose) -> PathBuf {
        let own = self.files.origin.as_ref().map(|origin| &origin.path);
        let folder = match own.or(self.settings.recent_files.first()).and_then(|it| it.parent()) {
            Some(folder) if folder.is_dir() => folder.to_owned(),
            _ => std::env::current_dir().unwrap_or_default(),
        };
        let Some(format) = purpose.writes() else { return folder.join("") };
        let stem = own.and_then(|path| path.file_stem()).unwrap_or("maze".as_ref());
        let path = folder.join(stem).with_added_extension(format.extension());
        // An export should not offer to replace the very file that is open.
        if format != ExportFormat::Ron && Some(&path) == own {
            path.with_extension(format!("export.{}", format.extension()))
        } else {
            path
        }
    }
}
