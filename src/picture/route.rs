//! Drawing a route as one line with rounded turns and arrows, in lanes wherever it passes twice.

use std::ops::Range;

use itertools::Itertools;

use super::lanes::{Repeat, lanes};
use super::{Bend, Color, Palette, Point, Shape};
use crate::maze::Pos;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tone {
    /// The route is in full colour, in a gradient from the start to the exit.
    Full,
    /// The route has the same gradient, but dim enough for an overlay to be read over it.
    Dimmed,
    /// The route is grey, because it is too long, out of date, or only shown for comparison.
    Faint,
}

impl Tone {
    /// Returns the route's colour at `progress`, which runs from 0 at the start to 1 at the end.
    pub fn color(self, progress: f32, palette: &Palette) -> Color {
        match self {
            Self::Full => palette.along_route(progress),
            Self::Dimmed => palette.floor.mix(palette.along_route(progress), 0.6),
            Self::Faint => palette.floor.mix(palette.faint_ink, 0.5),
        }
    }
}

/// The point at which a step of the route crosses from one cell into the next.
#[derive(Clone, Copy)]
struct Gate {
    ahead: Point,
    /// The offset from the centre line to the step's lane.
    shift: Point,
    at: Point,
}

pub fn route_shapes(cells: &[Pos], tone: Tone, cell: f32, palette: &Palette) -> Vec<Shape> {
    if cells.len() < 2 {
        return Vec::new();
    }
    let width = (0.11 * cell).clamp(1.6, 5.5) / cell;
    let gates = gates(cells, width);
    let color = |step: usize| tone.color(step as f32 / gates.len() as f32, palette);
    let line = |points, step| Shape::Line { points, width, color: color(step) };

    // The route is cut into enough pieces for a smooth gradient, each short enough to be skipped
    // when it is off screen.
    let cells_per_piece = cells.len().div_ceil(64).min(32);
    let mut shapes = Vec::new();
    for first in (0..cells.len()).step_by(cells_per_piece) {
        let piece = first..cells.len().min(first + cells_per_piece);
        shapes.push(line(line_through(cells, &gates, piece), first));
    }
    // At a crossing, the later pass is drawn over the earlier one, with a gap on either side.
    for index in crossings(cells, &gates) {
        let points = line_through(cells, &gates, index..index + 1);
        let gap = shortened(points.clone(), 1.3 * width);
        shapes.push(Shape::Line { points: gap, width: 2.4 * width, color: palette.floor });
        shapes.push(line(points, index));
    }
    for step in arrow_steps(&gates, cell) {
        let Gate { ahead, at, .. } = gates[step];
        let right = right_of(ahead) * (1.45 * width);
        let ahead = ahead * (1.6 * width);
        let points = vec![at + ahead, at - ahead + right, at - ahead - right];
        shapes.push(Shape::solid(points, color(step)));
    }
    shapes
}

fn right_of(ahead: Point) -> Point {
    Point::new(-ahead.y, ahead.x)
}

fn gates(cells: &[Pos], width: f32) -> Vec<Gate> {
    const WIDEST_SHIFT: f32 = 0.36;

    let lanes = lanes(cells);
    let outermost = lanes.iter().fold(0.5_f32, |most, lane| most.max(lane.abs()));
    let spacing = (2.5 * width).min(WIDEST_SHIFT / outermost);
    let gate = |(pair, lane): (&[Pos], f32)| {
        let ahead = Point::corner(pair[1] - pair[0]);
        let shift = right_of(ahead) * (lane * spacing);
        Gate { ahead, shift, at: Point::centre(pair[0]) + ahead * 0.5 + shift }
    };
    cells.windows(2).zip(lanes).map(gate).collect()
}

/// Returns the route's line from the gate before the first of `indices` to the gate after the last.
fn line_through(cells: &[Pos], gates: &[Gate], indices: Range<usize>) -> Vec<Point> {
    let mut line = Vec::new();
    for index in indices {
        let centre = Point::centre(cells[index]);
        match (index.checked_sub(1).map(|step| gates[step]), gates.get(index)) {
            (Some(before), Some(&after)) => pass_through(&mut line, before, centre, after),
            (Some(before), None) => extend_line(&mut line, &[before.at, centre + before.shift]),
            (None, Some(after)) => extend_line(&mut line, &[centre + after.shift, after.at]),
            (None, None) => {}
        }
    }
    line
}

/// Extends `line` across one cell: straight on, to another lane, back again or round a corner.
fn pass_through(line: &mut Vec<Point>, before: Gate, centre: Point, after: Gate) {
    const TURN_RADIUS: f32 = 0.34;

    extend_line(line, &[before.at]);
    let mut bend = |from, corner, to| extend_line(line, &Bend { from, corner, to }.points());
    let near = centre + before.shift;
    let far = centre + after.shift;
    let middle = near.mix(far, 0.5);
    if before.ahead == after.ahead * -1.0 {
        let reach = before.ahead * (near - middle).length();
        bend(near, near + reach, middle + reach);
        bend(middle + reach, far + reach, far);
    } else if before.ahead != after.ahead {
        let corner = near + after.shift;
        let radius =
            TURN_RADIUS.min((corner - before.at).length().min((corner - after.at).length()));
        bend(corner - before.ahead * radius, corner, corner + after.ahead * radius);
    } else if near != far {
        let reach = before.ahead * 0.25;
        bend(before.at, near - reach, middle);
        bend(middle, far + reach, after.at);
    }
    extend_line(line, &[after.at]);
}

