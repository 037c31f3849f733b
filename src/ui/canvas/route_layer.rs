//! Painting a route, with a cache.

use eframe::egui::{Color32, TextureHandle};

use super::cache::Cache;
use super::scene::Scene;
use crate::maze::{Pos, Size};
use crate::picture::{Palette, Shape, Tone, route_shapes};
use crate::ui::kit::theme::color;

#[derive(Default)]
pub struct RouteLayer {
    shapes: Cache<(Look, f32), Vec<Shape>>,
    texture: Cache<(Look, Size), TextureHandle>,
}

#[derive(PartialEq)]
struct Look {
    cells: Vec<Pos>,
    tone: Tone,
    palette: &'static Palette,
}

impl RouteLayer {
    pub(super) fn paint(&mut self, scene: &Scene, cells: &[Pos], tone: Tone) {
        /// A longer route through tiny cells is too many shapes, and they could not be told apart.
        const MOST_TINY_STEPS: usize = 3000;

        let (cell, palette) = (scene.transform.cell, scene.theme.maze);
        let look = Look { cells: cells.to_vec(), tone, palette };
        if cell >= 6.0 || cells.len() <= MOST_TINY_STEPS {
            scene.paint(self.shapes.get((look, cell), || route_shapes(cells, tone, cell, palette)));
        } else {
            let key = (look, scene.puzzle.size());
            scene.paint_texture(self.texture.get(key, || texture(scene, cells, tone)));
        }
    }
}

fn texture(scene: &Scene, cells: &[Pos], tone: Tone) -> TextureHandle {
    let size = scene.puzzle.size();
    let mut pixels = vec![Color32::TRANSPARENT; size.cells()];
    for (step, &pos) in cells.iter().enumerate() {
        pixels[size.index(pos)] =
            color(tone.color(step as f32 / cells.len() as f32, scene.theme.maze));
    }
    scene.load_cells(pixels)
}
