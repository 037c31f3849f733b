//! Where each cell of a maze lies in its picture.

use image::{Rgba, RgbaImage};

use super::ink::{Colour, colour_on_grey};
use crate::maze::{Area, Pos, Size};
use crate::picture::Point;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum WallStyle {
    Blocks,
    /// Rooms with thin walls between them. Each room, wall and corner becomes a cell.
    Thin,
}

/// A grid as a person places it on a picture.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct PlacedGrid {
    /// The corners clockwise from the top left, as shares of the picture's width and height.
    pub corners: [Point; 4],
    /// The number of blocks or rooms across and down.
    pub count: Size,
    pub style: WallStyle,
}

impl PlacedGrid {
    pub fn over_whole_picture(count: Size) -> Self {
        let corners = corners_of(Point::new(0.0, 0.0), Point::new(1.0, 1.0));
        Self { corners, count, style: WallStyle::Blocks }
    }

    /// Moves a corner, unless that would fold the grid over.
    pub fn with_corner(mut self, corner: usize, to: Point) -> Option<Self> {
        const LEAST_TURN: f32 = 1e-4;

        self.corners[corner] = Point::new(to.x.clamp(0.0, 1.0), to.y.clamp(0.0, 1.0));
        let side = |index: usize| self.corners[(index + 1) % 4] - self.corners[index % 4];
        (0..4).all(|index| cross(side(index), side(index + 1)) > LEAST_TURN).then_some(self)
    }

    /// Returns the point of the picture that is `within.x` of the way across the grid and `within.y`
    /// down it. The grid is seen in perspective, as a page in a photograph is.
    pub fn point(&self, within: Point) -> Point {
        let [origin, right, opposite, below] = self.corners;
        let skew = origin - right + opposite - below;
        let [right_side, lower_side] = [right - opposite, below - opposite];
        let area = cross(right_side, lower_side);
        let across = within.x * (1.0 + cross(skew, lower_side) / area);
        let down = within.y * (1.0 + cross(right_side, skew) / area);
        let depth = 1.0 + (across - within.x) + (down - within.y);
        origin + ((right - origin) * across + (below - origin) * down) * (1.0 / depth)
    }

    pub(super) fn colour(&self, image: &RgbaImage, within: Point) -> Colour {
        let Point { x, y } = self.point(within);
        let pixel =
            |share: f32, side: u32| ((share * side as f32) as i32).clamp(0, side as i32 - 1);
        colour_on_grey(image, Pos::new(pixel(x, image.width()), pixel(y, image.height())))
    }
}

fn cross(first: Point, second: Point) -> f32 {
    first.x * second.y - first.y * second.x
}

fn corners_of(min: Point, max: Point) -> [Point; 4] {
    [min, Point::new(max.x, min.y), max, Point::new(min.x, max.y)]
}

/// A grid on a picture, with the lines between its cells.
#[derive(Clone, Debug, PartialEq)]
pub struct Lattice {
    pub grid: PlacedGrid,
    /// The lines before and after each column, and each row, as shares of the way across the grid.
    lines: [Vec<f32>; 2],
}

impl Lattice {
    /// Spaces the cells evenly. The corners of a grid of rooms are on the middle of its outer wall.
    pub fn even(grid: PlacedGrid) -> Self {
        const HALF_A_WALL: f32 = 0.1;

        let lines = [grid.count.width(), grid.count.height()].map(|count| {
            let beside: &[f32] = match grid.style {
                WallStyle::Blocks => &[0.0],
                WallStyle::Thin => &[-HALF_A_WALL, HALF_A_WALL],
            };
            let lines = (0..=count).flat_map(|line| beside.iter().map(move |by| line as f32 + by));
            lines.map(|line| line / count as f32).collect()
        });
        Self { grid, lines }
    }

    /// Makes the lattice of an upright grid, from the pixels at which its lines are.
    pub(super) fn upright(image: &RgbaImage, pixels: [Vec<f32>; 2], style: WallStyle) -> Self {
        let outer = |lines: &[f32]| match (style, lines) {
            (WallStyle::Thin, [a, b, .., c, d]) => [a.midpoint(*b), c.midpoint(*d)],
            _ => [lines[0], lines[lines.len() - 1]],
        };
        let [[left, right], [top, bottom]] = pixels.each_ref().map(|lines| outer(lines));
        let share =
            |x: f32, y: f32| Point::new(x / image.width() as f32, y / image.height() as f32);
        let [across, down] = pixels.each_ref().map(|lines| match style {
            WallStyle::Blocks => lines.len() as i32 - 1,
            WallStyle::Thin => (lines.len() as i32 - 1) / 2,
        });
        let corners = corners_of(share(left, top), share(right, bottom));
        let lines = pixels.map(|lines| {
            let [first, last] = outer(&lines);
            lines.iter().map(|line| (line - first) / (last - first)).collect()
        });
        Self { grid: PlacedGrid { corners, count: Size::clamped(across, down), style }, lines }
    }

    /// Returns the corners of some cells in the picture, clockwise from the top left.
    pub fn corners(&self, Area { min, max }: Area) -> [Point; 4] {
        let corner = |pos| self.within_grid(Point::corner(pos));
        corners_of(corner(min), corner(max + Pos::new(1, 1))).map(|it| self.grid.point(it))
    }

    /// Converts a point that is measured in cells to shares of the way across and down the grid.
    pub(super) fn within_grid(&self, point: Point) -> Point {
        let along = |lines: &[f32], cells: f32| {
            let cell = (cells as usize).min(lines.len() - 2);
            lines[cell] + (lines[cell + 1] - lines[cell]) * (cells - cell as f32)
        };
        Point::new(along(&self.lines[0], point.x), along(&self.lines[1], point.y))
    }

    /// Redraws the picture so that each cell is an upright square, to lie under the board.
    pub fn straightened(&self, image: &RgbaImage) -> RgbaImage {
        const LONGEST_SIDE: usize = 1200;

        let [width, height] = self.lines.each_ref().map(|lines| lines.len() - 1);
        let cell = (LONGEST_SIDE / width.max(height)).clamp(2, 48);
        RgbaImage::from_fn((width * cell) as u32, (height * cell) as u32, |x, y| {
            let point = Point::centre(Pos::new(x as i32, y as i32)) * (1.0 / cell as f32);
            let [red, green, blue] = self.grid.colour(image, self.within_grid(point));
            Rgba([red, green, blue, u8::MAX])
        })
    }
}
