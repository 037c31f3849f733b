//! Reading a maze from a picture's strips, and checking each cell against the pixels that it came
//! from.
//!
//! The weights are tuned on the pictures of `tests/corpus.rs`, which says how to retune them.

use std::collections::HashSet;

use image::RgbaImage;
use itertools::{Itertools, iproduct};

use super::extent::{Edge, Extent, Page};
use super::ink::{Ink, mean};
use super::strips::{Edges, Strip};
use crate::maze::{Area, Direction, Pos};

/// The limit on rows or columns. A finer grid is not a readable maze, and would take minutes to
/// trace.
const MOST_STRIPS: usize = 4096;
const MOST_CELLS: usize = 2_000_000;

/// A cell with at least this share of ink is a wall. The rest allows for blur and for a line
/// through the cell.
const WALL_INK: f32 = 0.8;
/// A cell with at most this share of ink is floor. A cell between this and `WALL_INK` is mixed.
const FLOOR_INK: f32 = 0.2;
/// A shade nearer to the threshold than the contrast divided by this could be ink or paper.
const FAINT_PART: u8 = 8;
/// A cell may have this share of one line of pixels in the wrong colour without being doubtful.
const STRAY_LINES: f32 = 0.7;

/// In a maze with thin walls, less than this share of the rooms are ink.
const MOST_INKED_ROOMS: f32 = 0.1;
/// A rail is the thin strip between two rooms, where a wall may be drawn. In a maze, the share of
/// rails that are drawn is in this range. If more are, they are grid lines and not walls.
const INKED_RAILS: std::ops::Range<f32> = 0.05..0.9;

/// The share of a maze's cells that can be wall. Outside this range, the ink is a few specks or the
/// background.
const POSSIBLE_WALLS: std::ops::Range<f32> = 0.03..0.9;
/// If at least this share of the cells are mixed, the grid does not fit the drawing.
const MOST_MIXED: f32 = 0.2;
/// A tracing whose fault score reaches this is not a maze, and the picture is read as a shape.
const MOST_FAULTS: f32 = 0.7;

/// A ring of wall counts as unbroken above this share, which a ring with a third gap does not
/// reach.
const WHOLE_RING: f32 = 0.985;
/// The bounding box of all walls is the maze if this share of its rim is wall, which allows for
/// several gates.
const WALLED_RING: f32 = 0.9;
/// The walls that are connected to the middle are the maze if this share of their rim is wall.
const MOSTLY_WALLED_RING: f32 = 0.7;
/// A side with at most this share of wall is open. A side with gates has more wall, even in a small
/// maze.
const OPEN_SIDE: f32 = 0.6;
/// A side with this share of wall, and as much ink beyond it, is the outer wall next to a dark
/// margin.
const SOLID_SIDE: f32 = 0.85;

/// The penalty for having no outer wall. Most mazes have one, and a tracing in the wrong colour has
/// none.
const UNWALLED_FAULT: f32 = 0.2;
/// The penalty for having no outer wall, if grid lines, a frame or the floor's colour show the
/// edge.
const DRAWN_EDGE_FAULT: f32 = 0.1;
/// The penalty for light walls. It and `LIGHT_MARGIN_FAULT` add up to `UNWALLED_FAULT`, because
/// light walls on a light page look just like dark walls in an open field.
const LIGHT_WALL_FAULT: f32 = 0.06;
const LIGHT_MARGIN_FAULT: f32 = 0.14;
/// The penalty for a dark margin round dark walls, which is less likely than a light margin to be
/// open floor.
const DARK_MARGIN_FAULT: f32 = 0.06;
/// The penalty for floor that is cut off from the largest piece, multiplied by its share of the
/// floor. Walls often come in pieces, and floor seldom does.
const SPLIT_FLOOR_FAULT: f32 = 0.4;
/// The extra penalty for having any floor that is cut off.
const FIRST_SPLIT_FAULT: f32 = 0.03;
/// The penalty for doubtful cells, multiplied by their share of all cells.
const DOUBT_FAULT: f32 = 3.0;
/// The extra penalty for having any doubtful cell.
const FIRST_DOUBT_FAULT: f32 = 0.05;
/// The least variety expected of a maze with thin walls. Variety is the share of the lines with a
/// change between wall and floor that are next to another such line. A grid that is too fine
/// repeats each line, so its variety is low.
const THIN_VARIETY: f32 = 0.8;
/// The least variety expected of a maze whose walls are blocks.
const BLOCK_VARIETY: f32 = 1.0 / 3.0;
const BLOCK_VARIETY_FAULT: f32 = 1.5;
/// The usual share of cells that are wall. A share below this range is penalised more than one
/// above it, since specks are common.
const USUAL_WALLS: std::ops::Range<f32> = 0.15..0.66;
const FEW_WALLS_FAULT: f32 = 3.0;
/// Cells should be about square. A stretch of up to this many doublings of one side is free, and
/// each further doubling costs `STRETCH_FAULT`.
const FREE_STRETCH: f32 = 0.3;
const STRETCH_FAULT: f32 = 0.1;
/// Cells whose stretch is below this many doublings, or about 10%, were drawn as squares.
const SQUARE_STRETCH: f32 = 0.14;
/// The penalty for each doubling of the number of cells, since a finer grid makes the same blots a
/// smaller share of the cells.
const DILUTION_FAULT: f32 = 0.09;
/// A later tracing must score better by this much, so that black walls and a coarse grid win a tie.
const LEAST_GAIN: f32 = 0.02;

