//! Drawing the shapes of [`crate::picture`] with egui.

use eframe::egui::{self, Align2, Painter, Pos2, Rect, Ui, vec2};

use super::view::Transform;
use crate::maze::Marker;
use crate::picture::{Point, Shape, Text, marker_icon};
use crate::ui::kit::theme::{Theme, bold, color};

/// The smallest font size that is drawn, in points. Smaller text is unreadable.
const LEAST_FONT: f32 = 5.0;

/// Paints a single marker that fills `rect`.
pub fn paint_marker(ui: &Ui, rect: Rect, marker: Marker, hollow: bool) {
    let icon = marker_icon(marker, Point::new(0.5, 0.5), 1.0, hollow, Theme::of(ui).maze);
    paint(ui.painter(), Transform::new(rect.min, rect.height(), ui.pixels_per_point()), &icon);
}

pub(super) fn paint(painter: &Painter, transform: Transform, shapes: &[Shape]) {
    let scale = transform.cell;
    let in_view = painter.clip_rect().expand(scale.max(24.0));
    // This converts points to screen positions, or gives `None` if their bounds are out of view.
    let on_screen = |points: &[Point]| {
        let points: Vec<Pos2> = points.iter().map(|&point| transform.screen(point)).collect();
        in_view.intersects(Rect::from_points(&points)).then_some(points)
    };
    let mut drawn = Vec::new();
    for shape in shapes {
        match shape {
            Shape::Rect { centre, size, radius, fill } => {
                let rect =
                    Rect::from_center_size(transform.screen(*centre), vec2(size.x, size.y) * scale);
                let is_disc = *size == Point::new(*radius, *radius) * 2.0;
                drawn.push(if is_disc {
                    egui::Shape::circle_filled(rect.center(), radius * scale, color(*fill))
                } else {
                    egui::Shape::rect_filled(rect, radius * scale, color(*fill))
                });
            }
            Shape::Polygon { points, fill, outline, outline_width } => {
                let Some(points) = on_screen(points) else { continue };
                let outline = (outline_width * scale, color(*outline));
                drawn.push(egui::Shape::convex_polygon(points, color(*fill), outline));
            }
            Shape::Line { points, width, color: ink } => {
                let Some(points) = on_screen(points) else { continue };
                add_line(&mut drawn, points, egui::Stroke::new(width * scale, color(*ink)));
            }
            Shape::Segments { ends, width, color: ink } => {
                let stroke = egui::Stroke::new(width * scale, color(*ink));
                let lines = ends.iter().map(|ends| ends.map(|end| transform.screen(end)));
                let seen =
                    lines.filter(|&[from, to]| in_view.intersects(Rect::from_two_pos(from, to)));
                drawn.extend(seen.map(|ends| egui::Shape::line_segment(ends, stroke)));
            }
            // Only walls use loops, and the canvas draws walls from tiles instead.
            Shape::Loops { .. } => {}
            // All text on a board is bold and centred.
            Shape::Text(Text { at, font_size, content: text, color: ink, .. }) => {
                let centre = transform.screen(*at);
                let font_size = font_size * scale;
                if font_size >= LEAST_FONT && in_view.contains(centre) {
                    // Font sizes are rounded to half a point, or zooming would fill the font atlas.
                    let font = bold((font_size * 2.0).floor() / 2.0);
                    let galley = painter.layout_no_wrap(text.clone(), font, color(*ink));
                    let place = Align2::CENTER_CENTER.anchor_size(centre, galley.size());
                    drawn.push(egui::Shape::galley(place.min, galley, color(*ink)));
                }
            }
        }
    }
    painter.extend(drawn);
}

fn add_line(drawn: &mut Vec<egui::Shape>, mut points: Vec<Pos2>, stroke: egui::Stroke) {
    /// The thinnest line that gets round caps, in points. A thinner line's ends look round already.
    const LEAST_WIDTH_FOR_CAPS: f32 = 2.0;

    let &[first, .., last] = &points[..] else { return };
    if first == last {
        points.pop();
        drawn.push(egui::Shape::closed_line(points, stroke));
        return;
    }
    drawn.push(egui::Shape::line(points, stroke));
    if stroke.width >= LEAST_WIDTH_FOR_CAPS {
        // A cap is slightly narrower than the line, or its anti-aliased edge would show as a bulge
        // where two lines join.
        let cap = |end| egui::Shape::circle_filled(end, stroke.width / 2.0 - 0.4, stroke.color);
        drawn.extend([first, last].map(cap));
    }
}
