//! Reading a maze off a picture's strips, and checking each cell against the pixels that it came from.

use std::ops::Range;

use super::ink::Ink;
use super::strips::{Edges, Strip};
use crate::maze::{Area, Direction, Pos};

#[derive(Clone, Copy)]
pub struct Sample {
    pub is_wall: bool,
    /// Far from being all ink or all paper, as where a title is.
    is_mixed: bool,
    /// Whether it would be drawn again with a line's worth of other pixels, or hangs on the threshold.
    pub is_doubtful: bool,
}

/// The cells of the whole picture, and where among them the maze lies.
pub struct Tracing {
    strips: [Vec<Strip>; 2],
    samples: Vec<Sample>,
    pub area: Area,
    /// Whether one layer of wall goes all round it, which suggests that the ink was the right colour.
    pub is_walled: bool,
    /// Counted in reading order.
    pub inkiest_pixel: u32,
}

impl Tracing {
    /// On the coarsest grid, unless a finer one leaves far fewer doubts. `None` if the ink lies on no grid.
    pub fn find(ink: &Ink) -> Option<Self> {
        let edges = Edges::of(ink);
        // Cells of a pixel or two fit any picture, so it must have as many edges as such a maze.
        let inked: usize =
            edges.iter().map(|it| it.middle(0.0)).map(|[from, to]| to - from).product();
        let least_period = if 10 * edges[0].total() >= inked { 1.0 } else { 3.0 };
        let [across, down] = edges.each_ref().map(|it| it.cuts(least_period));
        let grids = across
            .iter()
            .flat_map(|columns| down.iter().map(|rows| [columns.clone(), rows.clone()]));
        let mut best: Option<Self> = None;
        for tracing in grids.filter_map(|strips| Self::on_grid(ink, strips, &edges)) {
            if best.as_ref().is_none_or(|best| 4 * tracing.doubts().count() < best.doubts().count())
                && best.insert(tracing).doubts().next().is_none()
            {
                break;
            }
        }
        best
    }

    /// The whole picture in so many even cells, which are wall if more than this `share` is ink.
    pub fn as_shape(ink: &Ink, [columns, rows]: [usize; 2], share: f32) -> Self {
        let even = |cells: usize, pixels: usize| {
            let pixels = |cell: usize| {
                cell * pixels / cells..((cell + 1) * pixels / cells).max(cell * pixels / cells + 1)
            };
            (0..cells)
                .map(|cell| Strip { pixels: pixels(cell), is_thin: false, is_clipped: false })
                .collect()
        };
        Self::sampled(ink, [even(columns, ink.width), even(rows, ink.height())], |strips| {
            let found =
                share_of(ink.within(strips.map(|it| it.pixels.clone())), |it| it < ink.threshold);
            Sample {
                is_wall: found >= share,
                is_mixed: false,
                is_doubtful: (0.3..0.7).contains(&found),
            }
        })
    }

    pub fn at(&self, pos: Pos) -> Option<Sample> {
        let [x, y] = [pos.x as usize, pos.y as usize];
        (x < self.strips[0].len() && y < self.strips[1].len())
            .then(|| self.samples[y * self.strips[0].len() + x])
    }

    pub fn pixels(&self, Area { min, max }: Area) -> [Range<usize>; 2] {
        let span = |strips: &[Strip], first: i32, last: i32| {
            strips[first as usize].pixels.start..strips[last as usize].pixels.end
        };
        [span(&self.strips[0], min.x, max.x), span(&self.strips[1], min.y, max.y)]
    }

    pub fn doubts(&self) -> impl Iterator<Item = Pos> {
        self.area.positions().filter(|&pos| self.at(pos).is_some_and(|it| it.is_doubtful))
    }

    pub fn share(&self, area: Area, has: impl Fn(Sample) -> bool) -> f32 {
        share_of(area.positions(), |pos| self.at(pos).is_some_and(&has))
    }

    fn sampled(ink: &Ink, strips: [Vec<Strip>; 2], sample: impl Fn([&Strip; 2]) -> Sample) -> Self {
        let samples = strips[1]
            .iter()
            .flat_map(|row| strips[0].iter().map(move |column| [column, row]))
            .map(sample)
            .collect();
        let last = Pos::new(strips[0].len() as i32 - 1, strips[1].len() as i32 - 1);
        let inkiest_pixel =
            memchr::memchr(ink.distances.iter().copied().min().unwrap_or(0), &ink.distances)
                .unwrap_or(0) as u32;
        Self {
            strips,
            samples,
            area: Area { min: Pos::default(), max: last },
            is_walled: false,
            inkiest_pixel,
        }
    }