/// The kind of a cell: a room is thin in neither direction, a rail in one and a post in both. A
/// block of wall counts as a room.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
enum Kind {
    #[default]
    Room,
    Rail,
    Post,
}

#[derive(Clone, Copy, Default)]
pub struct Sample {
    /// The share of the cell's pixels that are ink.
    ink: f32,
    /// Whether the cell has about a line of stray pixels or more, or is mostly of a shade close to
    /// the threshold.
    pub is_doubtful: bool,
    is_clipped: bool,
    kind: Kind,
}

/// The cells of a whole picture on one candidate grid, and the area of them that holds the maze.
pub struct Tracing {
    strips: [Vec<Strip>; 2],
    samples: Vec<Sample>,
    pub area: Area,
    edge: Edge,
    pub has_light_walls: bool,
    /// The fault score: how unlike a maze the tracing is. The score is 0 if the cells are clean and
    /// varied, and have one wall round them.
    pub faults: f32,
}

impl Tracing {
    /// Traces the picture on each grid that fits the ink, the coarsest first.
    pub fn all<'a>(image: &'a RgbaImage, ink: &'a Ink) -> impl Iterator<Item = Self> + 'a {
        let edges = Edges::of(ink);
        // Cells of a pixel or two fit any picture, so they are tried only if the picture is as
        // crisp and busy as such a maze, which has an edge at one pixel in six or more.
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

    /// Returns the positions of the doubtful cells, relative to the maze's top left corner.
    pub fn doubts(&self) -> Vec<Pos> {
        let doubts = self.area.positions().filter(|&pos| self.at(pos).is_doubtful);
        doubts.map(|pos| pos - self.area.min).collect()
    }

    /// Whether this tracing beats `other`, after a penalty for a finer grid, which dilutes doubts.
    pub fn is_better_than(&self, other: &Self) -> bool {
        let finer = self.area.positions().count() as f32 / other.area.positions().count() as f32;
        let dilution =
            if self.doubts().is_empty() { 0.0 } else { DILUTION_FAULT * finer.log2().max(0.0) };
        self.faults + dilution + LEAST_GAIN < other.faults
    }

    /// Whether clean blocks of wall, other than a title or a dark margin, lie outside the maze.
    pub fn leaves_walls_out(&self) -> bool {
        let count = |has: fn(&Sample) -> bool| {
            let outside = self.whole().positions().filter(|&pos| !self.area.contains(pos));
            let cells = outside.map(|pos| self.at(pos));
            cells.filter(|cell| cell.is_room() && !cell.is_clipped && has(cell)).count()
        };
        let walls = count(|cell| cell.is_wall() && !cell.is_doubtful);
        let bare = count(|cell| !cell.has_ink());
        // If the page itself was taken for light walls, the cells left out are the dark blocks.
        let left_out = if walls < bare {
            walls
        } else if self.has_light_walls {
            bare
        } else {
            0
        };
        left_out > count(|cell| cell.is_doubtful)
    }

    /// Whether a ring of floor lies just inside light walls. A dark maze with a light margin of one
    /// cell looks exactly like that.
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

    /// Whether the picture shows how many rows and columns the maze has. A few scattered walls also
    /// fit grids that are too coarse in one direction, so without an outer wall the cells must be
    /// square.
    pub fn is_size_sure(&self) -> bool {
        let is_walled = self.edge == Edge::Wall && !self.has_light_margin();
        self.edge != Edge::Unseen && (is_walled || self.stretch() < SQUARE_STRETCH)
    }

    /// Returns how far the cells are from square, in doublings of one side.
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

    /// Traces the picture on one grid. `middle` holds the first and last pixel, across and down, of
    /// a part that is surely within the maze.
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
        // A post counts as wall if it touches a rail that is wall.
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
        // An inked room also inks three of the rails round it on average, and those rails must not
        // count as thin walls.
        rooms < MOST_INKED_ROOMS
            && (3.0 * rooms + INKED_RAILS.start..INKED_RAILS.end).contains(&rails)
            && all(Kind::Post).next().is_some()
    }

