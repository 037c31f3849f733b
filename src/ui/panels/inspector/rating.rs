//! The puzzle's level, and the sentence about its depth.

use eframe::egui::{Frame, Label, Margin, RichText, Sense, Ui};

use crate::solve::LEAST_JEWELS;
use crate::ui::command_ui::command_ui;
use crate::ui::cx::Cx;
use crate::ui::kit::theme::{Theme, bold};
use crate::ui::kit::translate::tr;
use crate::ui::kit::widgets::{focus_ring, from_right, is_hovered_or_focused, quiet_button};
use crate::workbench::commands::Command;
use crate::workbench::{Answers, PointedAt};

pub fn rating_ui(ui: &mut Ui, cx: &mut Cx, answers: &Answers) {
    let summary = answers.summary().ok().flatten();
    let level = summary.and_then(|summary| summary.level);
    ui.horizontal(|ui| {
        // The level chip has its own id scope, so that showing it does not change later
        // widgets' ids.
        ui.push_id("level", |ui| {
            if let Some(level) = level {
                let chip = Frame::new().fill(Theme::of(ui).button).corner_radius(11);
                let text = RichText::new(tr!("level-number", level = level.number()));
                ui.spacing_mut().interact_size.y = 0.0;
                chip.inner_margin(Margin::symmetric(10, 0)).show(ui, |ui| {
                    ui.label(text.font(bold(12.0))).on_hover_text(tr!("level-help"))
                });
            }
        });
        from_right(ui, |ui| {
            ui.spacing_mut().button_padding.x = 0.0;
            command_ui(ui, cx, Command::MakeHarder, quiet_button(ui, tr!("make-harder")))
        });
    });
    let has_too_few = cx.workbench.editor().shown().grid().jewels().len() < LEAST_JEWELS;
    let words = match summary {
        _ if has_too_few => tr!("too-few-to-rate-advice"),
        Some(summary) => tr!("depth-explained", depth = summary.depth),
        None => String::new(),
    };
    let sense = if level.is_some() { Sense::focusable_noninteractive() } else { Sense::hover() };
    let sentence = ui.add(Label::new(RichText::new(words).weak()).truncate().sense(sense));
    focus_ring(ui, &sentence);
    if level.is_some() && is_hovered_or_focused(&sentence) {
        cx.pointed_at = Some(PointedAt::Depth);
    }
}
