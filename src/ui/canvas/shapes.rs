//! Drawing the shapes of [`crate::picture`] with egui.

use eframe::egui::{self, Align2, Painter, Pos2, Rect, Ui, emath::GuiRounding as _, vec2};

use super::view::Transform;
use crate::maze::Marker;
use crate::picture::{Point, Shape, marker_icon};
use crate::ui::kit::theme::{Theme, bold, color};

/// A marker on its own, filling `rect`.
pub fn paint_marker(ui: &Ui, rect: Rect, marker: Marker, hollow: bool) {
    let icon = marker_icon(
        marker,
        Point::new(rect.center().x, rect.center().y),
        rect.height(),
        hollow,
        Theme::of(ui).maze,
    );
    paint(ui.painter(), Transform::IDENTITY, &icon);
}

pub(super) fn paint(painter: &Painter, transform: Transform, shapes: &[Shape]) {
    let (scale, clip, pixels_per_point) =
        (transform.cell, painter.clip_rect(), painter.pixels_per_point());
    let mut drawn = Vec::new();
    for shape in shapes {
        match shape {
            Shape::Rect { centre, size, radius, fill } => {
                let rect =
                    Rect::from_center_size(transform.screen(*centre), vec2(size.x, size.y) * scale);
                if clip.intersects(rect) {
                    // Size first, so that all pieces of a line are equally thick.
                    let snapped = Rect::from_min_size(
                        rect.min.round_to_pixels(pixels_per_point),
                        rect.size().round_to_pixels(pixels_per_point),
                    );
                    drawn.push(egui::Shape::rect_filled(
                        snapped,
                        (radius * scale).ceil(),
                        color(*fill),
                    ));
                }
            }
            Shape::Polygon { points, fill, outline, outline_width } => {
                let points = points.iter().map(|&point| transform.screen(point));
                if points.clone().any(|point| clip.expand(scale).contains(point)) {
                    drawn.push(egui::Shape::convex_polygon(
                        points.collect::<Vec<Pos2>>(),
                        color(*fill),
                        (outline_width * scale, color(*outline)),
                    ));
                }
            }
            Shape::Text { centre, font_size, text, color: ink } => {
                // Few distinct sizes, or zooming would fill the font atlas.
                let galley = painter.layout_no_wrap(
                    text.clone(),
                    bold((font_size * scale).round().max(1.0)),
                    color(*ink),
                );
                let place =
                    Align2::CENTER_CENTER.anchor_size(transform.screen(*centre), galley.size());
                drawn.push(egui::Shape::galley(place.min, galley, color(*ink)));
            }
        }
    }
    painter.extend(drawn);
}
