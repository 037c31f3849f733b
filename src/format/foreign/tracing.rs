//! Reading a maze off a picture's strips, and checking each cell against the pixels that it came from.
//!
//! The weights are tuned on the pictures of `tests/corpus.rs`, which says how to retune them.

use std::collections::HashSet;

use image::RgbaImage;
use itertools::{Itertools, iproduct};

use super::extent::{Edge, Extent, Page};
use super::ink::{Ink, mean};
use super::strips::{Edges, Strip};
use crate::maze::{Area, Direction, Pos};

/// A finer grid is no maze that could be read, and would take minutes to trace.
const MOST_STRIPS: usize = 4096;
const MOST_CELLS: usize = 2_000_000;

/// A cell with this share of ink is a wall. The rest allows for blur and for a line through it.
const WALL_INK: f32 = 0.8;
/// A cell with no more ink than this is floor, and one between the two is mixed.
const FLOOR_INK: f32 = 0.2;
/// A shade within this part of the contrast from the threshold could be either ink or paper.
const FAINT_PART: u8 = 8;
/// Stray ink is forgiven up to this much of one line of pixels across the cell.
const STRAY_LINES: f32 = 0.7;

/// With thin walls, fewer than this share of the rooms are ink.
const MOST_INKED_ROOMS: f32 = 0.1;
/// With thin walls, this share of the rails is ink. If more are, the rails are grid lines.
const INKED_RAILS: std::ops::Range<f32> = 0.05..0.9;

/// Outside this share of walls, the ink is a few specks or the background.
const POSSIBLE_WALLS: std::ops::Range<f32> = 0.03..0.9;
/// With this share of mixed cells, the grid does not fit the drawing.
const MOST_MIXED: f32 = 0.2;
/// A reading with more faults is no maze, and the picture becomes a shape.
const MOST_FAULTS: f32 = 0.7;

/// A ring counts as unbroken from this share, which no ring with a third gap reaches.
const WHOLE_RING: f32 = 0.985;
/// The box round all walls is the maze if its rim is this much wall, even with several gates.
const WALLED_RING: f32 = 0.9;
/// The walls that are joined to the middle are the maze if their rim is this much wall.
const MOSTLY_WALLED_RING: f32 = 0.7;
/// A side with no more wall than this is open. Gates leave more, even in a small maze.
const OPEN_SIDE: f32 = 0.6;
/// A side that is this much wall, with as much ink beyond it, is the outer wall before a dark margin.
const SOLID_SIDE: f32 = 0.85;

/// For no outer wall. Most mazes have one, and a reading in the wrong colour has none.
const UNWALLED_FAULT: f32 = 0.2;
/// For no outer wall, where grid lines, a frame or the floor's colour show the edge instead.
const DRAWN_EDGE_FAULT: f32 = 0.1;
/// For light walls. With the next fault it matches `UNWALLED_FAULT`, because light walls on a light page
/// look just like dark walls in an open field.
const LIGHT_WALL_FAULT: f32 = 0.06;
const LIGHT_MARGIN_FAULT: f32 = 0.14;
/// For a dark margin round dark walls, which is less likely to be open floor.
const DARK_MARGIN_FAULT: f32 = 0.06;
/// For all of the floor lying apart from its largest piece, and for any of it. Walls come in pieces,
/// and floor seldom does.
const SPLIT_FLOOR_FAULT: f32 = 0.4;
const FIRST_SPLIT_FAULT: f32 = 0.03;
/// For all cells being doubtful, and for the first that is.
const DOUBT_FAULT: f32 = 3.0;
const FIRST_DOUBT_FAULT: f32 = 0.05;
/// A grid that is too fine has each line twice, so no change of cell comes right after another. Of
/// the lines with a change, this share at least are next to another, with thin walls and with blocks.
const THIN_VARIETY: f32 = 0.8;
const BLOCK_VARIETY: f32 = 1.0 / 3.0;
const BLOCK_VARIETY_FAULT: f32 = 1.5;
/// The usual share of walls. Each point below it costs more than each above, since specks are common.
const USUAL_WALLS: std::ops::Range<f32> = 0.15..0.66;
const FEW_WALLS_FAULT: f32 = 3.0;
/// Cells are about square: up to this many doublings of one side are free, and each further one costs.
const FREE_STRETCH: f32 = 0.3;
const STRETCH_FAULT: f32 = 0.1;
/// Cells that differ from squares by less than this, which is a tenth, were drawn as squares.
const SQUARE_STRETCH: f32 = 0.14;
/// For each doubling of the cells, since a finer grid makes the same blots a smaller share.
const DILUTION_FAULT: f32 = 0.09;
/// A later reading must be better by this much, so that black walls and a coarse grid win a tie.
const LEAST_GAIN: f32 = 0.02;

