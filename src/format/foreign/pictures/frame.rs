//! Removing a picture's frame and titles, whose edges would misalign the detected grid.

use image::RgbaImage;
use itertools::Itertools as _;

use super::ink::{Ink, mean};
use super::tracing::Tracing;
use crate::maze::{Area, Pos};

/// The greatest width of a frame, in pixels. A wider line round everything is an outer wall.
const WIDEST_FRAME: i32 = 5;
/// Ink must cover this share of a frame's rim. The rest allows for blur at the corners.
const FRAME_SHARE: f32 = 0.95;
/// The maze has at least this share of the ink inside the frame. Titles have the rest.
const MAZE_SHARE: f32 = 0.7;
/// A gap between frame and maze of at most this many rooms could be a corridor inside an outer
/// wall.
const WIDEST_CORRIDOR: f32 = 1.25;

/// Traces the maze that is inside a frame and well apart from it. Returns no tracings if the
/// picture has no frame.
pub fn tracings_inside(image: &RgbaImage, ink: &Ink) -> Vec<Tracing> {
    let Some(inside) = inside_of_frame(ink) else { return Vec::new() };
    let Some(maze) = main_block(ink, inside) else { return Vec::new() };
    let gaps = [maze.min - inside.min, inside.max - maze.max];
    let widest_gap = gaps.iter().map(|gap| gap.x.max(gap.y)).max().unwrap_or(0);
    let stands_clear = |tracing: &Tracing| {
        let first_room = tracing.area.min + Pos::new(1, 1);
        let Area { min, max } = tracing.pixels(Area::spanning(first_room, first_room));
        widest_gap as f32 > WIDEST_CORRIDOR * (max.x - min.x + 1) as f32
    };
    Tracing::all(image, &ink.only_within(maze)).filter(stands_clear).collect()
}

fn inside_of_frame(ink: &Ink) -> Option<Area> {
    let drawn = Area::around(ink.area().positions().filter(|&pos| ink.covers(pos)))?;
    let rim_share = |Area { min, max }| {
        let across = (min.x..=max.x).flat_map(|x| [Pos::new(x, min.y), Pos::new(x, max.y)]);
        let down = (min.y..=max.y).flat_map(|y| [Pos::new(min.x, y), Pos::new(max.x, y)]);
        mean(across.chain(down).map(|pos| ink.covers(pos)))
    };
    let span = drawn.max - drawn.min;
    if span.x.min(span.y) <= 4 * WIDEST_FRAME || rim_share(drawn) < FRAME_SHARE {
        return None;
    }
    (1..=WIDEST_FRAME).map(|width| drawn.grown(-width)).find(|&ring| rim_share(ring) == 0.0)
}

/// Returns the block with the most ink between blank rows and blank columns, if little ink lies
/// outside that block.
fn main_block(ink: &Ink, inside: Area) -> Option<Area> {
    let count = |area: Area| area.positions().filter(|&pos| ink.covers(pos)).count();
    let heaviest_run = |lines: Vec<Area>| {
        let runs = lines.into_iter().chunk_by(|&line| count(line) > 0);
        let corners = |line: Area| [line.min, line.max];
        let blocks = runs.into_iter().filter_map(|(_, run)| Area::around(run.flat_map(corners)));
        blocks.max_by_key(|&block| count(block))
    };
    let Area { min, max } = inside;
    let row = |y| Area::spanning(Pos::new(min.x, y), Pos::new(max.x, y));
    let Area { min, max } = heaviest_run((min.y..=max.y).map(row).collect())?;
    let column = |x| Area::spanning(Pos::new(x, min.y), Pos::new(x, max.y));
    let block = heaviest_run((min.x..=max.x).map(column).collect())?;
    (count(block) as f32 > MAZE_SHARE * count(inside) as f32).then_some(block)
}