/// Appends `points` to `line`, leaving out repeated points and those within a straight stretch.
fn extend_line(line: &mut Vec<Point>, points: &[Point]) {
    const NOTHING: f32 = 1e-3;

    let goes_on = |last: Point, next: Point| {
        let is_flat = |across: f32, then: f32| across.abs().max(then.abs()) < NOTHING;
        (is_flat(last.x, next.x) && last.y * next.y > 0.0)
            || (is_flat(last.y, next.y) && last.x * next.x > 0.0)
    };
    for &point in points {
        match line[..] {
            [.., last] if (point - last).length() < NOTHING => {}
            [.., a, b] if goes_on(b - a, point - b) => {
                line.pop();
                line.push(point);
            }
            _ => line.push(point),
        }
    }
}

/// Shortens the line at each end by `by`, but by no more than 90% of the end segment.
fn shortened(mut points: Vec<Point>, by: f32) -> Vec<Point> {
    for _end in 0..2 {
        if let [.., before, last] = &mut points[..] {
            *last = last.mix(*before, (by / (*last - *before).length()).min(0.9));
        }
        points.reverse();
    }
    points
}

/// Returns the indices of the visits that cross an earlier visit to the same cell.
fn crossings(cells: &[Pos], gates: &[Gate]) -> Vec<usize> {
    let ends = |index: usize| {
        [gates[index - 1], gates[index]].map(|gate| {
            let way = gate.at - Point::centre(cells[index]);
            way.y.atan2(way.x)
        })
    };
    // Two lines through a cell cross if their ends alternate round the cell's edge.
    let crosses = |&Repeat { early, late }: &Repeat| {
        let [from, to] = ends(early);
        let [first, second] = ends(late);
        let is_between = |angle: f32| (angle < first) != (angle < second);
        is_between(from) != is_between(to)
    };
    // The route's first and last visits are skipped, since they do not pass through their cells.
    let repeats = Repeat::all(cells[..gates.len()].iter().copied()).into_iter();
    repeats
        .filter(|repeat| repeat.early > 0)
        .filter(crosses)
        .map(|repeat| repeat.late)
        .sorted()
        .dedup()
        .collect()
}

/// Chooses the steps that get an arrow: in the middle of straight stretches, and well apart.
fn arrow_steps(gates: &[Gate], cell: f32) -> Vec<usize> {
    let spacing = (70.0 / cell).max(4.0) as usize;
    let mut steps: Vec<usize> = Vec::new();
    let mut first = 0;
    for stretch in gates.chunk_by(|a, b| a.ahead == b.ahead) {
        let count = stretch.len().div_ceil(2 * spacing);
        for arrow in 0..count {
            let step = first + stretch.len() * (2 * arrow + 1) / (2 * count);
            let is_apart = steps.last().is_none_or(|last| step - last >= spacing);
            if is_apart && stretch.len() as f32 * cell >= 18.0 {
                steps.push(step);
            }
        }
        first += stretch.len();
    }
    steps
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::maze::Direction;
    use crate::testing::{check, mazes};

    fn walk(moves: &str) -> Vec<Pos> {
        let mut cells = vec![Pos::default()];
        for letter in moves.chars() {
            let direction = Direction::ALL.into_iter().find(|way| way.letter() == letter).unwrap();
            cells.push(cells[cells.len() - 1].step(direction));
        }
        cells
    }

    #[test]
    fn no_two_passes_share_a_lane() {
        check(500, mazes(9, 6), |maze| {
            let outcome = crate::solve::solve(&maze);
            let Some(route) = outcome.route() else { return };
            let gates = gates(route.cells(), 0.11);
            for (step, gate) in gates.iter().enumerate() {
                for other in &gates[..step] {
                    assert!((gate.at - other.at).length() > 0.11, "{}", route.moves());
                }
            }
        });
    }

    #[test]
    fn any_walk_reaches_into_each_of_its_cells_and_repeats_no_point() {
        check(500, "[UDLR]{1,60}", |moves| {
            let cells = walk(&moves);
            let gates = gates(&cells, 0.11);
            for index in 0..cells.len() {
                let line = line_through(&cells, &gates, index..index + 1);
                let has_length = |ends: &[Point]| (ends[1] - ends[0]).length() > 1e-4;
                assert!(line.len() > 1 && line.windows(2).all(has_length), "{moves}: {line:?}");
            }
        });
    }

    #[test]
    fn a_lone_route_keeps_to_the_middle() {
        assert_eq!(lanes(&walk("RDDL")), [0.0; 4]);
    }

    #[test]
    fn a_side_trip_never_crosses_itself_or_looks_like_going_straight_on() {
        for moves in ["RUUDDR", "RDDUUR", "RURRLLDR", "RDLRUR"] {
            let cells = walk(moves);
            let gates = gates(&cells, 0.11);
            assert_eq!(crossings(&cells, &gates), [] as [usize; 0], "{moves}");
            let [out, back] =
                [1, moves.len() - 1].map(|at| line_through(&cells, &gates, at..at + 1));
            let gaps = out.iter().flat_map(|&a| back.iter().map(move |&b| (a - b).length()));
            assert!(gaps.fold(f32::MAX, f32::min) > 0.2, "{moves}");
        }
    }

    #[test]
    fn a_true_crossing_is_bridged_by_the_later_strand() {
        let cells = walk("RRULDD");
        assert_eq!(crossings(&cells, &gates(&cells, 0.11)), [5]);
    }
}
