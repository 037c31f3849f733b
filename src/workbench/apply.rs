//! What each action does.

use super::dialogs::{Dialog, Placement};
use super::files::{Destination, ExportPlan, FileAction, Purpose};
use super::state::Pointing;
use super::{Action, DialogAction, Edit, Effect, Workbench};
use crate::words::sentence;

impl Workbench {
    /// Answers follow at the next [`Self::poll`], so that many actions in a frame cost one solve.
    #[must_use = "the window has to carry these out"]
    pub fn apply(&mut self, action: Action) -> Vec<Effect> {
        if !self.is_closed() && self.admits(&action) {
            self.carry_out(action);
            self.follow_document();
            if self.is_closed() {
                self.trials.discard();
                self.settings_file.keep(&self.settings);
                self.settings_file.finish();
            }
        }
        std::mem::take(&mut self.outbox.effects)
    }

    fn admits(&self, action: &Action) -> bool {
        match action {
            Action::Run(command) => self.can_run(*command),
            Action::Edit(_) | Action::StartTrial(_) => self.play.is_none() && !self.is_modal(),
            Action::WalkTo(_)
            | Action::ShowMaze(_)
            | Action::File(FileAction::Open(_) | FileAction::ChooseProgram) => !self.is_modal(),
            Action::Dialog(_) => self.prompt().is_none(),
            _ => true,
        }
    }

    fn carry_out(&mut self, action: Action) {
        match action {
            Action::Run(command) => self.run(command),
            Action::Edit(edit) => self.edit(edit),
            Action::Hover(None) if self.shows_cursor() => {}
            Action::Hover(cell) => self.pointing = Pointing::Mouse(cell),
            Action::ShowCursor => self.show_cursor(),
            Action::Release => self.editor.release(),
            Action::ReleaseShift => self.release_shift(),
            Action::FinishField => self.editor.finish_field(),
            Action::WalkTo(cell) => self.with_play(|play| play.walk_to(cell)),
            Action::ShowMaze(id) => self.show_maze(id),
            Action::ListRows(rows) => self.list_scores.rows_in_view = rows,
            Action::Insight(action) => self.insight.apply(&action, &self.answers),
            Action::File(action) => self.flow().apply(action),
            Action::Dialog(action) => self.use_dialog(&action),
            Action::StartTrial(kind) => {
                self.editor.finish_edits();
                let document = self.editor.document();
                self.trials.start(kind, &self.settings.solution, document, &self.waker);
            }
            Action::StopTrial => self.trials.stop(),
            Action::Set(setting) => self.settings.set(setting),
            Action::Notify(text) => self.outbox.notices.push(text),
            Action::DismissNotice(id) => self.outbox.notices.dismiss(id),
            Action::WindowFocused(has_focus) => {
                self.release_shift();
                self.files.window_focused(has_focus);
            }
            Action::Terminate => self.flow().terminate(),
        }
    }

    fn edit(&mut self, edit: Edit) {
        match edit {
            Edit::Press { cell, button, join } => {
                self.pointing = Pointing::Mouse(Some(cell));
                self.editor.press(cell, button, join);
            }
            Edit::DragTo(cell) => self.editor.drag_to(cell),
            Edit::GrabEdges(edges) => self.editor.grab_edges(edges),
            Edit::DragEdges(moved) => self.editor.drag_edges(moved),
            Edit::SetField(field) => self.editor.set_field(field),
            Edit::CancelField => self.editor.cancel_field(),
            Edit::Paste(text) => self.paste(&text),
            Edit::MoveMaze { to } => self.editor.move_maze(to),
        }
    }

    fn release_shift(&mut self) {
        if self.pointing == Pointing::KeyboardDrawing {
            self.pointing = Pointing::Keyboard;
            self.editor.release();
        }
    }

    fn paste(&mut self, text: &str) {
        self.editor.release();
        if let Some(cell) = self.hovered_cell() {
            self.editor.drag_to(cell);
        }
        match self.editor.paste(text) {
            Ok(()) => {
                if let Some(area) = self.editor.selected_area() {
                    self.reveal(area);
                }
            }
            Err(error) if error.line().is_some() => {
                self.outbox.show_error("The clipboard cannot be pasted", sentence(error));
            }
            Err(error) => {
                self.outbox.notices.push(format!("The clipboard cannot be pasted: {error}."));
            }
        }
    }

    fn use_dialog(&mut self, action: &DialogAction) {
        match (action, &mut self.dialog) {
            (&DialogAction::SetExport(request), Some(Dialog::Export(form))) => {
                form.request = request;
                self.settings.cases_per_file = request.cases_per_file;
                return;
            }
            (&DialogAction::SetPreviewPixels(pixels), Some(Dialog::Export(form))) => {
                form.preview_pixels = pixels;
                return;
            }
            (&DialogAction::SetRecipe(recipe), Some(Dialog::Generate(form))) => {
                form.set_recipe(recipe);
                return;
            }
            (DialogAction::ExportToFile, Some(Dialog::Export(form))) => {
                let plan = ExportPlan::new(form.request, self.editor.document());
                self.flow().ask_for_path(Purpose::Export(plan));
            }
            (DialogAction::ExportToClipboard, Some(Dialog::Export(form))) => {
                let plan = ExportPlan::new(form.request, self.editor.document());
                self.flow().export(plan, Destination::Clipboard);
            }
            (&DialogAction::TakeOffer { index, placement }, Some(Dialog::Generate(form))) => {
                let Some(maze) = form.offered_maze(index) else { return };
                match placement {
                    Placement::Append => self.editor.append("Generate", [maze]),
                    Placement::Replace if form.keeps_walls() => {
                        self.editor.replace_puzzle("Suggest Jewels and Budget", maze);
                    }
                    Placement::Replace => self.editor.swap_maze("Generate", maze),
                }
            }
            (&DialogAction::Resize { size, anchor }, Some(Dialog::Resize)) => {
                self.editor.resize(size, anchor);
            }
            (DialogAction::Close, _) => {}
            _ => return,
        }
        self.dialog = None;
    }
}
