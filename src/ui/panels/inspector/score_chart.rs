//! The chart of the score by budget. Pointing at it previews a budget, and pressing sets it.

use eframe::egui::emath::GuiRounding;
use eframe::egui::{
    Align2, Color32, CursorIcon, EventFilter, FontId, Key, Mesh, Pos2, Rect, Response, Role, Sense,
    Stroke, Ui, WidgetInfo, pos2, remap, vec2,
};

use crate::editor::Field;
use crate::maze::{Budget, Score, Steps};
use crate::solve::{Analysis, ScoreRise};
use crate::suggest::fair_budgets;
use crate::ui::cx::Cx;
use crate::ui::kit::theme::Theme;
use crate::ui::kit::translate::tr;
use crate::ui::kit::widgets::{focus_ring, paint_small_text};
use crate::workbench::PointedAt;

const HEIGHT: f32 = 118.0;
/// The pointer snaps to a budget at which the score rises when it is within this many points.
const SNAP: f32 = 4.0;

/// A step chart of the best score for each budget. Its range depends only on where the score rises,
/// so the chart stays still while the budget is dragged.
struct Chart<'a> {
    rises: &'a [ScoreRise],
    fair_budgets: Vec<Steps>,
    plot: Rect,
    budgets: std::ops::RangeInclusive<f32>,
    top_score: Score,
}

impl<'a> Chart<'a> {
    fn new(analysis: &'a Analysis, rect: Rect, shows_fair_budgets: bool) -> Option<Self> {
        let plot = Rect::from_min_max(rect.min + vec2(0.0, 20.0), rect.max - vec2(0.0, 32.0));
        let rises = &analysis.rises;
        let budgets = analysis.budgets_of_interest()?;
        let fair_budgets = if shows_fair_budgets { fair_budgets(analysis) } else { Vec::new() };
        Some(Self { rises, fair_budgets, plot, budgets, top_score: rises.last()?.score.max(1) })
    }

    fn strip(&self) -> Rect {
        self.plot.with_min_y(self.plot.bottom() + 5.0).with_max_y(self.plot.bottom() + 15.0)
    }

    /// Returns the budget under the pointer. Below the axis, it snaps to a nearby fair budget.
    fn budget_under(&self, pointer: Pos2) -> Steps {
        let under = self.budget_at(pointer.x);
        let is_close = |budget: &Steps| (self.x(*budget) - pointer.x).abs() <= 2.0 * SNAP;
        let close = self.fair_budgets.iter().copied().filter(is_close);
        match close.min_by_key(|budget| budget.abs_diff(under)) {
            Some(fair) if pointer.y > self.plot.bottom() => fair,
            _ => under,
        }
    }

    fn paint_fair_budgets(&self, ui: &Ui) {
        for &budget in &self.fair_budgets {
            let centre = pos2(self.x(budget), self.strip().center().y);
            ui.painter().circle_filled(centre, 4.0, Theme::of(ui).good);
        }
    }

    fn x(&self, budget: Steps) -> f32 {
        self.plot.x_range().clamp(remap(budget as f32, self.budgets.clone(), self.plot.x_range()))
    }

    fn y(&self, score: Score) -> f32 {
        remap(score as f32, 0.0..=self.top_score as f32, self.plot.bottom() - 2.0..=self.plot.top())
    }

    fn budget_at(&self, x: f32) -> Steps {
        let sides = self.plot.x_range();
        let distance = |&budget: &Steps| (self.x(budget) - x).abs();
        let edges =
            self.rises.iter().map(|rise| rise.budget).filter(|budget| distance(budget) <= SNAP);
        let exact = remap(sides.clamp(x), sides, self.budgets.clone()).round() as Steps;
        edges.min_by(|a, b| distance(a).total_cmp(&distance(b))).unwrap_or(exact)
    }

    fn paint(&self, ui: &Ui) {
        let theme = Theme::of(ui);
        let mut line: Vec<Pos2> = vec![pos2(self.x(self.rises[0].budget), self.plot.bottom())];
        // The area is a mesh, because anti-aliased rectangles would show seams between the steps.
        let mut area = Mesh::default();
        for (index, rise) in self.rises.iter().enumerate() {
            let right =
                self.rises.get(index + 1).map_or(self.plot.right(), |next| self.x(next.budget));
            let [from, to] =
                [self.x(rise.budget), right].map(|x| pos2(x.round(), self.y(rise.score).round()));
            let under = Rect::from_min_max(from, pos2(to.x, self.plot.bottom()));
            area.add_colored_rect(under, theme.accent.gamma_multiply(0.14));
            line.extend([from, to]);
        }
        ui.painter().add(area);
        ui.painter().hline(self.plot.x_range(), self.plot.bottom(), (1.0, theme.hovered));
        let mut stairs = Mesh::default();
        for ends in line.windows(2) {
            let stroke = Rect::from_two_pos(ends[0], ends[1]).expand(1.0);
            stairs.add_colored_rect(stroke.round_to_pixels(ui.pixels_per_point()), theme.accent);
        }
        ui.painter().add(stairs);
    }

