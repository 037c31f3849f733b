//! Scoring how unlike a maze a tracing is, so that the best tracing can be chosen.

use itertools::Itertools;

use super::cells::{Tracing, WHOLE_RING};
use super::sample::Sample;
use crate::format::foreign::pictures::extent::Edge;
use crate::format::foreign::pictures::ink::mean;
use crate::maze::{Area, Direction, Pos};

/// The share of a maze's cells that can be wall. Outside this range, the ink is a few specks or the
/// background.
const POSSIBLE_WALLS: std::ops::Range<f32> = 0.03..0.9;
/// If at least this share of the cells are mixed, the grid does not fit the drawing.
const MOST_MIXED: f32 = 0.2;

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
/// The penalty for each doubling of the number of cells, since a finer grid makes the same blots a
/// smaller share of the cells.
const DILUTION_FAULT: f32 = 0.09;
/// A later tracing must score better by this much, so that black walls and a coarse grid win a tie.
const LEAST_GAIN: f32 = 0.02;

impl Tracing {
    /// Computes the fault score. Returns `None` if the tracing is not a maze at all.
    pub(super) fn weigh_faults(&self, has_thin_walls: bool) -> Option<f32> {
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

    /// Whether this tracing beats `other`, after a penalty for a finer grid, which dilutes doubts.
    pub fn is_better_than(&self, other: &Self) -> bool {
        let finer = self.area.positions().count() as f32 / other.area.positions().count() as f32;
        let dilution =
            if self.doubts().is_empty() { 0.0 } else { DILUTION_FAULT * finer.log2().max(0.0) };
        self.faults + dilution + LEAST_GAIN < other.faults
    }
}
