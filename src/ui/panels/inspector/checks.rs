//! The lines of the Puzzle section: one for each failed check, and one for all that are accepted.

use eframe::egui::text::{LayoutJob, TextWrapping};
use eframe::egui::{
    Align, Button, Color32, Layout, Popup, Rect, Response, RichText, Role, Sense, TextStyle, Ui,
    UiBuilder, WidgetInfo, vec2,
};

use crate::maze::Check;
use crate::solve::{Analysis, FailedCheck};
use crate::ui::command_ui::space_menu_items;
use crate::ui::cx::Cx;
use crate::ui::kit::theme::{RADIUS, Theme};
use crate::ui::kit::translate::tr;
use crate::ui::kit::widgets::{focus_ring, is_hovered_or_focused, quiet_button};
use crate::words::sentence;
use crate::workbench::{Action, ChecksAction};

const LINE_HEIGHT: f32 = 21.0;
const TEXT_INDENT: f32 = 16.0;
/// More lines scroll, so that they cannot push the card out of sight. The last one in view is cut
/// off, to show that.
pub const MOST_HEIGHT: f32 = 3.5 * LINE_HEIGHT;

pub fn checks_ui(ui: &mut Ui, cx: &mut Cx, analysis: &Analysis) {
    // A line that is accepted stays until the pointer leaves, so that the next does not slide under it.
    let id = ui.scope_id().with("just accepted");
    let mut just_accepted: Vec<Check> = ui.data(|data| data.get_temp(id)).unwrap_or_default();
    let failed = &analysis.failed;
    let held = failed.accepted.iter().filter(|failed| just_accepted.contains(&failed.check));
    let mut lines: Vec<&FailedCheck> = failed.to_fix.iter().chain(held).collect();
    lines.sort_by_key(|failed| failed.check);
    let intent = analysis.puzzle.intent();
    let accepted: Vec<Check> =
        intent.accepted().filter(|check| !just_accepted.contains(check)).collect();

    let shown = ui.scope(|ui| {
        ui.spacing_mut().item_spacing.y = 0.0;
        ui.spacing_mut().interact_size.y = LINE_HEIGHT;
        ui.spacing_mut().button_padding = vec2(6.0, 0.0);
        if lines.is_empty() {
            let text =
                if accepted.is_empty() { tr!("checks-pass") } else { tr!("other-checks-pass") };
            let (_, line) = ui.allocate_space(vec2(ui.available_width(), LINE_HEIGHT));
            text_ui(ui, line, line, Theme::of(ui).good, &text);
        }
        for failed in lines {
            let is_accepted = intent.accepts(failed.check);
            if ui.push_id(failed.check, |ui| failed_check_ui(ui, cx, failed, is_accepted)).inner {
                just_accepted.push(failed.check);
            }
        }
        if !accepted.is_empty() {
            ui.push_id("accepted", |ui| accepted_ui(ui, cx, &accepted));
        }
    });
    if !ui.rect_contains_pointer(shown.response.rect) && !just_accepted.is_empty() {
        just_accepted.clear();
        ui.ctx().request_repaint();
    }
    ui.data_mut(|data| data.insert_temp(id, just_accepted));
}

/// Shows a failed check, with a button that appears on pointing. Returns whether that was clicked.
fn failed_check_ui(ui: &mut Ui, cx: &mut Cx, failed: &FailedCheck, is_accepted: bool) -> bool {
    let theme = Theme::of(ui);
    let (_, line) = ui.allocate_space(vec2(ui.available_width(), LINE_HEIGHT));
    let mut room =
        ui.new_child(UiBuilder::new().max_rect(line).layout(Layout::right_to_left(Align::Center)));
    let button_has_focus = room.memory(|memory| memory.has_focus(room.next_auto_id()));
    let is_active = ui.rect_contains_pointer(line.shrink2(vec2(0.0, 0.5))) || button_has_focus;
    if is_active {
        ui.painter().rect_filled(line, RADIUS, theme.button.gamma_multiply(0.55));
    } else {
        room.multiply_opacity(0.0);
    }
    let text = sentence(tr!(failed));
    let (label, action) = if is_accepted {
        (tr!("bring-back"), ChecksAction::BringBack(failed.check))
    } else {
        (tr!("accept"), ChecksAction::Accept(failed.check))
    };
    // An answer that is not meant is cleared rather than accepted, and a missing end is never meant.
    let can_accept = !matches!(failed.check, Check::Answer | Check::MissingEnd);
    let button = can_accept
        .then(|| room.add(quiet_button(ui, &label)).accessible_name(format!("{label}: {text}")));
    let beside_button =
        line.with_max_x(button.as_ref().map_or(line.right(), |button| button.rect.left()));
    let dot = if is_accepted { theme.weak } else { theme.warning };
    let words =
        text_ui(ui, beside_button, if is_active { beside_button } else { line }, dot, &text);
    if is_active || is_hovered_or_focused(&words) {
        cx.pointed_check = Some(failed.clone());
    }
    let is_clicked =
        button.is_some_and(|button| button.on_hover_text(tr!("accept-help")).clicked());
    if is_clicked {
        cx.send(Action::Checks(action));
    }
    is_clicked
}

/// Shows a dot and one line of text, which responds in `place` and is cut off at the end of `room`.
fn text_ui(ui: &Ui, place: Rect, room: Rect, dot: Color32, text: &str) -> Response {
    let color = Theme::of(ui).text;
    let mut job =
        LayoutJob::simple_singleline(text.to_owned(), TextStyle::Body.resolve(ui.style()), color);
    job.wrap = TextWrapping::truncate_at_width(room.width() - TEXT_INDENT);
    let galley = ui.painter().layout_job(job);
    let mut response =
        ui.interact(place, ui.scope_id().with("words"), Sense::focusable_noninteractive());
    response.widget_info(|| WidgetInfo::labeled(Role::Label, true, text));
    if galley.elided {
        response = response.on_hover_text(text);
    }
    ui.painter().circle_filled(room.left_center() + vec2(6.0, 0.0), 4.0, dot);
    ui.painter().galley(
        room.left_center() + vec2(TEXT_INDENT, -galley.size().y / 2.0),
        galley,
        color,
    );
    focus_ring(ui, &response);
    response
}

/// Shows how many checks are accepted, with a menu that brings each one back.
fn accepted_ui(ui: &mut Ui, cx: &mut Cx, accepted: &[Check]) {
    ui.spacing_mut().button_padding.x = TEXT_INDENT;
    let text = tr!("n-accepted", checks = accepted.len());
    let button = ui.add(quiet_button(ui, text));
    Popup::menu(&button).show(|ui| {
        space_menu_items(ui);
        for &check in accepted {
            let action = RichText::new(tr!("bring-back")).color(Theme::of(ui).accent);
            if ui
                .add(Button::new(tr!("check-title", name = check.name())).right_text(action))
                .clicked()
            {
                cx.send(Action::Checks(ChecksAction::BringBack(check)));
            }
        }
    });
}
