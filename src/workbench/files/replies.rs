//! Handling the user's replies to prompts, and resuming the file operation that was waiting.

use std::path::PathBuf;

use super::recovery::LostWork;
use super::{
    Destination, FileFlow, LeaveAction, PathPurpose, PathRequest, Prompt, Question, Reply,
    SystemDialog,
};
use crate::export::Exported;
use crate::grading::StudentReport;
use crate::words::{Message, msg};
use crate::workbench::Effect;
use crate::workbench::solution_tests::{as_typed, is_solution};

#[derive(Clone, Debug)]
pub enum FileAction {
    /// Opens dropped files or a recent file. Source files and folders are taken as solutions to
    /// test.
    Open(Vec<PathBuf>),
    /// Asks the user to choose a path for this purpose.
    Choose(PathPurpose),
    /// Opens an exported file in the system's viewer.
    View(PathBuf),
    CancelExport,
    /// The export job has ended, with either the bytes to write or an error message.
    ExportEnded(Result<Exported, Message>),
    /// Checks whether another program has changed the document's file.
    CheckDisk,
    Reply(Reply),
    TypePath(PathBuf),
    CancelPath,
    /// Opens the system's dialog once more.
    Browse,
    /// The system dialog's answer: no paths if it was cancelled, or failed.
    Picked {
        request: PathRequest,
        paths: Vec<PathBuf>,
    },
}

