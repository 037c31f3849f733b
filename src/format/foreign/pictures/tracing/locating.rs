//! Finding which cells of a traced picture belong to the maze.

use image::RgbaImage;
use itertools::Itertools;

use super::cells::{SOLID_SIDE, Tracing, side_of};
use super::sample::{Kind, Sample};
use crate::format::foreign::pictures::extent::{Edge, Extent, Page};
use crate::maze::{Area, Direction, Pos};

/// The bounding box of all walls is the maze if this share of its rim is wall, which allows for
/// several gates.
const WALLED_RING: f32 = 0.9;
/// The walls that are connected to the middle are the maze if this share of their rim is wall.
const MOSTLY_WALLED_RING: f32 = 0.7;
/// A side with at most this share of wall is open. A side with gates has more wall, even in a small
/// maze.
const OPEN_SIDE: f32 = 0.6;

impl Tracing {
    /// Finds the maze's extent, leaving out margins, titles and frames.
    pub(super) fn locate(&self, image: &RgbaImage, has_thin_walls: bool) -> Option<Extent> {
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
}
