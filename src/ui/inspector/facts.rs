//! Ties, the runner-up and the greedy players.

use std::sync::Arc;

use eframe::egui::{Button, RichText, Ui};

use crate::solve::{Analysis, Facts};
use crate::ui::App;
use crate::ui::icons::Icon;
use crate::ui::lens::Subject;
use crate::ui::theme::Theme;
use crate::ui::widgets::{from_right, icon_button_ui, is_attended};

pub fn facts_ui(ui: &mut Ui, app: &mut App, analysis: &Arc<Analysis>) {
    let answer = app.answers.facts(analysis);
    let Some(Some(facts)) = answer.as_deref() else {
        ui.weak(if answer.is_some() { "There are none without a route." } else { "Solving…" });
        return;
    };
    let theme = Theme::of(ui);
    ui.label(RichText::new(facts.verdict()).color(if facts.greed_wins() {
        theme.warning
    } else {
        theme.good
    }));
    ui.spacing_mut().item_spacing.y = 0.0;
    ui.spacing_mut().interact_size.y = 24.0;
    ui.spacing_mut().button_padding.x = 0.0;
    let row_ui = |ui: &mut Ui, name: &str, value: String| {
        ui.add(
            Button::new(RichText::new(name).weak())
                .right_text(value)
                .frame(false)
                .min_size([ui.available_width(), 24.0].into()),
        )
    };
    for run in &facts.greedy {
        if is_attended(&row_ui(ui, run.greed.label(), run.route.score().to_string())) {
            app.lens.pointed_at = Some(Subject::Greedy(run.greed));
        }
    }
    ui.horizontal(|ui| {
        ui.weak("Runner-up score");
        from_right(ui, |ui| {
            ui.label(facts.runner_up.map_or("none".to_owned(), |score| score.to_string()))
        });
    });
    ui.horizontal(|ui| {
        ui.weak("Best sets of jewels");
        from_right(ui, |ui| ties_ui(ui, app, analysis, facts));
    });
}

fn ties_ui(ui: &mut Ui, app: &mut App, analysis: &Analysis, facts: &Facts) {
    let ties = facts.ties.len();
    if ties == 1 {
        ui.label("only 1");
        return;
    }
    let shown =
        facts.ties.iter().position(|&set| Some(set) == app.lens.tie(&analysis.maze)).unwrap_or(0);
    ui.spacing_mut().button_padding.x = 4.0;
    let next = icon_button_ui(ui, Icon::RIGHT, "Next tie").clicked();
    ui.label(format!("{} of {ties}", shown + 1));
    if icon_button_ui(ui, Icon::LEFT, "Previous tie").clicked() || next {
        // The first is the best route itself, which needs no spotlight.
        let index = (shown + if next { 1 } else { ties - 1 }) % ties;
        app.lens.show_tie(Some(facts.ties[index]).filter(|_| index > 0), &analysis.maze);
        ui.ctx().request_repaint();
    }
}
