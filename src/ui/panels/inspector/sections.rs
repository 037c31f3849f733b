//! The inspector's parts, and the headings that fold them away.

use eframe::egui::{
    Align2, Frame, Margin, Role, ScrollArea, Sense, TextStyle, Ui, Vec2, WidgetInfo, WidgetText,
    vec2,
};

use super::{best_route, distances, facts, game, jewels, puzzle, score_chart};
use crate::picture::Icon;
use crate::solve::LEAST_JEWELS;
use crate::ui::cx::Cx;
use crate::ui::kit::icons::paint_icon;
use crate::ui::kit::theme::Theme;
use crate::ui::kit::translate::tr;
use crate::ui::kit::widgets::{caption, focus_ring, scrolling_ui};
use crate::workbench::{Action, Answers, Section, Setting};

const SIDE_MARGIN: i8 = 16;
const HEADER_HEIGHT: f32 = 30.0;
const BOTTOM_MARGIN: i8 = 8;

pub fn inspector_ui(ui: &mut Ui, cx: &mut Cx) {
    let height = ui.available_height();
    ScrollArea::vertical().auto_shrink(false).show(ui, |ui| {
        let bottom = ui.cursor().top() + height;
        ui.spacing_mut().item_spacing.y = 0.0;
        if let Some(play) = cx.workbench.play() {
            padded(ui, 10, |ui| game::game_ui(ui, cx, play));
        }
        if let Some(answers) = cx.workbench.answers() {
            padded(ui, 6, |ui| best_route::best_route_ui(ui, cx, answers));
            let room_for_jewels = room_for_jewels(bottom - ui.cursor().top());
            for section in enum_iterator::all() {
                if header_ui(ui, cx, section) {
                    padded(ui, 0, |ui| section_ui(ui, cx, section, answers, room_for_jewels));
                }
            }
        }
    });
}

fn title(section: Section) -> String {
    match section {
        Section::Jewels => tr!("jewels"),
        Section::Puzzle => tr!("section-puzzle"),
        Section::Staircase => tr!("section-chart"),
        Section::Facts => tr!("section-facts"),
        Section::Distances => tr!("section-distances"),
    }
}

/// Returns the height in which the jewels scroll by themselves, so that the score and the card both
/// stay in view. Returns `None` if `height_below_score` is too little, and the whole panel scrolls.
fn room_for_jewels(height_below_score: f32) -> Option<f32> {
    let others = 2.0 * HEADER_HEIGHT + f32::from(BOTTOM_MARGIN) + puzzle::MOST_HEIGHT;
    Some(height_below_score - others).filter(|&room| room >= 2.0 * jewels::ROW_HEIGHT)
}

fn section_ui(
    ui: &mut Ui,
    cx: &mut Cx,
    section: Section,
    answers: &Answers,
    room_for_jewels: Option<f32>,
) {
    let analysis = answers.analysis().ok().map(|analysis| &**analysis);
    let checks = cx.workbench.checks();
    match section {
        Section::Jewels => {
            scrolling_ui(ui, room_for_jewels.filter(|_| checks.is_some()), |ui| {
                jewels::jewels_ui(ui, cx, analysis)
            });
        }
        Section::Puzzle => {
            if let Some(checks) = checks {
                let rows = cx.workbench.editor().shown().grid().jewels().len() + 1;
                let spare = |room: f32| (room - rows as f32 * jewels::ROW_HEIGHT).max(0.0);
                puzzle::puzzle_ui(ui, cx, answers, checks, room_for_jewels.map(spare));
            }
        }
        Section::Staircase => score_chart::score_chart_ui(ui, cx, analysis),
        Section::Facts => facts::facts_ui(ui, cx, answers),
        Section::Distances => match answers.analysis() {
            Ok(analysis) => distances::distances_ui(ui, cx, analysis),
            Err(not_ready) => _ = ui.weak(tr!(not_ready)),
        },
    }
}

fn padded(ui: &mut Ui, top: i8, contents: impl FnOnce(&mut Ui)) {
    Frame::new()
        .inner_margin(Margin { left: SIDE_MARGIN, right: SIDE_MARGIN, top, bottom: BOTTOM_MARGIN })
        .show(ui, |ui| {
            ui.spacing_mut().item_spacing.y = 4.0;
            ui.set_width(ui.available_width());
            contents(ui);
        });
}

/// Shows a section's clickable header, and returns whether the section is open.
fn header_ui(ui: &mut Ui, cx: &mut Cx, section: Section) -> bool {
    let theme = Theme::of(ui);
    let (rect, response) =
        ui.allocate_exact_size(vec2(ui.available_width(), HEADER_HEIGHT), Sense::click());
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
    if is_open && let Some(note) = note_in_header(cx, section) {
        let font = TextStyle::Small.resolve(ui.style());
        let end = chevron.left_center() - vec2(8.0, 0.0);
        ui.painter().text(end, Align2::RIGHT_CENTER, note, font, theme.weak);
    }
    focus_ring(ui, &response);
    is_open
}

/// Returns the words at the right of an open section's header.
fn note_in_header(cx: &Cx, section: Section) -> Option<String> {
    cx.workbench.checks()?;
    let jewels = cx.workbench.editor().shown().grid().jewels().len();
    let to_fix =
        cx.workbench.answers()?.analysis().map_or(0, |analysis| analysis.failed.to_fix.len());
    match section {
        Section::Jewels if jewels > 0 => Some(tr!("your-answer")),
        Section::Puzzle if jewels >= LEAST_JEWELS && to_fix > 0 => {
            Some(tr!("n-to-fix", flaws = to_fix))
        }
        _ => None,
    }
}
