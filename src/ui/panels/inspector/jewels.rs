//! Each jewel's value, and when it is taken or why it is not.

use eframe::egui::{Label, RichText, Role, Sense, TextStyle, Ui, Vec2, WidgetInfo};

use crate::editor::{Field, Tool};
use crate::maze::limits::MAX_AMOUNT;
use crate::maze::{Jewel, Marker, Value};
use crate::solve::{Analysis, JewelStatus};
use crate::ui::canvas::paint_marker;
use crate::ui::cx::Cx;
use crate::ui::kit::theme::Theme;
use crate::ui::kit::translate::tr;
use crate::ui::kit::widgets::{NumberField, quiet_button, whole_or_brief};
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
                let words = jewel_status
                    .map(|jewel_status| status_text(ui, jewel_status))
                    .unwrap_or_default();
                ui.add(Label::new(RichText::new(words).color(color)).truncate());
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

fn status_text(ui: &Ui, jewel_status: JewelStatus) -> String {
    let font = TextStyle::Body.resolve(ui.style());
    let fitting =
        |whole, brief| whole_or_brief(ui, font.clone(), ui.available_width(), whole, brief);
    match jewel_status {
        JewelStatus::Taken { step } => {
            fitting(tr!("jewel-taken", step), tr!("jewel-taken-brief", step))
        }
        JewelStatus::Needs { steps } => {
            fitting(tr!("needs-more-steps", steps), tr!("jewel-needs-brief", steps))
        }
        JewelStatus::Costs { points: 0 } => tr!("jewel-ties"),
        JewelStatus::Costs { points } => {
            fitting(tr!("jewel-costs", points), tr!("jewel-costs-shorter"))
        }
        JewelStatus::WalledOff => tr!("walled-off"),
        JewelStatus::NoRoute => tr!("jewel-no-route"),
    }
}