/// By how many of a cell's two sides are thin. A block counts as a room.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
enum Kind {
    #[default]
    Room,
    Rail,
    Post,
}

#[derive(Clone, Copy, Default)]
pub struct Sample {
    /// The share of its pixels that are ink.
    ink: f32,
    /// Whether it would be drawn again with a line's worth of other pixels, or hangs on the threshold.
    pub is_doubtful: bool,
    is_clipped: bool,
    kind: Kind,
}

/// The cells of the whole picture, and where among them the maze lies.
pub struct Tracing {
    strips: [Vec<Strip>; 2],
    samples: Vec<Sample>,
    pub area: Area,
    edge: Edge,
    pub has_light_walls: bool,
    /// How unlike a maze it is. It is 0 if the cells are clean, vary, and have one wall round them.
    pub faults: f32,
}

impl Tracing {
    /// On each grid that the ink lies on, the coarsest first.
    pub fn all<'a>(image: &'a RgbaImage, ink: &'a Ink) -> impl Iterator<Item = Self> + 'a {
        let edges = Edges::of(ink);
        // Cells of a pixel or two fit any picture, so it must be as crisp and busy as such a maze,
        // which has an edge at every sixth pixel or more.
        let inked = edges.iter().map(|axis| axis.middle(0.01)).map(|[first, last]| last - first);
        let is_dense = ink.is_two_tone && 6 * edges[0].total() as usize >= inked.product();
        let middle = edges.each_ref().map(|axis| axis.middle(0.25));
        let [across, down] = edges.map(|axis| axis.cuts(is_dense));
        let is_coarse_enough = |(columns, rows): &(Vec<Strip>, Vec<Strip>)| {
            columns.len().max(rows.len()) <= MOST_STRIPS && columns.len() * rows.len() <= MOST_CELLS
        };
        let grids = iproduct!(across, down).filter(is_coarse_enough);
        grids.filter_map(move |strips| Self::on_grid(image, ink, strips.into(), middle))
    }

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

    /// Counted from the maze's own corner.
    pub fn doubts(&self) -> Vec<Pos> {
        let doubts = self.area.positions().filter(|&pos| self.at(pos).is_doubtful);
        doubts.map(|pos| pos - self.area.min).collect()
    }

    /// Whether it is more like a maze by enough to make up for being finer, which dilutes doubts.
    pub fn is_better_than(&self, other: &Self) -> bool {
        let finer = self.area.positions().count() as f32 / other.area.positions().count() as f32;
        let dilution =
            if self.doubts().is_empty() { 0.0 } else { DILUTION_FAULT * finer.log2().max(0.0) };
        self.faults + dilution + LEAST_GAIN < other.faults
    }

    /// Whether clean blocks of wall lie outside the maze, and are neither a title nor a dark margin.
    pub fn leaves_walls_out(&self) -> bool {
        let count = |has: fn(&Sample) -> bool| {
            let outside = self.whole().positions().filter(|&pos| !self.area.contains(pos));
            let cells = outside.map(|pos| self.at(pos));
            cells.filter(|cell| cell.is_room() && !cell.is_clipped && has(cell)).count()
        };
        let walls = count(|cell| cell.is_wall() && !cell.is_doubtful);
        let bare = count(|cell| !cell.has_ink());
        // Where the page itself was taken for light walls, it is the dark blocks that are left out.
        let left_out = if walls < bare {
            walls
        } else if self.has_light_walls {
            bare
        } else {
            0
        };
        left_out > count(|cell| cell.is_doubtful)
    }

    pub fn has_floor_in_one_piece(&self) -> bool {
        self.split_floor(self.without_margin()) == 0.0
    }

    /// The share of the area's floor that is not joined to its largest piece.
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

    /// Whether the picture shows how many rows and columns the maze has. A few scattered walls also
    /// fit grids that are too coarse in one direction, so there the cells must be square.
    pub fn is_size_sure(&self) -> bool {
        let is_walled = self.edge == Edge::Wall && !self.has_light_margin();
        self.edge != Edge::Unseen && (is_walled || self.stretch() < SQUARE_STRETCH)
    }

