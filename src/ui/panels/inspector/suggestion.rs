//! The card under Checks, which suggests changes or says why it cannot.

use eframe::egui::{Align, Frame, Label, Layout, Margin, RichText, Ui};

use crate::suggest::{Advice, Suggestion};
use crate::ui::cx::Cx;
use crate::ui::kit::theme::{RADIUS, Theme, bold};
use crate::ui::kit::translate::tr;
use crate::ui::kit::widgets::{from_right, primary_button, quiet_button};
use crate::words::{ToMessage as _, sentence};
use crate::workbench::{Action, Checks, ChecksAction, NotReady};

/// The card is at least as high as a one-change suggestion, so that it does not jump
/// when one comes.
const LEAST_HEIGHT: f32 = 68.0;

pub fn suggestion_ui(ui: &mut Ui, cx: &mut Cx, checks: &Checks) {
    let frame = Frame::new().fill(Theme::of(ui).button.gamma_multiply(0.55)).corner_radius(RADIUS);
    let card = frame.inner_margin(Margin::symmetric(10, 8)).show(ui, |ui| {
        ui.set_width(ui.available_width());
        ui.set_min_height(LEAST_HEIGHT);
        ui.spacing_mut().button_padding.x = 0.0;
        match checks.advice() {
            Ok(Advice::Suggestion(suggestion)) => changes_ui(ui, cx, checks, suggestion),
            Ok(advice) => no_suggestion_ui(ui, cx, checks, advice),
            Err(NotReady::Working) if cx.workbench.editor().has_gesture() => {
                ui.weak(tr!("advice-after-drag"));
            }
            Err(NotReady::Working) => _ = ui.weak(tr!("advice-working")),
            Err(failure) => _ = ui.colored_label(Theme::of(ui).danger, tr!(failure)),
        }
    });
    let is_dragging = cx.workbench.editor().has_gesture();
    cx.previews_suggestion |= ui.rect_contains_pointer(card.response.rect) && !is_dragging;
}

fn changes_ui(ui: &mut Ui, cx: &mut Cx, checks: &Checks, suggestion: &Suggestion) {
    let changes = suggestion.changes.len();
    let title = match checks.wanted_level() {
        Some(level) => tr!("advice-level", changes, level = level.number()),
        None => tr!("advice-fair", changes),
    };
    // Apply is beside the title, so that a long list of changes cannot push it out of sight.
    let apply = ui.horizontal(|ui| {
        from_right(ui, |ui| {
            ui.spacing_mut().button_padding.x = 12.0;
            let apply = ui.add(primary_button(ui, tr!("apply")));
            ui.with_layout(Layout::left_to_right(Align::Center), |ui| {
                ui.add(Label::new(RichText::new(title).font(bold(13.0))).wrap());
            });
            apply
        })
    });
    ui.spacing_mut().item_spacing.y = 2.0;
    for change in &suggestion.changes {
        ui.weak(tr!(change.message()));
    }
    let another = ui.add(quiet_button(ui, tr!("another-way")));
    cx.previews_suggestion |= another.has_focus() || apply.inner.has_focus();
    if another.clicked() {
        cx.send(Action::Checks(ChecksAction::AnotherWay));
    }
    if apply.inner.clicked() {
        cx.send(Action::Checks(ChecksAction::Apply));
    }
}

fn no_suggestion_ui(ui: &mut Ui, cx: &mut Cx, checks: &Checks, advice: &Advice) {
    let title = match (advice, checks.wanted_level()) {
        (Advice::TooLarge, _) => tr!("advice-too-large"),
        _ if checks.is_another_way() => tr!("advice-no-other"),
        (_, Some(level)) => tr!("advice-no-level", level = level.number()),
        (_, None) => tr!("advice-none"),
    };
    ui.label(title);
    if let Advice::NoneFound(Some(flaw)) = advice
        && !checks.is_another_way()
        && checks.wanted_level().is_none()
    {
        ui.weak(if checks.pins().is_empty() {
            tr!("advice-walls")
        } else {
            tr!("advice-walls-and-pins")
        });
        if ui.weak(sentence(tr!(flaw.message()))).hovered() {
            cx.pointed_flaw = Some(*flaw);
        }
    }
    let (label, action) = match checks.wanted_level() {
        _ if checks.is_another_way() => (tr!("first-way"), ChecksAction::FirstWay),
        Some(_) => (tr!("close"), ChecksAction::KeepLevel),
        None => return,
    };
    if ui.add(quiet_button(ui, label)).clicked() {
        cx.send(Action::Checks(action));
    }
}
