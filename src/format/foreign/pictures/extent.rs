//! Finding where a maze with no outer wall ends, from grid lines, a frame or coloured cells.

use std::ops::Range;

use image::RgbaImage;
use itertools::Itertools as _;

use super::ink::{Colour, colour_at, distance, mean};
use super::strips::Strip;
use crate::maze::{Area, Direction, Pos};

/// A pixel at least this distance from the page's colour has been drawn on. Pale floors differ from
/// the page by about 15.
const LEAST_DRAWN: u8 = 9;
/// A grid line must cover this share of its length. A dashed line covers about half.
const GRID_LINE_SHARE: f32 = 0.4;
/// A frame must cover this share of its length. A frame is unbroken, and a line of text is not.
const FRAME_SHARE: f32 = 0.9;
/// A mark must cover this share of the middle of its cell. A round mark does, and a letter of a
/// title does not.
const MARK_SHARE: f32 = 0.8;
/// How many pixels a line may lie from the boundary between two cells.
const LINE_REACH: i32 = 2;

pub struct Extent {
    pub area: Area,
    pub edge: Edge,
}

/// The evidence for where a maze ends, on the side where the evidence is weakest. The variants run
/// from the strongest evidence to the weakest.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Edge {
    Wall,
    /// Grid lines, a frame or the floor's colour show the edge.
    Drawn,
    /// The maze ends where the picture does.
    Picture,
    Unseen,
}

/// The evidence of floor in a row or column of cells beyond the walls.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Evidence {
    Nothing,
    /// The strip has a coloured cell, and more floor may lie beyond it unseen.
    Mark,
    /// The strip has grid lines, a floor colour or a frame, which end where the maze does.
    Floor,
}

/// A picture with its columns and rows.
pub struct Page<'a> {
    image: &'a RgbaImage,
    strips: &'a [Vec<Strip>; 2],
    colour: Colour,
}

/// One side of an area: `axis` 0 is left or right, and 1 top or bottom.
#[derive(Clone, Copy)]
struct Side {
    axis: usize,
    is_far: bool,
    /// The indices of the first and the last strip along the side.
    along: [usize; 2],
    /// The index of the row or column that forms the side.
    edge: usize,
}

impl<'a> Page<'a> {
    pub fn new(image: &'a RgbaImage, strips: &'a [Vec<Strip>; 2]) -> Self {
        let last = Pos::new(image.width() as i32 - 1, image.height() as i32 - 1);
        let corners = [Pos::default(), Pos::new(last.x, 0), Pos::new(0, last.y), last];
        let colour = corners.map(|corner| colour_at(image, corner)).into_iter().max();
        Self { image, strips, colour: colour.unwrap_or_default() }
    }

    /// Grows the area of the `walls` over the floor beyond its `open_sides`. `is_all_cells` means
    /// that the picture has no partial cell at its edges, so the maze may end where the picture
    /// does.
    pub fn extent(&self, walls: Area, open_sides: &[Direction], is_all_cells: bool) -> Extent {
        let has_margin = |way| !self.strips_beyond(Side::of(walls, way)).is_empty();
        let mut walled_sides = Direction::ALL.into_iter().filter(|way| !open_sides.contains(way));
        let fills_picture = is_all_cells && !walled_sides.any(has_margin);
        let has_floor_sign = self.has_floor_sign_within(walls);
        let mut extent = Extent { area: walls, edge: Edge::Wall };
        for way in Direction::ALL {
            let side = Side::of(walls, way);
            let (strips, edge) = self.floor_beyond(side, has_floor_sign, fills_picture);
            // A side that looks walled may be a long inner wall, if floor is drawn beyond it.
            if !open_sides.contains(&way) && edge != Edge::Drawn {
                continue;
            }
            extent.edge = extent.edge.max(edge);
            for _ in 0..strips {
                let Area { min, max } = extent.area;
                extent.area =
                    Area::around([min, max, min.step(way), max.step(way)]).unwrap_or(walls);
            }
        }
        extent
    }

    /// Returns how many strips beyond a side are part of the maze, and the evidence for that edge.
    fn floor_beyond(&self, side: Side, has_floor_sign: bool, fills_picture: bool) -> (usize, Edge) {
        let beyond = self.strips_beyond(side);
        let signs = beyond.iter().map(|strip| self.sign_in(side, strip)).collect_vec();
        // Only a frame or a mark counts beyond bare floor. Any other sign there belongs to a
        // legend.
        let unbroken = signs.iter().take_while(|&&sign| sign == Evidence::Floor).count();
        let marked =
            signs.iter().rposition(|&sign| sign == Evidence::Mark).map_or(0, |last| last + 1);
        if has_floor_sign || unbroken > 0 {
            (unbroken, Edge::Drawn)
        } else if self.is_framed_at_edge(side) {
            (0, Edge::Drawn)
        } else if let Some(last) = beyond.iter().position(|strip| self.has_frame_after(side, strip))
        {
            (last + 1, Edge::Drawn)
        } else if fills_picture {
            (beyond.len(), Edge::Picture)
        } else if beyond[marked..].iter().all(|strip| strip.is_thin) {
            (marked, Edge::Picture)
        } else {
            (marked, Edge::Unseen)
        }
    }

