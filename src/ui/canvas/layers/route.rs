//! Painting a route, with a cache.

use eframe::egui::{Color32, TextureHandle};

use crate::maze::{Pos, Size};
use crate::picture::{Palette, Shape, Tone, route_shapes};
use crate::ui::canvas::cache::Cache;
use crate::ui::canvas::scene::Scene;
use crate::ui::kit::theme::color;

#[derive(Default)]
pub struct RouteLayer {
    shapes: Cache<(RouteKey, f32), Vec<Shape>>,
    texture: Cache<(RouteKey, Size), TextureHandle>,
}

#[derive(PartialEq)]
struct RouteKey {
    cells: Vec<Pos>,
    tone: Tone,
    palette: &'static Palette,
}

impl RouteLayer {
    pub fn paint(&mut self, scene: &Scene, cells: &[Pos], tone: Tone) {
        /// In tiny cells, a route with more steps than this is drawn as a texture. It would take
        /// too many shapes, and they could not be told apart.
        const MOST_TINY_STEPS: usize = 3000;

        let cell = scene.transform.cell;
        let palette = scene.theme.maze;
        let route_key = RouteKey { cells: cells.to_vec(), tone, palette };
        if cell >= 6.0 || cells.len() <= MOST_TINY_STEPS {
            scene.paint(
                self.shapes.get((route_key, cell), || route_shapes(cells, tone, cell, palette)),
            );
        } else {
            let key = (route_key, scene.puzzle.size());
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
