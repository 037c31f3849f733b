//! What the canvas remembers between frames: the view, the pointer, and what it has drawn.

use eframe::egui::{Id, PointerButton, Pos2, Rect, Ui, Vec2, pos2};

use super::view::{Transform, View};
use crate::editor::{Edges, Editor, MazeId};
use crate::maze::{Area, Jewel, Pos};
use crate::ui::canvas::layers::{OverlayLayer, RouteLayer, Terrain, Walker};
use crate::workbench::ViewChange;

/// How far outside the grid the pointer can grab an edge to resize the grid, in points.
pub const EDGE_REACH: f32 = 9.0;

#[derive(Clone, Copy)]
pub enum Drag {
    Gesture(PointerButton),
    Edges { from: Pos2 },
    Pan { button: PointerButton, last: Pos2 },
}

impl Drag {
    pub fn button(self) -> PointerButton {
        match self {
            Self::Gesture(button) | Self::Pan { button, .. } => button,
            Self::Edges { .. } => PointerButton::Primary,
        }
    }
}

/// The field on the board in which the user is typing a jewel's value.
#[derive(Clone, Copy)]
pub struct ValueField {
    pub jewel: Jewel,
    /// Whether the field has just opened and has yet to get keyboard focus.
    pub is_opening: bool,
}

#[derive(Clone, Copy)]
pub struct Click {
    pub cell: Pos,
    pub time: f64,
}

pub struct Canvas {
    pub(super) view: View,
    fitted_for: Option<MazeId>,
    to_reveal: Option<Area>,
    /// The area that the resized grid would cover, in the old grid's cells, while an
    /// edge is dragged.
    resize_frame: Option<Area>,

    // These fields hold the last frame's layout, which is what the user saw when they acted.
    pub(super) rect: Rect,
    pub(super) transform: Transform,
    pub(super) ruler_bands: [Rect; 2],
    pixels_per_point: f32,

    pub(super) pointer: Option<Pos2>,
    /// The offset from the pointer to the centre of the marker under it, if the marker is drawn
    /// larger than its cell.
    pub(super) grip: Vec2,
    pub(super) drag: Option<Drag>,
    pub(super) edges: Option<Edges>,
    pub(super) last_click: Option<Click>,
    pub(super) value_field: Option<ValueField>,

    pub(super) shows_suggestion: bool,
    pub(super) walker: Walker,
    pub(super) terrain: Terrain,
    pub(super) overlay: OverlayLayer,
    pub(super) faint_route: RouteLayer,
    pub(super) route: RouteLayer,
}

impl Default for Canvas {
    fn default() -> Self {
        Self {
            view: View::default(),
            fitted_for: None,
            to_reveal: None,
            resize_frame: None,
            rect: Rect::ZERO,
            transform: Transform::new(Pos2::ZERO, 1.0, 1.0),
            ruler_bands: [Rect::NOTHING; 2],
            pixels_per_point: 1.0,
            pointer: None,
            grip: Vec2::ZERO,
            drag: None,
            edges: None,
            last_click: None,
            value_field: None,
            shows_suggestion: false,
            walker: Walker::default(),
            terrain: Terrain::default(),
            overlay: OverlayLayer::default(),
            faint_route: RouteLayer::default(),
            route: RouteLayer::default(),
        }
    }
}

pub fn canvas_id() -> Id {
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

    pub fn shows_suggestion(&self) -> bool {
        self.shows_suggestion
    }

    pub fn is_on_edge(&self) -> bool {
        self.edges.is_some()
    }

    pub fn change_view(&mut self, change: ViewChange) {
        const ZOOM_STEP: f32 = 1.25;

        match change {
            ViewChange::ZoomIn => self.zoom_by(ZOOM_STEP),
            ViewChange::ZoomOut => self.zoom_by(1.0 / ZOOM_STEP),
            ViewChange::Fit => self.view.is_fitted = true,
            ViewChange::Reveal(area) => self.to_reveal = Some(area),
        }
    }

    /// Returns the cell under the pointer. A drag outside the canvas gets the nearest visible cell.
    pub(super) fn cell_under_pointer(&self) -> Option<Pos> {
        let [rows, columns] = self.ruler_bands;
        let corner = self.rect.min.max(pos2(rows.right(), columns.bottom()) - Vec2::ONE);
        let within = |pointer: Pos2| pointer.max(corner).min(self.rect.max - Vec2::ONE);
        let place = if self.drag.is_some() { self.pointer.map(within) } else { self.pointer };
        place.map(|place| self.transform.cell_at(place + self.grip))
    }

    /// Returns the cell at the centre of the view if `cursor` is out of view, as a place to paste.
    pub fn cell_in_view_instead_of(&self, cursor: Pos) -> Option<Pos> {
        let is_seen = self.rect.contains_rect(self.transform.cell_rect(cursor));
        (!is_seen).then(|| self.transform.cell_at(self.rect.center()))
    }

    pub(super) fn zoom_by(&mut self, factor: f32) {
        let anchor = self.pointer.unwrap_or(self.rect.center());
        self.view.zoom_at(factor, anchor, self.rect, self.pixels_per_point);
    }

    pub(super) fn lay_out(&mut self, ui: &Ui, editor: &Editor) {
        // The canvas is kept at least a point wide and high, since panels can leave a
        // negative size.
        self.rect =
            Rect::from_min_size(ui.max_rect().min, ui.max_rect().size().max(Vec2::splat(1.0)));
        self.pixels_per_point = ui.pixels_per_point();
        let entry = editor.document().entry();
        if self.fitted_for != Some(entry.id) {
            self.fitted_for = Some(entry.id);
            self.value_field = None;
            self.view.is_fitted = true;
        }
        // A finished resize may have moved the grid's top left corner, so the view moves with it.
        if let Some(frame) = std::mem::replace(&mut self.resize_frame, editor.resize_frame())
            && self.resize_frame.is_none()
            && frame.size() == entry.puzzle.size()
        {
            self.view.rebase(frame.min);
        }
        // An edge that is being dragged must stay under the pointer, so its preview is not fitted.
        let puzzle = if self.resize_frame.is_some() { &entry.puzzle } else { editor.shown() };
        self.view.adjust_to(puzzle.size(), self.rect, self.pixels_per_point);
        self.transform = self.view.transform(self.rect, self.pixels_per_point);
        if let Some(area) = self.to_reveal.take()
            && !self.view.is_fitted
        {
            self.view.reveal(area, self.rect, self.transform);
            self.transform = self.view.transform(self.rect, self.pixels_per_point);
        }
    }
}
