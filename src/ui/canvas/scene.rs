//! What every layer of the board draws with.

use std::sync::Arc;

use eframe::egui::{Painter, Rect};

use super::shapes;
use super::view::Transform;
use crate::maze::Maze;
use crate::picture::{MarkerStyle, Point, Shape, marker_shapes, walker_shapes};
use crate::solve::Route;
use crate::ui::kit::theme::Theme;

/// In points. Markers stay readable in small cells, and leave the route some room in large ones.
const LEAST_MARKER: f32 = 26.0;
const LARGEST_MARKER: f32 = 48.0;

pub struct Scene<'a> {
    pub painter: &'a Painter,
    pub transform: Transform,
    pub theme: &'static Theme,
    pub maze: &'a Arc<Maze>,
}

impl Scene<'_> {
    pub fn paint(&self, shapes: &[Shape]) {
        shapes::paint(self.painter, self.transform, shapes);
    }

    pub fn grid_rect(&self) -> Rect {
        self.transform.rect(self.maze.size().area())
    }

    pub fn marker_scale(&self) -> f32 {
        let least = LEAST_MARKER.min(self.grid_rect().size().max_elem() / 12.0);
        self.transform.cell.clamp(least, LARGEST_MARKER).max(0.6 * self.transform.cell)
            / self.transform.cell
    }

    pub fn paint_markers(&self, maze: &Maze, route: Option<&Route>, values: bool) {
        self.paint(&marker_shapes(
            maze,
            route,
            MarkerStyle { scale: self.marker_scale(), values },
            self.theme.maze,
        ));
    }

    pub fn paint_walker(&self, centre: Point) {
        self.paint(&walker_shapes(centre, self.marker_scale(), self.theme.maze));
    }
}
