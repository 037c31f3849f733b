//! The check that lets a reading be called "cell for cell".
//!
//! It knows where the cells are and which are wall, but nothing of the colours that decided that.
//! It finds the picture's edges by contrast alone. Each boundary between wall and floor must lie on
//! an edge, and each long, straight edge must be a boundary, a grid line, a frame or a route.

use std::ops::Range;

use image::RgbaImage;
use itertools::Itertools as _;

use super::ink::{Colour, colour_on_grey, distance, mean};
use super::strips::Strip;
use crate::maze::{Grid, Pos};

/// The least contrast of an edge. A pale floor differs from a white page by about 15.
const FAINT: u8 = 12;
/// Compression leaves echoes of an edge this many pixels from it, at under a quarter of its contrast.
const ECHO_REACH: i32 = 8;
/// Lines in this share of the places where they could be are a grid or a texture. A maze has a wall
/// between only about half of its rooms.
const PATTERN_SHARE: f32 = 0.7;
/// A reading is not a grid at all if more than this share of its cells fail.
const MOST_FAILING: f32 = 0.3;
/// Nor is it if less than this share of the picture's strong edges are within it, or of those within
/// it are straight. A page of text round the maze, or a number in every cell, leaves more.
const LEAST_EXPLAINED: f32 = 0.2;

pub struct Findings {
    pub differing: Vec<Pos>,
    /// Whether nothing shows where the maze ends, or how many cells its open floor has.
    pub has_unseen_end: bool,
    pub leaves_walls_out: bool,
    pub is_a_grid: bool,
}

impl Findings {
    pub fn of(image: &RgbaImage, [columns, rows]: [&[Strip]; 2], walls: &Grid) -> Self {
        let views = [
            View { image, walls, across: columns, along: rows, is_turned: false },
            View { image, walls, across: rows, along: columns, is_turned: true },
        ];
        let mut differing = failed_boundaries(&views);
        let mut cut = Vec::new();
        let mut length_outside = 0;
        let mut leaves_walls_out = false;
        let mut explains_little = false;
        for view in &views {
            let edges = view.long_edges();
            explains_little |= view.explains_little(&edges);
            for edge in edges {
                cut.extend(view.cells_cut_by(&edge));
                leaves_walls_out |= view.is_wall_running_out(&edge);
                length_outside += view.length_outside(&edge);
            }
        }
        // Edges in nearly every wall are the walls' texture, such as bricks.
        let cut_walls = cut.iter().filter(|&&pos| walls.is_wall(pos)).unique().count();
        let has_texture = cut_walls as f32 > PATTERN_SHARE * walls.wall_count() as f32;
        differing.extend(cut.into_iter().filter(|&pos| !(has_texture && walls.is_wall(pos))));
        let differing = differing.into_iter().unique().collect_vec();
        let outline: usize = views.iter().map(|view| 2 * span(view.along).len()).sum();
        Self {
            is_a_grid: !explains_little
                && differing.len() as f32 <= MOST_FAILING * walls.size().cells() as f32,
            has_unseen_end: !is_closed(walls) && !has_seen_ends(&views),
            leaves_walls_out: leaves_walls_out || length_outside > outline / 4,
            differing,
        }
    }
}

/// The picture and the reading, seen so that the edges of interest run down. A turned view swaps x
/// and y, so that each test is written once for both directions.
struct View<'a> {
    image: &'a RgbaImage,
    walls: &'a Grid,
    across: &'a [Strip],
    along: &'a [Strip],
    is_turned: bool,
}

/// A straight edge just before the pixels at `x`.
struct Edge {
    x: i32,
    ys: Range<i32>,
}

/// What the picture shows where two cells meet.
struct Boundary {
    cells: [Pos; 2],
    are_walls: [bool; 2],
    /// The difference between the colours of the two sides.
    step: u8,
    /// How far a line between the two sides stands out from both.
    line: u8,
}

