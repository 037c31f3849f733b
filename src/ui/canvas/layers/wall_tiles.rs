//! Walls in relief, from sixteen tiles: one for each way that four cells can meet at a corner.
//!
//! egui cannot fill a concave shape. So the picture's walls are rasterised once for each zoom, on
//! grids of 2 × 2, and a frame only lays tiles.

use eframe::egui::{
    Color32, ColorImage, Context, Mesh, Pos2, Rect, TextureHandle, TextureId, TextureOptions, Vec2,
    pos2, vec2,
};
use resvg::tiny_skia::{self, FillRule, Paint, PathBuilder, Pixmap};

use crate::maze::{Area, Grid, Pos, Size};
use crate::picture::{Color, Palette, Point, Shape, wall_layers};
use crate::ui::canvas::view::Transform;

const TILES_ACROSS: u8 = 4;

pub struct WallTiles {
    texture: TextureHandle,
    /// The distance from a tile's centre to its side, in pixels. It is a little over half a cell.
    reach: f32,
}

impl WallTiles {
    pub fn new(ctx: &Context, pixels_per_cell: f32, palette: &Palette) -> Self {
        let reach = (pixels_per_cell / 2.0).ceil() + 1.0;
        let side = 2 * reach as usize;
        let across = usize::from(TILES_ACROSS) * side;
        let mut atlas = ColorImage::filled([across; 2], Color32::TRANSPARENT);
        for tile in 0..TILES_ACROSS * TILES_ACROSS {
            let Some(pixmap) = draw_tile(tile, pixels_per_cell, reach, palette) else { continue };
            let corner = tile_corner(tile) * side as f32;
            for (y, row) in pixmap.pixels().chunks(side).enumerate() {
                let first = (corner.y as usize + y) * across + corner.x as usize;
                for (to, from) in atlas.pixels_mut()[first..].iter_mut().zip(row) {
                    let [red, green, blue] = [from.red(), from.green(), from.blue()];
                    *to = Color32::from_rgba_premultiplied(red, green, blue, from.alpha());
                }
            }
        }
        Self { texture: ctx.load_texture("walls", atlas, TextureOptions::NEAREST), reach }
    }

    pub fn texture_id(&self) -> TextureId {
        self.texture.id()
    }

    /// Builds a mesh with a tile on each corner of `cells`. Tiles are cropped to fit and never
    /// stretched, so that they stay crisp.
    pub fn mesh(&self, grid: &Grid, cells: Area, transform: Transform) -> Mesh {
        let mut mesh = Mesh::with_texture(self.texture.id());
        let atlas = self.texture.resolution_vec2();
        let corners = Area { max: cells.max + Pos::new(1, 1), ..cells };
        let most = corners.positions().count();
        mesh.reserve_vertices(4 * most);
        mesh.reserve_triangles(2 * most);
        // Each half-cell coordinate is snapped to pixels once, for both axes, and not
        // once per tile.
        let first = corners.min.x.min(corners.min.y);
        let snapped: Vec<Pos2> = (2 * first - 1..=2 * corners.max.x.max(corners.max.y) + 1)
            .map(|halves| transform.snapped(Point::new(0.5, 0.5) * halves as f32))
            .collect();
        let is_wall = |pos| grid.size().contains(pos) && grid.is_wall(pos);
        // The two cells on the right of one corner are those on the left of the next.
        let pair_right_of = |corner: Pos| {
            u8::from(is_wall(corner - Pos::new(0, 1))) * bit(Pos::new(1, 0))
                + u8::from(is_wall(corner)) * bit(Pos::new(1, 1))
        };
        let mut pair = 0;
        for corner in corners.positions() {
            if corner.x == corners.min.x {
                pair = pair_right_of(corner - Pos::new(1, 0));
            }
            let on_the_left = std::mem::replace(&mut pair, pair_right_of(corner)) >> 1;
            let tile = on_the_left | pair;
            if tile == 0 {
                continue;
            }
            let [x, y] = [corner.x, corner.y].map(|line| 2 * (line - first) as usize);
            let [min, middle, max] =
                [0, 1, 2].map(|offset| pos2(snapped[x + offset].x, snapped[y + offset].y));
            let rect = Rect::from_min_max(min, max);
            let in_pixels = rect.translate(-middle.to_vec2()) * transform.pixels_per_point;
            let in_atlas = in_pixels.translate((tile_corner(tile) * 2.0 + Vec2::ONE) * self.reach);
            mesh.add_rect_with_uv(rect, in_atlas / atlas.x, Color32::WHITE);
        }
        mesh
    }
}

/// Returns the bit that is set in a tile's number when this quarter of the tile is wall.
fn bit(quarter: Pos) -> u8 {
    1 << (2 * quarter.y + quarter.x)
}

/// Returns the position of a tile's top left corner in the atlas, measured in tiles.
fn tile_corner(tile: u8) -> Vec2 {
    vec2(f32::from(tile % TILES_ACROSS), f32::from(tile / TILES_ACROSS))
}

fn draw_tile(tile: u8, pixels_per_cell: f32, reach: f32, palette: &Palette) -> Option<Pixmap> {
    let grid = Grid::with_walls(Size::clamped(2, 2), |quarter| tile & bit(quarter) != 0);
    let shift = reach - pixels_per_cell;
    let placing = tiny_skia::Transform::from_scale(pixels_per_cell, pixels_per_cell)
        .post_translate(shift, shift);
    let mut pixmap = Pixmap::new(2 * reach as u32, 2 * reach as u32)?;
    for layer in wall_layers(&grid, pixels_per_cell, palette) {
        let Shape::Loops { loops, color: Color([red, green, blue]), .. } = layer else { continue };
        let mut path = PathBuilder::new();
        for bends in &loops {
            let last = bends.last()?;
            path.move_to(last.to.x, last.to.y);
            for bend in bends {
                path.line_to(bend.from.x, bend.from.y);
                path.quad_to(bend.corner.x, bend.corner.y, bend.to.x, bend.to.y);
            }
        }
        let mut paint = Paint::default();
        paint.set_color_rgba8(red, green, blue, u8::MAX);
        pixmap.fill_path(&path.finish()?, &paint, FillRule::EvenOdd, placing, None);
    }
    Some(pixmap)
}