    /// By how many doublings its cells differ from squares.
    fn stretch(&self) -> f32 {
        let slope = |Area { min, max }| (max.y - min.y + 1) as f32 / (max.x - min.x + 1) as f32;
        (slope(self.pixels(self.area)) / slope(self.area)).log2().abs()
    }

    fn has_light_margin(&self) -> bool {
        self.has_light_walls && self.has_margin()
    }

    /// Whether the ink goes on beyond one ring of outer wall, on any side.
    fn has_margin(&self) -> bool {
        let area = self.without_margin();
        Direction::ALL.into_iter().any(|way| {
            let Area { min, max } = side_of(area, way);
            self.share(Area { min: min.step(way), max: max.step(way) }, Sample::has_ink)
                > SOLID_SIDE
        })
    }

    fn whole(&self) -> Area {
        let last = Pos::new(self.strips[0].len() as i32 - 1, self.strips[1].len() as i32 - 1);
        Area { min: Pos::default(), max: last }
    }

    fn share(&self, area: Area, has: impl Fn(Sample) -> bool) -> f32 {
        mean(area.positions().map(|pos| has(self.at(pos))))
    }

    /// `middle` is the first and last pixel, across and down, of a part that is surely maze.
    fn on_grid(
        image: &RgbaImage,
        ink: &Ink,
        strips: [Vec<Strip>; 2],
        middle: [[usize; 2]; 2],
    ) -> Option<Self> {
        let cells = iproduct!(&strips[1], &strips[0]);
        let samples = cells.map(|(row, column)| Sample::of(ink, [column, row])).collect();
        let cell = |axis: usize, end: usize| {
            strips[axis].partition_point(|strip| strip.pixels.end <= middle[axis][end] as i32)
        };
        let [min, max] = [0, 1].map(|end| Pos::new(cell(0, end) as i32, cell(1, end) as i32));
        let mut all = Self {
            strips,
            samples,
            area: Area { min, max },
            edge: Edge::Wall,
            has_light_walls: ink.is_light,
            faults: 0.0,
        };
        let is_thin = all.has_thin_walls();
        if !is_thin && all.strips.iter().flatten().any(|strip| strip.is_thin) {
            // The rooms are the blocks, and the strips between them were grid lines or blur.
            all.strips.iter_mut().for_each(|strips| strips.retain(|strip| !strip.is_thin));
            return Self::on_grid(image, ink, all.strips, middle);
        }
        // A post is wall if a rail touches it.
        for (index, pos) in all.whole().positions().enumerate() {
            if all.at(pos).kind == Kind::Post {
                let is_joined = pos.neighbours().iter().any(|&rail| all.at(rail).is_wall());
                let ink = f32::from(is_joined || all.at(pos).is_wall());
                all.samples[index] = Sample { ink, is_doubtful: false, ..all.at(pos) };
            }
        }
        Extent { area: all.area, edge: all.edge } = all.locate(image, is_thin)?;
        all.faults = all.weigh_faults(is_thin)?;
        (all.faults < MOST_FAULTS).then_some(all)
    }

    /// Whether the rooms are floor, and some of the rails between them are ink and some are not.
    fn has_thin_walls(&self) -> bool {
        let all = |kind| {
            self.area.positions().map(|pos| self.at(pos)).filter(move |cell| cell.kind == kind)
        };
        let [rooms, rails] =
            [Kind::Room, Kind::Rail].map(|kind| mean(all(kind).map(Sample::is_wall)));
        // An inked room inks three of the rails round it, on average, and those are no thin walls.
        rooms < MOST_INKED_ROOMS
            && (3.0 * rooms + INKED_RAILS.start..INKED_RAILS.end).contains(&rails)
            && all(Kind::Post).next().is_some()
    }

