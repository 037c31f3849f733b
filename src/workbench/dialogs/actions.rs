//! What a dialog's controls and buttons do.

use super::{Dialog, Placement};
use crate::maze::Maze;
use crate::workbench::files::{ArrivedBy, Destination, Intent, Purpose};
use crate::workbench::{DialogAction, Workbench};

impl Workbench {
    fn take_import(&mut self, maze: Maze, placement: Placement, arrived_by: ArrivedBy) {
        match (placement, arrived_by) {
            (Placement::Append, _) => self.editor.append("Import", [maze]),
            (Placement::Replace, ArrivedBy::Open { is_loss_agreed: true }) => {
                self.flow().proceed(Intent::Adopt(maze.into()), true);
            }
            (Placement::Replace, ArrivedBy::Open { .. }) => {
                self.flow().guard(Intent::Adopt(maze.into()))
            }
            (Placement::Replace, ArrivedBy::Import | ArrivedBy::Paste) => {
                self.editor.paste_grid(&maze);
                self.reveal_selection();
            }
        }
    }

    pub(in crate::workbench) fn use_dialog(&mut self, action: &DialogAction) {
        match (action, &mut self.dialog) {
            (DialogAction::SetExport(export), Some(Dialog::Export(form))) => {
                self.settings.cases_per_file = export.cases_per_file;
                return form.set_export(export.clone());
            }
            (&DialogAction::SetPreviewView(view), Some(Dialog::Export(form))) => {
                form.view = view;
                return;
            }
            (&DialogAction::SetOrder(order), Some(Dialog::Generate(form))) => {
                return form.set_order(order);
            }
            (&DialogAction::SetTuning(tuning), Some(Dialog::Tune(form))) => {
                return form.set_tuning(tuning);
            }
            (DialogAction::StopTuning, Some(Dialog::Tune(form))) => return form.stop(),
            (DialogAction::ExportToFile, Some(Dialog::Export(form))) => {
                let job = form.job.clone();
                self.flow().ask_for_path(Purpose::Export(job));
            }
            (DialogAction::ExportToClipboard, Some(Dialog::Export(form))) => {
                let job = form.job.clone();
                self.flow().export(job, Destination::Clipboard);
            }
            (&DialogAction::TakeGenerated(placement), Some(Dialog::Generate(form))) => {
                let Some(mut mazes) = form.mazes() else { return };
                match placement {
                    Placement::Append => self.editor.append("Generate", mazes),
                    Placement::Replace => {
                        let Some(maze) = mazes.next() else { return };
                        self.editor.swap_maze("Generate", maze);
                    }
                }
            }
            (DialogAction::TakeTuned(maze), Some(Dialog::Tune(_))) => {
                self.editor.replace_puzzle("Tune", Maze::clone(maze));
            }
            (DialogAction::SetChoices(choices), Some(Dialog::Import(form))) => {
                form.choose(choices.clone());
                return;
            }
            (&DialogAction::TakeImport(placement), Some(Dialog::Import(form))) => {
                let (Some(maze), arrived_by) = (form.maze(), form.arrived_by) else { return };
                self.take_import(maze, placement, arrived_by);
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
