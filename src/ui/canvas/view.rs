//! Zooming and panning, and the transform between cells and the screen.

use eframe::egui::emath::GuiRounding as _;
use eframe::egui::{Pos2, Rect, Vec2, vec2};

use crate::maze::{Area, Pos, Size};
use crate::picture::Point;

/// The width of a cell at 100% zoom, in points.
const NATURAL_CELL: f32 = 32.0;
const LARGEST_FITTED_CELL: f32 = 88.0;
const ZOOM_RANGE: [f32; 2] = [0.5, 160.0];
/// The margins round a fitted maze: for the rulers at the top left, and for the handles that resize.
const MARGINS: [Vec2; 2] = [vec2(32.0, 25.0), vec2(14.0, 14.0)];
/// The extra margin for a legend below the maze. In a low canvas, the legend covers the maze instead.
const LEGEND_HEIGHT: f32 = 42.0;
const LEAST_HEIGHT_FOR_LEGEND: f32 = 460.0;
/// How many points of the maze stay in view, however far it is panned.
const LEAST_IN_VIEW: f32 = 30.0;

/// The zoom and the scroll position of the canvas.
#[derive(Clone, Copy)]
pub struct View {
    /// The width of a cell in points, before rounding to pixels, so that small wheel turns add up.
    zoom: f32,
    /// The place in the maze, in cells, that is at the middle of the canvas.
    centre: Vec2,
    /// Whether the view keeps fitting the maze to the window, as it does until the user
    /// pans or zooms.
    pub is_fitted: bool,
}

impl Default for View {
    fn default() -> Self {
        Self { zoom: NATURAL_CELL, centre: Vec2::ZERO, is_fitted: true }
    }
}

impl View {
    /// Refits a fitted view. Any other view is clamped, so that part of the maze stays visible.
    pub fn adjust_to(&mut self, size: Size, canvas: Rect, pixels_per_point: f32) {
        let cells = vec2(size.width() as f32, size.height() as f32);
        if self.is_fitted {
            let mut room = Rect::from_min_max(canvas.min + MARGINS[0], canvas.max - MARGINS[1]);
            room.max.y -= (canvas.height() - LEAST_HEIGHT_FOR_LEGEND).clamp(0.0, LEGEND_HEIGHT);
            let fitted = Transform::fitting(size, room, LARGEST_FITTED_CELL, pixels_per_point);
            self.zoom = fitted.cell;
            self.centre = (canvas.center() - fitted.origin) / fitted.cell;
        } else {
            let slack =
                (canvas.size() / 2.0 - Vec2::splat(LEAST_IN_VIEW)).max(Vec2::ZERO) / self.zoom;
            self.centre = self.centre.clamp(-slack, cells + slack);
        }
    }

    pub fn transform(self, canvas: Rect, pixels_per_point: f32) -> Transform {
        let cell = round_cell_to_pixels(self.zoom, pixels_per_point);
        Transform::new(canvas.center() - self.centre * cell, cell, pixels_per_point)
    }

    pub fn pan(&mut self, by: Vec2, transform: Transform) {
        self.centre -= by / transform.cell;
        self.is_fitted = false;
    }

    /// Pans just far enough to bring `area` into view, or centres `area` if it is too large to fit.
    pub fn reveal(&mut self, area: Area, canvas: Rect, transform: Transform) {
        let cells = transform.rect(area);
        let room = canvas.shrink2((canvas.size() / 4.0).min(Vec2::splat(40.0)));
        let spare = (room.size() - cells.size()).max(Vec2::ZERO);
        let middles = Rect::from_center_size(room.center(), spare);
        self.pan(middles.clamp(cells.center()) - cells.center(), transform);
    }

    /// Shifts the view so that it shows the same cells after the grid's corner moves to `corner`.
    pub fn rebase(&mut self, corner: Pos) {
        self.centre -= vec2(corner.x as f32, corner.y as f32);
    }

    /// Zooms so that the place under `anchor` stays under it.
    pub fn zoom_at(&mut self, factor: f32, anchor: Pos2, canvas: Rect, pixels_per_point: f32) {
        let offset = anchor - canvas.center();
        let place = self.centre + offset / self.transform(canvas, pixels_per_point).cell;
        self.zoom = (self.zoom * factor).clamp(ZOOM_RANGE[0].min(self.zoom), ZOOM_RANGE[1]);
        self.centre = place - offset / self.transform(canvas, pixels_per_point).cell;
        self.is_fitted = false;
    }
}

