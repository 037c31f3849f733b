//! The card in the Puzzle section, with a tab for each kind of suggestion.

use eframe::egui::text::{LayoutJob, TextWrapping};
use eframe::egui::{Align, Color32, Label, Layout, Rect, Response, TextStyle, Ui, UiBuilder, vec2};
use enum_iterator::all;

use crate::suggest::{Advice, Kind, Suggestion};
use crate::ui::cx::Cx;
use crate::ui::kit::theme::Theme;
use crate::ui::kit::translate::tr;
use crate::ui::kit::widgets::{Segment, primary_button, quiet_button, segments_ui};
use crate::words::sentence;
use crate::workbench::{Action, Checks, ChecksAction, Focus, NotReady};

const ROW_HEIGHT: f32 = 26.0;
const MARGIN: f32 = 8.0;
const TEXT_LINES: usize = 4;
/// The card's height is fixed, so that its buttons stay where they are from one suggestion to the next.
pub const CARD_HEIGHT: f32 = 2.0 * (ROW_HEIGHT + MARGIN) + 68.0;

pub fn card_ui<'a>(ui: &mut Ui, cx: &mut Cx<'a>, checks: &'a Checks) {
    let theme = Theme::of(ui);
    let (_, card) = ui.allocate_space(vec2(ui.available_width(), CARD_HEIGHT));
    ui.painter().rect_filled(card, 8, theme.button.gamma_multiply(0.55));
    if cx.focus == Some(Focus::Suggestion) {
        ui.scroll_to_rect(card, None);
    }
    let is_pointed_at = ui.rect_contains_pointer(card) && !cx.workbench.editor().has_gesture();
    let kind = shown_kind(ui, checks, is_pointed_at);
    let (tabs, rest) = card.shrink(MARGIN).split_top_bottom_at_y(card.top() + MARGIN + ROW_HEIGHT);
    let (text, buttons) =
        rest.shrink2(vec2(3.0, 0.0)).split_top_bottom_at_y(rest.bottom() - ROW_HEIGHT);
    let tab_has_focus = tabs_ui(ui, cx, tabs, checks, kind);

    let mut text =
        ui.new_child(UiBuilder::new().id_salt("text").max_rect(text.with_min_y(text.top() + 4.0)));
    text.spacing_mut().item_spacing.y = 1.0;
    match checks.advice(kind) {
        Ok(Advice::Suggestion(suggestion)) => changes_ui(&mut text, checks, suggestion),
        Ok(Advice::None(reason)) => _ = lines_ui(&mut text, tr!(reason), theme.weak, TEXT_LINES),
        Err(NotReady::Working) if cx.workbench.editor().has_gesture() => {
            _ = text.weak(tr!("advice-after-drag"))
        }
        Err(NotReady::Working) => _ = text.weak(tr!("advice-working")),
        Err(failure) => _ = lines_ui(&mut text, tr!(failure), theme.danger, TEXT_LINES),
    }
    let button_has_focus = buttons_ui(ui, cx, buttons.with_max_x(rest.right()), checks, kind);
    if is_pointed_at || tab_has_focus || button_has_focus {
        cx.previewed = checks.suggestion(kind);
    }
}

/// Returns the tab to show: the user's choice, or else the best so far. A better suggestion that
/// arrives later does not replace the one under the pointer.
fn shown_kind(ui: &Ui, checks: &Checks, is_pointed_at: bool) -> Kind {
    let id = ui.scope_id().with("kind");
    let last: Option<Kind> = ui.data(|data| data.get_temp(id));
    let held = last.filter(|&last| is_pointed_at && checks.suggestion(last).is_some());
    let kind = checks.chosen_kind().or(held).unwrap_or_else(|| checks.best_kind());
    ui.data_mut(|data| data.insert_temp(id, kind));
    kind
}

/// Shows the tabs, and returns whether one of them has keyboard focus.
fn tabs_ui(ui: &Ui, cx: &mut Cx, place: Rect, checks: &Checks, shown: Kind) -> bool {
    let segment = |kind: Kind| {
        let count = match checks.advice(kind) {
            Ok(Advice::Suggestion(suggestion)) => suggestion.length().to_string(),
            Err(NotReady::Working) => "…".to_owned(),
            Ok(Advice::None(_)) | Err(NotReady::Failed(_)) => "–".to_owned(),
        };
        let text = format!("{} {count}", tr!(kind));
        Segment {
            name: text.clone(),
            text,
            is_chosen: kind == shown,
            is_dim: checks.suggestion(kind).is_none(),
        }
    };
    let responses =
        segments_ui(ui, ui.scope_id().with("tabs"), place, all().map(segment).collect());
    let has_focus = responses.iter().any(Response::has_focus);
    for (kind, response) in all().zip(responses) {
        if response.on_hover_text(tr!("kind-help")).clicked() {
            cx.send(Action::Checks(ChecksAction::ChooseKind(kind)));
        }
    }
    has_focus
}

fn changes_ui(ui: &mut Ui, checks: &Checks, suggestion: &Suggestion) {
    let theme = Theme::of(ui);
    let summary = match checks.wanted_level() {
        Some(level) => {
            tr!("summary-for-level", level = level.number(), changes = suggestion.summary())
        }
        None => sentence(tr!(suggestion.summary())),
    };
    lines_ui(ui, summary, theme.text, TEXT_LINES / 2).on_hover_ui(|ui| {
        for change in &suggestion.changes {
            ui.label(tr!(change));
        }
    });
    lines_ui(ui, sentence(tr!(suggestion.effect())), theme.weak, TEXT_LINES / 2);
}

fn lines_ui(ui: &mut Ui, text: String, color: Color32, max_rows: usize) -> Response {
    let mut job =
        LayoutJob::simple(text, TextStyle::Body.resolve(ui.style()), color, ui.available_width());
    job.wrap = TextWrapping { max_rows, ..job.wrap };
    ui.add(Label::new(ui.painter().layout_job(job)))
}

/// Shows the card's buttons, and returns whether one of them has keyboard focus.
fn buttons_ui(ui: &mut Ui, cx: &mut Cx, place: Rect, checks: &Checks, kind: Kind) -> bool {
    let has_suggestion = checks.suggestion(kind).is_some();
    let has_run_out = checks.is_another_way(kind) && checks.advice(kind).is_ok() && !has_suggestion;
    let (label, action) = if has_run_out {
        (tr!("first-way"), ChecksAction::FirstWay(kind))
    } else {
        (tr!("another-way"), ChecksAction::AnotherWay(kind))
    };
    let mut row =
        |salt, layout| ui.new_child(UiBuilder::new().id_salt(salt).max_rect(place).layout(layout));
    let mut left = row("another", Layout::left_to_right(Align::Center));
    left.spacing_mut().button_padding.x = 0.0;
    // The button stays enabled while the next way is sought, so that it keeps the keyboard's focus.
    let another =
        left.add_enabled(has_suggestion || checks.is_another_way(kind), quiet_button(&left, label));
    let mut right = row("apply", Layout::right_to_left(Align::Center));
    right.spacing_mut().button_padding.x = 14.0;
    let apply = right.add_enabled(has_suggestion, primary_button(&right, tr!("apply")));
    if another.clicked() {
        cx.send(Action::Checks(action));
    }
    if apply.clicked() {
        cx.send(Action::Checks(ChecksAction::Apply(kind)));
    }
    another.has_focus() || apply.has_focus()
}
