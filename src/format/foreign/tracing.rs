//! Reading a maze off a picture's strips, and checking each cell against the pixels that it came from.

use itertools::{Itertools, iproduct};

use super::ink::{Ink, mean};
use super::strips::{Edges, Strip};
use crate::maze::{Area, Direction, Pos};

/// The kinds of cell, by how many of their two sides are thin. A block counts as a room.
const ROOM: u8 = 0;
const RAIL: u8 = 1;
const POST: u8 = 2;

#[derive(Clone, Copy, Default)]
pub struct Sample {
    /// The share of its pixels that are ink.
    pub ink: f32,
    /// Whether it would be drawn again with a line's worth of other pixels, or hangs on the threshold.
    pub is_doubtful: bool,
    is_clipped: bool,
    thin_sides: u8,
}

/// The cells of the whole picture, and where among them the maze lies.
pub struct Tracing {
    strips: [Vec<Strip>; 2],
    samples: Vec<Sample>,
    pub area: Area,
    /// How unlike a maze it is. It is 0 if the cells are clean, vary, and have one wall round them.
    pub faults: f32,
}

impl Tracing {
    /// On each grid that the ink lies on, the coarsest first.
    pub fn all(ink: &Ink) -> impl Iterator<Item = Self> {
        let edges = Edges::of(ink);
        // Cells of a pixel or two fit any picture, so it must be as crisp and busy as such a maze.
        let inked = edges.iter().map(|it| it.middle(0.01)).map(|[first, last]| last - first);
        let is_dense = ink.is_two_tone && 6 * edges[0].total() as usize >= inked.product();
        let middle = edges.each_ref().map(|it| it.middle(0.25));
        let [across, down] = edges.map(|it| it.cuts(is_dense));
        iproduct!(across, down).filter_map(move |it| Self::on_grid(ink, it.into(), middle))
    }