    /// Whether the floor among the walls has grid lines or a colour, which would continue beyond
    /// the walls too.
    fn has_floor_sign_within(&self, walls: Area) -> bool {
        let side = Side::of(walls, Direction::Up);
        let rows = &self.strips[1][walls.min.y as usize..=walls.max.y as usize];
        rows.iter().all(|row| self.floor_share(side, row) > FRAME_SHARE)
    }

    /// Returns the strips beyond a side, nearest first, stopping at any that the picture's edge
    /// clips.
    fn strips_beyond(&self, side: Side) -> Vec<&Strip> {
        let (before, after) = self.strips[side.axis].split_at(side.edge);
        let outward = if side.is_far {
            after[1..].iter().collect_vec()
        } else {
            before.iter().rev().collect()
        };
        outward.into_iter().take_while(|strip| !strip.is_clipped).collect()
    }

    fn sign_in(&self, side: Side, strip: &Strip) -> Evidence {
        let is_marked =
            |cell: &Strip| self.drawn_share(side, middle(strip), middle(cell)) > MARK_SHARE;
        if self.floor_share(side, strip) > MARK_SHARE {
            Evidence::Floor
        } else if !strip.is_thin
            && self.along(side).iter().any(|cell| !cell.is_thin && is_marked(cell))
        {
            Evidence::Mark
        } else {
            Evidence::Nothing
        }
    }

    /// Returns the share of the boundaries between the strip's cells that have a grid line or a
    /// floor colour. Only the strip's outer half is checked, which the ticks of a plot's axis do
    /// not reach.
    fn floor_share(&self, side: Side, strip: &Strip) -> f32 {
        let Range { start, end } = strip.pixels;
        let centre = start.midpoint(end - 1);
        let outer = if side.is_far { centre..end } else { start..centre + 1 };
        mean(self.along(side).windows(2).map(|pair| {
            let mut lines = pair[0].pixels.end - LINE_REACH..pair[1].pixels.start + LINE_REACH;
            lines
                .any(|line| self.drawn_share(side, outer.clone(), line..line + 1) > GRID_LINE_SHARE)
        }))
    }

    fn is_framed_at_edge(&self, side: Side) -> bool {
        let edge = &self.strips[side.axis][side.edge];
        let next =
            self.strips_beyond(side).first().map_or(0, |strip| strip.pixels.len() as i32 * 2 / 3);
        let from = if side.is_far { edge.pixels.end } else { edge.pixels.start - next };
        self.has_line(side, from - LINE_REACH..from + next + LINE_REACH)
    }

    fn has_frame_after(&self, side: Side, strip: &Strip) -> bool {
        let boundary = if side.is_far { strip.pixels.end } else { strip.pixels.start };
        let reach = LINE_REACH + strip.pixels.len() as i32 / 8;
        self.has_line(side, boundary - reach..boundary + reach)
    }

    /// Whether a line runs the whole length of the side, at any pixel coordinate in `across`.
    fn has_line(&self, side: Side, mut across: Range<i32>) -> bool {
        let cells = self.along(side);
        let length = cells[0].pixels.start..cells[cells.len() - 1].pixels.end;
        across.any(|line| self.drawn_share(side, line..line + 1, length.clone()) > FRAME_SHARE)
    }

    fn along(&self, side: Side) -> &[Strip] {
        &self.strips[1 - side.axis][side.along[0]..=side.along[1]]
    }

    fn drawn_share(&self, side: Side, across: Range<i32>, along: Range<i32>) -> f32 {
        mean(across.cartesian_product(along).map(|(across, along)| {
            let pos =
                if side.axis == 0 { Pos::new(across, along) } else { Pos::new(along, across) };
            let is_inside =
                (pos.x as u32) < self.image.width() && (pos.y as u32) < self.image.height();
            is_inside && distance(colour_at(self.image, pos), self.colour) >= LEAST_DRAWN
        }))
    }
}

impl Side {
    fn of(area: Area, way: Direction) -> Self {
        let offset = way.offset();
        let axis = usize::from(offset.x == 0);
        let is_far = offset.x + offset.y > 0;
        let [min, max] = [area.min, area.max].map(|pos| [pos.x as usize, pos.y as usize]);
        let edge = if is_far { max[axis] } else { min[axis] };
        Self { axis, is_far, along: [min[1 - axis], max[1 - axis]], edge }
    }
}

fn middle(strip: &Strip) -> Range<i32> {
    let quarter = strip.pixels.len() as i32 / 4;
    strip.pixels.start + quarter..strip.pixels.end - quarter
}
