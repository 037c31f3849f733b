//! The table of shortest walks between the start, the jewels and the exit.

use eframe::egui::{Align2, Rect, Role, ScrollArea, Sense, Ui, Vec2, WidgetInfo, vec2};

use crate::maze::Marker;
use crate::solve::Analysis;
use crate::ui::canvas::paint_marker;
use crate::ui::cx::Cx;
use crate::ui::kit::theme::Theme;
use crate::ui::kit::translate::tr;
use crate::ui::kit::widgets::{is_hovered_or_focused, paint_small_text};
use crate::workbench::PointedAt;

const ROW: f32 = 22.0;

/// Shows the lower triangle of the distance table, since a distance is the same in both directions.
pub fn distances_ui(ui: &mut Ui, cx: &mut Cx, analysis: &Analysis) {
    let theme = Theme::of(ui);
    let legs = &analysis.distances.legs;
    let stops: Vec<Marker> = analysis.puzzle.grid().markers().map(|(marker, _)| marker).collect();
    if stops.len() < 2 {
        ui.weak(tr!("distances-none"));
        return;
    }
    let legs_from = |&from: &Marker| stops.iter().filter_map(move |&to| legs.between(from, to));
    let digits = stops.iter().flat_map(legs_from).max().unwrap_or(0).to_string().len() as f32;
    let columns = (stops.len() - 1) as f32;
    let column = ((ui.available_width() - ROW) / columns).min(40.0).max(digits * 6.6 + 2.0);
    ScrollArea::horizontal().show(ui, |ui| {
        let (_, table) = ui.allocate_space(vec2(ROW + column * columns, ROW * stops.len() as f32));
        let row =
            |y: usize| Rect::from_min_size(table.min + vec2(0.0, ROW * y as f32), Vec2::splat(ROW));
        let place = |x, y| {
            Rect::from_min_size(
                row(y).right_top() + vec2(column * x as f32, 0.0),
                vec2(column, ROW),
            )
        };
        for (y, &to) in stops[1..].iter().enumerate() {
            paint_marker(ui, row(y), to, false);
            paint_marker(ui, place(y, stops.len() - 1), stops[y], false);
            for (x, &from) in stops[..=y].iter().enumerate() {
                let steps =
                    legs.between(from, to).map_or("–".to_owned(), |steps| steps.to_string());
                let rect = place(x, y);
                let id = ui.scope_id().with([x, y]);
                let response = ui.interact(rect, id, Sense::focusable_noninteractive());
                let name = || tr!("distance-name", from, to, steps);
                response.widget_info(|| WidgetInfo::labeled(Role::Label, true, name()));
                if is_hovered_or_focused(&response) {
                    ui.painter().rect_filled(rect, 4, theme.selected);
                    cx.pointed_at = Some(PointedAt::Leg { from, to });
                }
                paint_small_text(ui, rect.center(), Align2::CENTER_CENTER, steps, theme.text);
            }
        }
    });
}