    pub fn at(&self, Pos { x, y }: Pos) -> Sample {
        let ([x, y], width) = ([x, y].map(|it| it as usize), self.strips[0].len());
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

    /// Counted from the maze's own corner.
    pub fn doubts(&self) -> Vec<Pos> {
        let doubts = self.area.positions().filter(|&pos| self.at(pos).is_doubtful);
        doubts.map(|pos| pos - self.area.min).collect()
    }

    /// Whether it is more like a maze by enough to make up for being finer, which dilutes doubts.
    pub fn is_better_than(&self, other: &Self) -> bool {
        let finer = self.area.size().cells() as f32 / other.area.size().cells() as f32;
        let dilution = if self.doubts().is_empty() { 0.0 } else { 0.09 * finer.log2().max(0.0) };
        self.faults + dilution + 0.02 < other.faults
    }

    fn share(&self, area: Area, has: impl Fn(Sample) -> bool) -> f32 {
        mean(area.positions().map(|pos| has(self.at(pos))))
    }

    /// `middle` is the first and last pixel, across and down, of a part that is surely maze.
    fn on_grid(ink: &Ink, strips: [Vec<Strip>; 2], middle: [[usize; 2]; 2]) -> Option<Self> {
        let cells = iproduct!(&strips[1], &strips[0]);
        let samples = cells.map(|(row, column)| sample(ink, [column, row])).collect();
        let cell = |axis: usize, end: usize| {
            strips[axis].partition_point(|it| it.pixels.end <= middle[axis][end] as i32)
        };
        let [min, max] = [0, 1].map(|end| Pos::new(cell(0, end) as i32, cell(1, end) as i32));
        let last = Pos::new(strips[0].len() as i32 - 1, strips[1].len() as i32 - 1);
        let whole = Area { min: Pos::default(), max: last };
        let mut all = Self { strips, samples, area: Area { min, max }, faults: 0.0 };
        let is_thin = all.has_thin_walls();
        if !is_thin && all.strips.iter().flatten().any(|it| it.is_thin) {
            // The rooms are the blocks, and the strips between them were grid lines or blur.
            all.strips.iter_mut().for_each(|strips| strips.retain(|it| !it.is_thin));
            return Self::on_grid(ink, all.strips, middle);
        }
        // A post is wall if a rail touches it.
        for (index, pos) in whole.positions().enumerate() {
            if all.at(pos).thin_sides == POST {
                let is_joined = pos.neighbours().iter().any(|&it| is_wall(all.at(it)));
                let ink = f32::from(is_joined || is_wall(all.at(pos)));
                all.samples[index] = Sample { ink, is_doubtful: false, ..all.at(pos) };
            }
        }
        all.area = all.locate(whole, is_thin)?;
        all.faults = all.weigh_faults(is_thin)?;
        (all.faults < 0.7).then_some(all)
    }

    /// Whether the rooms are floor, and some of the rails between them are ink and some are not.
    fn has_thin_walls(&self) -> bool {
        let all = |kind| {
            self.area.positions().map(|pos| self.at(pos)).filter(move |it| it.thin_sides == kind)
        };
        let [rooms, rails] = [ROOM, RAIL].map(|kind| mean(all(kind).map(is_wall)));
        rooms < 0.1 && (3.0 * rooms + 0.05..0.9).contains(&rails) && all(POST).next().is_some()
    }

    /// `None` if it is no maze at all.
    fn weigh_faults(&self, has_thin_walls: bool) -> Option<f32> {
        let (area, span) = (self.area, self.area.max - self.area.min);
        let walls = self.share(area, is_wall);
        if span.x.min(span.y) < 2
            || !(0.03..0.9).contains(&walls)
            || self.share(area, is_mixed) >= 0.2
        {
            return None;
        }
        // With the wrong colour for ink, a margin is taken for the outer wall, and that wall for floor.
        let is_ring = |layer, has| self.ring(area.grown(layer), has) > 0.985;
        let is_margin =
            is_ring(1, has_ink) || is_ring(-1, is_wall) || is_ring(-1, |it| !is_wall(it));
        let is_unwalled = !is_ring(0, is_wall) || is_margin && !has_thin_walls;
        // A grid that is too fine has each line twice, so no change comes right after another.
        let variety = |way: Direction, line: fn(Pos) -> i32| {
            let is_change = |&pos: &Pos| is_wall(self.at(pos)) != is_wall(self.at(pos.step(way)));
            let lines = area.positions().filter(is_change).map(line).sorted().dedup();
            mean(lines.tuple_windows().map(|(line, next)| next == line + 1))
        };
        let variety = variety(Direction::Left, |it| it.x).min(variety(Direction::Up, |it| it.y));
        let slope = |Area { min, max }| (max.y - min.y) as f32 / (max.x - min.x) as f32;
        let stretch = (slope(self.pixels(area)) / slope(area)).log2().abs();
        let doubts = self.share(area, |it| it.is_doubtful);
        let faults = [
            0.2 * f32::from(is_unwalled),
            3.0 * doubts + 0.05 * f32::from(doubts > 0.0),
            if has_thin_walls { 0.8 - variety } else { 0.5 - 1.5 * variety },
            3.0 * (0.15 - walls),
            walls - 0.66,
            0.1 * (stretch - 0.3),
        ];
        Some(faults.iter().map(|it| it.max(0.0)).sum())
    }

    /// The maze without margins, titles and frames.
    fn locate(&self, whole: Area, has_thin_walls: bool) -> Option<Area> {
        let walls = Area::around(whole.positions().filter(|&pos| is_wall(self.at(pos))))?;
        let is_clean = |area: Area| {
            let is_cornered = [area.min, area.max].iter().all(|&it| self.at(it).thin_sides == POST);
            is_cornered == has_thin_walls
                && self.share(area, |it| is_mixed(it) || it.is_clipped) == 0.0
        };
        // From the middle outward along the walls, but not past the outer one into a dark margin.
        let step = |area: Area, way: Direction| {
            let far = Pos::new(way.offset().x << 24, way.offset().y << 24);
            let side = Area::spanning(area.nearest(area.min + far), area.nearest(area.max + far));
            let next = Area { min: side.min.step(way), max: side.max.step(way) };
            let is_outer = self.share(side, is_wall) > 0.85 && self.share(next, has_ink) > 0.85;
            let goes_on =
                side.positions().any(|it| is_wall(self.at(it)) && is_wall(self.at(it.step(way))));
            (goes_on && !is_outer).then_some([next.min, next.max])
        };
        let grow = |&area: &Area| {
            let beyond = Direction::ALL.into_iter().filter_map(|way| step(area, way));
            Area::around(beyond.flatten().chain([area.min, area.max])).filter(|&it| it != area)
        };
        let joined = std::iter::successors(self.area.intersection(walls), grow).last()?;
        Some(match () {
            () if is_clean(walls) && self.ring(walls, is_wall) > 0.9 => walls,
            () if self.ring(joined, is_wall) > 0.7 => joined,
            () if is_clean(whole) => whole,
            () => walls,
        })
    }

    /// The share of the area's rim that passes `has`, with two gaps forgiven as the entrance and the exit.
    fn ring(&self, area: Area, has: fn(Sample) -> bool) -> f32 {
        let rim = area.positions().filter(|&pos| area.is_rim(pos)).collect_vec();
        mean(rim.iter().map(|&pos| has(self.at(pos)))) + 2.0 / rim.len() as f32
    }
}

fn has_ink(sample: Sample) -> bool {
    sample.ink > 0.2
}

fn is_wall(sample: Sample) -> bool {
    sample.ink >= 0.8
}

/// Far from being all ink or all paper, as where a title is.
fn is_mixed(sample: Sample) -> bool {
    has_ink(sample) && !is_wall(sample)
}

fn sample(ink: &Ink, strips: [&Strip; 2]) -> Sample {
    // The edges of a cell are left out, since they are blurred or hold the ends of walls.
    let [mut xs, mut ys] = strips.map(|Strip { pixels, is_thin, .. }| {
        let blur = if *is_thin || pixels.len() < 5 { 0 } else { 1 + pixels.len() as i32 / 8 };
        (pixels.start + blur..=pixels.end - (blur + 1)).step_by(1 + pixels.len() / 24)
    });
    let pixels = |xs, ys| iproduct!(ys, xs).map(|(y, x)| ink.at(Pos::new(x, y)));
    // A thin wall is judged by its darkest line of pixels.
    let line = |at: i32| (at..=at).step_by(1);
    let shade = |xs, ys| mean(pixels(xs, ys)) as u8;
    if strips[0].is_thin {
        xs = xs.map(line).min_by_key(|it| shade(it.clone(), ys.clone())).unwrap_or(line(0));
    } else if strips[1].is_thin {
        ys = ys.map(line).min_by_key(|it| shade(xs.clone(), it.clone())).unwrap_or(line(0));
    }
    let side = strips
        .iter()
        .map(|it| if it.is_thin { 1 } else { it.pixels.len() * 3 / 4 })
        .min()
        .unwrap_or(1);
    let (one_line, pixels) = (0.7 / side as f32, pixels(xs, ys));
    let found = mean(pixels.clone().map(|it| it < ink.threshold));
    let faint = mean(pixels.map(|it| it.abs_diff(ink.threshold) < ink.contrast / 8));
    Sample {
        ink: found,
        is_doubtful: faint > 0.5 || found.min(1.0 - found) > one_line.min(0.2),
        is_clipped: strips.iter().any(|it| it.is_clipped),
        thin_sides: strips.iter().map(|it| u8::from(it.is_thin)).sum(),
    }
}
