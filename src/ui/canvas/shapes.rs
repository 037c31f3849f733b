//! Drawing the shapes of [`crate::picture`] with egui.

use eframe::egui::{
    self, Align2, Color32, ColorImage, Painter, Pos2, Rect, TextureHandle, TextureOptions, Ui,
    emath::GuiRounding as _, vec2,
};

use super::Scene;
use super::view::Transform;
use crate::maze::{Marker, Pos, Size};
use crate::picture::{Point, Shape, Tone, marker_icon, route_shapes};
use crate::ui::theme::{Theme, bold, color};
use crate::ui::thumbnail::WHOLE_TEXTURE;

impl Scene<'_> {
    pub(super) fn paint(&self, shapes: &[Shape]) {
        paint(self.painter, self.transform, shapes);
    }
}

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

/// A route, kept ready to draw for as long as nothing about it changes.
#[derive(Default)]
pub struct RouteLayer {
    cells: Vec<Pos>,
    ready: Option<(Look, Drawing)>,
}

#[derive(PartialEq)]
struct Look {
    tone: Tone,
    theme: &'static Theme,
    size: Size,
    /// `None` where it is drawn as a texture.
    weight: Option<f32>,
}

enum Drawing {
    Shapes(Vec<Shape>),
    Texture(TextureHandle),
}

impl RouteLayer {
    pub(super) fn paint(&mut self, scene: &Scene, cells: &[Pos], tone: Tone) {
        /// In cells of this size and up, the line has its natural width.
        const NATURAL_CELL: f32 = 20.0;
        /// A longer route through tiny cells is too many shapes, and they could not be told apart.
        const MOST_TINY_STEPS: usize = 3000;

        let cell = scene.transform.cell;
        let weight = (cell >= 6.0 || cells.len() <= MOST_TINY_STEPS)
            .then(|| (NATURAL_CELL / cell).max(scene.marker_scale().min(1.0)));
        let look = Look { tone, theme: scene.theme, size: scene.maze.size(), weight };
        if self.cells != cells {
            (self.cells, self.ready) = (cells.to_vec(), None);
        }
        self.ready.take_if(|(drawn, _)| *drawn != look);
        let (_, drawing) = self.ready.get_or_insert_with(|| {
            let drawing = match weight {
                Some(weight) => {
                    Drawing::Shapes(route_shapes(cells, tone, weight, scene.theme.maze))
                }
                None => Drawing::Texture(texture(scene, cells, tone)),
            };
            (look, drawing)
        });
        match drawing {
            Drawing::Shapes(shapes) => scene.paint(shapes),
            Drawing::Texture(texture) => {
                scene.painter.image(texture.id(), scene.grid_rect(), WHOLE_TEXTURE, Color32::WHITE);
            }
        }
    }
}

fn texture(scene: &Scene, cells: &[Pos], tone: Tone) -> TextureHandle {
    let size = scene.maze.size();
    let mut pixels = vec![Color32::TRANSPARENT; size.cells()];
    for (step, &pos) in cells.iter().enumerate() {
        pixels[size.index(pos)] =
            color(tone.color(step as f32 / cells.len() as f32, scene.theme.maze));
    }
    let image = ColorImage::new([size.width() as usize, size.height() as usize], pixels);
    scene.painter.ctx().load_texture("route", image, TextureOptions::NEAREST)
}