/// Returns the cells beside a wall's outline that has no edge, and beside an edge that is neither an
/// outline nor a grid line. Floor may change colour, as it does under a route.
fn failed_boundaries(views: &[View; 2]) -> Vec<Pos> {
    let boundaries = views.iter().flat_map(View::boundaries).collect_vec();
    let between = |walls| {
        boundaries.iter().filter(move |it| it.are_walls.iter().filter(|&&it| it).count() == walls)
    };
    let steps = between(1).map(|it| it.step).sorted().collect_vec();
    let clear = (steps.get(steps.len() / 2).unwrap_or(&0) / 4).max(FAINT);
    let has_grid_lines = mean(between(0).map(|it| it.line >= FAINT)) > PATTERN_SHARE;
    let unseen = between(1).filter(|it| it.step < clear);
    let unread = between(0).filter(|it| it.line >= clear && !has_grid_lines);
    let two_kinds_of_wall = between(2).filter(|it| it.step >= 2 * clear);
    unseen.chain(unread).chain(two_kinds_of_wall).flat_map(|it| it.cells).collect()
}

/// Whether the floor is one piece within an outer wall, so that a margin cannot hold more of it.
fn is_closed(walls: &Grid) -> bool {
    const MOST_GATES: usize = 4;

    let area = walls.size().area();
    let floor = area.positions().filter(|&pos| !walls.is_wall(pos)).collect_vec();
    floor.iter().filter(|&&pos| area.is_rim(pos)).count() <= MOST_GATES
        && floor.first().is_some_and(|&first| 10 * walls.region(first).len() >= 9 * floor.len())
}

/// Whether an edge, or the end of the picture, is on each side. Open floor would fit any number of
/// oblong cells, so without an outer wall they must be square.
fn has_seen_ends(views: &[View; 2]) -> bool {
    let [width, height] =
        views.each_ref().map(|it| span(it.across).len() as f32 / it.across.len() as f32);
    let walls = views[0].walls;
    let area = walls.size().area();
    let rim = area.positions().filter(|&pos| area.is_rim(pos));
    let is_size_seen =
        (width / height).log2().abs() < 0.14 || mean(rim.map(|it| walls.is_wall(it))) > 0.8;
    let is_seen = |view: &View| {
        let Range { start, end } = span(view.across);
        [start, end].into_iter().all(|x| view.has_end_at(x))
    };
    is_size_seen && views.iter().all(is_seen)
}

fn span(strips: &[Strip]) -> Range<i32> {
    strips[0].pixels.start..strips[strips.len() - 1].pixels.end
}

/// Returns how far from a boundary its edge may be, for blur and for the width of a grid line.
fn margin(strip: &Strip) -> i32 {
    2 + strip.pixels.len() as i32 / 8
}

/// Returns a few evenly spaced pixels of a strip, away from its ends.
fn spots(strip: &Strip) -> impl Iterator<Item = i32> {
    (2..=8).map(|tenths| strip.pixels.start + strip.pixels.len() as i32 * tenths / 10).dedup()
}

