//! The panel on the right: the answer, and the reasons for it.

mod best_route;
mod distances;
mod facts;
mod game;
mod jewels;
mod staircase;

use eframe::egui::{
    Align2, Frame, Margin, Role, ScrollArea, Sense, TextStyle, Ui, Vec2, WidgetInfo, WidgetText,
    vec2,
};
use serde::{Deserialize, Serialize};

use super::App;
use super::icons::Icon;
use super::theme::Theme;
use super::widgets::{caption, focus_ring};

const SIDE_MARGIN: i8 = 16;

/// A part that can be folded away.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Section {
    Jewels,
    Staircase,
    Facts,
    Distances,
}

impl Section {
    fn title(self) -> &'static str {
        match self {
            Self::Jewels => "Jewels",
            Self::Staircase => "Score by budget",
            Self::Facts => "Puzzle facts",
            Self::Distances => "Distances",
        }
    }
}

pub fn inspector_ui(ui: &mut Ui, app: &mut App) {
    ScrollArea::vertical().auto_shrink(false).show(ui, |ui| {
        ui.spacing_mut().item_spacing.y = 0.0;
        if app.play.is_some() {
            return padded(ui, 10, |ui| game::game_ui(ui, app));
        }
        let analysis = app.analysis();
        padded(ui, 6, |ui| best_route::best_route_ui(ui, app, analysis.as_deref()));
        for section in [Section::Jewels, Section::Staircase, Section::Facts, Section::Distances] {
            if header_ui(ui, app, section) {
                padded(ui, 0, |ui| match (section, &analysis) {
                    (Section::Jewels, _) => jewels::jewels_ui(ui, app, analysis.as_deref()),
                    (Section::Staircase, _) => {
                        staircase::staircase_ui(ui, app, analysis.as_deref())
                    }
                    (Section::Facts, Some(analysis)) => facts::facts_ui(ui, app, analysis),
                    (Section::Distances, Some(analysis)) => {
                        distances::distances_ui(ui, app, analysis)
                    }
                    (_, None) => _ = ui.weak("Solving…"),
                });
            }
        }
    });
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

/// Returns whether the section is open.
fn header_ui(ui: &mut Ui, app: &mut App, section: Section) -> bool {
    let theme = Theme::of(ui);
    let (rect, response) = ui.allocate_exact_size(vec2(ui.available_width(), 32.0), Sense::click());
    let open = &mut app.settings.open_sections;
    if response.clicked() && !open.remove(&section) {
        open.insert(section);
    }
    let is_open = open.contains(&section);
    response.widget_info(|| WidgetInfo::selected(Role::Button, true, is_open, section.title()));

    ui.painter().hline(rect.x_range(), rect.top(), (1.0, theme.line));
    let inside = rect.shrink2(vec2(SIDE_MARGIN.into(), 0.0));
    let title = WidgetText::from(caption(ui, section.title())).into_galley(
        ui,
        None,
        inside.width(),
        TextStyle::Small,
    );
    ui.painter().galley(inside.left_center() - vec2(0.0, title.size().y / 2.0), title, theme.weak);
    let chevron = Align2::RIGHT_CENTER.align_size_within_rect(Vec2::splat(14.0), inside);
    (if is_open { Icon::DOWN } else { Icon::RIGHT }).paint(
        ui.painter(),
        chevron,
        if response.hovered() { theme.text } else { theme.weak },
    );
    focus_ring(ui, &response);
    is_open
}
