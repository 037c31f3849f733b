//! The parts of an overlay: tinted cells, and groups of equal cells to outline or hatch.

use super::outline::{Inset, Outline};
use super::{Bend, Color, Point, Shape};
use crate::maze::{Pos, Size};

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Tint {
    pub color: Color,
    pub opacity: f32,
}

#[derive(Default)]
pub struct OverlayPicture {
    /// The tint of each cell, in reading order.
    pub tints: Vec<Option<Tint>>,
    /// The outlines and hatching, which are drawn under the route.
    pub outlines: Vec<Shape>,
    /// The labels, which are drawn over the route.
    pub labels: Vec<Shape>,
}

/// A group of cells that are connected by their sides and have the same value.
pub struct CellGroup<T> {
    pub value: T,
    pub cells: Vec<Pos>,
    outlines: Vec<Outline>,
}

impl<T: Copy + PartialEq> CellGroup<T> {
    /// Finds all the groups. `values` has an entry for each cell, in reading order.
    pub fn all(size: Size, values: &[Option<T>]) -> Vec<Self> {
        let mut owners = vec![usize::MAX; size.cells()];
        let mut groups = Vec::new();
        for (first, value) in size.positions().zip(values) {
            let (&Some(value), usize::MAX) = (value, owners[size.index(first)]) else { continue };
            owners[size.index(first)] = groups.len();
            let mut cells = vec![first];
            let mut next = 0;
            while let Some(&pos) = cells.get(next) {
                for beside in pos.neighbours().into_iter().filter(|&beside| size.contains(beside)) {
                    let index = size.index(beside);
                    if values[index] == Some(value) && owners[index] == usize::MAX {
                        owners[index] = groups.len();
                        cells.push(beside);
                    }
                }
                next += 1;
            }
            let holds = |pos| size.contains(pos) && owners[size.index(pos)] == groups.len();
            let outlines = Outline::trace(cells.iter().copied(), holds);
            groups.push(Self { value, cells, outlines });
        }
        groups
    }

    /// Draws the group's outline just inside its cells, so that an adjacent group has room for its
    /// own.
    pub fn outline(
        &self,
        pixels_wide: f32,
        cell: f32,
        color: Color,
    ) -> impl Iterator<Item = Shape> {
        const RADIUS: f32 = 0.1;
        /// Corners are rounded only in cells of this size or more. A rounded corner takes five
        /// points, and cannot be seen in smaller cells.
        const LEAST_CELL_FOR_ROUNDING: f32 = 20.0;

        let width = pixels_wide / cell;
        self.outlines.iter().map(move |outline| {
            let bends = outline.bends(Inset { sides: width / 2.0, front: width / 2.0 }, RADIUS);
            let mut points: Vec<Point> = if cell >= LEAST_CELL_FOR_ROUNDING {
                bends.into_iter().flat_map(Bend::points).collect()
            } else {
                bends.into_iter().map(|bend| bend.corner).collect()
            };
            points.push(points[0]);
            Shape::Line { points, width, color }
        })
    }

    /// Draws diagonal hatching with `per_cell` lines to a cell. The lines join up across cells.
    pub fn hatching(&self, per_cell: u8, width: f32, color: Color) -> Shape {
        let lines = self.cells.iter().flat_map(|&pos| {
            (0..2 * per_cell).map(move |line| {
                let sum = (f32::from(line) + 0.5) / f32::from(per_cell);
                let low = (sum - 1.0).max(0.0);
                let high = sum.min(1.0);
                [Point::new(low, high), Point::new(high, low)].map(|end| Point::corner(pos) + end)
            })
        });
        Shape::Segments { ends: lines.collect(), width, color }
    }
}

/// Abbreviates a number to at most four characters, as in `25k`.
pub fn brief(number: u64) -> String {
    match number {
        0..10_000 => number.to_string(),
        10_000..1_000_000 => format!("{}k", number / 1000),
        1_000_000..1_000_000_000 => format!("{}M", number / 1_000_000),
        _ => format!("{}G", number / 1_000_000_000),
    }
}
