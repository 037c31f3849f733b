//! A small, read-only picture of a maze, drawn in the same way as the canvas.

use eframe::egui::{Rect, Ui, Vec2};

use super::scene::Scene;
use super::shapes::paint_marker;
use super::view::Transform;
use crate::maze::Puzzle;
use crate::picture::{Point, Tone};
use crate::solve::Route;
use crate::ui::canvas::layers::{RouteLayer, Terrain};
use crate::ui::kit::theme::Theme;

#[derive(Default)]
pub struct Miniature {
    terrain: Terrain,
    route: RouteLayer,
}

impl Miniature {
    /// Paints the maze and its route, with jewel values and pick-up numbers if there is room.
    pub fn paint(&mut self, ui: &Ui, room: Rect, puzzle: &Puzzle, route: Option<&Route>) {
        let scene = scene(ui, room, puzzle, 56.0);
        self.terrain.paint(&scene, true);
        if let Some(route) = route {
            self.route.paint(&scene, route.cells(), Tone::Full);
        }
        scene.paint_markers(puzzle, route, true);
    }

    /// Paints a thumbnail. It cannot be edited, so markers may be drawn larger than their cells to
    /// stay recognisable.
    pub fn paint_thumbnail(&mut self, ui: &Ui, room: Rect, puzzle: &Puzzle) {
        const LEAST_MARKER: f32 = 9.0;

        let scene = scene(ui, room, puzzle, 14.0);
        self.terrain.paint(&scene, false);
        let size = Vec2::splat(scene.transform.cell.max(LEAST_MARKER));
        for (marker, pos) in puzzle.grid().markers() {
            let centre = scene.transform.screen(Point::centre(pos));
            paint_marker(ui, Rect::from_center_size(centre, size), marker, false);
        }
    }
}

fn scene<'a>(ui: &'a Ui, room: Rect, puzzle: &'a Puzzle, largest_cell: f32) -> Scene<'a> {
    let transform = Transform::fitting(puzzle.size(), room, largest_cell, ui.pixels_per_point());
    Scene { painter: ui.painter(), transform, theme: Theme::of(ui), puzzle }
}
