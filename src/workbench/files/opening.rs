//! Opening, importing, reloading and restoring.

use std::path::{Path, PathBuf};

use super::origin::{DocumentFile, Found, OnDisk, Opened};
use super::recovery::LostWork;
use super::{FileFlow, ImportSource, PendingImport, Question};
use crate::editor::Document;
use crate::format::foreign::ForeignMaze;
use crate::format::{FileContent, disk};
use crate::words::msg;

impl FileFlow<'_> {
    /// Opens `file` or else the most recent file, and offers to restore any work lost in a crash.
    pub fn start(&mut self, file: Option<PathBuf>) {
        if let Some(path) = file {
            self.open(&[path], false);
        } else if let Some(path) = self.settings.recent_files.first()
            && path.is_file()
        {
            match DocumentFile::reopen(path) {
                Ok(opened) => self.install_opened(opened),
                Err(error) => {
                    self.outbox.notices.push(msg!("cannot-reopen", error));
                }
            }
        }
        self.offer_recovered();
    }

    pub(super) fn import(&mut self, paths: &[PathBuf]) {
        for path in paths {
            match disk::examine(path)
                .and_then(FileContent::with_bare_grid_read)
                .map_err(|error| error.in_file(path))
            {
                Ok(FileContent::Mazes(loaded)) => self.editor.import(msg!("import"), &loaded),
                Ok(FileContent::ForeignMaze(foreign)) => {
                    self.admit(foreign, path, ImportSource::Import)
                }
                Err(error) => self.outbox.show_error(msg!("cannot-import"), error),
            }
        }
    }

    pub(super) fn reload(&mut self) {
        let Some(origin) = &self.files.origin else { return };
        match DocumentFile::reopen(&origin.path) {
            Ok(opened) => self.take_reloaded(opened),
            Err(error) => self.outbox.show_error(msg!("cannot-reload"), error),
        }
    }

    pub(super) fn take_reloaded(&mut self, Opened { loaded, origin }: Opened) {
        self.editor.reload(&loaded.set);
        let name = origin.file_name();
        self.outbox.notices.push(msg!("reloaded", name));
        self.files.set_origin(Some(origin), Some(self.editor.document().revision()));
        self.outbox.announce(loaded.typed_warnings);
    }

    pub(super) fn offer_recovered(&mut self) {
        let mut problems = Vec::new();
        self.files.lost_work = LostWork::find(self.files.recovery.folder(), &mut problems);
        self.outbox.announce(problems);
        if let Some(lost_work) = &self.files.lost_work {
            let path = lost_work.origin.as_ref().map(|origin| origin.path.clone());
            self.outbox.ask(Question::RestoreWork { path, mazes: lost_work.set.len() });
        }
    }

    /// Opens the first path and imports the rest. If the first cannot be read, the open document
    /// stays.
    pub(super) fn open(&mut self, paths: &[PathBuf], is_loss_agreed: bool) {
        let Some((first, others)) = paths.split_first() else { return };
        match DocumentFile::open(first) {
            Ok(Found::Opened(opened)) => {
                self.install_opened(opened);
                self.import(others);
            }
            // Skip the other files, which would be added to a document that is about to be
            // replaced.
            Ok(Found::ForeignMaze(foreign)) => {
                self.admit(foreign, first, ImportSource::Open { is_loss_agreed });
                if !others.is_empty() {
                    self.outbox.notices.push(msg!("only-first-opened"));
                }
            }
            Err(error) => self.outbox.show_error(msg!("cannot-open"), error),
        }
    }

    pub(super) fn admit(&mut self, foreign: ForeignMaze, path: &Path, by: ImportSource) {
        let name = path.file_stem().unwrap_or_default().display().to_string();
        self.outbox.arrivals.push_back(PendingImport { foreign, name, by });
    }

    pub(super) fn install_opened(&mut self, Opened { loaded, origin }: Opened) {
        disk::clear_litter_beside(&origin.path);
        self.settings.remember_file(&origin.path);
        self.install(Document::new(&loaded.set), Some(origin));
        self.outbox.announce(loaded.typed_warnings);
    }

    pub(super) fn restore(&mut self) {
        if let Some(lost_work) = self.files.lost_work.take() {
            let origin = lost_work.origin.clone();
            let document = self.files.recovery.adopt(lost_work);
            self.install(document, None);
            self.files.set_origin(origin, None);
        }
    }

    /// Reloads the file if another program has changed it, or asks first if edits would be lost.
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
                self.outbox.notices.push(msg!("file-deleted", name));
            }
            OnDisk::Changed(_) => {
                let is_edited = self.files.is_edited(self.editor);
                match self.files.origin.as_ref().map(|origin| DocumentFile::reopen(&origin.path)) {
                    Some(Ok(opened)) if was_safe && !is_edited => self.take_reloaded(opened),
                    Some(Ok(_)) => self.outbox.ask(Question::ChangedOnDisk),
                    Some(Err(error)) => {
                        self.outbox.notices.push(msg!("file-changed-unreadable", error))
                    }
                    None => {}
                }
            }
        }
    }
}
