//! Each jewel's value, what the best route does with it, and what the designer wants it to do.

use eframe::egui::{
    Align2, Label, Rect, RichText, Role, Sense, TextStyle, Ui, Vec2, WidgetInfo, vec2,
};

use crate::editor::{Field, Tool};
use crate::maze::limits::MAX_AMOUNT;
use crate::maze::{Jewel, Marker, Value, Wish};
use crate::solve::{Analysis, JewelStatus};
use crate::ui::canvas::paint_marker;
use crate::ui::cx::Cx;
use crate::ui::kit::theme::Theme;
use crate::ui::kit::translate::tr;
use crate::ui::kit::widgets::{NumberField, Segment, quiet_button, segments_ui, whole_or_brief};
use crate::workbench::commands::Command;
use crate::workbench::{Action, ChecksAction, PointedAt};

pub const ROW_HEIGHT: f32 = 28.0;
const WISHES_SIZE: Vec2 = vec2(96.0, 22.0);

pub fn jewels_ui(ui: &mut Ui, cx: &mut Cx, analysis: Option<&Analysis>) {
    let puzzle = cx.workbench.editor().shown();
    let shows_wishes = cx.workbench.checks().is_some();
    let mut rows = Vec::new();
    ui.spacing_mut().item_spacing = vec2(7.0, ROW_HEIGHT - ui.spacing().interact_size.y);
    for jewel in puzzle.grid().jewels().iter() {
        let row = ui
            .push_id(jewel, |ui| ui.horizontal(|ui| row_ui(ui, cx, jewel, analysis, shows_wishes)));
        let mut described = row.response.rect.with_max_x(ui.max_rect().right());
        if shows_wishes {
            rows.push((jewel, Align2::RIGHT_CENTER.align_size_within_rect(WISHES_SIZE, described)));
            described.max.x -= WISHES_SIZE.x + 2.0;
        }
        // While a value is being edited, the board shows the best route and not the hovered jewel's.
        let is_editing = ui.ctx().dragged_id().is_some() || ui.ctx().text_edit_focused();
        let is_hovered = ui.rect_contains_pointer(described.expand(1.0));
        if row.inner.inner || is_hovered && !is_editing {
            cx.pointed_at = Some(PointedAt::Jewel(jewel));
        }
    }
    // Take and Leave are added after all the values, so that Tab goes straight from value to value.
    for (jewel, place) in rows {
        wishes_ui(ui, cx, place, jewel);
    }
    if let Some(free) = puzzle.grid().free_jewel() {
        ui.spacing_mut().button_padding = vec2(6.0, 2.0);
        ui.spacing_mut().interact_size.y = 22.0;
        if ui.add(quiet_button(ui, tr!("place-jewel", free))).clicked() {
            cx.run(Command::Tool(Tool::Jewel));
        }
    }
}

/// Shows a jewel's icon, value and status. Returns whether the keyboard rests on its value.
fn row_ui(
    ui: &mut Ui,
    cx: &mut Cx,
    jewel: Jewel,
    analysis: Option<&Analysis>,
    shows_wishes: bool,
) -> bool {
    let puzzle = cx.workbench.editor().shown();
    let status = analysis.map(|analysis| analysis.jewel_status(jewel));
    let has_route = analysis.is_some_and(|analysis| analysis.outcome.route().is_some());
    icon_ui(ui, jewel, has_route && !matches!(status, Some(JewelStatus::Taken { .. })));
    let width = match puzzle.total() {
        ..10_000 => 52.0,
        10_000..1_000_000 => 68.0,
        _ => 96.0,
    };
    let worth = puzzle.worth(jewel) as u32;
    let mut edited = worth;
    let field =
        NumberField::new(tr!("value-of", jewel), 0..=MAX_AMOUNT, width).edit(ui, &mut edited);
    if edited != worth {
        cx.set_field(Field::Value(jewel, Value::clamped(edited)));
    }
    if let Some(status) = status {
        let wish = puzzle.intent().wish(jewel).filter(|_| shows_wishes && has_route);
        let taken_by_wishes = if shows_wishes { WISHES_SIZE.x + 2.0 } else { 0.0 };
        let room = vec2(ui.available_width() - taken_by_wishes, ui.available_height());
        ui.allocate_ui(room, |ui| status_ui(ui, status, wish));
    }
    field.has_focus() && !cx.workbench.editor().is_editing_field()
}

fn wishes_ui(ui: &Ui, cx: &mut Cx, place: Rect, jewel: Jewel) {
    let present = cx.workbench.editor().shown().intent().wish(jewel);
    let wishes = [Wish::Take, Wish::Leave];
    let segments = wishes.map(|wish| {
        let (text, name) = match wish {
            Wish::Take => (tr!("take"), tr!("take-jewel", jewel)),
            Wish::Leave => (tr!("leave"), tr!("leave-jewel", jewel)),
        };
        Segment { text, name, is_chosen: present == Some(wish), is_dim: true }
    });
    let responses = segments_ui(ui, ui.scope_id().with(("wishes", jewel)), place, segments.into());
    for (wish, response) in wishes.into_iter().zip(responses) {
        if response.on_hover_text(tr!("wish-help")).clicked() {
            let wish = if present == Some(wish) { None } else { Some(wish) };
            cx.send(Action::Checks(ChecksAction::SetWish(jewel, wish)));
        }
    }
}

pub fn icon_ui(ui: &mut Ui, jewel: Jewel, hollow: bool) {
    let (rect, response) = ui.allocate_exact_size(Vec2::splat(26.0), Sense::hover());
    response.widget_info(|| WidgetInfo::labeled(Role::Image, true, tr!("jewel-title", jewel)));
    paint_marker(ui, rect, Marker::Jewel(jewel), hollow);
}

/// Shows a status in a word or two, with a sentence as its tooltip. It is amber where the best route
/// goes against the designer's `wish`.
fn status_ui(ui: &mut Ui, status: JewelStatus, wish: Option<Wish>) {
    let theme = Theme::of(ui);
    let (words, sentence) = match status {
        JewelStatus::Taken { step } => (tr!("jewel-step", step), tr!("jewel-taken", step)),
        JewelStatus::Needs { steps } => (tr!("jewel-too-far"), tr!("needs-more-steps", steps)),
        JewelStatus::Costs { points: 0 } => (tr!("jewel-left-tie"), tr!("jewel-ties")),
        JewelStatus::Costs { points } => {
            let font = TextStyle::Body.resolve(ui.style());
            let words = whole_or_brief(
                ui,
                font,
                ui.available_width(),
                tr!("jewel-left-by", points),
                tr!("jewel-left"),
            );
            (words, tr!("jewel-costs", points))
        }
        JewelStatus::WalledOff => (tr!("walled-off"), tr!("walled-off")),
        JewelStatus::NoRoute => (tr!("jewel-no-route"), tr!("jewel-no-route")),
    };
    let is_taken = matches!(status, JewelStatus::Taken { .. });
    let (color, sentence) = match (wish, is_taken) {
        (Some(Wish::Take), false) => (theme.warning, tr!("against-take", sentence)),
        (Some(Wish::Leave), true) => (theme.warning, tr!("against-leave", sentence)),
        (_, true) => (theme.text, sentence),
        (_, false) => (theme.weak, sentence),
    };
    let label =
        Label::new(RichText::new(words).color(color)).truncate().show_tooltip_when_elided(false);
    let response = ui.add(label);
    response.widget_info(|| WidgetInfo::labeled(Role::Label, true, &sentence));
    response.on_hover_text(sentence);
}
