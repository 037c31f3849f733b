//! A route, kept ready to draw for as long as nothing about it changes.

use eframe::egui::{Color32, ColorImage, TextureHandle, TextureOptions};

use super::scene::Scene;
use crate::maze::{Pos, Size};
use crate::picture::{Shape, Tone, route_shapes};
use crate::ui::kit::theme::{Theme, color};
use crate::ui::kit::widgets::WHOLE_TEXTURE;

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
