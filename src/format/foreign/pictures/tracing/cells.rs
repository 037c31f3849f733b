//! The cells of a traced picture, and what can be measured on them.

use std::collections::HashSet;

use image::RgbaImage;
use itertools::Itertools;

use super::sample::Sample;
use crate::format::foreign::pictures::extent::Edge;
use crate::format::foreign::pictures::ink::mean;
use crate::format::foreign::pictures::lattice::{Lattice, WallStyle};
use crate::format::foreign::pictures::strips::Strip;
use crate::maze::{Area, Direction, Pos};

/// A ring of wall is whole if `ring` gives more than this. That allows an entrance and an exit, and
/// no third gap.
pub const WHOLE_RING: f32 = 0.985;
/// A side with this share of wall, and as much ink beyond it, is the outer wall next to a dark
/// margin.
pub const SOLID_SIDE: f32 = 0.85;

/// The cells of a whole picture on one candidate grid, and the area of them that holds the maze.
pub struct Tracing {
    pub(super) strips: [Vec<Strip>; 2],
    pub(super) samples: Vec<Sample>,
    pub area: Area,
    pub(super) edge: Edge,
    pub has_light_walls: bool,
    /// The fault score: how unlike a maze the tracing is. The score is 0 if the cells are clean and
    /// varied, and have one wall round them.
    pub faults: f32,
}

impl Tracing {
    pub fn at(&self, Pos { x, y }: Pos) -> Sample {
        let [x, y] = [x, y].map(|coordinate| coordinate as usize);
        let width = self.strips[0].len();
        if x < width && y < self.strips[1].len() {
            self.samples[y * width + x]
        } else {
            Sample::default()
        }
    }

    pub fn pixels(&self, Area { min, max }: Area) -> Area {
        let strip = |axis: usize, at: i32| &self.strips[axis][at as usize].pixels;
        let min = Pos::new(strip(0, min.x).start, strip(1, min.y).start);
        Area { min, max: Pos::new(strip(0, max.x).end - 1, strip(1, max.y).end - 1) }
    }

    /// Returns the positions of the doubtful cells, relative to the maze's top left corner.
    pub fn doubts(&self) -> Vec<Pos> {
        let doubts = self.area.positions().filter(|&pos| self.at(pos).is_doubtful);
        doubts.map(|pos| pos - self.area.min).collect()
    }

    /// Returns the columns and the rows of the maze itself.
    pub fn maze_strips(&self) -> [&[Strip]; 2] {
        let Area { min, max } = self.area;
        let [columns, rows] = &self.strips;
        [&columns[min.x as usize..=max.x as usize], &rows[min.y as usize..=max.y as usize]]
    }

    pub fn lattice(&self, image: &RgbaImage) -> Lattice {
        let strips = self.maze_strips();
        let lines = strips.map(|strips| {
            let between =
                strips.windows(2).map(|it| (it[0].pixels.end + it[1].pixels.start) as f32 / 2.0);
            let [first, last] = [strips[0].pixels.start, strips[strips.len() - 1].pixels.end];
            [first as f32].into_iter().chain(between).chain([last as f32]).collect()
        });
        let is_thin = strips[0].iter().any(|strip| strip.is_thin);
        Lattice::upright(image, lines, if is_thin { WallStyle::Thin } else { WallStyle::Blocks })
    }

    /// Whether this may be a dark maze read the wrong way round. Its light margin is then taken for
    /// the outer wall, and its own outer wall for a corridor that goes all the way round.
    pub fn could_be_a_dark_maze(&self) -> bool {
        let inside_outer_wall = self.without_margin().grown(-1);
        self.has_light_walls && self.ring(inside_outer_wall, |cell| !cell.is_wall()) > WHOLE_RING
    }

    pub fn has_floor_in_one_piece(&self) -> bool {
        self.split_floor(self.without_margin()) == 0.0
    }

    /// Returns the share of the area's floor that is not connected to the largest piece of floor.
    pub fn split_floor(&self, area: Area) -> f32 {
        let mut floor: HashSet<Pos> =
            area.positions().filter(|&pos| !self.at(pos).is_inked()).collect();
        let all = floor.len().max(1);
        let mut largest = 0;
        for first in area.positions() {
            let mut waiting = Vec::from_iter(floor.take(&first));
            let mut cells = 0;
            while let Some(pos) = waiting.pop() {
                cells += 1;
                waiting.extend(pos.neighbours().iter().filter_map(|next| floor.take(next)));
            }
            largest = largest.max(cells);
        }
        1.0 - largest as f32 / all as f32
    }

    /// Returns how far the cells are from square, in doublings of one side.
    pub(super) fn stretch(&self) -> f32 {
        let slope = |Area { min, max }| (max.y - min.y + 1) as f32 / (max.x - min.x + 1) as f32;
        (slope(self.pixels(self.area)) / slope(self.area)).log2().abs()
    }

    /// Whether the ink goes on beyond one ring of outer wall, on any side.
    pub(super) fn has_margin(&self) -> bool {
        let area = self.without_margin();
        Direction::ALL.into_iter().any(|way| {
            let Area { min, max } = side_of(area, way);
            self.share(Area { min: min.step(way), max: max.step(way) }, Sample::has_ink)
                > SOLID_SIDE
        })
    }

    pub(super) fn whole(&self) -> Area {
        let last = Pos::new(self.strips[0].len() as i32 - 1, self.strips[1].len() as i32 - 1);
        Area { min: Pos::default(), max: last }
    }

    pub(super) fn share(&self, area: Area, has: impl Fn(Sample) -> bool) -> f32 {
        mean(area.positions().map(|pos| has(self.at(pos))))
    }

    /// Returns the maze's area, with its outer wall trimmed to a thickness of one cell.
    pub(super) fn without_margin(&self) -> Area {
        let floor = self.area.positions().filter(|&pos| !self.at(pos).is_wall());
        let inner = Area::around(floor).unwrap_or(self.area);
        // A gate in the outer wall is floor, so the floor's bounding box already includes that
        // side.
        let beyond = |way| {
            let side = side_of(inner, way);
            let is_wall = self.share(side, Sample::is_wall) > SOLID_SIDE;
            if is_wall { side.min } else { side.min.step(way) }
        };
        let walled =
            Area::around(Direction::ALL.map(beyond).into_iter().chain([inner.min, inner.max]));
        walled.and_then(|walled| walled.intersection(self.area)).unwrap_or(self.area)
    }

    /// Returns the share of the area's rim that satisfies `has`, allowing two gaps for the entrance
    /// and the exit.
    pub(super) fn ring(&self, area: Area, has: fn(Sample) -> bool) -> f32 {
        let rim = area.positions().filter(|&pos| area.is_rim(pos)).collect_vec();
        mean(rim.iter().map(|&pos| has(self.at(pos)))) + 2.0 / rim.len() as f32
    }
}

/// Returns the area's outermost row or column in the direction `way`.
pub fn side_of(Area { min, max }: Area, way: Direction) -> Area {
    match way {
        Direction::Up => Area { min, max: Pos::new(max.x, min.y) },
        Direction::Down => Area { min: Pos::new(min.x, max.y), max },
        Direction::Left => Area { min, max: Pos::new(min.x, max.y) },
        Direction::Right => Area { min: Pos::new(max.x, min.y), max },
    }
}
