//! A route as a line with arrows, which keeps to the right wherever it doubles back.

use std::collections::HashMap;

use super::{Color, Palette, Point, Shape};
use crate::maze::{Direction, Pos};

const WIDTH: f32 = 0.11;
const LANE: f32 = 0.17;
const STEPS_PER_ARROW: f32 = 4.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tone {
    /// Coloured from start to exit.
    Full,
    /// Too long, out of date, or only there for comparison.
    Faint,
}

impl Tone {
    /// `progress` runs from 0 at the start to 1 at the end.
    pub fn color(self, progress: f32, palette: &Palette) -> Color {
        match self {
            Self::Full => palette.along_route(progress),
            Self::Faint => palette.floor.mix(palette.faint_ink, 0.5),
        }
    }
}

/// A straight stretch, from `cells[first]` to `cells[last]`.
struct Run {
    first: usize,
    last: usize,
    ahead: Point,
    /// From the middle of the cells to its lane.
    shift: Point,
}

/// `weight` thickens the line where cells are small.
pub fn route_shapes(cells: &[Pos], tone: Tone, weight: f32, palette: &Palette) -> Vec<Shape> {
    let color = |step: f32| tone.color(step / (cells.len() - 1) as f32, palette);
    let (width, arrow_size) =
        (WIDTH * weight, 0.17 * weight + 0.1 * (weight - 1.0).clamp(0.0, 1.0));
    let bar = |from: Point, to: Point, step: f32| Shape::Rect {
        centre: (from + to) * 0.5,
        size: Point::new((to.x - from.x).abs() + width, (to.y - from.y).abs() + width),
        radius: 0.0,
        fill: color(step),
    };
    // Enough pieces for the colour to run smoothly, however long the route.
    let steps_per_piece = cells.len().div_ceil(256);
    let runs = runs(cells);
    let (mut line, mut arrows) = (Vec::new(), Vec::new());
    for (index, run) in runs.iter().enumerate() {
        let (before, after) =
            (index.checked_sub(1).map(|before| &runs[before]), runs.get(index + 1));
        let point = |step: usize| {
            let corner =
                before.filter(|_| step == run.first).or(after.filter(|_| step == run.last));
            let crossing =
                corner.filter(|other| other.ahead != run.ahead * -1.0).map(|other| other.shift);
            Point::centre(cells[step]) + run.shift + crossing.unwrap_or_default()
        };
        for from in (run.first..run.last).step_by(steps_per_piece) {
            let to = (from + steps_per_piece).min(run.last);
            line.push(bar(point(from), point(to), (from + to) as f32 / 2.0));
        }
        if let Some(back) = after.filter(|after| after.ahead == run.ahead * -1.0) {
            line.push(bar(
                point(run.last),
                Point::centre(cells[run.last]) + back.shift,
                run.last as f32,
            ));
        }
        let length = run.last - run.first;
        let has_room = length as f32 > weight.max(1.0) || weight < 1.0 || runs.len() < 3;
        let count =
            if has_room { (length as f32 / (STEPS_PER_ARROW * weight)).ceil() as usize } else { 0 };
        for arrow in 0..count {
            let along = length as f32 * (arrow as f32 + 0.5) / count as f32;
            let at = Point::centre(cells[run.first]) + run.shift + run.ahead * along;
            let (ahead, right) = (run.ahead * arrow_size, right_of(run.ahead) * arrow_size);
            let points = vec![at + ahead, at - ahead + right, at - ahead - right];
            arrows.push(Shape::solid(points, color(run.first as f32 + along)));
        }
    }
    line.append(&mut arrows);
    line
}

fn right_of(ahead: Point) -> Point {
    Point::new(-ahead.y, ahead.x)
}

/// A whole run keeps one lane, so the line bends only where the route does.
fn runs(cells: &[Pos]) -> Vec<Run> {
    let direction = |pair: &[Pos]| Direction::between(pair[0], pair[1]);
    let mut passes: HashMap<[Pos; 2], usize> = HashMap::new();
    cells.windows(2).for_each(|pair| *passes.entry([pair[0], pair[1]]).or_default() += 1);
    let mut lanes_taken: HashMap<[Pos; 2], usize> = HashMap::new();
    let steps: Vec<&[Pos]> = cells.windows(2).collect();
    let mut runs: Vec<Run> = Vec::new();
    for stretch in steps.chunk_by(|a, b| direction(a) == direction(b)) {
        let edges = || stretch.iter().map(|pair| [pair[0], pair[1]]);
        let ahead = Point::corner(stretch[0][1] - stretch[0][0]);
        let mut shift = Point::default();
        if edges().any(|[from, to]| passes[&[from, to]] > 1 || passes.contains_key(&[to, from])) {
            let lane =
                edges().filter_map(|edge| lanes_taken.get(&edge)).max().copied().unwrap_or(0);
            lanes_taken.extend(edges().map(|edge| (edge, lane + 1)));
            shift = right_of(ahead) * (LANE * (lane.min(1) + 1) as f32);
        }
        let first = runs.last().map_or(0, |run| run.last);
        runs.push(Run { first, last: first + stretch.len(), ahead, shift });
    }
    runs
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::{check, mazes};

    #[test]
    fn no_two_passes_share_a_lane_and_a_lone_route_keeps_to_the_middle() {
        check(500, mazes(9, 6), |maze| {
            let outcome = crate::solve::solve(&maze);
            let Some(cells) = outcome.route().map(crate::solve::Route::cells) else { return };
            let mut middles: Vec<Point> = Vec::new();
            for run in runs(cells) {
                for step in run.first..run.last {
                    let middle = (Point::centre(cells[step]) + Point::centre(cells[step + 1]))
                        * 0.5
                        + run.shift;
                    assert!(!middles.contains(&middle));
                    middles.push(middle);
                }
            }
        });
        let straight = [Pos::new(0, 0), Pos::new(1, 0), Pos::new(1, 1)];
        assert!(runs(&straight).iter().all(|run| run.shift == Point::default()));
    }
}
