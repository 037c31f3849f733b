//! The top of the inspector: the best score or why there is none, and the budget.

use eframe::egui::{Align, Button, Color32, Label, Layout, RichText, Ui, UiBuilder, vec2};

use super::rating::rating_ui;
use crate::editor::{Field, Tool};
use crate::maze::limits::MAX_AMOUNT;
use crate::maze::{Budget, Missing, Score};
use crate::solve::Outcome;
use crate::ui::command_ui::command_ui;
use crate::ui::cx::Cx;
use crate::ui::kit::theme::{Theme, bold};
use crate::ui::kit::translate::tr;
use crate::ui::kit::widgets::{NumberField, caption, from_right, meter_ui, quiet_button};
use crate::workbench::commands::Command;
use crate::workbench::{Answers, Focus, NotReady};

/// The answer's height is fixed, so that the fields below do not jump under the pointer.
const ANSWER_HEIGHT: f32 = 76.0;

pub fn best_route_ui(ui: &mut Ui, cx: &mut Cx, answers: &Answers) {
    ui.horizontal(|ui| {
        ui.label(caption(ui, tr!("best-route")));
        from_right(ui, |ui| command_ui(ui, cx, Command::Replay, quiet_button(ui, tr!("replay"))));
    });
    // The answer has its own child `Ui`, so that its contents do not change the ids of
    // later fields.
    let (_, room) = ui.allocate_space(vec2(ui.available_width(), ANSWER_HEIGHT));
    answer_ui(&mut ui.new_child(UiBuilder::new().max_rect(room)), cx, answers);
    rating_ui(ui, cx, answers);
    ui.horizontal(|ui| {
        ui.label(tr!("step-budget"));
        let field = NumberField::new(tr!("step-budget"), 0..=MAX_AMOUNT, 96.0)
            .focus_if(cx.focus == Some(Focus::Budget));
        let budget = cx.workbench.editor().shown().budget;
        if let Some(steps) = from_right(ui, |ui| field.show(ui, budget.get())) {
            cx.set_field(Field::Budget(Budget::clamped(steps)));
        }
    });
}

fn answer_ui(ui: &mut Ui, cx: &mut Cx, answers: &Answers) {
    let theme = Theme::of(ui);
    let analysis = match answers.analysis() {
        Ok(analysis) => analysis,
        Err(NotReady::Working) => return headline_ui(ui, tr!("solving"), theme.weak),
        Err(failure) => {
            ui.colored_label(theme.danger, tr!(failure));
            return;
        }
    };
    match &analysis.outcome {
        Outcome::Solved(route) => {
            let total = analysis.puzzle.total();
            let jewels = analysis.puzzle.grid().jewels().len();
            let taken = route.pickups().len();
            let share = match (jewels, total) {
                (0, _) => tr!("no-jewels-yet"),
                (_, ..10_000_000) => tr!("score-of-total", total, taken, jewels),
                _ => tr!("jewels-taken", taken, jewels),
            };
            score_ui(ui, route.score(), total, |ui| from_right(ui, |ui| note_ui(ui, share)));
            ui.weak(tr!("steps-used", used = route.steps(), steps = analysis.budget()));
        }
        Outcome::OverBudget(route) => {
            headline_ui(
                ui,
                tr!("needs-more-steps", steps = route.steps() - analysis.budget()),
                theme.danger,
            );
            if ui.button(tr!("raise-budget", steps = route.steps())).clicked() {
                cx.set_field(Field::Budget(Budget::clamped(route.steps())));
            }
        }
        Outcome::WalledOff => {
            headline_ui(ui, tr!("exit-walled-off"), theme.danger);
            ui.weak(tr!("exit-walled-off-advice"));
        }
        Outcome::Draft(missing) => {
            let (text, tool) = match missing {
                Missing::Start => (tr!("place-start"), Tool::Start),
                Missing::Exit => (tr!("place-exit"), Tool::Exit),
            };
            headline_ui(ui, text, theme.warning);
            let button = Button::new(tr!("use-named-tool", tool = (tool.spec().label)()));
            command_ui(ui, cx, Command::Tool(tool), button);
        }
    }
}

pub fn headline_ui(ui: &mut Ui, text: String, color: Color32) {
    ui.add_space(4.0);
    ui.add(Label::new(RichText::new(text).font(bold(20.0)).color(color)).truncate());
    ui.add_space(2.0);
}

/// Shows a score in large figures with something `beside` it, over a meter that is full at `most`.
pub fn score_ui(ui: &mut Ui, score: Score, most: Score, beside: impl FnOnce(&mut Ui)) {
    let line = vec2(ui.available_width(), 38.0);
    let size = if most < 100_000 { 32.0 } else { 20.0 };
    ui.allocate_ui_with_layout(line, Layout::left_to_right(Align::Max), |ui| {
        ui.label(RichText::new(score.to_string()).font(bold(size)));
        beside(ui);
    });
    meter_ui(ui, score as f32 / most.max(1) as f32, ui.available_width(), Theme::of(ui).accent);
    ui.add_space(2.0);
}

/// Shows the dim note that goes beside a score.
pub fn note_ui(ui: &mut Ui, note: String) {
    ui.add(Label::new(RichText::new(note).weak()).truncate());
}
