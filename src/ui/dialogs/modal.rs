//! Showing whichever prompt or dialog the workbench has open.

use std::mem::{Discriminant, discriminant};

use eframe::egui::{Align2, Context, Id, Modal};

use super::export::{PreviewTexture, export_ui};
use super::frame::{frame_ui, largest_body};
use super::generate::generate_ui;
use super::how_to::{Guide, how_to_ui};
use super::offers::Cards;
use super::palette::{PaletteState, palette_ui};
use super::path_prompt::{PathState, path_prompt_ui};
use super::resize::{ResizeState, resize_ui};
use super::{details, help, import, question};
use crate::ui::cx::Cx;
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
        frame_ui(
            ctx,
            cx,
            Modal::new(Id::unique(discriminant(prompt))),
            460.0,
            |ui, cx| match prompt {
                Prompt::Question(question) => question::question_ui(ui, cx, question),
                Prompt::Path(request) => path_prompt_ui(ui, cx, request, &mut states.path),
            },
        );
    } else if let Some(dialog) = workbench.dialog() {
        dialog_ui(ctx, cx, dialog, states);
    }
}

fn dialog_ui(ctx: &Context, cx: &mut Cx, dialog: &Dialog, states: &mut DialogStates) {
    let id = Id::unique(discriminant(dialog));
    let mut modal = Modal::new(id);
    // These dialogs change height, so they are anchored at the top to stay still under the pointer.
    if matches!(dialog, Dialog::Palette | Dialog::HowTo) {
        let top = ((largest_body(ctx).y - 380.0) / 4.0).max(6.0);
        modal = modal.area(Modal::default_area(id).anchor(Align2::CENTER_TOP, [0.0, top]));
    }
    let width = match dialog {
        Dialog::Export(_) | Dialog::Generate(_) | Dialog::Import(_) => 940.0,
        Dialog::Shortcuts => 1080.0,
        Dialog::HowTo => 640.0,
        Dialog::Resize | Dialog::About => 340.0,
        Dialog::Details(_) | Dialog::Palette => 460.0,
    };
    let clicked_outside = frame_ui(ctx, cx, modal, width, |ui, cx| match dialog {
        Dialog::Export(form) => export_ui(ui, cx, form, &mut states.export),
        Dialog::Generate(form) => generate_ui(ui, cx, form, &mut states.generate),
        Dialog::Import(form) => import::import_ui(ui, cx, form, &mut states.import),
        Dialog::Details(shown) => details::details_ui(ui, cx, shown, &mut states.has_opened),
        Dialog::Resize => {
            let size = cx.workbench.editor().shown().size();
            resize_ui(ui, cx, states.resize.get_or_insert_with(|| ResizeState::new(size)))
        }
        Dialog::Palette => {
            palette_ui(ui, cx, &mut states.palette);
            Vec::new()
        }
        Dialog::HowTo => how_to_ui(ui, &mut states.guide),
        Dialog::Shortcuts => help::shortcuts_ui(ui),
        Dialog::About => help::about_ui(ui),
    });
    let has_nothing_to_lose =
        matches!(dialog, Dialog::Palette | Dialog::HowTo | Dialog::Shortcuts | Dialog::About);
    if clicked_outside && has_nothing_to_lose {
        cx.dialog(DialogAction::Close);
    }
}
