//! A maze as players are shown it: flat walls, a thin outer ring, and blank paper outside.

use super::outline::{Inset, Outline};
use super::{Bend, Palette, Point, Shape};
use crate::maze::{Area, Direction, Grid, Pos, Size};

/// The thickness of the outer wall, in cells.
const RING: f32 = 0.3;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Part {
    Floor,
    Wall,
    /// A wall next to blank paper. Only a thin strip of such a wall is drawn.
    Ring,
    Paper,
}

pub struct Board<'a> {
    grid: &'a Grid,
    parts: Vec<Part>,
    /// The bounding box of the floor and the inner walls.
    inside: Area,
}

impl<'a> Board<'a> {
    pub fn new(grid: &'a Grid) -> Self {
        let size = grid.size();
        let area = grid.size().area();
        let mut is_in_play = vec![false; size.cells()];
        for (_, marker) in grid.markers() {
            if !is_in_play[size.index(marker)] {
                grid.region(marker).into_iter().for_each(|pos| is_in_play[size.index(pos)] = true);
            }
        }
        // A side of the grid that a player can walk on has no thin ring, and is drawn in full.
        let side =
            |way: Direction| area.positions().filter(move |pos| !size.contains(pos.step(way)));
        let is_closed = |way| {
            grid.markers().next().is_some() && side(way).all(|pos| !is_in_play[size.index(pos)])
        };
        let rim: Vec<Pos> =
            Direction::ALL.into_iter().filter(|&way| is_closed(way)).flat_map(side).collect();

        let mut parts: Vec<Part> = size
            .positions()
            .map(|pos| if grid.is_wall(pos) { Part::Wall } else { Part::Floor })
            .collect();
        let mut beside_paper = rim.clone();
        for pos in rim {
            if parts[size.index(pos)] == Part::Floor {
                for outside in grid.region(pos) {
                    parts[size.index(outside)] = Part::Paper;
                    beside_paper.extend(Area::spanning(outside, outside).grown(1).positions());
                }
            }
        }
        for filling in filling_round_the_floor(size, &parts) {
            parts[size.index(filling)] = Part::Paper;
            beside_paper.extend(Area::spanning(filling, filling).grown(1).positions());
        }
        for pos in beside_paper {
            if size.contains(pos) && parts[size.index(pos)] == Part::Wall {
                parts[size.index(pos)] = Part::Ring;
            }
        }
        let inside = size
            .positions()
            .filter(|&pos| matches!(parts[size.index(pos)], Part::Floor | Part::Wall));
        Self { grid, inside: Area::around(inside).unwrap_or(area), parts }
    }

    /// Returns the board's top left corner, in grid coordinates.
    pub fn corner(&self) -> Point {
        Point::corner(self.inside.min) - Point::new(RING, RING)
    }

    /// Returns the board's size in cells, including the outer ring.
    pub fn size(&self) -> Point {
        Point::corner(self.inside.max - self.inside.min) + Point::new(1.0, 1.0) * (1.0 + 2.0 * RING)
    }

    /// Draws the walls, the floor and the grid lines, for cells that will be `cell` points wide.
    pub fn terrain(&self, cell: f32, palette: &Palette) -> Vec<Shape> {
        let edge_width = (0.05 * cell).clamp(0.6, 1.6).min(0.15 * cell) / cell;
        let cells = || self.inside.grown(1).positions();
        let loops = |holds: &dyn Fn(Pos) -> bool, sides: f32, radius| -> Vec<Vec<Bend>> {
            let outlines = Outline::trace(cells().filter(|&pos| holds(pos)), holds);
            outlines
                .iter()
                .map(|outline| outline.bends(Inset { sides, front: sides }, radius))
                .collect()
        };
        let body = loops(&|pos| matches!(self.part(pos), Part::Floor | Part::Wall), -RING, RING);
        // The floor is outlined by tracing round the walls, so that walls that touch at a corner
        // are joined. The first loop is the outer frame, and is dropped.
        let is_solid = |pos| self.inside.grown(1).contains(pos) && self.part(pos) != Part::Floor;
        let floor = loops(&is_solid, 0.0, 0.0).split_off(1);
        let edges = [body.clone(), floor.clone()].concat();
        vec![
            Shape::Loops { loops: body, line_width: None, color: palette.wall },
            Shape::Loops { loops: floor, line_width: None, color: palette.floor },
            Shape::Segments {
                ends: self.grid_lines(),
                width: (edge_width / 4.0).max(0.025),
                color: palette.grid_line,
            },
            Shape::Loops { loops: edges, line_width: Some(edge_width), color: palette.wall_front },
        ]
    }

