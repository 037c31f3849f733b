//! The chips that rate a puzzle: its depth, and whether its best jewels are tied or obvious.

use eframe::egui::{Button, Color32, Label, RichText, Ui};

use crate::solve::Depth;
use crate::ui::command_ui::command_ui;
use crate::ui::cx::Cx;
use crate::ui::kit::theme::{Theme, bold};
use crate::ui::kit::translate::tr;
use crate::ui::kit::widgets::{from_right, is_hovered_or_focused, quiet_button};
use crate::workbench::commands::Command;
use crate::workbench::{Answers, PointedAt};

pub fn rating_ui(ui: &mut Ui, cx: &mut Cx, answers: &Answers) {
    let can_rate = cx.workbench.editor().shown().grid().jewels().len() >= Depth::LEAST_JEWELS;
    let depth = answers.depth().ok().flatten().filter(|_| can_rate);
    ui.horizontal(|ui| {
        // A child of its own, so that Tune and the fields below keep their identities.
        ui.push_id("badges", |ui| match depth {
            Some(depth) => badges_ui(ui, cx, depth),
            None if can_rate => {}
            None => _ = ui.weak(tr!("too-few-to-rate")),
        });
        from_right(ui, |ui| {
            command_ui(ui, cx, Command::Tune, quiet_button(ui, tr!("tune-command")))
        });
    });
    let words = match depth {
        Some(depth) => tr!("depth-explained", depth = depth.number()),
        None if can_rate => String::new(),
        None => tr!("too-few-to-rate-advice"),
    };
    ui.add(Label::new(RichText::new(words).weak()).truncate());
}

fn badges_ui(ui: &mut Ui, cx: &mut Cx, depth: &Depth) {
    let theme = Theme::of(ui);
    let badge = |text: String, color: Color32| {
        let text = RichText::new(text).font(bold(12.0)).color(color);
        let chip = Button::new(text).fill(color.gamma_multiply(0.14)).corner_radius(11);
        chip.small().min_size([0.0, 22.0].into())
    };
    ui.spacing_mut().item_spacing.x = 5.0;
    let color = if depth.number() == 0 { theme.weak } else { theme.good };
    if is_hovered_or_focused(&ui.add(badge(tr!("depth-number", depth = depth.number()), color))) {
        cx.pointed_at = Some(PointedAt::Depth);
    }
    let sets = tr!("rating-tied", count = depth.best_sets);
    let (text, color, help) = match (depth.is_obvious, depth.best_sets) {
        (true, _) => (tr!("rating-obvious"), theme.warning, tr!("rating-obvious-help")),
        (_, 1) => (tr!("rating-unique"), theme.good, tr!("rating-unique-help")),
        _ => (sets, theme.warning, tr!("rating-tied-help")),
    };
    ui.add(badge(text, color)).on_hover_text(help);
}
