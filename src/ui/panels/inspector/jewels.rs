//! Each jewel's value, and when it is taken or why it is not.

use eframe::egui::{Color32, Label, RichText, Role, Sense, TextStyle, Ui, Vec2, WidgetInfo};

use crate::editor::{Field, Tool};
use crate::maze::limits::MAX_AMOUNT;
use crate::maze::{Jewel, Marker, Value};
use crate::solve::{Analysis, JewelStatus};
use crate::ui::canvas::paint_marker;
use crate::ui::cx::Cx;
use crate::ui::kit::theme::Theme;
use crate::ui::kit::translate::tr;
use crate::ui::kit::widgets::{NumberField, quiet_button};
use crate::workbench::PointedAt;
use crate::workbench::commands::Command;

pub fn jewels_ui(ui: &mut Ui, cx: &mut Cx, analysis: Option<&Analysis>) {
    let maze = cx.workbench.editor().shown();
    let has_route = analysis.is_some_and(|analysis| analysis.outcome.route().is_some());
    let field_width = if maze.total() < 1_000_000 { 68.0 } else { 96.0 };
    ui.spacing_mut().item_spacing.y = 3.0;
    for jewel in maze.grid().jewels().iter() {
        let jewel_status = analysis.map(|analysis| analysis.jewel_status(jewel));
        let row = ui.push_id(jewel, |ui| {
            ui.horizontal(|ui| {
                let is_taken = matches!(jewel_status, Some(JewelStatus::Taken { .. }));
                icon_ui(ui, jewel, has_route && !is_taken);
                let worth = maze.worth(jewel) as u32;
                let name = tr!("value-of", jewel);
                let mut edited = worth;
                let field =
                    NumberField::new(name, 0..=MAX_AMOUNT, field_width).edit(ui, &mut edited);
                if edited != worth {
                    cx.set_field(Field::Value(jewel, Value::clamped(edited)));
                }
                let color = if is_taken { Theme::of(ui).text } else { Theme::of(ui).weak };
                status_ui(ui, jewel_status.map(status_text).unwrap_or_default(), color);
                ui.take_available_width();
                field.has_focus() && !cx.workbench.editor().is_editing_field()
            })
        });
        // While a value is being changed, it is the best route that one wants to watch.
        let is_editing = ui.ctx().dragged_id().is_some() || ui.ctx().text_edit_focused();
        let is_hovered = ui.rect_contains_pointer(row.response.rect.expand(1.5));
        if row.inner.inner || is_hovered && !is_editing {
            cx.pointed_at = Some(PointedAt::Jewel(jewel));
        }
    }
    if let Some(free) = maze.grid().free_jewel() {
        ui.spacing_mut().button_padding.x = 6.0;
        if ui.add(quiet_button(ui, tr!("place-jewel", free))).clicked() {
            cx.run(Command::Tool(Tool::Jewel));
        }
    }
}

pub fn icon_ui(ui: &mut Ui, jewel: Jewel, hollow: bool) {
    let (rect, response) = ui.allocate_exact_size(Vec2::splat(26.0), Sense::hover());
    response.widget_info(|| WidgetInfo::labeled(Role::Image, true, tr!("jewel-title", jewel)));
    paint_marker(ui, rect, Marker::Jewel(jewel), hollow);
}

/// A long one takes two small lines, which are no higher than the row.
fn status_ui(ui: &mut Ui, words: String, color: Color32) {
    let font = TextStyle::Body.resolve(ui.style());
    let is_long =
        ui.painter().layout_no_wrap(words.clone(), font, color).size().x > ui.available_width();
    let text = RichText::new(words).color(color);
    ui.add(Label::new(if is_long { text.size(11.5).line_height(Some(13.0)) } else { text }).wrap());
}

fn status_text(status: JewelStatus) -> String {
    match status {
        JewelStatus::Taken { step } => tr!("jewel-taken", step),
        JewelStatus::Needs { steps } => tr!("needs-more-steps", steps),
        JewelStatus::Costs { points: 0 } => tr!("jewel-ties"),
        JewelStatus::Costs { points } => tr!("jewel-costs", points),
        JewelStatus::WalledOff => tr!("walled-off"),
        JewelStatus::NoRoute => tr!("jewel-no-route"),
    }
}
