//! The grid in the middle of the window.

mod aids;
mod marks;
mod miniature;
mod pointer;
mod rulers;
mod shapes;
mod story;
mod terrain;
mod view;

use std::sync::Arc;

use eframe::egui::{EventFilter, Id, Painter, Pos2, Rect, Role, Sense, Ui, Vec2, WidgetInfo};

pub use marks::CellMark;
pub use miniature::Miniature;
pub use pointer::{handle, scroll_and_zoom};
pub use shapes::paint_marker;

use super::App;
use super::lens::{self, Overlay};
use super::theme::Theme;
use super::widgets::focus_ring;
use crate::editor::{Edges, Editor};
use crate::maze::{Axis, Maze, Pos};
use crate::picture::{MarkerStyle, Point, Tone, marker_shapes, walker_shapes};
use crate::solve::Route;
use marks::Marks;
use pointer::Drag;
use shapes::RouteLayer;
use terrain::Terrain;
use view::{Transform, View};

/// In points. Markers stay readable in small cells, and leave the route some room in large ones.
const LEAST_MARKER: f32 = 26.0;
const LARGEST_MARKER: f32 = 48.0;

/// Which device last chose a cell, and so whether the hover preview or the cell cursor shows.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Guide {
    Pointer,
    Keyboard,
}

pub struct Canvas {
    view: View,
    // The layout of the last frame, which is what the user was looking at when they acted.
    rect: Rect,
    transform: Transform,
    pixels_per_point: f32,
    ruler_bands: [Rect; 2],
    was_typing: bool,

    pointer: Option<Pos2>,
    /// From the pointer to the middle of a marker that is drawn larger than its cell.
    grip: Vec2,
    drag: Option<Drag>,
    edges: Option<Edges>,
    guide: Guide,
    scroll_to_cursor: bool,
    fitted_for: usize,
    /// Set by a hovered menu item, to show the cursor's row or column that it would act on.
    pub marked_line: Option<Axis>,

    terrain: Terrain,
    faint_route: RouteLayer,
    route: RouteLayer,
}

impl Default for Canvas {
    fn default() -> Self {
        Self {
            view: View::default(),
            rect: Rect::ZERO,
            transform: Transform::IDENTITY,
            pixels_per_point: 1.0,
            ruler_bands: [Rect::NOTHING; 2],
            was_typing: false,
            pointer: None,
            grip: Vec2::ZERO,
            drag: None,
            marked_line: None,
            edges: None,
            guide: Guide::Pointer,
            scroll_to_cursor: false,
            fitted_for: 0,
            terrain: Terrain::default(),
            faint_route: RouteLayer::default(),
            route: RouteLayer::default(),
        }
    }
}

pub fn id() -> Id {
    Id::unique("canvas")
}

impl Canvas {
    pub fn rect(&self) -> Rect {
        self.rect
    }

    #[cfg(test)]
    pub fn cell_rect(&self, pos: Pos) -> Rect {
        self.transform.cell_rect(pos)
    }

    pub fn zoom_percent(&self) -> u32 {
        self.transform.percent()
    }

    pub fn hovered_cell(&self) -> Option<Pos> {
        self.pointer
            .filter(|_| self.guide == Guide::Pointer)
            .map(|pointer| self.transform.cell_at(pointer + self.grip))
    }

    pub fn shows_cursor(&self) -> bool {
        self.guide == Guide::Keyboard
    }

    pub fn is_on_edge(&self) -> bool {
        self.edges.is_some()
    }

    /// egui takes the focus from a field before we see the Esc that did it, so this remembers.
    pub fn was_typing(&self) -> bool {
        self.was_typing
    }

    pub fn fit(&mut self) {
        self.view.is_fitted = true;
    }

    /// For a new document.
    pub fn reset(&mut self) {
        (self.view, self.guide) = (View::default(), Guide::Pointer);
    }

    pub fn zoom_by(&mut self, factor: f32) {
        self.view.zoom_at(
            factor,
            self.pointer.unwrap_or(self.rect.center()),
            self.rect,
            self.pixels_per_point,
        );
    }

    /// Shows the cell cursor, and scrolls to it.
    pub fn follow_cursor(&mut self) {
        (self.guide, self.scroll_to_cursor) = (Guide::Keyboard, true);
    }

    /// The gesture was begun with Shift and an arrow, and ends when Shift is let go.
    pub fn release_with_shift(&mut self) {
        self.drag = Some(Drag::Shift);
    }

    /// Ends a drag whose release may never be seen.
    pub fn let_go(&mut self, editor: &mut Editor) {
        if self.drag.take().is_some() {
            if let Some(frame) = editor.resize_frame() {
                self.view.rebase(frame.min);
            }
            editor.release();
        }
    }

