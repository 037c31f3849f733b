//! What the Puzzle section draws on the board: a failed check, a preview of a suggestion, and ticks
//! on the cells where a dragged marker would pass every check.

use eframe::egui::epaint::RoundedRect;
use eframe::egui::epaint::tessellator::path::rounded_rectangle;
use eframe::egui::{Rect, Shape, Stroke, Vec2, emath::Rot2};

use super::guides;
use crate::maze::{Marker, Pos};
use crate::picture::{Icon, Tone};
use crate::solve::{FailedCheck, Flaw};
use crate::suggest::{Change, Suggestion, Ticks};
use crate::ui::canvas::scene::Scene;
use crate::ui::canvas::state::Canvas;
use crate::ui::kit::icons::paint_icon;

pub fn paint_failed_check(scene: &Scene, failed: &FailedCheck) {
    for marker in failed.markers() {
        guides::ring_marker(scene, marker);
    }
    for flaw in &failed.flaws {
        if let Flaw::EmptyQuarter(quarter) = flaw
            && let Some(area) = quarter.area(scene.puzzle.size())
        {
            guides::paint_selection(scene, area, scene.theme.warning);
        }
    }
}

/// Shows the suggested puzzle in place of the scene's own, with a ring round each change.
pub fn paint_suggestion(scene: &Scene, canvas: &mut Canvas, suggestion: &Suggestion) {
    let Suggestion { changes, puzzle, route, .. } = suggestion;
    canvas.paint_routes(scene, [None, Some(route.cells())], Tone::Full);
    let before = |marker| scene.puzzle.grid().position(marker);
    let stroke = Stroke::new(2.0, scene.theme.good);
    let radius = scene.marker_style(false).reach() + 6.0;
    for &change in changes {
        match change {
            Change::Move(marker, to) if let Some(from) = before(marker) => {
                paint_arrow(scene, from, to, radius)
            }
            Change::Wall(pos) => paint_changed_cell(scene, pos, Icon::PLUS),
            Change::Floor(pos) => paint_changed_cell(scene, pos, Icon::MINUS),
            _ => {}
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

/// Outlines a cell that gains or loses a wall.
fn paint_changed_cell(scene: &Scene, pos: Pos, sign: Icon) {
    let color = scene.theme.good;
    let side = (scene.transform.cell - 4.0).max(12.0);
    let rect = Rect::from_center_size(scene.centre(pos), Vec2::splat(side));
    let radius = 0.14 * side;
    scene.painter.rect_filled(rect, radius, color.gamma_multiply(0.2));
    let mut outline = Vec::new();
    rounded_rectangle(&mut outline, RoundedRect::new(rect, radius));
    outline.extend(outline.first().copied());
    scene.painter.extend(Shape::dashed_line(&outline, (2.0, color), 5.0, 3.0));
    let square = Rect::from_center_size(rect.center(), Vec2::splat(side.min(16.0)));
    paint_icon(scene.painter, sign, square, color);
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

pub fn paint_ticks(scene: &Scene, Ticks(cells): &Ticks) {
    let cell = scene.transform.cell;
    let color = scene.theme.good;
    for &pos in cells {
        let centre = scene.centre(pos);
        if scene.puzzle.grid().marker_at(pos).is_some()
            || !scene.painter.clip_rect().contains(centre)
        {
            continue;
        }
        if cell < 18.0 {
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
