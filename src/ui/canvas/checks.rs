//! What the Checks section draws on the board: a failed check, a preview of a suggestion, and marks
//! on the cells where a dragged marker would help.

use eframe::egui::{Rect, Shape, Stroke, Vec2, emath::Rot2};

use super::scene::Scene;
use super::{Canvas, guides};
use crate::maze::{Marker, Pos};
use crate::picture::{Icon, Tone};
use crate::solve::Flaw;
use crate::suggest::{Change, Mark, Marks, Suggestion};
use crate::ui::kit::icons::paint_icon;

pub fn paint_flaw(scene: &Scene, flaw: Flaw) {
    for marker in flaw.markers() {
        guides::ring_marker(scene, marker);
    }
    if let Flaw::EmptyQuarter(quarter) = flaw
        && let Some(area) = quarter.area(scene.puzzle.size())
    {
        guides::paint_selection(scene, area, scene.theme.warning);
    }
}

/// Shows the suggested puzzle in place of the scene's own, with a ring round each change.
pub fn paint_suggestion(scene: &Scene, canvas: &mut Canvas, suggestion: &Suggestion) {
    let Suggestion { changes, puzzle, route } = suggestion;
    canvas.paint_routes(scene, [None, Some(route.cells())], Tone::Full);
    let before = |marker| scene.puzzle.grid().position(marker);
    let stroke = Stroke::new(2.0, scene.theme.good);
    let radius = scene.marker_style(false).reach() + 6.0;
    for &change in changes {
        if let Change::Move(marker, to) = change
            && let Some(from) = before(marker)
        {
            paint_arrow(scene, from, to, radius);
        }
    }
    scene.paint_markers(puzzle, Some(route), true);
    for &change in changes {
        let cell = match change {
            Change::Value(jewel, _) => puzzle.grid().position(Marker::Jewel(jewel)),
            Change::Remove(jewel) => before(Marker::Jewel(jewel)),
            _ => change.placement().map(|(_, pos)| pos),
        };
        if let Some(cell) = cell {
            scene.painter.circle_stroke(scene.centre(cell), radius, stroke);
            if matches!(change, Change::Remove(_)) {
                let cross = Rect::from_center_size(scene.centre(cell), Vec2::splat(radius));
                paint_icon(scene.painter, Icon::CLOSE, cross, stroke.color);
            }
        }
    }
}

/// Paints a dashed arrow from a marker's old cell to the ring round its new cell.
fn paint_arrow(scene: &Scene, from: Pos, to: Pos, ring_radius: f32) {
    const HEAD: f32 = 10.0;

    let color = scene.theme.good;
    let start = scene.centre(from);
    let direction = (scene.centre(to) - start).normalized();
    let tip = scene.centre(to) - direction * (ring_radius + 1.0);
    scene.painter.circle_filled(start, 4.0, color);
    scene.painter.extend(Shape::dashed_line(
        &[start, tip - direction * HEAD / 2.0],
        (2.0, color),
        6.0,
        4.0,
    ));
    let [left, right] = [0.5, -0.5].map(|angle| tip - Rot2::from_angle(angle) * direction * HEAD);
    scene.painter.add(Shape::convex_polygon(vec![tip, left, right], color, Stroke::NONE));
}

/// Paints a tick on each cell where the marker would make the puzzle fair, and a dot where fewer
/// checks would fail. The dot is off centre, so that the route does not hide it.
pub fn paint_marks(scene: &Scene, Marks(marks): &Marks) {
    let cell = scene.transform.cell;
    let color = scene.theme.good;
    for &(pos, mark) in marks {
        let centre = scene.centre(pos);
        if scene.puzzle.grid().marker_at(pos).is_some()
            || !scene.painter.clip_rect().contains(centre)
        {
            continue;
        }
        if mark == Mark::Better {
            let corner = centre + Vec2::new(-0.27, 0.27) * cell;
            scene.painter.circle_filled(
                corner,
                (0.08 * cell).clamp(1.2, 4.0),
                color.gamma_multiply(0.7),
            );
        } else if cell < 18.0 {
            scene.painter.circle_filled(centre, 0.36 * cell, color);
        } else {
            let radius = (0.3 * cell).min(16.0);
            let fill = scene.theme.canvas.blend(color.gamma_multiply(0.15));
            scene.painter.circle(centre, radius, fill, (1.5, color));
            let tick = Rect::from_center_size(centre, Vec2::splat(1.3 * radius));
            paint_icon(scene.painter, Icon::CHECK, tick, color);
        }
    }
}
