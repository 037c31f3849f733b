//! Replacing or closing the document, with a question first if that would lose work.

use super::origin::DocumentFile;
use super::{Files, LeaveAction, PathPurpose, Prompt, Question};
use crate::editor::{Document, Editor, Entry};
use crate::maze::Maze;
use crate::words::{Language, msg};
use crate::workbench::outbox::Outbox;
use crate::workbench::{Effect, Example, Settings, examples};

/// The parts of the workbench that file operations need, borrowed together.
pub struct FileFlow<'a> {
    pub files: &'a mut Files,
    pub editor: &'a mut Editor,
    pub settings: &'a mut Settings,
    pub outbox: &'a mut Outbox,
    pub language: Language,
}

impl FileFlow<'_> {
    /// Carries out `leave` if no work would be lost, and otherwise asks the user first. Every
    /// action that replaces or closes the document goes through this check.
    pub fn leave_if_safe(&mut self, leave: LeaveAction) {
        if leave == LeaveAction::Quit {
            let is_offer =
                |prompt: &Prompt| matches!(prompt, Prompt::Question(Question::RestoreWork { .. }));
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

    /// Closes the editor without asking anything. Unsaved work stays in the recovery file.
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
            let text = msg!("no-recovery", cause);
            self.outbox.notices.push(text);
        }
    }

    pub fn proceed(&mut self, leave: LeaveAction, is_loss_agreed: bool) {
        match leave {
            LeaveAction::New => self.install(Document::new(&Maze::room().into()), None),
            LeaveAction::Choose => self.ask_for_path(PathPurpose::Open { is_loss_agreed }),
            LeaveAction::Open(paths) => self.open(&paths, is_loss_agreed),
            LeaveAction::Adopt(set) => {
                self.install(Document::new(&set), None);
                self.files.set_origin(None, None);
            }
            LeaveAction::Example(example) => {
                self.install(examples::document(example, self.language), None)
            }
            LeaveAction::Restore => self.restore(),
            LeaveAction::Quit => {
                self.files.recovery.discard();
                self.close();
            }
        }
    }

    /// Translates the open examples into `language`, unless the user has changed them.
    pub fn translate_examples(&mut self, language: Language) {
        let document = self.editor.document();
        if language == self.language || self.files.origin.is_some() || document.has_history() {
            return;
        }
        let is_open = |&example: &Option<Example>| {
            let built_in = examples::document(example, self.language);
            built_in
                .entries()
                .iter()
                .map(Entry::to_maze)
                .eq(document.entries().iter().map(Entry::to_maze))
        };
        if let Some(example) = enum_iterator::all().find(is_open) {
            self.install(examples::document(example, language).showing(document.current()), None);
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
