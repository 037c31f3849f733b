//! The chips that rate a puzzle: its depth, and whether it is fair.

use eframe::egui::{Button, Color32, Label, RichText, Ui};

use crate::solve::{Depth, Flaw};
use crate::ui::command_ui::command_ui;
use crate::ui::cx::Cx;
use crate::ui::kit::theme::{Theme, bold};
use crate::ui::kit::translate::tr;
use crate::ui::kit::widgets::{from_right, is_hovered_or_focused, quiet_button};
use crate::words::ToMessage;
use crate::workbench::commands::Command;
use crate::workbench::{Answers, PointedAt};

pub fn rating_ui(ui: &mut Ui, cx: &mut Cx, answers: &Answers) {
    let can_rate = cx.workbench.editor().shown().grid().jewels().len() >= Depth::LEAST_JEWELS;
    let depth = answers.depth().ok().flatten().filter(|_| can_rate);
    ui.horizontal(|ui| {
        // A child of its own, so that Tune and the fields below keep their identities.
        ui.push_id("badges", |ui| {
            if let Some(depth) = depth {
                badges_ui(ui, cx, depth, &answers.flaws().unwrap_or_default());
            }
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

fn badges_ui(ui: &mut Ui, cx: &mut Cx, depth: &Depth, flaws: &[Flaw]) {
    const MOST_SHOWN: usize = 5;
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
    // Grey rather than a warning, since a maze need not be meant as a puzzle.
    let chip = ui.add(if flaws.is_empty() {
        badge(tr!("fair"), theme.good)
    } else {
        badge(tr!("could-be-fairer"), theme.weak)
    });
    let shown = &flaws[..flaws.len().min(MOST_SHOWN)];
    if is_hovered_or_focused(&chip) {
        cx.ringed = shown.iter().flat_map(|flaw| flaw.markers()).collect();
    }
    chip.on_hover_ui(|ui| {
        ui.set_max_width(260.0);
        for flaw in shown {
            ui.label(tr!(flaw.sentence()));
        }
        ui.weak(if flaws.is_empty() { tr!("fair-help") } else { tr!("could-be-fairer-help") });
    });
}