    fn paint_routes(&mut self, scene: &Scene, faint: Option<&[Pos]>, full: Option<&[Pos]>) {
        for (layer, cells, tone) in
            [(&mut self.faint_route, faint, Tone::Faint), (&mut self.route, full, Tone::Full)]
        {
            if let Some(cells) = cells {
                layer.paint(scene, cells, tone);
            }
        }
    }

    fn lay_out(&mut self, ui: &Ui, editor: &Editor, cursor: Pos) {
        // Panels can leave it less than no room.
        let rect =
            Rect::from_min_size(ui.max_rect().min, ui.max_rect().size().max(Vec2::splat(1.0)));
        (self.rect, self.pixels_per_point, self.was_typing) =
            (rect, ui.pixels_per_point(), ui.ctx().text_edit_focused());
        if std::mem::replace(&mut self.fitted_for, editor.document().current()) != self.fitted_for {
            self.fit();
        }
        // By the document, not the preview, so that an edge stays under the pointer that drags it.
        self.view.adjust_to(editor.document().maze().size(), self.rect, self.pixels_per_point);
        self.transform = self.view.transform(self.rect, self.pixels_per_point);
        if std::mem::take(&mut self.scroll_to_cursor) && !self.view.is_fitted {
            let centre = self.transform.cell_rect(cursor).center();
            let comfortable = self
                .rect
                .shrink2((self.rect.size() / 4.0).min(Vec2::splat(self.transform.cell + 40.0)));
            self.view.pan(comfortable.clamp(centre) - centre, self.transform);
            self.transform = self.view.transform(self.rect, self.pixels_per_point);
        }
    }
}

/// What every layer of the canvas draws with.
struct Scene<'a> {
    painter: &'a Painter,
    transform: Transform,
    theme: &'static Theme,
    maze: &'a Arc<Maze>,
}

impl Scene<'_> {
    fn grid_rect(&self) -> Rect {
        self.transform.rect(self.maze.size().area())
    }

    fn marker_scale(&self) -> f32 {
        let least = LEAST_MARKER.min(self.grid_rect().size().max_elem() / 12.0);
        self.transform.cell.clamp(least, LARGEST_MARKER).max(0.6 * self.transform.cell)
            / self.transform.cell
    }

    fn paint_markers(&self, maze: &Maze, route: Option<&Route>, values: bool) {
        self.paint(&marker_shapes(
            maze,
            route,
            MarkerStyle { scale: self.marker_scale(), values },
            self.theme.maze,
        ));
    }

    fn paint_walker(&self, centre: Point) {
        self.paint(&walker_shapes(centre, self.marker_scale(), self.theme.maze));
    }
}

pub fn canvas_ui(ui: &mut Ui, app: &mut App) {
    let response = ui.interact(ui.max_rect(), id(), Sense::click_and_drag());
    response.widget_info(|| WidgetInfo::labeled(Role::Canvas, true, "Maze grid"));
    let keep_arrows =
        EventFilter { horizontal_arrows: true, vertical_arrows: true, ..EventFilter::default() };
    ui.memory_mut(|memory| memory.set_focus_lock_filter(id(), keep_arrows));
    if response.gained_focus() {
        app.canvas.follow_cursor();
    }
    app.canvas.lay_out(ui, &app.editor, app.cursor());

    let (theme, painter) = (Theme::of(ui), ui.painter_at(app.canvas.rect));
    painter.rect_filled(ui.max_rect(), 0, theme.canvas);
    let what_if = lens::what_if(app);
    let (maze, analysis) = (Arc::clone(app.editor.shown()), app.analysis());
    let transform = app
        .canvas
        .transform
        .rebased(app.editor.resize_frame().map_or(Pos::default(), |frame| frame.min));
    let scene = Scene { painter: &painter, transform, theme, maze: &maze };

    let marks = match app.lens.overlay {
        Some(Overlay::WhatIf) => what_if.map(|map| Marks::what_if(map, transform.cell)),
        Some(Overlay::Reach) => analysis.clone().map(Marks::Reach),
        None => None,
    };
    app.canvas.terrain.paint(&scene, marks.as_ref(), app.settings.shows.grid_lines);
    let caption = if let Some(play) = &app.play {
        story::paint_game(&scene, &mut app.canvas, play);
        None
    } else {
        let caption = story::paint_answer(&scene, app, analysis.as_ref(), marks.as_ref());
        aids::paint_editing_aids(&scene, app);
        caption
    };
    app.canvas.marked_line = None;
    rulers::rulers_ui(ui, &scene, app);
    if let Some(caption) = caption {
        aids::paint_caption(&scene, caption);
    }
    focus_ring(ui, &response);
}
