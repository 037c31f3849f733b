//! Floor, walls and overlay tints. They are one texture, so a frame costs the same at any size.

use std::sync::Arc;

use eframe::egui::{
    Color32, ColorImage, Mesh, Rect, StrokeKind, TextureFilter, TextureHandle, TextureOptions, vec2,
};

use super::marks::Marks;
use super::scene::Scene;
use crate::maze::Maze;
use crate::ui::kit::theme::{Theme, color};
use crate::ui::kit::widgets::WHOLE_TEXTURE;

/// In smaller cells, lines would be all there is to see.
const LEAST_CELL_FOR_LINES: f32 = 7.0;

#[derive(Default)]
pub struct Terrain(Option<Drawn>);

struct Drawn {
    maze: Arc<Maze>,
    marks: Option<Marks>,
    theme: &'static Theme,
    texture: TextureHandle,
}

impl Terrain {
    pub fn paint(&mut self, scene: &Scene, marks: Option<&Marks>, grid_lines: bool) {
        let Scene { painter, theme, maze, .. } = *scene;
        let rect = scene.grid_rect();
        painter.rect_filled(rect, 0, color(theme.maze.floor));
        if grid_lines && scene.transform.cell >= LEAST_CELL_FOR_LINES {
            paint_lines(scene);
        }
        self.0.take_if(|drawn| {
            drawn.maze.grid() != maze.grid()
                || drawn.marks.as_ref() != marks
                || drawn.theme != theme
        });
        let drawn = self.0.get_or_insert_with(|| {
            let options =
                TextureOptions { minification: TextureFilter::Linear, ..TextureOptions::NEAREST };
            let texture = painter.ctx().load_texture("terrain", image(scene, marks), options);
            Drawn { maze: Arc::clone(maze), marks: marks.cloned(), theme, texture }
        });
        painter.image(drawn.texture.id(), rect, WHOLE_TEXTURE, Color32::WHITE);
        // The outside is solid, and a maze with no border should look it.
        painter.rect_stroke(rect, 0, (1.0, color(theme.maze.wall)), StrokeKind::Outside);
    }
}

/// Plain floor is left clear, for the grid lines to show through.
fn image(scene: &Scene, marks: Option<&Marks>) -> ColorImage {
    let (grid, size, palette) = (scene.maze.grid(), scene.maze.size(), scene.theme.maze);
    let plain = [Color32::TRANSPARENT, color(palette.wall)];
    let mut pixels: Vec<Color32> =
        (0..size.cells()).map(|index| plain[usize::from(grid.is_wall_at(index))]).collect();
    if let Some(marks) = marks {
        size.positions().for_each(|pos| {
            if let Some(tint) = marks.at(pos, palette).and_then(|mark| mark.tint) {
                pixels[size.index(pos)] = color(tint);
            }
        });
    }
    ColorImage::new([size.width() as usize, size.height() as usize], pixels)
}

fn paint_lines(scene: &Scene) {
    let Some(cells) = scene.transform.visible(scene.maze.size(), scene.painter.clip_rect()) else {
        return;
    };
    let (rect, cell, pixel) =
        (scene.transform.rect(cells), scene.transform.cell, 1.0 / scene.painter.pixels_per_point());
    let columns = (0..cells.size().width()).map(|x| {
        Rect::from_min_size(rect.min + vec2(x as f32 * cell, 0.0), vec2(pixel, rect.height()))
    });
    let rows = (0..cells.size().height()).map(|y| {
        Rect::from_min_size(rect.min + vec2(0.0, y as f32 * cell), vec2(rect.width(), pixel))
    });
    let mut mesh = Mesh::default();
    columns
        .chain(rows)
        .for_each(|line| mesh.add_colored_rect(line, color(scene.theme.maze.grid_line)));
    scene.painter.add(mesh);
}
