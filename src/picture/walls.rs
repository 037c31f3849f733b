//! Walls that stand up from the floor.

use super::outline::{Inset, Outline};
use super::{Bend, Color, Palette};
use crate::maze::Grid;

pub const CORNER_RADIUS: f32 = 0.22;
/// In pixels. In smaller cells, walls are flat squares.
pub const LEAST_CELL_FOR_RELIEF: f32 = 5.0;

/// Closed loops, filled together: one inside another is a hole.
pub struct WallLayer {
    pub loops: Vec<Vec<Bend>>,
    pub fill: Color,
}

/// From the shadow up to the top. Edges fall on whole pixels, given `pixels` to a cell.
///
/// Nothing reaches further than half a cell from a corner, so the four cells round a corner decide
/// all that is drawn there. The canvas relies on that.
pub fn wall_layers(grid: &Grid, pixels: f32, palette: &Palette) -> Vec<WallLayer> {
    const LEAST_CELL_FOR_RIM: f32 = 14.0;

    let outlines = outlines(grid);
    let layer = |sides, front, radius, fill| WallLayer {
        loops: outlines.iter().map(|it| it.bends(Inset { sides, front }, radius)).collect(),
        fill,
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