impl FileFlow<'_> {
    pub fn apply(&mut self, action: FileAction) {
        match action {
            FileAction::Open(paths) if paths.iter().any(|path| is_solution(path)) => {
                self.use_paths(PathPurpose::Program, paths);
                self.settings.shows.test_panel = true;
            }
            FileAction::Open(paths) => self.leave_if_safe(LeaveAction::Open(paths)),
            FileAction::Choose(purpose) => self.ask_for_path(purpose),
            FileAction::View(path) => self.outbox.effects.push(Effect::ViewFile(path)),
            FileAction::CancelExport => self.files.export = None,
            FileAction::ExportEnded(result) => self.deliver_export(result),
            FileAction::CheckDisk => self.notice_outside_change(),
            FileAction::Reply(reply) => {
                if let Some(Prompt::Question(question)) = self.outbox.prompts.last().cloned()
                    && question.spec(&self.files.name()).replies.contains(&reply)
                {
                    self.outbox.prompts.pop();
                    self.take_reply(question, reply);
                }
            }
            FileAction::TypePath(path) => {
                if let Some(request) = self.take_path_request() {
                    self.check_paths(request.purpose, vec![path], false);
                }
            }
            FileAction::CancelPath => _ = self.take_path_request(),
            FileAction::Browse => {
                if let Some(request) = self.take_path_request() {
                    self.ask_for_path(request.purpose);
                }
            }
            FileAction::Picked { request, paths } => self.take_picked(request, paths),
        }
    }

    fn take_reply(&mut self, question: Question, reply: Reply) {
        use Question as Q;
        match (question, reply) {
            (Q::SaveFirst { then, .. }, Reply::Save) => self.save(Some(then)),
            (Q::SaveFirst { then, .. }, Reply::DontSave) => self.proceed(then, true),
            (Q::SaveOverChange { then } | Q::SaveFailed { then, .. }, Reply::SaveAs) => {
                self.ask_for_path(PathPurpose::Save { then });
            }
            (Q::SaveOverChange { then }, Reply::Overwrite) => {
                if let Some(origin) = self.files.origin.clone() {
                    self.write(&origin.path, then);
                }
            }
            (_, Reply::Reload) => self.reload(),
            (Q::ExportFailed { request, .. }, Reply::ExportElsewhere) => {
                self.ask_for_path(PathPurpose::Export(request));
            }
            (Q::StillExporting { then }, Reply::StopExport) => {
                self.files.export = None;
                self.leave_if_safe(then);
            }
            (
                Q::ReplaceFile { purpose, path } | Q::ReplaceEdited { purpose, path, .. },
                Reply::Replace,
            ) => self.use_paths(purpose, vec![path]),
            (
                Q::ReplaceFile { purpose, .. } | Q::ReplaceEdited { purpose, .. },
                Reply::ChooseAnother,
            ) => self.ask_for_path(purpose),
            (Q::LateChoice { purpose, paths }, Reply::GoAhead) => {
                self.check_paths(purpose, paths, true);
            }
            (_, Reply::Restore) => self.leave_if_safe(LeaveAction::Restore),
            (_, Reply::Discard) => match self.files.lost_work.take().map(LostWork::discard) {
                Some(Err(error)) => {
                    self.outbox.show_error(msg!("cannot-discard"), error);
                }
                _ => self.offer_recovered(),
            },
            (_, Reply::NotNow) => self.files.lost_work = None,
            _ => {}
        }
    }

    fn take_path_request(&mut self) -> Option<PathRequest> {
        match self.outbox.prompts.pop_if(|prompt| matches!(prompt, Prompt::Path(_))) {
            Some(Prompt::Path(request)) => {
                if request.system_dialog == SystemDialog::Open {
                    self.outbox.effects.push(Effect::ClosePicker);
                }
                Some(request)
            }
            _ => None,
        }
    }

    fn take_picked(&mut self, request: PathRequest, paths: Vec<PathBuf>) {
        let is_awaited = |prompt: &Prompt| *prompt == Prompt::Path(request.clone());
        let Some(index) = self.outbox.prompts.iter().position(is_awaited) else {
            if !paths.is_empty() {
                self.outbox
                    .ask(Question::LateChoice { purpose: request.purpose.on_its_own(), paths });
            }
            return;
        };
        // An empty answer counts as Cancel only if the dialog really appeared and the previous
        // answer was not empty too. Otherwise the dialog may have failed.
        let dialogs = &mut self.files.system_dialogs;
        let may_have_failed = !dialogs.has_taken_focus || dialogs.last_gave_nothing;
        dialogs.last_gave_nothing = paths.is_empty();
        if paths.is_empty() && may_have_failed {
            let system_dialog = SystemDialog::GaveNothing;
            self.outbox.prompts[index] = Prompt::Path(PathRequest { system_dialog, ..request });
        } else {
            self.outbox.prompts.remove(index);
            self.check_paths(request.purpose, paths, true);
        }
    }

    /// Adds a missing extension, and asks before overwriting a file. The system's dialog confirms
    /// an overwrite itself but adds no extension, so the question is needed only if the path was
    /// typed or an extension was added here.
    fn check_paths(
        &mut self,
        purpose: PathPurpose,
        mut paths: Vec<PathBuf>,
        mut is_confirmed: bool,
    ) {
        if let (Some(kind), Some(path)) = (purpose.writes(), paths.first_mut()) {
            let ending = path.extension().unwrap_or_default();
            if !kind.extensions.iter().any(|known| ending.eq_ignore_ascii_case(known))
                && !path.is_dir()
            {
                path.add_extension(kind.extensions[0]);
                is_confirmed = false;
            }
            if !is_confirmed && path.is_file() {
                return self.outbox.ask(Question::ReplaceFile { purpose, path: path.clone() });
            }
        }
        if let (PathPurpose::StudentReports(reports), Some(folder)) = (&purpose, paths.first()) {
            let files = reports.iter().flat_map(|report| report.files_in(folder));
            let mut edited: Vec<_> = files.map(|(path, _)| path).collect();
            edited.retain(|path| self.files.write_log.holds_users_text(path));
            if !edited.is_empty() {
                let path = folder.clone();
                return self.outbox.ask(Question::ReplaceEdited { purpose, path, edited });
            }
        }
        self.use_paths(purpose, paths);
    }

    fn use_paths(&mut self, purpose: PathPurpose, paths: Vec<PathBuf>) {
        let Some(first) = paths.first().cloned() else { return };
        match purpose {
            PathPurpose::Open { is_loss_agreed: true } => {
                self.proceed(LeaveAction::Open(paths), true)
            }
            // The document's file may have changed while the user was choosing.
            PathPurpose::Open { is_loss_agreed: false } => {
                self.leave_if_safe(LeaveAction::Open(paths))
            }
            PathPurpose::Import => self.import(&paths),
            PathPurpose::Program | PathPurpose::SolutionFolder => {
                self.settings.solution.program = as_typed(&paths)
            }
            PathPurpose::Grades(table) => match self.files.write_log.write(&first, &table) {
                Ok(()) => self.outbox.notices.push(msg!("saved", name = first)),
                Err(error) => self.outbox.show_error(msg!("cannot-save-grades"), error),
            },
            PathPurpose::StudentReports(reports) => {
                match StudentReport::write_all(&reports, &first, &self.files.write_log) {
                    Ok(()) => {
                        let saved = msg!("saved-reports", reports = reports.len(), folder = first);
                        self.outbox.notices.push_offering(saved, first);
                    }
                    Err(error) => self.outbox.show_error(msg!("cannot-save-grades"), error),
                }
            }
            PathPurpose::Save { then } => self.write(&first, then),
            PathPurpose::Export(request) => self.export(request, Destination::File(first)),
        }
    }
}
