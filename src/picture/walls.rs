//! The editor's walls as shapes, with a shadow and a front face.

use super::outline::{Inset, Outline};
use super::{Palette, Shape};
use crate::maze::Grid;

pub const CORNER_RADIUS: f32 = 0.22;
/// The smallest cell, in pixels, in which walls have relief. In smaller cells they are flat
/// squares.
pub const LEAST_CELL_FOR_RELIEF: f32 = 5.0;

/// Returns the layers of the walls, from the shadow up to the top. Edges fall on whole pixels,
/// given `pixels` to a cell.
///
/// No shape reaches further than half a cell from a corner, so the four cells round a corner decide
/// all that is drawn there. The canvas relies on this property.
pub fn wall_layers(grid: &Grid, pixels: f32, palette: &Palette) -> Vec<Shape> {
    const LEAST_CELL_FOR_RIM: f32 = 14.0;

    let outlines = outlines(grid);
    let layer = |sides, front, radius, color| {
        let loops =
            outlines.iter().map(|outline| outline.bends(Inset { sides, front }, radius)).collect();
        Shape::Loops { loops, line_width: None, color }
    };
    if pixels < LEAST_CELL_FOR_RELIEF {
        return vec![layer(0.0, 0.0, 0.0, palette.wall)];
    }
    let snapped = |cells: f32| (cells * pixels).round().max(1.0) / pixels;
    let height = snapped(0.14);
    let rim = snapped(0.02);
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

fn outlines(grid: &Grid) -> Vec<Outline> {
    let is_wall = |pos| grid.size().contains(pos) && grid.is_wall(pos);
    Outline::trace(grid.size().positions().filter(|&pos| is_wall(pos)), is_wall)
}
