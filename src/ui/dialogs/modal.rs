//! Showing whichever prompt or dialog the workbench has open.

use std::mem::{Discriminant, discriminant};

use eframe::egui::{Align2, Context, Frame, Id, Modal, ScrollArea, Ui, Vec2};

use super::export::{PreviewTexture, export_ui};
use super::generate::generate_ui;
use super::how_to::{Guide, how_to_ui};
use super::offers::Cards;
use super::palette::{PaletteState, palette_ui};
use super::path_prompt::{PathState, path_prompt_ui};
use super::resize::{ResizeState, resize_ui};
use super::{details, help, import, question};
use crate::ui::cx::Cx;
use crate::ui::kit::theme::LEAST_LAYOUT;
use crate::workbench::DialogAction;
use crate::workbench::dialogs::Dialog;
use crate::workbench::files::Prompt;

/// The interface state of the dialogs. It is reset whenever a dialog opens or closes.
#[derive(Default)]
pub struct DialogStates {
    open: Option<Discriminant<Dialog>>,
    export: PreviewTexture,
    generate: Cards,
    import: import::ImportState,
    guide: Guide,
    palette: PaletteState,
    resize: Option<ResizeState>,
    path: PathState,
    has_opened: bool,
}

pub fn modal_ui(ctx: &Context, cx: &mut Cx, states: &mut DialogStates) {
    let workbench = cx.workbench;
    let open = workbench.dialog().map(discriminant);
    if states.open != open {
        *states = DialogStates { open, ..DialogStates::default() };
    }
    if let Some(prompt) = workbench.prompt() {
        show(ctx, Modal::new(Id::unique(discriminant(prompt))), 460.0, |ui| match prompt {
            Prompt::Question(question) => question::question_ui(ui, cx, question),
            Prompt::Path(request) => path_prompt_ui(ui, cx, request, &mut states.path),
        });
    } else if let Some(dialog) = workbench.dialog() {
        dialog_ui(ctx, cx, dialog, states);
    }
}

fn dialog_ui(ctx: &Context, cx: &mut Cx, dialog: &Dialog, states: &mut DialogStates) {
    let id = Id::unique(discriminant(dialog));
    let mut modal = Modal::new(id);
    // These dialogs change height, so they are anchored at the top to stay still under the pointer.
    if matches!(dialog, Dialog::Palette | Dialog::HowTo) {
        modal = modal
            .area(Modal::default_area(id).anchor(Align2::CENTER_TOP, [0.0, room(ctx).y / 8.0]));
    }
    let width = match dialog {
        Dialog::Export(_) | Dialog::Generate(_) | Dialog::Import(_) => 940.0,
        Dialog::Shortcuts => 1080.0,
        Dialog::HowTo => 640.0,
        Dialog::Resize | Dialog::About => 340.0,
        Dialog::Details(_) | Dialog::Palette => 460.0,
    };
    let clicked_outside = show(ctx, modal, width, |ui| match dialog {
        Dialog::Export(form) => export_ui(ui, cx, form, &mut states.export),
        Dialog::Generate(form) => generate_ui(ui, cx, form, &mut states.generate),
        Dialog::Import(form) => import::import_ui(ui, cx, form, &mut states.import),
        Dialog::Details(shown) => details::details_ui(ui, cx, shown, &mut states.has_opened),
        Dialog::Resize => {
            let size = cx.workbench.editor().shown().size();
            resize_ui(ui, cx, states.resize.get_or_insert_with(|| ResizeState::new(size)));
        }
        Dialog::Palette => palette_ui(ui, cx, &mut states.palette),
        Dialog::HowTo => how_to_ui(ui, cx, &mut states.guide),
        Dialog::Shortcuts => help::shortcuts_ui(ui, cx),
        Dialog::About => help::about_ui(ui, cx),
    });
    let has_nothing_to_lose =
        matches!(dialog, Dialog::Palette | Dialog::HowTo | Dialog::Shortcuts | Dialog::About);
    if clicked_outside && has_nothing_to_lose {
        cx.dialog(DialogAction::Close);
    }
}

/// Shows a modal dialog, and returns whether the user clicked outside it.
fn show(ctx: &Context, modal: Modal, width: f32, contents: impl FnOnce(&mut Ui)) -> bool {
    let frame = Frame::popup(&ctx.global_style()).inner_margin(16).corner_radius(12);
    let room = room(ctx);
    let shown = modal.frame(frame).show(ctx, |ui| {
        ui.set_width(width.min(room.x));
        ui.spacing_mut().item_spacing.y = 8.0;
        ScrollArea::vertical().max_height(room.y).min_scrolled_height(room.y).show(ui, contents);
    });
    shown.backdrop_response.clicked()
}

fn room(ctx: &Context) -> Vec2 {
    ctx.content_rect().size().max(LEAST_LAYOUT) - Vec2::splat(44.0)
}
