//! The floor and the walls as shapes, with a shadow and a front face.

use super::outline::{Inset, Outline};
use super::{Bend, Palette, Point, Shape};
use crate::maze::{Grid, Pos};

pub const CORNER_RADIUS: f32 = 0.22;
/// In pixels. In smaller cells, walls are flat squares.
pub const LEAST_CELL_FOR_RELIEF: f32 = 5.0;

/// The floor, its grid and the walls, in as much detail as suits cells of `pixels`.
pub fn terrain_shapes(grid: &Grid, pixels: f32, line_width: f32, palette: &Palette) -> Vec<Shape> {
    let (columns, rows) = (grid.size().width(), grid.size().height());
    let size = Point::corner(Pos::new(columns, rows));
    let floor = |margin: f32, fill| {
        let (centre, size) = (size * 0.5, size + Point::new(margin, margin));
        Shape::Rect { centre, size, radius: CORNER_RADIUS, fill }
    };
    let upright = (1..columns).map(|x| [Pos::new(x, 0), Pos::new(x, rows)]);
    let level = (1..rows).map(|y| [Pos::new(0, y), Pos::new(columns, y)]);
    let ends = upright.chain(level).map(|ends| ends.map(Point::corner)).collect();
    let lines = Shape::Segments { ends, width: line_width, color: palette.grid_line };
    let mut shapes =
        vec![floor(line_width, palette.wall), floor(-line_width, palette.floor), lines];
    shapes.extend(wall_layers(grid, pixels, palette));
    shapes
}

/// From the shadow up to the top. Edges fall on whole pixels, given `pixels` to a cell.
///
/// Nothing reaches further than half a cell from a corner, so the four cells round a corner decide
/// all that is drawn there. The canvas relies on that.
pub fn wall_layers(grid: &Grid, pixels: f32, palette: &Palette) -> Vec<Shape> {
    const LEAST_CELL_FOR_RIM: f32 = 14.0;

    let outlines = outlines(grid);
    let layer = |sides, front, radius, color| {
        let loops = outlines.iter().map(|it| it.bends(Inset { sides, front }, radius)).collect();
        Shape::Loops { loops, line_width: None, color }
    };
    if pixels < LEAST_CELL_FOR_RELIEF {
        return vec![layer(0.0, 0.0, 0.0, palette.wall)];
    }
    let snapped = |cells: f32| (cells * pixels).round().max(1.0) / pixels;
    let (height, rim) = (snapped(0.14), snapped(0.02));
    let front = layer(0.0, 0.0, CORNER_RADIUS, palette.wall_front);
    if pixels < LEAST_CELL_FOR_RIM {
        return vec![front, layer(0.0, height, CORNER_RADIUS, palette.wall)];
    }
    vec![
        layer(0.0, -snapped(0.08), CORNER_RADIUS, palette.wall_shadow),
        front,
        layer(0.0, height, CORNER_RADIUS, palette.wall_rim),
        layer(rim, height + rim, CORNER_RADIUS, palette.wall),
    ]
}

/// The walls' edges with no relief, for drawing in ink.
pub fn wall_loops(grid: &Grid) -> Vec<Vec<Bend>> {
    let flat = Inset { sides: 0.0, front: 0.0 };
    outlines(grid).iter().map(|outline| outline.bends(flat, CORNER_RADIUS)).collect()
}

fn outlines(grid: &Grid) -> Vec<Outline> {
    let is_wall = |pos| grid.size().contains(pos) && grid.is_wall(pos);
    Outline::trace(grid.size().positions().filter(|&pos| is_wall(pos)), is_wall)
}
