//! What a dialog's controls and buttons do.

use super::{Dialog, Placement};
use crate::export::Export;
use crate::maze::{MazeSet, SetDetails};
use crate::words::msg;
use crate::workbench::files::{Destination, ImportSource, LeaveAction, PathPurpose};
use crate::workbench::{DialogAction, Workbench};

impl Workbench {
    fn take_import(&mut self, set: MazeSet, placement: Placement, arrived_by: ImportSource) {
        match (placement, arrived_by) {
            (Placement::Append, _) => self.editor.append(msg!("import"), set.iter().cloned()),
            (Placement::Replace, ImportSource::Open { is_loss_agreed: true }) => {
                self.flow().proceed(LeaveAction::Adopt(set.into()), true);
            }
            (Placement::Replace, ImportSource::Open { .. }) => {
                self.flow().leave_if_safe(LeaveAction::Adopt(set.into()))
            }
            (Placement::Replace, ImportSource::Import | ImportSource::Paste) => {
                self.editor.paste_grid(&set.shared()[0]);
                self.reveal_selection();
            }
        }
    }

    pub(in crate::workbench) fn use_dialog(&mut self, action: DialogAction) {
        use DialogAction as A;
        let Some(mut dialog) = self.dialog.take() else { return };
        match (action, &mut dialog) {
            (A::Close, _) => return,
            (A::ExportToFile, Dialog::Export(form)) => {
                self.editor.set_details(SetDetails::clone(&form.job.details));
                return self.flow().ask_for_path(PathPurpose::Export(form.job.clone()));
            }
            (A::ExportToClipboard, Dialog::Export(form)) => {
                self.editor.set_details(SetDetails::clone(&form.job.details));
                return self.flow().export(form.job.clone(), Destination::Clipboard);
            }
            (A::TakeDetails, Dialog::Details(details)) => {
                return self.editor.set_details(details.clone());
            }
            (A::TakeGenerated(placement), Dialog::Generate(form))
                if let Some(mut mazes) = form.tab().mazes() =>
            {
                return match placement {
                    Placement::Append => self.editor.append(msg!("step-generate"), mazes),
                    Placement::Replace => {
                        self.editor.swap_maze(msg!("step-generate"), mazes.remove(0))
                    }
                };
            }
            (A::TakeTuned(maze), Dialog::Tune(_)) => {
                return self.editor.replace_puzzle(msg!("step-tune"), maze.puzzle.clone().into());
            }
            (A::TakeImport(placement), Dialog::Import(form)) if let Some(set) = form.mazes() => {
                return self.take_import(set, placement, form.arrived_by);
            }
            (A::Resize { size, anchor }, Dialog::Resize) => {
                return self.editor.resize(size, anchor);
            }

            // These leave the dialog open.
            (A::ChooseFormat(format), Dialog::Export(form)) => {
                let only = form.job.export.only.clone();
                form.change_format(Export { only, ..self.settings.export(format) });
            }
            (A::SetExport(export), Dialog::Export(form)) => {
                self.settings.remember_export(&export);
                form.job.export = export;
            }
            (A::SetDetails(details), Dialog::Export(form)) => form.job.details = details.into(),
            (A::SetDetails(details), Dialog::Details(shown)) => *shown = details,
            (A::SetPreviewView(view), Dialog::Export(form)) => form.view = view,
            (A::SetGenerateSettings(settings), Dialog::Generate(form)) => {
                self.settings.generate = settings;
                form.settings = settings;
            }
            (A::SetSeed(seed), Dialog::Generate(form)) => form.tab_mut().seed = seed,
            (A::Reroll(index), Dialog::Generate(form)) => form.tab_mut().reroll(index),
            (A::SetTuning(tuning), Dialog::Tune(form)) => form.tuning = tuning,
            (A::StopTuning, Dialog::Tune(form)) => form.offers.stop(),
            (A::SetChoices(choices), Dialog::Import(form)) => form.choices = choices,
            _ => {}
        }
        // At once, so that the next action cannot take a preview of the old settings.
        self.dialog.insert(dialog).follow();
    }
}
