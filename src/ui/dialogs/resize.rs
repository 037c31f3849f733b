//! The Resize dialog.

use eframe::egui::{Button, Grid, Key, Ui, Vec2};

use super::buttons::DialogButton;
use crate::maze::{Anchor, Marker, Size};
use crate::ui::cx::Cx;
use crate::ui::kit::theme::Theme;
use crate::ui::kit::translate::tr;
use crate::ui::kit::widgets::size_ui;
use crate::words::Message;
use crate::workbench::{Action, DialogAction};

pub struct ResizeState {
    size: Size,
    anchor: Anchor,
    /// The markers that each selected maze would lose.
    lost_markers: Vec<Vec<Marker>>,
    has_opened: bool,
}

pub fn resize_ui(ui: &mut Ui, cx: &mut Cx, state: &mut ResizeState) -> Vec<DialogButton> {
    ui.heading(tr!("resize-mazes", mazes = cx.workbench.editor().selected_mazes().len()));
    let entered = ui.ctx().text_edit_focused() && ui.input(|input| input.key_pressed(Key::Enter));
    let before = (state.size, state.anchor);
    Grid::new("resize").spacing([24.0, 10.0]).show(ui, |ui| {
        // A dialog's first frame only measures it, and its controls are disabled then.
        let is_opening = ui.is_enabled() && !ui.is_sizing_pass() && !state.has_opened;
        state.has_opened |= is_opening;
        ui.label(tr!("width-by-height"));
        state.size = size_ui(ui, state.size, is_opening).unwrap_or(state.size);
        ui.end_row();
        ui.label(tr!("anchor"));
        ui.vertical(|ui| state.anchor_ui(ui));
        ui.end_row();
    });
    if state.lost_markers.is_empty() || (state.size, state.anchor) != before {
        state.lost_markers =
            cx.workbench.editor().markers_lost_by_resizing(state.size, state.anchor);
    }
    losses_ui(ui, &state.lost_markers);
    let resize = Action::Dialog(DialogAction::Resize { size: state.size, anchor: state.anchor });
    if entered {
        cx.send(resize.clone());
    }
    vec![DialogButton::new(tr!("resize"), resize), DialogButton::cancel()]
}

/// Says what the new size would cut off from the selected mazes.
fn losses_ui(ui: &mut Ui, lost_markers: &[Vec<Marker>]) {
    let mazes = lost_markers.iter().filter(|markers| !markers.is_empty()).count();
    let warning = Theme::of(ui).warning;
    match lost_markers {
        _ if mazes == 0 => ui.weak(tr!("resize-keeps-all")),
        [markers] => {
            ui.colored_label(warning, tr!("resize-removes", markers = Message::list(markers)))
        }
        _ => ui.colored_label(warning, tr!("resize-removes-from-mazes", mazes)),
    };
}

impl ResizeState {
    pub fn new(size: Size) -> Self {
        Self { size, anchor: Anchor::default(), lost_markers: Vec::new(), has_opened: false }
    }

    fn anchor_ui(&mut self, ui: &mut Ui) {
        ui.spacing_mut().item_spacing = Vec2::splat(3.0);
        for (row, names) in (0..).zip([
            [tr!("anchor-top-left"), tr!("anchor-top"), tr!("anchor-top-right")],
            [tr!("anchor-left"), tr!("anchor-centre"), tr!("anchor-right")],
            [tr!("anchor-bottom-left"), tr!("anchor-bottom"), tr!("anchor-bottom-right")],
        ]) {
            ui.horizontal(|ui| {
                for (column, name) in (0..).zip(names) {
                    let is_chosen = self.anchor == Anchor { column, row };
                    let button = Button::new(if is_chosen { "•" } else { "" }).selected(is_chosen);
                    let response = ui.add(button.min_size([34.0, 28.0].into()));
                    if response.accessible_name(name).clicked() {
                        self.anchor = Anchor { column, row };
                    }
                }
            });
        }
    }
}
