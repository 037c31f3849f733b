//! The dialog for typing a path. It shows alongside the system's file dialog, in case that dialog
//! fails or is hidden behind another window.

use eframe::egui::{Key, Ui};

use super::buttons::{DialogButton, pressed_anew};
use crate::ui::cx::Cx;
use crate::ui::kit::translate::tr;
use crate::ui::kit::widgets::text_field_ui;
use crate::workbench::files::{FileAction, PathRequest, SystemDialog};
use crate::workbench::{Action, with_home};

#[derive(Default)]
pub struct PathState {
    /// The serial number of the path request that `text` belongs to.
    serial: u64,
    text: String,
    has_had_focus: bool,
}

pub fn path_prompt_ui(
    ui: &mut Ui,
    cx: &mut Cx,
    request: &PathRequest,
    state: &mut PathState,
) -> Vec<DialogButton> {
    if state.serial != request.serial {
        let text = request.suggested.display().to_string();
        *state = PathState { serial: request.serial, text, has_had_focus: false };
    }
    ui.heading(tr!(request.purpose.title()));
    ui.weak(match request.system_dialog {
        SystemDialog::Open => tr!("path-beside-dialog"),
        SystemDialog::GaveNothing => tr!("path-after-dialog"),
        SystemDialog::Unavailable => tr!("path-alone"),
    });
    let field =
        text_field_ui(ui, tr!("path"), String::new(), &mut state.text, ui.available_width());
    state.has_had_focus |= field.has_focus();
    if !state.has_had_focus {
        field.request_focus();
    }
    let path = with_home(state.text.trim().trim_matches('"'));
    let is_typed = !path.as_os_str().is_empty();
    let accept = Action::File(FileAction::TypePath(path));
    if field.lost_focus() && is_typed && pressed_anew(ui, Key::Enter) {
        cx.send(accept.clone());
    }
    let mut answers =
        vec![DialogButton::new(tr!(request.purpose.verb()), accept).enabled_if(is_typed)];
    if request.system_dialog == SystemDialog::GaveNothing {
        answers.push(DialogButton::new(tr!("browse"), Action::File(FileAction::Browse)));
    }
    answers.push(DialogButton::new(tr!("cancel"), Action::File(FileAction::CancelPath)));
    answers
}