    fn part(&self, pos: Pos) -> Part {
        let size = self.grid.size();
        if size.contains(pos) { self.parts[size.index(pos)] } else { Part::Paper }
    }

    /// Returns the grid lines between floor cells, with consecutive segments joined into one line.
    fn grid_lines(&self) -> Vec<[Point; 2]> {
        let mut lines = Vec::new();
        for [across, along] in
            [[Direction::Up, Direction::Right], [Direction::Left, Direction::Down]]
        {
            let has_line =
                |pos: Pos| [pos, pos.step(across)].map(|side| self.part(side)) == [Part::Floor; 2];
            for first in self
                .inside
                .positions()
                .filter(|&pos| has_line(pos) && !has_line(pos - along.offset()))
            {
                let mut end = first;
                while has_line(end) {
                    end = end.step(along);
                }
                lines.push([first, end].map(Point::corner));
            }
        }
        lines
    }
}

/// Returns the walls that are connected to the grid's edge and touch no floor, even at a corner.
fn filling_round_the_floor(size: Size, parts: &[Part]) -> Vec<Pos> {
    let is = |pos, part| size.contains(pos) && parts[size.index(pos)] == part;
    if !parts.contains(&Part::Floor) {
        return Vec::new();
    }
    let is_filling = |pos: Pos| {
        let mut around = Area::spanning(pos, pos).grown(1).positions();
        is(pos, Part::Wall) && !around.any(|beside| is(beside, Part::Floor))
    };
    let mut seen = vec![false; size.cells()];
    let mut open: Vec<Pos> = size.positions().filter(|&pos| size.area().is_rim(pos)).collect();
    let mut filling = Vec::new();
    while let Some(pos) = open.pop() {
        if is_filling(pos) && !std::mem::replace(&mut seen[size.index(pos)], true) {
            filling.push(pos);
            open.extend(pos.neighbours());
        }
    }
    filling
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::{check, maze, mazes};

    fn parts(rows: &str) -> String {
        let maze = maze(rows, 1, &[]);
        let symbols: Vec<char> = Board::new(maze.grid())
            .parts
            .iter()
            .map(|&part| ['.', '*', 'r', '_'][part as usize])
            .collect();
        symbols
            .chunks(maze.size().width() as usize)
            .map(String::from_iter)
            .collect::<Vec<_>>()
            .join(" ")
    }

    #[test]
    fn only_an_outer_ring_is_thin_and_only_the_outside_of_a_shape_is_paper() {
        assert_eq!(parts("***** *@*.* *<*** *****"), "rrrrr r.*.r r.rrr rrr__");
        assert_eq!(
            parts("******* ******* **@.<** ***.*** ******* *******"),
            "_______ _rrrrr_ _r...r_ _rr.rr_ __rrr__ _______"
        );
        assert_eq!(parts("@.* **. <.."), "..* **. ...");
        assert_eq!(parts("..*.. .*@*. *.<.* .***."), "__r__ _r.r_ r...r _rrr_");
    }

    #[test]
    fn all_that_a_player_can_walk_on_is_drawn_as_floor() {
        check(300, mazes(9, 3), |maze| {
            let board = Board::new(maze.grid());
            let mut walkable = maze.grid().markers().flat_map(|(_, pos)| maze.grid().region(pos));
            assert!(
                walkable.all(|pos| board.part(pos) == Part::Floor && board.inside.contains(pos))
            );
            assert_eq!(board.terrain(20.0, &Palette::INK).len(), 4);
        });
    }
}
