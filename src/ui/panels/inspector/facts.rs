//! The inspector's table of ties, the runner-up and the greedy players' scores.

use eframe::egui::{Button, RichText, Ui};

use crate::picture::Icon;
use crate::solve::Facts;
use crate::ui::cx::Cx;
use crate::ui::kit::translate::tr;
use crate::ui::kit::widgets::{from_right, icon_button_ui, is_hovered_or_focused};
use crate::workbench::{Action, Answers, InsightAction, PointedAt};

pub fn facts_ui(ui: &mut Ui, cx: &mut Cx, answers: &Answers) {
    match answers.facts() {
        Ok(Some(facts)) => table_ui(ui, cx, facts),
        Ok(None) => _ = ui.weak(tr!("facts-none")),
        Err(not_ready) => _ = ui.weak(tr!(not_ready)),
    }
}

fn table_ui(ui: &mut Ui, cx: &mut Cx, facts: &Facts) {
    ui.spacing_mut().item_spacing.y = 0.0;
    ui.spacing_mut().interact_size.y = 24.0;
    ui.spacing_mut().button_padding.x = 0.0;
    ui.label(tr!("facts-strategies"));
    for run in &facts.greedy {
        let row = Button::new(RichText::new(tr!(run.rule.label())).weak()).frame(false);
        let row = row.right_text(run.route.score().to_string());
        if is_hovered_or_focused(&ui.add(row.min_size([ui.available_width(), 24.0].into()))) {
            cx.pointed_at = Some(PointedAt::Greedy(run.rule));
        }
    }
    ui.horizontal(|ui| {
        ui.label(tr!("facts-runner-up"));
        from_right(ui, |ui| {
            ui.label(facts.runner_up.map_or(tr!("none"), |score| score.to_string()))
        });
    });
    ui.horizontal(|ui| {
        ui.label(tr!("facts-ties"));
        from_right(ui, |ui| ties_ui(ui, cx, facts));
    });
}

fn ties_ui(ui: &mut Ui, cx: &mut Cx, facts: &Facts) {
    let ties = facts.ties.len();
    if ties == 1 {
        ui.label(tr!("only-one"));
        return;
    }
    let tie = cx.workbench.insight().and_then(|insight| insight.tie);
    let shown = facts.ties.iter().position(|&set| Some(set) == tie).unwrap_or(0);
    ui.spacing_mut().button_padding.x = 4.0;
    let next = icon_button_ui(ui, Icon::RIGHT, tr!("next-tie")).clicked();
    ui.label(tr!("tie-number", ties, number = shown + 1));
    if icon_button_ui(ui, Icon::LEFT, tr!("previous-tie")).clicked() || next {
        // The first tie is the best route itself, which the board shows without a spotlight.
        let index = (shown + if next { 1 } else { ties - 1 }) % ties;
        let tie = (index > 0).then_some(facts.ties[index]);
        cx.send(Action::Insight(InsightAction::ShowTie(tie)));
    }
}