    /// Computes the fault score. Returns `None` if the tracing is not a maze at all.
    fn weigh_faults(&self, has_thin_walls: bool) -> Option<f32> {
        let area = self.without_margin();
        let span = area.max - area.min;
        // Wall density is measured within the walls' bounding box, to leave out open floor round
        // it.
        let among_walls = Area::around(area.positions().filter(|&pos| self.at(pos).is_wall()))?;
        let walls = self.share(among_walls, Sample::is_wall);
        if span.x.min(span.y) < 2
            || !POSSIBLE_WALLS.contains(&walls)
            || self.share(area, Sample::is_mixed) >= MOST_MIXED
        {
            return None;
        }
        // With the wrong ink colour, a margin is taken for the outer wall, and the real outer wall
        // for a moat of floor.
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

    /// Returns the maze's area, with its outer wall trimmed to a thickness of one cell.
    fn without_margin(&self) -> Area {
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

    /// Finds the maze's extent, leaving out margins, titles and frames.
    fn locate(&self, image: &RgbaImage, has_thin_walls: bool) -> Option<Extent> {
        let whole = self.whole();
        let walls = Area::around(whole.positions().filter(|&pos| self.at(pos).is_wall()))?;
        let is_clean = |area: Area| {
            let is_cornered =
                [area.min, area.max].iter().all(|&pos| self.at(pos).kind == Kind::Post);
            is_cornered == has_thin_walls
                && self.share(area, |cell| cell.is_mixed() || cell.is_clipped) == 0.0
        };
        // The area grows from the middle along the walls, but stops at the outer wall so as not to
        // enter a dark margin.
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
            // If only one side has a wall, it is a long wall in an open field and not an outer
            // wall.
            open_sides = Direction::ALL.into();
        }
        Some(Page::new(image, &self.strips).extent(core, &open_sides, is_clean(whole)))
    }

    /// Returns the share of the area's rim that satisfies `has`, allowing two gaps for the entrance
    /// and the exit.
    fn ring(&self, area: Area, has: fn(Sample) -> bool) -> f32 {
        let rim = area.positions().filter(|&pos| area.is_rim(pos)).collect_vec();
        mean(rim.iter().map(|&pos| has(self.at(pos)))) + 2.0 / rim.len() as f32
    }
}

/// Returns the area's outermost row or column in the direction `way`.
fn side_of(Area { min, max }: Area, way: Direction) -> Area {
    match way {
        Direction::Up => Area { min, max: Pos::new(max.x, min.y) },
        Direction::Down => Area { min: Pos::new(min.x, max.y), max },
        Direction::Left => Area { min, max: Pos::new(min.x, max.y) },
        Direction::Right => Area { min: Pos::new(max.x, min.y), max },
    }
}

impl Sample {
    /// Whether the cell is imported as a wall, even if it is doubtful.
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

    /// Whether the cell is far from being all ink or all paper, as a cell of a title is.
    fn is_mixed(self) -> bool {
        self.has_ink() && !self.is_wall()
    }

    fn of(ink: &Ink, strips: [&Strip; 2]) -> Self {
        /// A cell narrower than this many pixels is too small to have its edges trimmed.
        const LEAST_TO_TRIM: usize = 5;
        /// A cell is sampled at about this many pixels along each side, which is enough to judge
        /// it.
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