/// Rounds a large cell's width down to whole pixels, so that all cells are the same size. A small
/// cell's width is left alone, because rounding it would waste too much room.
fn round_cell_to_pixels(cell: f32, pixels_per_point: f32) -> f32 {
    const LEAST_EVEN_PIXELS: f32 = 20.0;
    const ROUNDING_ERROR: f32 = 0.001;

    let pixels = cell * pixels_per_point;
    if pixels < LEAST_EVEN_PIXELS {
        cell
    } else {
        (pixels + ROUNDING_ERROR).floor() / pixels_per_point
    }
}

/// The mapping from cells to screen positions. Cell borders fall on physical pixels, which keeps
/// them crisp at any zoom and display scale.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Transform {
    origin: Pos2,
    /// The width of a cell, in points.
    pub cell: f32,
    pub pixels_per_point: f32,
}

impl Transform {
    pub fn new(origin: Pos2, cell: f32, pixels_per_point: f32) -> Self {
        Self { origin: origin.round_to_pixels(pixels_per_point), cell, pixels_per_point }
    }

    /// Returns the transform that fits a whole grid in the middle of `room`.
    pub fn fitting(size: Size, room: Rect, largest_cell: f32, pixels_per_point: f32) -> Self {
        let cells = vec2(size.width() as f32, size.height() as f32);
        let cell = round_cell_to_pixels(
            (room.size() / cells).min_elem().clamp(0.1, largest_cell),
            pixels_per_point,
        );
        Self::new(room.center() - cells * cell / 2.0, cell, pixels_per_point)
    }

    pub fn percent(self) -> u32 {
        (self.cell / NATURAL_CELL * 100.0).round() as u32
    }

    pub fn screen(self, point: Point) -> Pos2 {
        self.origin + vec2(point.x, point.y) * self.cell
    }

    pub fn snapped(self, point: Point) -> Pos2 {
        self.screen(point).round_to_pixels(self.pixels_per_point)
    }

    pub fn rect(self, area: Area) -> Rect {
        let [min, max] = [area.min, area.max + Pos::new(1, 1)].map(Point::corner);
        Rect::from_min_max(self.snapped(min), self.snapped(max))
    }

    pub fn cell_rect(self, pos: Pos) -> Rect {
        self.rect(Area::spanning(pos, pos))
    }

    pub fn cell_at(self, screen: Pos2) -> Pos {
        /// The limit on cell coordinates. It is large enough for any gesture, and small enough that
        /// a line to such a cell is quick to trace.
        const FARTHEST: f32 = 4096.0;

        let farthest = Vec2::splat(FARTHEST);
        let cell = ((screen - self.origin) / self.cell).floor().clamp(-farthest, farthest);
        Pos::new(cell.x as i32, cell.y as i32)
    }

    /// The cells of a grid that lie in `rect`.
    pub fn visible(self, size: Size, rect: Rect) -> Option<Area> {
        Area::spanning(self.cell_at(rect.min), self.cell_at(rect.max)).intersection(size.area())
    }

    /// Returns the transform for a grid whose top left corner is at the cell `corner` of this grid.
    pub fn rebased(self, corner: Pos) -> Self {
        Self { origin: self.screen(Point::corner(corner)), ..self }
    }
}

#[cfg(test)]
mod tests {
    use eframe::egui::pos2;

    use super::*;

    #[test]
    fn a_fitted_maze_uses_the_room() {
        let canvas = Rect::from_min_size(Pos2::ZERO, vec2(900.0, 620.0));
        let room = canvas.height() - MARGINS[0].y - MARGINS[1].y - LEGEND_HEIGHT;
        for side in [11, 27, 50, 200, 512] {
            let mut view = View::default();
            let size = Size::clamped(side, side);
            view.adjust_to(size, canvas, 1.0);
            let height = view.transform(canvas, 1.0).rect(size.area()).height();
            assert!((0.95 * room..=room + 1.0).contains(&height), "{side}: {height} of {room}");
        }
    }

    #[test]
    fn zooming_holds_the_pointed_cell_and_lands_on_whole_pixels() {
        let canvas = Rect::from_min_size(pos2(168.3, 77.0), vec2(811.0, 697.5));
        let pointer = pos2(403.0, 305.0);
        for scale in [1.0, 1.25, 1.5, 2.0] {
            let mut view = View::default();
            view.adjust_to(Size::clamped(50, 50), canvas, scale);
            let pointed = view.transform(canvas, scale).cell_at(pointer);
            let pointer = view.transform(canvas, scale).cell_rect(pointed).center();
            for _ in 0..20 {
                view.zoom_at(1.11, pointer, canvas, scale);
                let transform = view.transform(canvas, scale);
                assert_eq!(transform.cell_at(pointer), pointed);
                let corner = transform.cell_rect(Pos::new(7, 9)).min * scale;
                assert!((corner - corner.round()).length() < 0.01);
            }
        }
    }
}
