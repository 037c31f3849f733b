//! A maze and its route drawn as on the canvas, but small and not to be edited.

use std::sync::Arc;

use eframe::egui::{Rect, Ui};

use super::route_layer::RouteLayer;
use super::scene::Scene;
use super::terrain::Terrain;
use super::view::{MARGIN, View};
use crate::maze::Maze;
use crate::picture::{MarkerStyle, Tone, marker_shapes};
use crate::solve::Route;
use crate::ui::kit::theme::Theme;

const LEAST_MARKER: f32 = 17.0;

#[derive(Default)]
pub struct Miniature {
    terrain: Terrain,
    route: RouteLayer,
}

impl Miniature {
    pub fn paint(&mut self, ui: &Ui, room: Rect, maze: &Arc<Maze>, route: Option<&Route>) {
        let mut view = View::default();
        view.adjust_to(maze.size(), room.expand(MARGIN), ui.pixels_per_point());
        let scene = Scene {
            painter: ui.painter(),
            transform: view.transform(room, ui.pixels_per_point()),
            theme: Theme::of(ui),
            maze,
        };
        self.terrain.paint(&scene, None, true);
        if let Some(route) = route {
            self.route.paint(&scene, route.cells(), Tone::Full);
        }
        let style =
            MarkerStyle { scale: (LEAST_MARKER / scene.transform.cell).max(1.0), values: false };
        scene.paint(&marker_shapes(maze, route, style, scene.theme.maze));
    }
}
