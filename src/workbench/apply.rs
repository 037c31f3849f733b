//! Applying an action to the workbench.

use super::dialogs::{Afterwards, DialogAction};
use super::files::{FileAction, ImportSource, PendingImport};
use super::state::Pointing;
use super::{Action, Edit, Effect, JobResult, Section, Workbench};
use crate::editor::Entry;
use crate::format::foreign::{ForeignMaze, Picture};
use crate::words::msg;

impl Workbench {
    /// Applies an action, and returns the effects for the window to carry out. The solver's results
    /// are updated at the next [`Self::poll`], so that many actions in a frame cost one solve.
    #[must_use = "the window has to carry these out"]
    pub fn apply(&mut self, action: Action) -> Vec<Effect> {
        if !self.is_closed() && self.admits(&action) {
            let program = self.settings.solution.program.clone();
            let before = self.editor.document().entry().clone();
            if action.finishes_pending_edit() {
                self.editor.finish_edit();
            }
            self.carry_out(action);
            self.tick_off_first_steps(&before);
            // Rerun on save was turned on for the old program, and must not run a new one.
            if self.settings.solution.program != program {
                self.testing.watch(None, &self.waker);
            }
            self.follow_document();
            // Closing is the only time that the workbench waits for other threads.
            if self.is_closed() {
                self.testing.stop_and_wait();
                self.settings_file.keep(&self.settings);
                self.settings_file.finish();
            }
        }
        std::mem::take(&mut self.outbox.effects)
    }

    /// Marks the Getting Started steps that an action has completed. `before` is the current entry
    /// as it was before the action.
    fn tick_off_first_steps(&mut self, before: &Entry) {
        let after = self.editor.document().entry();
        let steps = &mut self.settings.steps_to_try;
        if !steps.is_empty() {
            steps.retain(|step| !step.is_tried_by(before, after, self.play.is_some()));
            self.finished_first_steps_on = steps.is_empty().then_some(after.id);
        }
    }

    fn admits(&self, action: &Action) -> bool {
        match action {
            Action::Run(command) => self.can_run(*command),
            Action::Edit(_)
            | Action::Checks(_)
            | Action::StartTest(_)
            | Action::RunUnconfined
            | Action::ChooseGrade(_) => self.play.is_none() && !self.is_modal(),
            Action::WalkTo(_)
            | Action::ShowMaze(_)
            | Action::ClickInList(..)
            | Action::File(FileAction::Open(_) | FileAction::Choose(_)) => !self.is_modal(),
            Action::Dialog(_) => self.prompt().is_none(),
            _ => true,
        }
    }

    fn carry_out(&mut self, action: Action) {
        match action {
            Action::Run(command) => self.run(self.meaning_of(command)),
            Action::Edit(edit) => self.edit(edit),
            Action::Hover(None) if self.shows_cursor() => {}
            Action::Hover(cell) => self.pointing = Pointing::Mouse(cell),
            Action::ShowCursor => self.show_cursor(),
            Action::Release => self.editor.release(),
            Action::ReleaseShift => self.release_shift(),
            Action::FinishEdit => {}
            Action::WalkTo(cell) => self.with_play(|play| play.walk_to(cell)),
            Action::ClickInList(id, click) if self.play.is_none() => {
                self.is_list_active = true;
                self.editor.click_maze(id, click);
            }
            Action::ShowMaze(id) | Action::ClickInList(id, _) => self.show_maze(id),
            Action::ListRows(rows) => self.list_scores.rows_in_view = rows,
            Action::Insight(action) => self.insight.apply(&action, &self.answers),
            Action::Checks(action) => self.checks.apply(action, &mut self.editor),
            Action::File(action) => self.flow().apply(action),
            Action::Dialog(action) => self.use_dialog(action),
            Action::StartTest(kind) => {
                let solution = &self.settings.solution;
                let document = self.editor.document();
                self.testing.start(kind, solution, document, self.language, &self.waker);
            }
            Action::RunUnconfined => {
                if let Some(kind) = self.testing.trust_last_program() {
                    self.carry_out(Action::StartTest(kind));
                }
            }
            Action::ChooseGrade(path) => {
                self.testing.choose_grade(&path, &mut self.editor, &mut self.outbox.notices)
            }
            Action::TakeResult(result) => self.take_result(result),
            Action::StopTest => self.testing.stop(),
            Action::WatchSolution(is_on) => {
                self.testing.watch(Some(&self.settings.solution).filter(|_| is_on), &self.waker)
            }
            Action::CopyText(text) => {
                self.outbox.effects.push(Effect::CopyText(text));
                self.outbox.notices.push(msg!("copied"));
            }
            Action::CloseGettingStarted => {
                self.settings.steps_to_try.clear();
                self.finished_first_steps_on = None;
            }
            Action::Set(setting) => self.settings.set(setting),
            Action::UseLanguage(language) => {
                // Replacing the document would close a dialog.
                if self.dialog.is_none() {
                    self.flow().translate_examples(language);
                }
                self.language = language;
            }
            Action::Notify(text) => self.outbox.notices.push(text),
            Action::DismissNotice(id) => self.outbox.notices.dismiss(id),
            Action::WindowFocused(has_focus) => {
                self.release_shift();
                self.files.window_focused(has_focus);
            }
            Action::WindowIsFullScreen(is_full_screen) => self.is_full_screen = is_full_screen,
            Action::Terminate => self.flow().terminate(),
        }
    }