    /// `None` if it is no maze at all.
    fn weigh_faults(&self, has_thin_walls: bool) -> Option<f32> {
        let area = self.without_margin();
        let span = area.max - area.min;
        // Open floor round the walls says nothing of how dense they are.
        let among_walls = Area::around(area.positions().filter(|&pos| self.at(pos).is_wall()))?;
        let walls = self.share(among_walls, Sample::is_wall);
        if span.x.min(span.y) < 2
            || !POSSIBLE_WALLS.contains(&walls)
            || self.share(area, Sample::is_mixed) >= MOST_MIXED
        {
            return None;
        }
        // With the wrong colour for ink, a margin is taken for the outer wall, and that wall for floor.
        let is_ring = |layer, has| self.ring(area.grown(layer), has) > WHOLE_RING;
        let has_moat = !has_thin_walls && is_ring(-1, |cell| !cell.is_wall());
        let edge_fault = match self.edge {
            Edge::Wall if is_ring(0, Sample::is_wall) && !has_moat => 0.0,
            Edge::Drawn => DRAWN_EDGE_FAULT,
            _ => UNWALLED_FAULT,
        };
        let margin_fault =
            if self.has_light_walls { LIGHT_MARGIN_FAULT } else { DARK_MARGIN_FAULT };
        let split = self.split_floor(area);
        let variety = |way: Direction, line: fn(Pos) -> i32| {
            let is_change = |&pos: &Pos| self.at(pos).is_wall() != self.at(pos.step(way)).is_wall();
            let lines = area.positions().filter(is_change).map(line).sorted().dedup();
            mean(lines.tuple_windows().map(|(line, next)| next == line + 1))
        };
        let variety =
            variety(Direction::Left, |pos| pos.x).min(variety(Direction::Up, |pos| pos.y));
        let doubts = self.share(area, |cell| cell.is_doubtful);
        let faults = [
            edge_fault,
            LIGHT_WALL_FAULT * f32::from(self.has_light_walls),
            margin_fault * f32::from(!has_thin_walls && self.has_margin()),
            SPLIT_FLOOR_FAULT * split + FIRST_SPLIT_FAULT * f32::from(split > 0.0),
            DOUBT_FAULT * doubts + FIRST_DOUBT_FAULT * f32::from(doubts > 0.0),
            if has_thin_walls {
                THIN_VARIETY - variety
            } else {
                BLOCK_VARIETY_FAULT * (BLOCK_VARIETY - variety)
            },
            FEW_WALLS_FAULT * (USUAL_WALLS.start - walls),
            walls - USUAL_WALLS.end,
            STRETCH_FAULT * (self.stretch() - FREE_STRETCH),
        ];
        Some(faults.iter().map(|fault| fault.max(0.0)).sum())
    }

    /// The maze with its outer wall cut to one ring.
    fn without_margin(&self) -> Area {
        let floor = self.area.positions().filter(|&pos| !self.at(pos).is_wall());
        let inner = Area::around(floor).unwrap_or(self.area);
        // A gate in the outer wall is floor too, and puts that side of the wall inside the box already.
        let beyond = |way| {
            let side = side_of(inner, way);
            let is_wall = self.share(side, Sample::is_wall) > SOLID_SIDE;
            if is_wall { side.min } else { side.min.step(way) }
        };
        let walled =
            Area::around(Direction::ALL.map(beyond).into_iter().chain([inner.min, inner.max]));
        walled.and_then(|walled| walled.intersection(self.area)).unwrap_or(self.area)
    }

    /// The maze without margins, titles and frames.
    fn locate(&self, image: &RgbaImage, has_thin_walls: bool) -> Option<Extent> {
        let whole = self.whole();
        let walls = Area::around(whole.positions().filter(|&pos| self.at(pos).is_wall()))?;
        let is_clean = |area: Area| {
            let is_cornered =
                [area.min, area.max].iter().all(|&pos| self.at(pos).kind == Kind::Post);
            is_cornered == has_thin_walls
                && self.share(area, |cell| cell.is_mixed() || cell.is_clipped) == 0.0
        };
        // From the middle outward along the walls, but not past the outer one into a dark margin.
        let step = |area: Area, way: Direction| {
            let side = side_of(area, way);
            let next = Area { min: side.min.step(way), max: side.max.step(way) };
            let is_outer = self.share(side, Sample::is_wall) > SOLID_SIDE
                && self.share(next, Sample::has_ink) > SOLID_SIDE;
            let goes_on = side
                .positions()
                .any(|pos| self.at(pos).is_wall() && self.at(pos.step(way)).is_wall());
            (goes_on && !is_outer).then_some([next.min, next.max])
        };
        let grow = |&area: &Area| {
            let beyond = Direction::ALL.into_iter().filter_map(|way| step(area, way));
            Area::around(beyond.flatten().chain([area.min, area.max]))
                .filter(|&grown| grown != area)
        };
        let joined = std::iter::successors(self.area.intersection(walls), grow).last()?;
        let core = if is_clean(walls) && self.ring(walls, Sample::is_wall) > WALLED_RING {
            walls
        } else if self.ring(joined, Sample::is_wall) > MOSTLY_WALLED_RING {
            joined
        } else {
            let is_whole_wall = |&pos: &Pos| self.at(pos).is_wall() && !self.at(pos).is_clipped;
            Area::around(whole.positions().filter(is_whole_wall))?
        };
        let is_open =
            |&way: &Direction| self.share(side_of(core, way), Sample::is_wall) <= OPEN_SIDE;
        let mut open_sides = Direction::ALL.into_iter().filter(is_open).collect_vec();
        if open_sides.is_empty() {
            return Some(Extent { area: core, edge: Edge::Wall });
        } else if open_sides.len() > 2 {
            // One long wall in an open field is no outer wall.
            open_sides = Direction::ALL.into();
        }
        Some(Page::new(image, &self.strips).extent(core, &open_sides, is_clean(whole)))
    }

