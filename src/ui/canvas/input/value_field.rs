//! The field for typing a jewel's value on the board.

use eframe::egui::{Align2, Area, FocusDirection, Frame, Id, Key, Modifiers, Order, Ui, vec2};

use crate::editor::Field;
use crate::maze::limits::MAX_AMOUNT;
use crate::maze::{Area as Cells, Jewel, JewelSet, Marker, Value};
use crate::ui::canvas::state::{Canvas, ValueField};
use crate::ui::cx::Cx;
use crate::ui::kit::translate::tr;
use crate::ui::kit::widgets::NumberField;
use crate::workbench::ViewChange;

pub fn value_field_ui(ui: &Ui, cx: &mut Cx, canvas: &mut Canvas) {
    let puzzle = cx.workbench.editor().shown();
    let Some(ValueField { mut jewel, mut is_opening }) = canvas.value_field.take() else { return };
    if let Some(next) = jewel_tabbed_to(ui, jewel, puzzle.grid().jewels()) {
        (jewel, is_opening) = (next, true);
    }
    let Some(pos) = puzzle.grid().position(Marker::Jewel(jewel)) else { return };
    if is_opening {
        canvas.change_view(ViewChange::Reveal(Cells::spanning(pos, pos)));
    }
    let below = canvas.transform.cell_rect(pos).center()
        + vec2(0.0, (0.16 * canvas.transform.cell).max(8.0));
    let area = Area::new(Id::unique("value on the board")).order(Order::Foreground).fade_in(false);
    let area = area.pivot(Align2::CENTER_TOP).fixed_pos(below).constrain_to(canvas.rect);
    area.show(ui.ctx(), |ui| {
        let name = tr!("value-on-board", jewel);
        let worth = puzzle.worth(jewel) as u32;
        let mut edited = worth;
        // The field cannot take focus in the area's first frame, which only measures
        // it. Nor can it in the frame of the double-click: egui would remove the focus,
        // as the click was elsewhere.
        let can_focus = !ui.is_sizing_pass() && !ui.input(|input| input.pointer.any_released());
        let field = NumberField::new(name, 0..=MAX_AMOUNT, 64.0).focus_if(is_opening && can_focus);
        let frame = Frame::new().shadow(ui.visuals().popup_shadow);
        let response =
            frame.show(ui, |ui| ui.push_id(jewel, |ui| field.edit(ui, &mut edited)).inner).inner;
        if edited != worth {
            cx.set_field(Field::Value(jewel, Value::clamped(edited)));
        }
        if is_opening && !can_focus {
            ui.ctx().request_repaint();
        }
        if is_opening || response.has_focus() {
            canvas.value_field = Some(ValueField { jewel, is_opening: is_opening && !can_focus });
        }
    });
}

/// Returns the jewel that Tab or Shift+Tab moves to, and stops the focus moving to the panels.
fn jewel_tabbed_to(ui: &Ui, from: Jewel, jewels: JewelSet) -> Option<Jewel> {
    let pressed = |modifiers| ui.input_mut(|input| input.consume_key(modifiers, Key::Tab));
    let next = if pressed(Modifiers::SHIFT) {
        jewels.iter().filter(|&jewel| jewel < from).last().or(jewels.iter().last())
    } else if pressed(Modifiers::NONE) {
        jewels.iter().find(|&jewel| jewel > from).or(jewels.iter().next())
    } else {
        return None;
    };
    ui.memory_mut(|memory| memory.move_focus(FocusDirection::None));
    next
}
