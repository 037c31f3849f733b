//! The edge of a group of cells, with rounded corners.

use std::collections::HashSet;

use super::{Bend, Point};
use crate::maze::{Direction, Pos};

/// One closed loop of an outline, which runs with the enclosed cells on its right.
pub struct Outline(Vec<Corner>);

struct Corner {
    /// The cell that has this corner as its top left corner.
    at: Pos,
    arriving: Direction,
    leaving: Direction,
}

/// How far an outline is drawn inside its cells.
#[derive(Clone, Copy)]
pub struct Inset {
    pub sides: f32,
    /// The inset of the edges that face the bottom of the picture.
    pub front: f32,
}

impl Outline {
    /// Traces the loops round `cells` and round their holes. Cells that touch at a corner are
    /// joined, so that no gap shows where nobody could pass.
    pub fn trace(cells: impl Iterator<Item = Pos>, holds: impl Fn(Pos) -> bool) -> Vec<Self> {
        // Every loop runs along the top of some cell, so each top edge is a place to start tracing.
        let mut tops_passed = HashSet::new();
        let mut outlines = Vec::new();
        for first in cells.filter(|&pos| !holds(pos.step(Direction::Up))) {
            let mut at = first;
            let mut heading = Direction::Right;
            let mut corners = Vec::new();
            while heading != Direction::Right || tops_passed.insert(at) {
                at = at.step(heading);
                let leaving = if holds(cell_right_of(at, heading.turned_left())) {
                    heading.turned_left()
                } else if holds(cell_right_of(at, heading)) {
                    heading
                } else {
                    heading.turned_right()
                };
                if leaving != heading {
                    corners.push(Corner { at, arriving: heading, leaving });
                }
                heading = leaving;
            }
            if !corners.is_empty() {
                outlines.push(Self(corners));
            }
        }
        outlines
    }

    /// Returns the outline's rounded corners. Straight lines join each bend to the next, and the
    /// last to the first.
    pub fn bends(&self, inset: Inset, radius: f32) -> Vec<Bend> {
        let inward = |heading: Direction| {
            let depth = if heading == Direction::Left { inset.front } else { inset.sides };
            Point::toward(heading.turned_right()) * depth
        };
        let bend = |&Corner { at, arriving, leaving }: &Corner| {
            let corner = Point::corner(at) + inward(arriving) + inward(leaving);
            Bend {
                from: corner - Point::toward(arriving) * radius,
                corner,
                to: corner + Point::toward(leaving) * radius,
            }
        };
        self.0.iter().map(bend).collect()
    }
}

/// Returns the cell on the right of the edge that leaves `corner` in the direction `heading`.
fn cell_right_of(corner: Pos, heading: Direction) -> Pos {
    corner
        - match heading {
            Direction::Right => Pos::new(0, 0),
            Direction::Down => Pos::new(1, 0),
            Direction::Left => Pos::new(1, 1),
            Direction::Up => Pos::new(0, 1),
        }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::{check, mazes};

    /// A cell is inside if a ray from it to the left crosses the outlines an odd number of times.
    #[test]
    fn outlines_enclose_their_cells_and_no_others() {
        check(300, mazes(9, 0), |maze| {
            let size = maze.size();
            let is_wall = |pos| size.contains(pos) && maze.grid().is_wall(pos);
            let outlines = Outline::trace(size.positions().filter(|&pos| is_wall(pos)), is_wall);
            for pos in size.positions() {
                let edges = outlines.iter().flat_map(|Outline(corners)| {
                    corners.iter().zip(corners.iter().cycle().skip(1))
                });
                let crossed = edges
                    .filter(|(a, b)| a.at.x <= pos.x && (a.at.y <= pos.y) != (b.at.y <= pos.y));
                assert_eq!(crossed.count() % 2 == 1, is_wall(pos), "{pos:?}");
            }
        });
    }
}
