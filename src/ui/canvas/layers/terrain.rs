//! Painting the floor and walls. A frame's cost depends on the size of the view, not of the maze.

use std::sync::Arc;

use eframe::egui::{
    Color32, ColorImage, Mesh, Rect, StrokeKind, TextureHandle, TextureId, pos2, vec2,
};

use super::wall_tiles::WallTiles;
use crate::maze::{Area, Grid, Pos};
use crate::picture::{CORNER_RADIUS, LEAST_CELL_FOR_RELIEF, Palette, Point};
use crate::ui::canvas::cache::Cache;
use crate::ui::canvas::scene::Scene;
use crate::ui::canvas::view::Transform;
use crate::ui::kit::picture_texture::PictureTexture;
use crate::ui::kit::theme::color;
use crate::ui::kit::widgets::WHOLE_TEXTURE;
use crate::workbench::Underlay;

/// The smallest cell that gets grid lines, in points. In smaller cells the lines would
/// hide the maze.
const LEAST_CELL_FOR_LINES: f32 = 9.0;

#[derive(Default)]
pub struct Terrain {
    tiles: Cache<(f32, &'static Palette), WallTiles>,
    relief: Cache<(Grid, Area, Transform, TextureId), Arc<Mesh>>,
    flat: Cache<(Grid, usize, Color32), TextureHandle>,
    picture: PictureTexture,
}

impl Terrain {
    pub fn paint(&mut self, scene: &Scene, grid_lines: bool) {
        let Scene { painter, transform, puzzle, .. } = *scene;
        let grid = puzzle.grid();
        let palette = scene.theme.maze;
        let Some(cells) = scene.visible_cells() else { return };
        let pixels = transform.cell * transform.pixels_per_point;
        // The grid gets a wall-coloured outline, to show that the outside is solid even when the
        // maze has no border wall.
        let radius = CORNER_RADIUS * transform.cell;
        let rim = (1.0, color(palette.wall));
        painter.rect(scene.grid_rect(), radius, color(palette.floor), rim, StrokeKind::Inside);
        if grid_lines && transform.cell >= LEAST_CELL_FOR_LINES {
            paint_lines(scene, cells);
        }
        if pixels >= LEAST_CELL_FOR_RELIEF {
            let make_tiles = || WallTiles::new(painter.ctx(), pixels, palette);
            let tiles = self.tiles.get((pixels, palette), make_tiles);
            let key = (grid.clone(), cells, transform, tiles.texture_id());
            let mesh = self.relief.get(key, || tiles.mesh(grid, cells, transform).into());
            painter.add(Arc::clone(mesh));
        } else {
            let block = (1.0 / pixels).floor().max(1.0) as usize;
            self.paint_flat(scene, block, color(palette.wall));
        }
    }

    /// Paints the imported picture with see-through walls over it, and rings the doubted cells.
    pub fn paint_over(&mut self, scene: &Scene, underlay: &Underlay, grid_lines: bool) {
        const PICTURE_OPACITY: f32 = 0.5;

        let Scene { painter, theme, transform, .. } = *scene;
        let Some(cells) = scene.visible_cells() else { return };
        painter.rect_filled(scene.grid_rect(), 0, color(theme.maze.floor));
        let picture = self.picture.of(painter.ctx(), &underlay.picture);
        let faded = Color32::WHITE.gamma_multiply(PICTURE_OPACITY);
        painter.image(picture, scene.grid_rect(), WHOLE_TEXTURE, faded);
        if grid_lines && transform.cell >= LEAST_CELL_FOR_LINES {
            paint_lines(scene, cells);
        }
        self.paint_flat(scene, 1, theme.see_through_wall());
        for &pos in underlay.doubted.iter().filter(|&&pos| cells.contains(pos)) {
            let radius = (0.4 * transform.cell).max(2.0);
            painter.circle_stroke(scene.centre(pos), radius, (2.0, theme.warning));
        }
    }

    fn paint_flat(&mut self, scene: &Scene, block: usize, wall: Color32) {
        let grid = scene.puzzle.grid();
        let load = || scene.load_texture(flat_walls(grid, block, wall));
        scene.paint_texture(self.flat.get((grid.clone(), block, wall), load));
    }
}

/// Returns an image with one pixel for each `block` × `block` cells, shaded by their share of wall.
fn flat_walls(grid: &Grid, block: usize, wall: Color32) -> ColorImage {
    let [width, height] = [grid.size().width(), grid.size().height()].map(|side| side as usize);
    let size = [width.div_ceil(block), height.div_ceil(block)];
    let mut walls = vec![0; size[0] * size[1]];
    for y in 0..height {
        let row = &mut walls[y / block * size[0]..];
        for (count, left) in row.iter_mut().zip((0..width).step_by(block)) {
            *count +=
                (left..width.min(left + block)).filter(|x| grid.is_wall_at(y * width + x)).count();
        }
    }
    let most = block * block;
    let shades: Vec<Color32> =
        (0..=most).map(|count| wall.gamma_multiply(count as f32 / most as f32)).collect();
    ColorImage::new(size, walls.into_iter().map(|count| shades[count]).collect())
}

fn paint_lines(scene: &Scene, cells: Area) {
    let rect = scene.transform.rect(cells).shrink(1.0);
    let pixel = 1.0 / scene.transform.pixels_per_point;
    let corner = |line| scene.transform.snapped(Point::corner(Pos::new(line, line)));
    let columns = (cells.min.x + 1..=cells.max.x)
        .map(|x| Rect::from_min_size(pos2(corner(x).x, rect.top()), vec2(pixel, rect.height())));
    let rows = (cells.min.y + 1..=cells.max.y)
        .map(|y| Rect::from_min_size(pos2(rect.left(), corner(y).y), vec2(rect.width(), pixel)));
    let mut mesh = Mesh::default();
    for line in columns.chain(rows) {
        mesh.add_colored_rect(line, color(scene.theme.maze.grid_line));
    }
    scene.painter.add(mesh);
}