    fn paint_budget(&self, ui: &Ui, budget: Steps, stroke: Stroke) {
        let x = self.x(budget);
        ui.painter().vline(x, self.plot.top() - 4.0..=self.strip().bottom() + 2.0, stroke);
        if let Some(rise) = self.rises.iter().rfind(|rise| rise.budget <= budget) {
            ui.painter().circle_filled(pos2(x, self.y(rise.score)), 4.0, stroke.color);
        }
    }

    /// Writes budgets under the axis, leaving out any that would touch an earlier one.
    fn paint_labels(&self, ui: &Ui, budgets: Vec<(Steps, Color32)>) {
        let mut taken: Vec<Rect> = Vec::new();
        for (budget, color) in budgets {
            // A budget outside the chart's range is drawn at the edge, with an arrow to show that.
            let text = match budget as f32 {
                steps if steps < *self.budgets.start() => format!("← {budget}"),
                steps if steps > *self.budgets.end() + 0.5 => format!("{budget} →"),
                _ => budget.to_string(),
            };
            let galley = ui.painter().layout_no_wrap(text, FontId::proportional(11.0), color);
            let x = self.plot.x_range().shrink(galley.size().x / 2.0).clamp(self.x(budget));
            let place =
                Align2::CENTER_TOP.anchor_size(pos2(x, self.strip().bottom() + 4.0), galley.size());
            if !taken.iter().any(|other| other.expand(4.0).intersects(place)) {
                taken.push(place);
                ui.painter().galley(place.min, galley, color);
            }
        }
    }
}

pub fn score_chart_ui(ui: &mut Ui, cx: &mut Cx, analysis: Option<&Analysis>) {
    let theme = Theme::of(ui);
    let (rect, response) =
        ui.allocate_exact_size(vec2(ui.available_width(), HEIGHT), Sense::click_and_drag());
    response.widget_info(|| WidgetInfo::labeled(Role::Slider, true, tr!("chart-name")));
    focus_ring(ui, &response);
    let chart =
        analysis.and_then(|analysis| Chart::new(analysis, rect, cx.workbench.checks().is_some()));
    let (Some(analysis), Some(chart)) = (analysis, chart) else {
        let text = if analysis.is_some() { tr!("chart-empty") } else { String::new() };
        paint_small_text(ui, rect.center(), Align2::CENTER_CENTER, text, theme.weak);
        ui.weak("");
        return;
    };

    let is_held =
        response.is_pointer_button_down_on() && !response.drag_stopped() || response.clicked();
    let under = |pointer| chart.budget_under(pointer);
    let pressed = if is_held { response.interact_pointer_pos().map(under) } else { None };
    let hovered = if pressed.is_none() { response.hover_pos().map(under) } else { None };
    if let Some(budget) = pressed.or_else(|| rise_by_keyboard(ui, &response, analysis)) {
        cx.set_field(Field::Budget(Budget::clamped(budget)));
    }

    chart.paint(ui);
    chart.paint_fair_budgets(ui);
    if chart.rises.len() > 1 {
        let top = tr!("chart-key", score = chart.top_score, fair = chart.fair_budgets.len());
        paint_small_text(ui, rect.right_top(), Align2::RIGHT_TOP, top, theme.weak);
    }
    if let Some(budget) = hovered {
        ui.ctx().set_cursor_icon(CursorIcon::PointingHand);
        chart.paint_budget(ui, budget, Stroke::new(1.0, theme.text));
        cx.pointed_at = Some(PointedAt::Budget(budget));
    }
    chart.paint_budget(ui, analysis.budget(), Stroke::new(1.5, theme.warning));
    let mut labels = Vec::from_iter(hovered.map(|budget| (budget, theme.text)));
    labels.push((analysis.budget(), theme.warning));
    labels.extend([0, chart.rises.len() - 1].map(|end| (chart.rises[end].budget, theme.weak)));
    chart.paint_labels(ui, labels);
    ui.weak(match analysis.next_rise() {
        Some(rise) => {
            tr!("chart-next-rise", steps = rise.budget - analysis.budget(), score = rise.score)
        }
        None => tr!("chart-at-top"),
    });
}

/// Returns the previous or next budget at which the score rises, if Left or Right was pressed.
fn rise_by_keyboard(ui: &Ui, response: &Response, analysis: &Analysis) -> Option<Steps> {
    let keep_arrows = EventFilter { horizontal_arrows: true, ..EventFilter::default() };
    ui.memory_mut(|memory| memory.set_focus_lock_filter(response.id, keep_arrows));
    let pressed = |key| response.has_focus() && ui.input(|input| input.key_pressed(key));
    let budgets = || analysis.rises.iter().map(|rise| rise.budget);
    let lower = budgets().rfind(|&budget| budget < analysis.budget() && pressed(Key::ArrowLeft));
    lower.or(budgets().find(|&budget| budget > analysis.budget() && pressed(Key::ArrowRight)))
}
