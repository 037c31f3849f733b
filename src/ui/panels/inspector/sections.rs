//! The inspector's parts, and the headings that fold them away.

use eframe::egui::{
    Align2, Frame, Margin, Role, ScrollArea, Sense, TextStyle, Ui, Vec2, WidgetInfo, WidgetText,
    vec2,
};

use super::{best_route, checks, distances, facts, game, jewels, score_chart};
use crate::picture::Icon;
use crate::ui::cx::Cx;
use crate::ui::kit::icons::paint_icon;
use crate::ui::kit::theme::Theme;
use crate::ui::kit::translate::tr;
use crate::ui::kit::widgets::{caption, focus_ring};
use crate::workbench::{Action, Answers, Section, Setting};

const SIDE_MARGIN: i8 = 16;

pub fn inspector_ui(ui: &mut Ui, cx: &mut Cx) {
    ScrollArea::vertical().auto_shrink(false).show(ui, |ui| {
        ui.spacing_mut().item_spacing.y = 0.0;
        if let Some(play) = cx.workbench.play() {
            padded(ui, 10, |ui| game::game_ui(ui, cx, play));
        }
        if let Some(answers) = cx.workbench.answers() {
            padded(ui, 6, |ui| best_route::best_route_ui(ui, cx, answers));
            for section in enum_iterator::all() {
                if header_ui(ui, cx, section) {
                    padded(ui, 0, |ui| section_ui(ui, cx, section, answers));
                }
            }
        }
    });
}

fn title(section: Section) -> String {
    match section {
        Section::Jewels => tr!("jewels"),
        Section::Checks => tr!("section-checks"),
        Section::Staircase => tr!("section-chart"),
        Section::Facts => tr!("section-facts"),
        Section::Distances => tr!("section-distances"),
    }
}

fn section_ui(ui: &mut Ui, cx: &mut Cx, section: Section, answers: &Answers) {
    let analysis = answers.analysis().ok().map(|analysis| &**analysis);
    let Some(checks) = cx.workbench.checks() else { return };
    match section {
        Section::Jewels => jewels::jewels_ui(ui, cx, analysis, checks.pins()),
        Section::Checks => checks::checks_ui(ui, cx, checks, analysis),
        Section::Staircase => score_chart::score_chart_ui(ui, cx, analysis, checks.pins()),
        Section::Facts => facts::facts_ui(ui, cx, answers),
        Section::Distances => match answers.analysis() {
            Ok(analysis) => distances::distances_ui(ui, cx, analysis),
            Err(not_ready) => _ = ui.weak(tr!(not_ready)),
        },
    }
}

fn padded(ui: &mut Ui, top: i8, contents: impl FnOnce(&mut Ui)) {
    Frame::new()
        .inner_margin(Margin { left: SIDE_MARGIN, right: SIDE_MARGIN, top, bottom: 10 })
        .show(ui, |ui| {
            ui.spacing_mut().item_spacing.y = 4.0;
            ui.set_width(ui.available_width());
            contents(ui);
        });
}

/// Shows a section's clickable header, and returns whether the section is open.
fn header_ui(ui: &mut Ui, cx: &mut Cx, section: Section) -> bool {
    let theme = Theme::of(ui);
    let (rect, response) = ui.allocate_exact_size(vec2(ui.available_width(), 32.0), Sense::click());
    let is_open = cx.workbench.settings().open_sections.contains(&section);
    if response.clicked() {
        cx.send(Action::Set(Setting::SectionOpen(section, !is_open)));
    }
    response.widget_info(|| WidgetInfo::selected(Role::Button, true, is_open, title(section)));

    ui.painter().hline(rect.x_range(), rect.top(), (1.0, theme.line));
    let inside = rect.shrink2(vec2(SIDE_MARGIN.into(), 0.0));
    let title = WidgetText::from(caption(ui, title(section)));
    let title = title.into_galley(ui, None, inside.width(), TextStyle::Small);
    ui.painter().galley(inside.left_center() - vec2(0.0, title.size().y / 2.0), title, theme.weak);
    let chevron = Align2::RIGHT_CENTER.align_size_within_rect(Vec2::splat(14.0), inside);
    let color = if response.hovered() { theme.text } else { theme.weak };
    paint_icon(ui.painter(), if is_open { Icon::DOWN } else { Icon::RIGHT }, chevron, color);
    if section == Section::Checks
        && is_open
        && let Some(count) = count_of_failed_checks(cx)
    {
        let font = TextStyle::Body.resolve(ui.style());
        let end = chevron.left_center() - vec2(8.0, 0.0);
        ui.painter().text(end, Align2::RIGHT_CENTER, count, font, theme.weak);
    }
    focus_ring(ui, &response);
    is_open
}

fn count_of_failed_checks(cx: &Cx) -> Option<String> {
    let flaws = cx.workbench.checks()?.failed(cx.workbench.answers()?.analysis().ok()?).len();
    (flaws > 0).then(|| tr!("n-to-fix", flaws))
}
