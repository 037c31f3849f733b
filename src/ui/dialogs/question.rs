//! The dialog that asks a question or shows an error.

use eframe::egui::{Label, Ui};

use super::buttons::DialogButton;
use crate::ui::cx::Cx;
use crate::ui::kit::translate::tr;
use crate::workbench::Action;
use crate::workbench::files::{FileAction, Question, Reply};

pub fn question_ui(ui: &mut Ui, cx: &Cx, question: &Question) -> Vec<DialogButton> {
    let spec = question.spec(&cx.workbench.file_name());
    ui.heading(tr!(spec.title));
    ui.add(Label::new(tr!(spec.text)).selectable(true));
    let answer = |&reply: &Reply| {
        DialogButton::new(tr!(reply.label()), Action::File(FileAction::Reply(reply)))
    };
    spec.replies.iter().map(answer).collect()
}
