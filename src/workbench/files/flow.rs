//! Replacing or closing the document, with a question first if that would lose work.

use super::origin::DocumentFile;
use super::{Files, LeaveAction, PathPurpose, Prompt, Question};
use crate::editor::{Document, Editor};
use crate::maze::Maze;
use crate::workbench::outbox::Outbox;
use crate::workbench::{Effect, Settings, examples};

/// The parts of the workbench that files concern.
pub struct FileFlow<'a> {
    pub files: &'a mut Files,
    pub editor: &'a mut Editor,
    pub settings: &'a mut Settings,
    pub outbox: &'a mut Outbox,
}

impl FileFlow<'_> {
    /// Does `leave` if no work would be lost, and otherwise asks first. Every such action comes through here.
    pub fn leave_if_safe(&mut self, leave: LeaveAction) {
        if leave == LeaveAction::Quit {
            let is_offer =
                |it: &Prompt| matches!(it, Prompt::Question(Question::RestoreWork { .. }));
            self.outbox.prompts.retain(is_offer);
        }
        self.files.look_at_disk();
        if leave == LeaveAction::Quit && self.files.export.is_some()
            || self.files.is_exporting_over_origin()
        {
            self.outbox.ask(Question::StillExporting { then: leave });
        } else if self.files.is_safe(self.editor) {
            self.proceed(leave, false);
        } else {
            let is_edited = self.files.is_edited(self.editor);
            self.outbox.ask(Question::SaveFirst { then: leave, is_edited });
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

    pub fn proceed(&mut self, leave: LeaveAction, is_loss_agreed: bool) {
        match leave {
            LeaveAction::New => self.install(Document::new(&Maze::room().into()), None),
            LeaveAction::Choose => self.ask_for_path(PathPurpose::Open { is_loss_agreed }),
            LeaveAction::Open(paths) => self.open(&paths, is_loss_agreed),
            LeaveAction::Adopt(maze) => {
                self.install(Document::new(&(*maze).into()), None);
                self.files.set_origin(None, None);
            }
            LeaveAction::Example(None) => self.install(examples::tour(), None),
            LeaveAction::Example(Some(example)) => {
                self.install(Document::new(&example.maze().clone().into()), None);
            }
            LeaveAction::Restore => self.restore(),
            LeaveAction::Quit => {
                self.files.recovery.discard();
                self.close();
            }
        }
    }

    pub(super) fn close(&mut self) {
        self.files.is_closed = true;
        self.outbox.effects.push(Effect::Close);
    }

    pub(super) fn install(&mut self, document: Document, origin: Option<DocumentFile>) {
        self.files.set_origin(origin, Some(document.revision()));
        self.files.last_export = None;
        self.editor.open(document);
    }
}