    fn on_grid(ink: &Ink, strips: [Vec<Strip>; 2], edges: &[Edges; 2]) -> Option<Self> {
        let mut all = Self::sampled(ink, strips, |strips| sample(ink, strips));
        let has_thin_walls =
            all.has_thin_walls(all.between(edges.each_ref().map(|it| it.middle(0.15))));
        if has_thin_walls {
            all.join_posts();
        } else if all.strips.iter().flatten().any(|it| it.is_thin) {
            // The rooms are the blocks, and the strips between them were grid lines or blur.
            all.strips.iter_mut().for_each(|strips| strips.retain(|it| !it.is_thin));
            all = Self::sampled(ink, all.strips, |strips| sample(ink, strips));
        }
        all.locate(edges, has_thin_walls)?;
        let (span, walls) = (all.area.max - all.area.min, all.share(all.area, |it| it.is_wall));
        (span.x.min(span.y) >= 2
            && (0.03..0.9).contains(&walls)
            && all.share(all.area, |it| it.is_mixed) < 0.2)
            .then_some(all)
    }

    /// The cells between two lines across and two lines down.
    fn between(&self, lines: [[usize; 2]; 2]) -> Area {
        let [[left, right], [top, bottom]] = [0, 1].map(|axis| {
            let (strips, [from, to]) = (&self.strips[axis], lines[axis]);
            let middle = |it: &Strip| it.pixels.start.midpoint(it.pixels.end);
            [
                strips.partition_point(|it| middle(it) < from),
                strips.partition_point(|it| middle(it) < to).max(1) - 1,
            ]
            .map(|it| it as i32)
        });
        Area::spanning(
            self.area.nearest(Pos::new(left, top)),
            self.area.nearest(Pos::new(right, bottom)),
        )
    }

    fn thinness(&self, pos: Pos) -> [bool; 2] {
        [(0, pos.x), (1, pos.y)]
            .map(|(axis, at)| self.strips[axis].get(at as usize).is_some_and(|it| it.is_thin))
    }

    fn is_wall(&self, pos: Pos) -> bool {
        self.at(pos).is_some_and(|it| it.is_wall && !it.is_mixed)
    }

    /// Whether the rooms are floor, and some of the rails between them are ink and some are not.
    fn has_thin_walls(&self, middle: Area) -> bool {
        let walls_among = |kinds: &[[bool; 2]]| {
            share_of(middle.positions().filter(|&it| kinds.contains(&self.thinness(it))), |it| {
                self.is_wall(it)
            })
        };
        let rooms = walls_among(&[[false, false]]);
        self.strips.iter().all(|strips| strips.iter().any(|it| it.is_thin))
            && rooms < 0.1
            && (3.0 * rooms + 0.05..0.9).contains(&walls_among(&[[true, false], [false, true]]))
    }

    /// A post is wall if a rail touches it.
    fn join_posts(&mut self) {
        for (index, pos) in self.area.positions().enumerate() {
            if self.thinness(pos) == [true; 2] {
                let is_wall =
                    self.is_wall(pos) || pos.neighbours().into_iter().any(|it| self.is_wall(it));
                self.samples[index] = Sample { is_wall, is_mixed: false, is_doubtful: false };
            }
        }
    }

