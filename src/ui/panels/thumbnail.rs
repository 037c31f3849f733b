//! A small picture of a maze.

use std::sync::Arc;

use eframe::egui::{
    Color32, ColorImage, Rect, StrokeKind, TextureHandle, TextureOptions, Ui, Vec2,
    emath::GuiRounding as _, vec2,
};

use crate::maze::{Grid, Maze};
use crate::picture::Palette;
use crate::ui::kit::theme::{Theme, color};
use crate::ui::kit::widgets::WHOLE_TEXTURE;

/// Keeps its texture for as long as the maze and the theme stay the same.
#[derive(Default)]
pub struct Thumbnail(Option<Drawn>);

struct Drawn {
    maze: Arc<Maze>,
    theme: &'static Theme,
    texture: TextureHandle,
}

impl Thumbnail {
    pub fn paint(&mut self, ui: &Ui, room: Rect, maze: &Arc<Maze>) {
        let (theme, pixel) = (Theme::of(ui), 1.0 / ui.pixels_per_point());
        let cells = vec2(maze.size().width() as f32, maze.size().height() as f32);
        let exact = (room.size() / cells).min_elem().min(12.0);
        let cell = if exact >= 6.0 * pixel { (exact / pixel).floor() * pixel } else { exact };
        let rect = Rect::from_min_size(
            (room.center() - cells * cell / 2.0).round_to_pixels(1.0 / pixel),
            cells * cell,
        );

        self.0.take_if(|drawn| drawn.maze.grid() != maze.grid() || drawn.theme != theme);
        let drawn = self.0.get_or_insert_with(|| {
            let options =
                if exact >= 2.0 * pixel { TextureOptions::NEAREST } else { TextureOptions::LINEAR };
            let texture = ui.ctx().load_texture(
                "thumbnail",
                walls(maze.grid(), (pixel / cell).ceil() as usize, theme),
                options,
            );
            Drawn { maze: Arc::clone(maze), theme, texture }
        });
        ui.painter().image(drawn.texture.id(), rect, WHOLE_TEXTURE, Color32::WHITE);
        ui.painter().rect_stroke(rect, 0, (pixel, color(theme.maze.wall)), StrokeKind::Outside);
        for (marker, pos) in maze.grid().markers() {
            let centre = rect.min + vec2(pos.x as f32 + 0.5, pos.y as f32 + 0.5) * cell;
            let dot = Rect::from_center_size(centre, Vec2::splat(cell.max(3.0)));
            ui.painter().rect_filled(
                dot,
                0,
                color(marker.jewel().map_or(theme.maze.ink, Palette::jewel)),
            );
        }
    }
}

/// One pixel for each `block` × `block` cells, shaded by their share of wall.
fn walls(grid: &Grid, block: usize, theme: &Theme) -> ColorImage {
    let [width, height] = [grid.size().width(), grid.size().height()].map(|side| side as usize);
    let size = [width.div_ceil(block), height.div_ceil(block)];
    let mut pixels = Vec::with_capacity(size[0] * size[1]);
    for top in (0..height).step_by(block) {
        for left in (0..width).step_by(block) {
            let (rows, columns) = (top..(top + block).min(height), left..(left + block).min(width));
            let cells = rows.len() * columns.len();
            let walls: usize = rows
                .map(|y| columns.clone().filter(|x| grid.is_wall_at(y * width + x)).count())
                .sum();
            pixels.push(color(theme.maze.floor.mix(theme.maze.wall, walls as f32 / cells as f32)));
        }
    }
    ColorImage::new(size, pixels)
}
