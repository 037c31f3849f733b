//! The Puzzle section: the level, the checks and the suggestions.

use eframe::egui::{Frame, Label, Margin, Rect, RichText, Sense, Ui};

use super::checks::{self, checks_ui};
use super::suggestion::{CARD_HEIGHT, card_ui};
use crate::solve::LEAST_JEWELS;
use crate::ui::command_ui::command_ui;
use crate::ui::cx::Cx;
use crate::ui::kit::theme::{Theme, bold};
use crate::ui::kit::translate::tr;
use crate::ui::kit::widgets::{
    focus_ring, from_right, is_hovered_or_focused, quiet_button, scrolling_ui,
};
use crate::workbench::commands::Command;
use crate::workbench::{Answers, Checks, PointedAt};

/// The most height that the section needs under its header.
pub const MOST_HEIGHT: f32 = 26.0 + checks::MOST_HEIGHT + CARD_HEIGHT + 16.0;

/// Shows the section. Given a `spare_height`, it is at most that much taller than [`MOST_HEIGHT`].
pub fn puzzle_ui<'a>(
    ui: &mut Ui,
    cx: &mut Cx<'a>,
    answers: &Answers,
    checks: &'a Checks,
    spare_height: Option<f32>,
) {
    if cx.workbench.editor().shown().grid().jewels().len() < LEAST_JEWELS {
        ui.weak(tr!("too-few-to-rate-advice"));
        ui.spacing_mut().button_padding.x = 0.0;
        command_ui(ui, cx, Command::PlaceJewels, quiet_button(ui, tr!("place-jewels")));
        return;
    }
    ui.horizontal(|ui| {
        // The level has its own id scope, so that showing it does not change later widgets' ids.
        ui.push_id("level", |ui| level_ui(ui, cx, answers));
        from_right(ui, |ui| {
            ui.spacing_mut().button_padding.x = 6.0;
            ui.spacing_mut().item_spacing.x = 2.0;
            for (command, label) in [
                (Command::AddVariant, tr!("variant")),
                (Command::MakeHarder, tr!("harder")),
                (Command::MakeEasier, tr!("easier")),
            ] {
                let is_on = cx.workbench.is_on(command) == Some(true);
                command_ui(ui, cx, command, quiet_button(ui, label).frame_when_inactive(is_on));
            }
        });
    });
    let Ok(analysis) = answers.analysis() else {
        ui.weak(tr!("solving"));
        return;
    };
    ui.push_id("checks", |ui| {
        scrolling_ui(ui, spare_height.map(|spare| checks::MOST_HEIGHT + spare), |ui| {
            checks_ui(ui, cx, analysis)
        });
    });
    let id = ui.scope_id().with("card's place");
    if checks.offers_suggestions(analysis) {
        ui.add_space(3.0);
        let card = ui.push_id("card", |ui| card_ui(ui, cx, checks)).response.rect;
        ui.data_mut(|data| data.insert_temp(id, card));
    } else if let Some(card) = ui.data(|data| data.get_temp::<Rect>(id)) {
        // The card's room is kept until the pointer leaves, so that nothing slides under Apply.
        if ui.rect_contains_pointer(card) {
            ui.expand_to_include_rect(card);
        } else {
            ui.data_mut(|data| data.remove::<Rect>(id));
        }
    }
}

/// Shows the level. Pointing at it explains the level, and shows the tempting route on the board.
fn level_ui(ui: &mut Ui, cx: &mut Cx, answers: &Answers) {
    let Ok(Some(summary)) = answers.summary() else { return };
    let Some(level) = summary.level else { return };
    let chip = Frame::new().fill(Theme::of(ui).button).corner_radius(11);
    let text = RichText::new(tr!("level-number", level = level.number())).font(bold(12.0));
    ui.spacing_mut().interact_size.y = 0.0;
    let label = Label::new(text).sense(Sense::focusable_noninteractive());
    let response = chip.inner_margin(Margin::symmetric(10, 0)).show(ui, |ui| ui.add(label)).inner;
    focus_ring(ui, &response);
    if is_hovered_or_focused(&response) {
        cx.pointed_at = Some(PointedAt::Depth);
    }
    response.on_hover_ui(|ui| {
        ui.label(tr!("depth-explained", depth = summary.depth));
        ui.weak(tr!("level-help"));
    });
}