impl View<'_> {
    fn pos(&self, x: i32, y: i32) -> Pos {
        if self.is_turned { Pos::new(y, x) } else { Pos::new(x, y) }
    }

    fn end(&self) -> Pos {
        self.pos(self.image.width() as i32, self.image.height() as i32)
    }

    fn colour(&self, x: i32, y: i32) -> Colour {
        let end = self.end();
        colour_on_grey(self.image, self.pos(x.clamp(0, end.x - 1), y.clamp(0, end.y - 1)))
    }

    fn contrast(&self, x: i32, y: i32) -> u8 {
        distance(self.colour(x - 1, y), self.colour(x, y))
    }

    fn room(&self) -> i32 {
        self.along.iter().take(4).map(|strip| strip.pixels.len() as i32).max().unwrap_or(1)
    }

    /// Returns the median colour near the corners of the floor's cells, where a route seldom is.
    fn usual_floor(&self) -> Colour {
        let cells = (0..).zip(self.along).cartesian_product((0..).zip(self.across));
        let floor = cells.filter(|&((y, _), (x, _))| !self.walls.is_wall(self.pos(x, y)));
        let corner = |strip: &Strip| strip.pixels.start + strip.pixels.len() as i32 / 5;
        let colours = floor.map(|((_, row), (_, column))| self.colour(corner(column), corner(row)));
        let colours = colours.sorted_unstable().collect_vec();
        colours.get(colours.len() / 2).copied().unwrap_or_default()
    }

    /// Measures each boundary between neighbours across, except at the short sides of thin walls.
    fn boundaries(&self) -> impl Iterator<Item = Boundary> {
        let rows = (0..).zip(self.along).filter(|(_, row)| !row.is_thin);
        let pairs = (0..).zip(self.across.windows(2));
        let floor = self.usual_floor();
        rows.cartesian_product(pairs).map(move |((y, row), (x, pair))| {
            let cells = [self.pos(x, y), self.pos(x + 1, y)];
            let are_walls = cells.map(|cell| self.walls.is_wall(cell));
            let depth = |strip: &Strip| margin(strip).min((strip.pixels.len() as i32 - 1) / 2);
            let left = pair[0].pixels.end - 1 - depth(&pair[0]);
            let right = pair[1].pixels.start + depth(&pair[1]);
            // A thin strip of floor is looked at from the floor on both sides, since it may be a wall.
            let is_open = |x: i32| {
                x < 0 || x as usize >= self.across.len() || !self.walls.is_wall(self.pos(x, y))
            };
            let reach = |strip: &Strip, beyond: i32| {
                let is_gap = strip.is_thin && are_walls == [false; 2] && is_open(beyond);
                if is_gap { strip.pixels.len() as i32 + 2 } else { 0 }
            };
            let [left, right] = [left - reach(&pair[0], x - 1), right + reach(&pair[1], x + 2)];
            let measure = |y| {
                let [left_colour, right_colour] = [left, right].map(|x| self.colour(x, y));
                let seen = (left..=right).map(|x| self.colour(x, y));
                // Bare floor between two coloured cells is no line.
                let line = seen
                    .map(|it| outside_of(it, left_colour, right_colour).min(distance(it, floor)))
                    .max();
                (distance(left_colour, right_colour), line.unwrap_or(0))
            };
            let (mut steps, mut lines): (Vec<u8>, Vec<u8>) = spots(row).map(measure).unzip();
            let median = |values: &mut [u8]| *values.select_nth_unstable(values.len() / 2).1;
            let [step, line] = [median(&mut steps), median(&mut lines)];
            // A thin wall may be darkest beside the middle of its strip.
            let is_thin_wall = are_walls[0] != are_walls[1] && pair.iter().any(|it| it.is_thin);
            Boundary {
                cells,
                are_walls,
                step: if is_thin_wall { step.saturating_add(line) } else { step },
                line,
            }
        })
    }

    /// Finds the straight edges that are longer than those of small writing, and are not echoes.
    fn long_edges(&self) -> Vec<Edge> {
        let least_length = (self.room() * 2 / 3).clamp(8, 20);
        let step = (1 + self.end().y / 1000).min(least_length / 3);
        let mut edges = Vec::new();
        for x in 1..self.end().x {
            let ys = (0..self.end().y).step_by(step as usize);
            for (is_edge, run) in &ys.chunk_by(|&y| self.contrast(x, y) >= FAINT) {
                let Some((first, last)) = run.minmax().into_option().filter(|_| is_edge) else {
                    continue;
                };
                let is_echo = |y| {
                    let near = (x - ECHO_REACH..=x + ECHO_REACH).map(|x| self.colour(x, y));
                    let strongest = near.map(|it| distance(it, self.colour(x, y))).max();
                    strongest.unwrap_or(0) / 4 >= self.contrast(x, y)
                };
                if last + step - first >= least_length && !is_echo(first.midpoint(last)) {
                    edges.push(Edge { x, ys: first..last + step });
                }
            }
        }
        edges
    }

    fn explains_little(&self, long_edges: &[Edge]) -> bool {
        /// In smaller cells, no edge need be long.
        const LEAST_ROOM: i32 = 12;

        let end = self.end();
        let pixels = (1..end.x).cartesian_product((0..end.y).step_by(1 + end.y as usize / 200));
        let strong = pixels.filter(|&(x, y)| self.contrast(x, y) >= 4 * FAINT).collect_vec();
        let [width, length] = [self.across, self.along].map(span);
        let is_within = |(x, y): &&(i32, i32)| width.contains(x) && length.contains(y);
        let within = strong.iter().filter(is_within).collect_vec();
        let is_straight = |&&&(x, y): &&&(i32, i32)| {
            let next = long_edges.partition_point(|edge| (edge.x, edge.ys.end) <= (x, y));
            long_edges.get(next).is_some_and(|edge| edge.x == x && edge.ys.contains(&y))
        };
        let is_little = |part: usize, whole: usize| (part as f32) < LEAST_EXPLAINED * whole as f32;
        is_little(within.len(), strong.len())
            || self.room() >= LEAST_ROOM
                && is_little(within.iter().filter(is_straight).count(), within.len())
    }

    /// Returns the column that has `x` well inside it, or `None` for an `x` on a boundary.
    fn column_around(&self, x: i32) -> Option<(i32, &Strip)> {
        let index = self.across.partition_point(|strip| strip.pixels.end <= x);
        let strip = self.across.get(index)?;
        let inside = strip.pixels.start + margin(strip) + 1..strip.pixels.end - margin(strip);
        inside.contains(&x).then_some((index as i32, strip))
    }

    /// Returns the cells that an edge runs through. A route or a mark on the floor is not counted:
    /// it is in the middle of its cell, so its other edge is as far from the middle.
    fn cells_cut_by(&self, Edge { x, ys }: &Edge) -> Vec<Pos> {
        let Some((column, strip)) = self.column_around(*x) else { return Vec::new() };
        let mirrored = strip.pixels.start + strip.pixels.end - x;
        let is_cut = |&(y, row): &(i32, &Strip)| {
            let shared = ys.start.max(row.pixels.start)..ys.end.min(row.pixels.end);
            let mut opposite = (mirrored - 2..=mirrored + 2).cartesian_product(row.pixels.clone());
            let is_route = !self.walls.is_wall(self.pos(column, y))
                && opposite.any(|(x, y)| self.contrast(x, y) >= FAINT);
            !row.is_thin && shared.len() as i32 > margin(row).min(8) && !is_route
        };
        (0..).zip(self.along).filter(is_cut).map(|(y, _)| self.pos(column, y)).collect()
    }

    /// Whether the side of a wall goes on past the end of the maze. A frame lies beyond the outermost
    /// boundary, and a route that leaves by a gate is in the middle of a cell.
    fn is_wall_running_out(&self, Edge { x, ys }: &Edge) -> bool {
        let [width, length] = [self.across, self.along].map(span);
        let least = (self.room() / 2).max(6);
        let crosses = |end: i32| ys.start <= end - least && ys.end >= end + least;
        (width.start + least..width.end - least).contains(x)
            && self.column_around(*x).is_none()
            && (crosses(length.start) || crosses(length.end))
    }

    /// Returns the length of an edge that lies outside the maze, unless it is a frame or is as short
    /// as a letter of a title.
    fn length_outside(&self, Edge { x, ys }: &Edge) -> usize {
        let [width, length] = [self.across, self.along].map(span);
        let is_outside = !(width.start - 3..=width.end + 3).contains(x)
            || ys.end <= length.start
            || ys.start >= length.end;
        let is_frame = 10 * ys.len() >= 9 * length.len();
        let is_short = (ys.len() as i32) < self.room() - 2;
        if is_outside && !is_frame && !is_short { ys.len() } else { 0 }
    }

    /// Whether the picture ends near `x`, or has an edge there along most of the maze.
    fn has_end_at(&self, x: i32) -> bool {
        let reach = margin(&self.across[0]);
        let is_seen = |y| (x - reach..=x + reach).any(|x| self.contrast(x, y) >= FAINT * 3 / 4);
        x <= reach || x >= self.end().x - reach || mean(span(self.along).map(is_seen)) > 0.6
    }
}

/// Returns how far a colour is from any blend of two others.
fn outside_of(colour: Colour, first: Colour, second: Colour) -> u8 {
    let beyond = |channel: usize| {
        let [low, high] = [u8::min, u8::max].map(|pick| pick(first[channel], second[channel]));
        colour[channel].abs_diff(colour[channel].clamp(low, high))
    };
    (0..3).map(beyond).max().unwrap_or(0)
}
