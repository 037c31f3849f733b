//! Collecting the results of background jobs, and updating the solver's results and the previews.

use super::answers::{PuzzleSearch, Wanted};
use super::files::FileAction;
use super::jobs::RunOn;
use super::{Action, Effect, Job, JobResult, Section, Update, Workbench};
use crate::words::{ToMessage, msg};

impl Workbench {
    /// Collects finished background work and updates derived values. Call this before reading the
    /// workbench, and whenever the waker has been called.
    #[must_use = "the window has to carry these out"]
    pub fn poll(&mut self) -> Vec<Effect> {
        let mut effects = Vec::new();
        while !self.is_closed() {
            self.update_derived_values();
            let Some(action) = self.next_job_result() else { break };
            effects.extend(self.apply(action));
        }
        effects.append(&mut self.outbox.effects);
        effects
    }

    /// Returns the next background result as an action, since only `apply` may change the document.
    fn next_job_result(&mut self) -> Option<Action> {
        if let Some(result) = self.files.take_finished_export() {
            return Some(Action::File(FileAction::ExportEnded(result)));
        }
        // Any other result could change the document, and must not interrupt an edit or a dialog.
        if self.is_modal() || self.editor.has_pending_edit() {
            return None;
        } else if self.files.take_disk_check() {
            return Some(Action::File(FileAction::CheckDisk));
        } else if self.play.is_some() {
            return None;
        } else if let Some(kind) = self.testing.take_rerun() {
            return Some(Action::StartTest(kind));
        }
        let result = (self.testing.take_counterexample().map(JobResult::Counterexample))
            .or_else(|| {
                self.list_scores.take_sort_keys(self.editor.document()).map(JobResult::SortKeys)
            })
            .or_else(|| self.take_contest_set())
            .or_else(|| self.take_found_puzzle());
        result.map(Action::TakeResult)
    }

    fn take_found_puzzle(&mut self) -> Option<JobResult> {
        let found = PuzzleSearch::take_from(&mut self.puzzle_search, self.editor.document())?;
        found.map_err(|reason| self.outbox.notices.push(reason)).ok()
    }

    fn take_contest_set(&mut self) -> Option<JobResult> {
        match Job::take_from(&mut self.contest)? {
            Update::Done(cases) => return Some(JobResult::ContestSet(cases)),
            Update::Failed(failure) => self.outbox.notices.push(failure.sentence()),
            Update::Partial(_) | Update::Cancelled => {}
        }
        None
    }

    fn update_derived_values(&mut self) {
        self.testing.poll();
        self.follow_document();
        self.testing.follow_program(&self.settings.solution);
        if self.play.is_none() {
            let is_open = |section| self.settings.open_sections.contains(&section);
            let is_mid_stroke = self.editor.has_gesture();
            let wanted = Wanted {
                facts: is_open(Section::Facts),
                what_if: self.insight.wants_what_if().then_some(RunOn::in_frame_if(!is_mid_stroke)),
            };
            self.answers.follow(self.editor.shown(), wanted);
            let cell = if self.editor.has_pending_edit() { None } else { self.pointed_cell() };
            self.insight.follow_answers(&self.answers, cell);
            self.list_scores.follow(self.editor.document(), &self.waker);
        }
        if self.checks().is_some() {
            let placed = self.editor.marker_to_place().filter(|_| self.pointed_cell().is_some());
            let analysis = self.answers.analysis().ok().map(|analysis| &**analysis);
            self.checks.follow(&self.editor, analysis, self.editor.carried_marker().or(placed));
        } else {
            self.checks.rest();
        }
        if let Some(dialog) = &mut self.dialog {
            dialog.follow();
        }
        self.flow().keep_recoverable();
        self.settings_file.keep(&self.settings);
        if let Some(cause) = self.settings_file.take_failure() {
            self.outbox.notices.push(msg!("settings-not-saved", cause));
        }
    }
}
