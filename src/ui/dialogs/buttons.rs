//! The row of buttons at the foot of a dialog.

use eframe::egui::{Button, Event, Key, Modifiers, Ui};

use crate::ui::cx::Cx;
use crate::ui::kit::translate::tr;
use crate::ui::kit::widgets::{from_right, primary_button};
use crate::workbench::{Action, DialogAction};

pub struct DialogButton {
    label: String,
    action: Action,
    is_enabled: bool,
}

impl DialogButton {
    pub fn new(label: String, action: Action) -> Self {
        Self { label, action, is_enabled: true }
    }

    pub fn of_dialog(label: String, action: DialogAction) -> Self {
        Self::new(label, Action::Dialog(action))
    }

    pub fn cancel() -> Self {
        Self::of_dialog(tr!("cancel"), DialogAction::Close)
    }

    pub fn close() -> Self {
        Self::of_dialog(tr!("close"), DialogAction::Close)
    }

    pub fn enabled_if(self, is_enabled: bool) -> Self {
        Self { is_enabled, ..self }
    }
}

/// Shows a dialog's buttons. The first is highlighted and Enter triggers it. Esc triggers the last.
pub fn buttons_ui(ui: &mut Ui, cx: &mut Cx, answers: &[DialogButton]) {
    ui.add_space(6.0);
    let mut chosen = None;
    from_right(ui, |ui| {
        ui.spacing_mut().button_padding = [14.0, 6.0].into();
        for (place, answer) in answers.iter().enumerate() {
            let label = answer.label.as_str();
            let button = if place == 0 { primary_button(ui, label) } else { Button::new(label) };
            if ui.add_enabled(answer.is_enabled, button).clicked() {
                chosen = Some(answer);
            }
        }
    });
    // Enter triggers no button while a control has keyboard focus, or had it in the last frame.
    let is_focused = ui.memory(|memory| memory.focused().is_some());
    let was_focused = ui.data_mut(|data| {
        std::mem::replace(data.get_temp_mut_or_default::<bool>(ui.scope_id()), is_focused)
    });
    if !is_focused && !was_focused && pressed_anew(ui, Key::Enter) {
        chosen = chosen.or(answers.first());
    } else if pressed_anew(ui, Key::Escape) {
        chosen = chosen.or(answers.last());
    }
    if let Some(answer) = chosen
        && answer.is_enabled
    {
        cx.send(answer.action.clone());
    }
}

/// Consumes a new press of a key, and returns whether there was one. Auto-repeat is ignored, so
/// that a key still held from the last dialog does not answer the next dialog too.
pub fn pressed_anew(ui: &Ui, wanted: Key) -> bool {
    let is_new = |event: &Event| matches!(*event, Event::Key { key, pressed: true, repeat: false, .. } if key == wanted);
    ui.input(|input| input.events.iter().any(is_new)) && pressed(ui, wanted)
}

pub fn pressed(ui: &Ui, key: Key) -> bool {
    ui.input_mut(|input| input.consume_key(Modifiers::NONE, key))
}
