//! The painter, transform, theme and maze that every layer of the board is given.

use eframe::egui::{
    Color32, ColorImage, Painter, Pos2, Rect, TextureFilter, TextureHandle, TextureOptions,
};

use super::shapes;
use super::view::Transform;
use crate::maze::{Area, Pos, Puzzle};
use crate::picture::{MarkerStyle, Point, Shape, marker_shapes, walker_shapes};
use crate::solve::Route;
use crate::ui::kit::theme::Theme;
use crate::ui::kit::widgets::WHOLE_TEXTURE;

pub struct Scene<'a> {
    pub painter: &'a Painter,
    pub transform: Transform,
    pub theme: &'static Theme,
    pub puzzle: &'a Puzzle,
}

impl Scene<'_> {
    pub fn paint(&self, shapes: &[Shape]) {
        shapes::paint(self.painter, self.transform, shapes);
    }

    pub fn grid_rect(&self) -> Rect {
        self.transform.rect(self.puzzle.size().area())
    }

    /// Returns the screen position of a cell's centre.
    pub fn centre(&self, pos: Pos) -> Pos2 {
        self.transform.screen(Point::centre(pos))
    }

    pub fn visible_cells(&self) -> Option<Area> {
        self.transform.visible(self.puzzle.size(), self.painter.clip_rect())
    }

    pub fn marker_style(&self, values: bool) -> MarkerStyle {
        MarkerStyle { cell: self.transform.cell, values }
    }

    pub fn paint_markers(&self, puzzle: &Puzzle, route: Option<&Route>, values: bool) {
        self.paint(&marker_shapes(puzzle, route, self.marker_style(values), self.theme.maze));
    }

    pub fn paint_walker(&self, centre: Point) {
        self.paint(&walker_shapes(centre, self.marker_style(false), self.theme.maze));
    }

    /// Uploads an image that has one pixel for each cell as a texture.
    pub fn load_texture(&self, image: ColorImage) -> TextureHandle {
        let options =
            TextureOptions { minification: TextureFilter::Linear, ..TextureOptions::NEAREST };
        self.painter.ctx().load_texture("cells", image, options)
    }

    /// Uploads a texture made from `pixels`, which has one colour for each cell in reading order.
    pub fn load_cells(&self, pixels: Vec<Color32>) -> TextureHandle {
        let size = self.puzzle.size();
        self.load_texture(ColorImage::new([size.width() as usize, size.height() as usize], pixels))
    }

    /// Paints a texture stretched over the whole grid.
    pub fn paint_texture(&self, texture: &TextureHandle) {
        self.painter.image(texture.id(), self.grid_rect(), WHOLE_TEXTURE, Color32::WHITE);
    }
}
