//! Tracing a picture on each grid that could fit it.

use image::RgbaImage;
use itertools::iproduct;

use super::cells::Tracing;
use super::sample::{Kind, Sample};
use crate::format::foreign::pictures::extent::{Edge, Extent};
use crate::format::foreign::pictures::ink::{Ink, mean};
use crate::format::foreign::pictures::strips::{Edges, Strip};
use crate::maze::{Area, Pos};

/// The limit on rows or columns. A finer grid is not a readable maze, and would take minutes to
/// trace.
const MOST_STRIPS: usize = 4096;
const MOST_CELLS: usize = 2_000_000;

/// In a maze with thin walls, less than this share of the rooms are ink.
const MOST_INKED_ROOMS: f32 = 0.1;
/// A rail is the thin strip between two rooms, where a wall may be drawn. In a maze, the share of
/// rails that are drawn is in this range. If more are, they are grid lines and not walls.
const INKED_RAILS: std::ops::Range<f32> = 0.05..0.9;

/// A tracing whose fault score reaches this is not a maze, and the picture is read as a shape.
const MOST_FAULTS: f32 = 0.7;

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
}