    fn use_dialog(&mut self, action: DialogAction) {
        let Some(mut dialog) = self.dialog.take() else { return };
        if dialog.apply(action, &mut self.flow()) == Afterwards::StaysOpen {
            // Update the preview now, so that the next action cannot use an outdated preview.
            self.dialog.insert(dialog).follow();
        }
    }

    fn take_result(&mut self, result: JobResult) {
        // Test cases are not meant to be fair puzzles, so the checks would only complain about them.
        if matches!(result, JobResult::ContestSet(_) | JobResult::Counterexample(_)) {
            self.settings.open_sections.remove(&Section::Puzzle);
        }
        let editor = &mut self.editor;
        let notices = &mut self.outbox.notices;
        match result {
            JobResult::ContestSet(files) => {
                let before = editor.document().revision();
                let cases = files.concat();
                let added = msg!("added-contest-tests", cases = cases.len(), files = files.len());
                editor.append(msg!("add-contest-tests"), cases);
                if editor.document().revision() != before {
                    notices.push(added);
                }
            }
            JobResult::Counterexample(mazes) => {
                self.testing.add_counterexample(mazes, editor, notices)
            }
            JobResult::SortKeys(keys) => editor.sort_mazes(msg!("sort-by-level"), &keys),
            JobResult::WithJewels(puzzle) => editor.replace_puzzle(msg!("place-jewels"), puzzle),
            JobResult::Variant(puzzle) => {
                editor.add_variant(*puzzle, self.language);
                self.outbox.notices.push(msg!("added-variant"));
            }
        }
    }

    fn edit(&mut self, edit: Edit) {
        match edit {
            Edit::Press { cell, button, join } => {
                self.pointing = Pointing::Mouse(Some(cell));
                self.is_list_active = false;
                self.editor.press(cell, button, join);
            }
            Edit::DragTo(cell) => self.editor.drag_to(cell),
            Edit::GrabEdges(edges) => self.editor.grab_edges(edges),
            Edit::DragEdges(moved) => self.editor.drag_edges(moved),
            Edit::SetField(field) => self.editor.set_field(field),
            Edit::CancelField => self.editor.cancel_field(),
            Edit::Paste(text) => self.paste(&text),
            Edit::PastePicture(image) => {
                self.admit_pasted(ForeignMaze::Picture(Picture::of_pixels(image)))
            }
            Edit::MoveMazes { gap } => self.editor.move_mazes(gap),
        }
    }

    fn release_shift(&mut self) {
        if self.pointing == Pointing::KeyboardDrawing {
            self.pointing = Pointing::Keyboard;
            self.editor.release();
        }
    }

    fn paste(&mut self, text: &str) {
        if let Some(cell) = self.hovered_cell() {
            self.editor.drag_to(cell);
        }
        match self.editor.paste(text) {
            Ok(None) => self.reveal_selection(),
            Ok(Some(foreign)) => self.admit_pasted(foreign),
            Err(error) if error.line().is_some() => {
                self.outbox.show_error(msg!("cannot-paste"), error);
            }
            Err(error) => {
                self.outbox.notices.push(msg!("cannot-paste-because", error));
            }
        }
    }

    fn admit_pasted(&mut self, foreign: ForeignMaze) {
        let name = String::new();
        let by = ImportSource::Paste;
        self.outbox.arrivals.push_back(PendingImport { foreign, name, by });
    }

    pub(super) fn reveal_selection(&mut self) {
        if let Some(area) = self.editor.selected_area() {
            self.reveal(area);
        }
    }
}
