//! The dialog that asks a question or shows an error.

use eframe::egui::{Label, Ui};

use super::buttons::{DialogButton, buttons_ui};
use crate::ui::cx::Cx;
use crate::ui::kit::translate::tr;
use crate::workbench::Action;
use crate::workbench::files::{FileAction, Question, Reply};

pub fn question_ui(ui: &mut Ui, cx: &mut Cx, question: &Question) {
    let spec = question.spec(&cx.workbench.file_name());
    ui.heading(tr!(spec.title));
    ui.add(Label::new(tr!(spec.text)).selectable(true));
    let answer = |&reply: &Reply| {
        DialogButton::new(tr!(reply.label()), Action::File(FileAction::Reply(reply)))
    };
    buttons_ui(ui, cx, &spec.replies.iter().map(answer).collect::<Vec<_>>());
}