    /// Narrows `area` to the maze, leaving out margins, titles and frames.
    fn locate(&mut self, edges: &[Edges; 2], has_thin_walls: bool) -> Option<()> {
        let walls_in = |area: Area| Area::around(area.positions().filter(|&pos| self.is_wall(pos)));
        let all_walls = walls_in(self.area)?;
        let mut joined = self.between(edges.each_ref().map(|it| it.middle(0.25)));
        while let Some(way) = Direction::ALL.into_iter().find(|&way| {
            side(joined, way).positions().any(|it| self.is_wall(it) && self.is_wall(it.step(way)))
        }) {
            joined = moved(joined, way, 1);
        }
        let joined = walls_in(joined).unwrap_or(joined);
        // Two gaps in a ring of wall are its entrance and its exit.
        let ring = |area: Area| {
            let rim = || Direction::ALL.into_iter().flat_map(|way| side(area, way).positions());
            share_of(rim(), |it| self.is_wall(it)) + 2.0 / rim().count() as f32
        };
        let is_clipped = |Area { min, max }: Area| {
            [(0, min.x), (0, max.x), (1, min.y), (1, max.y)]
                .iter()
                .any(|&(axis, at)| self.strips[axis][at as usize].is_clipped)
        };
        let found = match () {
            () if ring(all_walls) > 0.9 && self.share(all_walls, |it| it.is_mixed) == 0.0 => {
                all_walls
            }
            () if ring(joined) > 0.7 => joined,
            () if has_thin_walls => all_walls,
            () if is_clipped(self.area) => {
                let frame = self.between(edges.each_ref().map(Edges::frame));
                Area::around([frame.min, frame.max, all_walls.min, all_walls.max])?
            }
            () => self.area,
        };
        // Extra layers of wall are a dark margin or a title bar, unless they are whole and clean cells.
        let mut inner = found;
        let is_extra = |area: Area, way: Direction| {
            let solid = |area| self.share(side(area, way), |it| it.is_wall || it.is_mixed);
            let least =
                if self.share(side(area, way), |it| it.is_mixed) > 0.05 { 0.7 } else { 0.99 };
            let is_room = !self.thinness(side(area, way).min)[usize::from(way.offset().x == 0)];
            side(area, way) != area
                && (has_thin_walls && is_room
                    || solid(area) > least && solid(moved(area, way, -1)) > 0.85_f32.min(least))
        };
        while let Some(way) = Direction::ALL.into_iter().find(|&way| is_extra(inner, way)) {
            inner = moved(inner, way, -1);
        }
        let has_margin = inner != found
            && (has_thin_walls
                || is_clipped(found)
                || self.share(found.grown(1), |it| it.is_mixed) > 0.0);
        let area = if has_margin { inner } else { found };
        self.is_walled = (has_thin_walls || inner == found && !is_clipped(area))
            && ring(area) > 0.985
            && self.share(area, |it| it.is_wall) < 0.75;
        self.area = area;
        Some(())
    }
}

fn sample(ink: &Ink, strips: [&Strip; 2]) -> Sample {
    // The edges of a cell are left out, since they are blurred or hold the ends of walls.
    let mut inside = strips.map(|Strip { pixels, is_thin, .. }| {
        let blur = if *is_thin || pixels.len() < 3 { 0 } else { 1 + pixels.len() / 8 };
        pixels.start + blur..pixels.end - blur
    });
    // A thin wall is judged by its darkest line of pixels.
    if let Some(axis) = strips.iter().position(|it| it.is_thin) {
        let line =
            |at: usize| [0, 1].map(|it| if it == axis { at..at + 1 } else { inside[it].clone() });
        let darkest = inside[axis]
            .clone()
            .min_by_key(|&at| ink.within(line(at)).map(usize::from).sum::<usize>());
        inside = line(darkest.unwrap_or(0));
    }
    let (pixels, [width, height]) = (ink.within(inside.clone()), inside.map(|it| it.len() as f32));
    let found = share_of(pixels.clone(), |it| it < ink.threshold);
    let is_faint = share_of(pixels, |it| it.abs_diff(ink.threshold) < ink.contrast / 8) > 0.5;
    let wrong = found.min(1.0 - found);
    Sample {
        is_wall: found >= 0.5,
        is_mixed: wrong > 0.2,
        is_doubtful: is_faint || wrong > (0.7 / width.min(height)).min(0.2),
    }
}

pub fn share_of<T>(items: impl Iterator<Item = T>, has: impl Fn(T) -> bool) -> f32 {
    let (all, having) =
        items.fold((0, 0), |(all, having), item| (all + 1, having + usize::from(has(item))));
    having as f32 / all.max(1_usize) as f32
}

/// The area with one side moved outward by so many cells.
fn moved(Area { min, max }: Area, way: Direction, by: i32) -> Area {
    let shift = Pos::new(way.offset().x * by, way.offset().y * by);
    if matches!(way, Direction::Up | Direction::Left) {
        Area { min: min + shift, max }
    } else {
        Area { min, max: max + shift }
    }
}

/// The outermost line of cells on one side.
fn side(area: Area, way: Direction) -> Area {
    let span = area.max - area.min;
    moved(
        area,
        way.turned_right().turned_right(),
        -if way.offset().x == 0 { span.y } else { span.x },
    )
}
