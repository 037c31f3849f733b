//! Modal dialogs. Enter takes the highlighted answer, and Esc the one that changes nothing.

mod export;
mod generate;
mod help;
mod palette;
mod path_prompt;
mod question;
mod resize;

use eframe::egui::{Align2, Button, Context, Frame, Id, Key, Modal, Modifiers, ScrollArea, Ui};

pub use export::ExportDialog;
pub use generate::GenerateDialog;
pub use palette::Palette;
pub use path_prompt::PathPrompt;
pub use question::Question;
pub use resize::ResizeDialog;

use super::App;
use super::app::LEAST_LAYOUT;
use super::files::Picker;
use super::widgets::{from_right, primary_button};

pub enum Dialog {
    Question(Question),
    Picking(Picker),
    Path(PathPrompt),
    Export(ExportDialog),
    Generate(GenerateDialog),
    Resize(ResizeDialog),
    Palette(Palette),
    Shortcuts,
    About,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Fate {
    Stay,
    Close,
}

impl Fate {
    fn close_if(done: bool) -> Self {
        if done { Self::Close } else { Self::Stay }
    }
}

pub fn dialog_ui(ctx: &Context, app: &mut App) {
    // Taken out while it runs, so that it can change the app and open other dialogs.
    let Some(mut dialog) = app.dialogs.pop() else { return };
    let depth = app.dialogs.len();
    let width: f32 = match dialog {
        Dialog::Export(_) | Dialog::Generate(_) => 760.0,
        Dialog::Shortcuts => 1000.0,
        Dialog::Resize(_) | Dialog::About => 340.0,
        Dialog::Question(_) | Dialog::Picking(_) | Dialog::Path(_) | Dialog::Palette(_) => 460.0,
    };
    let (id, room) = (
        Id::unique(std::mem::discriminant(&dialog)),
        ctx.content_rect().size().max(LEAST_LAYOUT) - [56.0, 56.0].into(),
    );
    let mut modal =
        Modal::new(id).frame(Frame::popup(&ctx.global_style()).inner_margin(20).corner_radius(12));
    if matches!(dialog, Dialog::Palette(_)) {
        modal = modal.area(Modal::default_area(id).anchor(Align2::CENTER_TOP, [0.0, room.y / 8.0]));
    }
    let shown = modal.show(ctx, |ui| {
        ui.set_width(width.min(room.x));
        ui.spacing_mut().item_spacing.y = 8.0;
        let contents = |ui: &mut Ui| match &mut dialog {
            Dialog::Question(question) => question.ui(ui, app),
            Dialog::Picking(picker) => path_prompt::waiting_ui(ui, app, picker),
            Dialog::Path(prompt) => prompt.ui(ui, app),
            Dialog::Export(export) => export.ui(ui, app),
            Dialog::Generate(generate) => generate.ui(ui, app),
            Dialog::Resize(resize) => resize.ui(ui, app),
            Dialog::Palette(palette) => palette.ui(ui, app),
            Dialog::Shortcuts => help::shortcuts_ui(ui),
            Dialog::About => help::about_ui(ui),
        };
        ScrollArea::vertical()
            .max_height(room.y)
            .min_scrolled_height(room.y)
            .show(ui, contents)
            .inner
    });
    let holds_nothing = matches!(dialog, Dialog::Palette(_) | Dialog::Shortcuts | Dialog::About);
    if shown.inner == Fate::Close || holds_nothing && shown.backdrop_response.clicked() {
        ctx.request_repaint();
    } else {
        app.dialogs.insert(depth.min(app.dialogs.len()), dialog);
    }
}

/// The row of answers, the first highlighted. Returns the index of the one chosen; Esc chooses the
/// last. Unless the dialog is ready, that is the only one.
fn answers_ui(ui: &mut Ui, labels: &[&str], is_ready: bool) -> Option<usize> {
    ui.add_space(6.0);
    let clicked = from_right(ui, |ui| {
        ui.spacing_mut().button_padding = [14.0, 6.0].into();
        let button_ui = |(index, label): (usize, &&str)| {
            let button = if index == 0 { primary_button(ui, label) } else { Button::new(*label) };
            let response = ui.add_enabled(is_ready || index + 1 == labels.len(), button);
            response.clicked().then_some(index)
        };
        labels.iter().enumerate().filter_map(button_ui).last()
    });
    // Enter belongs to whichever control has the keyboard, even one that it has just left.
    let focused_last_frame =
        ui.data_mut(|data| std::mem::take(data.get_temp_mut_or_default::<bool>(ui.scope_id())));
    let is_focused = ui.memory(|memory| memory.focused().is_some());
    ui.data_mut(|data| data.insert_temp(ui.scope_id(), is_focused));
    let enter = is_ready && !is_focused && !focused_last_frame && pressed(ui, Key::Enter);
    clicked.or(enter.then_some(0)).or_else(|| pressed(ui, Key::Escape).then(|| labels.len() - 1))
}

/// `wanted`, or less if the dialog with its `other_parts` would not fit the window.
fn fitting_height(ui: &Ui, wanted: f32, other_parts: f32) -> f32 {
    (ui.ctx().content_rect().height() - other_parts).clamp(70.0, wanted)
}

fn pressed(ui: &Ui, key: Key) -> bool {
    ui.input_mut(|input| input.consume_key(Modifiers::NONE, key))
}