    /// The share of the area's rim that passes `has`, with two gaps forgiven as the entrance and the exit.
    fn ring(&self, area: Area, has: fn(Sample) -> bool) -> f32 {
        let rim = area.positions().filter(|&pos| area.is_rim(pos)).collect_vec();
        mean(rim.iter().map(|&pos| has(self.at(pos)))) + 2.0 / rim.len() as f32
    }
}

/// The area's outermost row or column in that direction.
fn side_of(Area { min, max }: Area, way: Direction) -> Area {
    match way {
        Direction::Up => Area { min, max: Pos::new(max.x, min.y) },
        Direction::Down => Area { min: Pos::new(min.x, max.y), max },
        Direction::Left => Area { min, max: Pos::new(min.x, max.y) },
        Direction::Right => Area { min: Pos::new(max.x, min.y), max },
    }
}

impl Sample {
    /// Whether it comes in as a wall, however doubtful.
    pub fn is_inked(self) -> bool {
        self.ink >= 0.5
    }

    pub fn is_room(self) -> bool {
        self.kind == Kind::Room
    }

    fn has_ink(self) -> bool {
        self.ink > FLOOR_INK
    }

    fn is_wall(self) -> bool {
        self.ink >= WALL_INK
    }

    /// Far from being all ink or all paper, as where a title is.
    fn is_mixed(self) -> bool {
        self.has_ink() && !self.is_wall()
    }

    fn of(ink: &Ink, strips: [&Strip; 2]) -> Self {
        /// A narrower cell has no pixels to spare at its edges.
        const LEAST_TO_TRIM: usize = 5;
        /// About so many pixels along each side are enough to judge a cell by.
        const PIXELS_TO_A_SIDE: usize = 24;

        // The outer eighth of a cell is left out, since it is blurred or holds the ends of walls.
        let [mut xs, mut ys] = strips.map(|Strip { pixels, is_thin, .. }| {
            let is_narrow = *is_thin || pixels.len() < LEAST_TO_TRIM;
            let blur = if is_narrow { 0 } else { 1 + pixels.len() as i32 / 8 };
            (pixels.start + blur..=pixels.end - (blur + 1))
                .step_by(1 + pixels.len() / PIXELS_TO_A_SIDE)
        });
        let pixels = |xs, ys| iproduct!(ys, xs).map(|(y, x)| ink.at(Pos::new(x, y)));
        // A thin wall is judged by its darkest line of pixels.
        let line = |at: i32| (at..=at).step_by(1);
        let shade = |xs, ys| mean(pixels(xs, ys)) as u8;
        if strips[0].is_thin {
            xs = xs.map(line).min_by_key(|x| shade(x.clone(), ys.clone())).unwrap_or(line(0));
        } else if strips[1].is_thin {
            ys = ys.map(line).min_by_key(|y| shade(xs.clone(), y.clone())).unwrap_or(line(0));
        }
        let lines_judged =
            |strip: &Strip| if strip.is_thin { 1 } else { strip.pixels.len() * 3 / 4 };
        let stray = STRAY_LINES / lines_judged(strips[0]).min(lines_judged(strips[1])) as f32;
        let pixels = pixels(xs, ys);
        let found = mean(pixels.clone().map(|shade| shade < ink.threshold));
        let faint =
            mean(pixels.map(|shade| shade.abs_diff(ink.threshold) < ink.contrast / FAINT_PART));
        Self {
            ink: found,
            is_doubtful: faint > 0.5 || found.min(1.0 - found) > stray.min(FLOOR_INK),
            is_clipped: strips.iter().any(|strip| strip.is_clipped),
            kind: match strips.map(|strip| strip.is_thin) {
                [false, false] => Kind::Room,
                [true, true] => Kind::Post,
                _ => Kind::Rail,
            },
        }
    }
}
