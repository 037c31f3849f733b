//! The top of the inspector: the best score or why there is none, and the budget.

use eframe::egui::{Align, Color32, Label, Layout, RichText, TextStyle, Ui, UiBuilder, vec2};

use crate::editor::{Field, Tool};
use crate::maze::limits::MAX_AMOUNT;
use crate::maze::{Budget, Missing, Puzzle, Score};
use crate::solve::{Outcome, Route};
use crate::ui::command_ui::command_ui;
use crate::ui::cx::Cx;
use crate::ui::kit::theme::{Theme, bold};
use crate::ui::kit::translate::tr;
use crate::ui::kit::widgets::{NumberField, caption, from_right, quiet_button, whole_or_brief};
use crate::workbench::commands::Command;
use crate::workbench::{Answers, Focus, NotReady};

/// The answer's height is fixed, so that the fields below do not jump under the pointer.
const ANSWER_HEIGHT: f32 = 42.0;

pub fn best_route_ui(ui: &mut Ui, cx: &mut Cx, answers: &Answers) {
    ui.spacing_mut().item_spacing.y = 2.0;
    ui.spacing_mut().button_padding.x = 0.0;
    ui.horizontal(|ui| {
        ui.label(caption(ui, tr!("best-route")));
        from_right(ui, |ui| command_ui(ui, cx, Command::Replay, quiet_button(ui, tr!("replay"))));
    });
    // The answer has its own child `Ui`, so that its contents do not change the ids of
    // later fields.
    let (_, room) = ui.allocate_space(vec2(ui.available_width(), ANSWER_HEIGHT));
    answer_ui(&mut ui.new_child(UiBuilder::new().max_rect(room)), cx, answers);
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
    ui.spacing_mut().interact_size.y = 18.0;
    ui.spacing_mut().button_padding.y = 0.0;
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
        Outcome::Solved(route) => score_ui(ui, route.score(), analysis.puzzle.total(), |ui| {
            from_right(ui, |ui| figures_ui(ui, &analysis.puzzle, route));
        }),
        Outcome::OverBudget(route) => {
            headline_ui(
                ui,
                tr!("needs-more-steps", steps = route.steps() - analysis.budget()),
                theme.danger,
            );
            if ui.add(quiet_button(ui, tr!("raise-budget", steps = route.steps()))).clicked() {
                cx.set_field(Field::Budget(Budget::clamped(route.steps())));
            }
        }
        Outcome::WalledOff => {
            headline_ui(ui, tr!("exit-walled-off"), theme.danger);
            note_ui(ui, tr!("exit-walled-off-advice"));
        }
        Outcome::Draft(missing) => {
            let (text, tool) = match missing {
                Missing::Start => (tr!("place-start"), Tool::Start),
                Missing::Exit => (tr!("place-exit"), Tool::Exit),
            };
            headline_ui(ui, text, theme.warning);
            let button = quiet_button(ui, tr!("use-named-tool", tool = (tool.spec().label)()));
            command_ui(ui, cx, Command::Tool(tool), button);
        }
    }
}

/// Shows how much of the maze the best route takes, and how many steps it uses.
fn figures_ui(ui: &mut Ui, puzzle: &Puzzle, route: &Route) {
    let jewels = puzzle.grid().jewels().len();
    let taken = route.pickups().len();
    let steps = route.steps();
    if jewels == 0 {
        return note_ui(ui, tr!("no-jewels-yet", steps));
    }
    let whole = tr!("score-of-total", total = puzzle.total(), taken, jewels, steps);
    let font = TextStyle::Body.resolve(ui.style());
    note_ui(
        ui,
        whole_or_brief(
            ui,
            font,
            ui.available_width(),
            whole,
            tr!("jewels-taken", taken, jewels, steps),
        ),
    );
}

pub fn headline_ui(ui: &mut Ui, text: String, color: Color32) {
    ui.add(Label::new(RichText::new(text).font(bold(18.0)).color(color)).truncate());
}

/// Shows a score in large figures with something `beside` it. The figures are smaller if the score
/// can be as long as `most`.
pub fn score_ui(ui: &mut Ui, score: Score, most: Score, beside: impl FnOnce(&mut Ui)) {
    let line = vec2(ui.available_width(), 38.0);
    let size = if most < 10_000 { 32.0 } else { 20.0 };
    ui.allocate_ui_with_layout(line, Layout::left_to_right(Align::Max), |ui| {
        ui.spacing_mut().interact_size.y = 26.0;
        ui.label(RichText::new(score.to_string()).font(bold(size)));
        beside(ui);
    });
}

/// Shows the dim note that goes beside a score.
pub fn note_ui(ui: &mut Ui, note: String) {
    ui.add(Label::new(RichText::new(note).weak()).truncate());
}
