//! The styles of wall: corridors, loops, rooms and caves.

use clap::ValueEnum;
use enum_iterator::Sequence;
use serde::{Deserialize, Serialize};

use crate::maze::{Area, Direction, Grid, Pos, Size};
use crate::random::Random;
use crate::words::{Message, msg};

#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, ValueEnum, Sequence, Serialize, Deserialize,
)]
pub enum Style {
    /// One way between any two cells
    Corridors,
    /// Corridors with loops
    #[default]
    Loops,
    /// Rooms joined by doors
    Rooms,
    /// Rounded open spaces
    Caves,
}

impl Style {
    pub const ALL: [Self; 4] = [Self::Corridors, Self::Loops, Self::Rooms, Self::Caves];

    pub fn label(self) -> Message {
        match self {
            Self::Corridors => msg!("style-corridors"),
            Self::Loops => msg!("style-loops"),
            Self::Rooms => msg!("style-rooms"),
            Self::Caves => msg!("style-caves"),
        }
    }

    /// Its name after `--style`.
    pub(super) fn flag(self) -> String {
        format!("{self:?}").to_lowercase()
    }

    pub fn carve(self, size: Size, random: &mut Random) -> Grid {
        match (self, size.width().min(size.height())) {
            (_, 1) => Grid::new(size),
            // Too thin for a border with a pattern inside it.
            (_, 2..5) => Grid::with_walls(size, |_| random.percent(15)),
            (Self::Corridors, _) => {
                on_lattice(size, random, |size, random| corridors(size, 0, random))
            }
            (Self::Loops, _) => {
                on_lattice(size, random, |size, random| corridors(size, 16, random))
            }
            (Self::Rooms, _) => on_lattice(size, random, rooms),
            (Self::Caves, _) => caves(size, random),
        }
    }
}

/// Lattice patterns need odd sides. An even side gets one thicker wall inside the maze.
pub(super) fn on_lattice(
    size: Size,
    random: &mut Random,
    pattern: fn(Size, &mut Random) -> Grid,
) -> Grid {
    let odd = pattern(Size::clamped((size.width() - 1) | 1, (size.height() - 1) | 1), random);
    let [column, row] = [size.width(), size.height()]
        .map(|side| if side % 2 == 0 { 2 * random.within(1..=side / 2 - 2) } else { side });
    Grid::with_walls(size, |pos| {
        odd.is_wall(pos - Pos::new(i32::from(pos.x > column), i32::from(pos.y > row)))
    })
}

/// A depth-first maze, with `loop_percent` of the walls between its cells knocked through.
fn corridors(size: Size, loop_percent: usize, random: &mut Random) -> Grid {
    let inside = size.area().grown(-1);
    let mut grid = Grid::with_walls(size, |_| true);
    let mut trail = vec![inside.min];
    grid.paint(inside.min, false);
    while let Some(&pos) = trail.last() {
        let ways = ways_into_wall(&grid, pos);
        if ways.is_empty() {
            trail.pop();
        } else {
            let way = random.pick(&ways);
            grid.paint(pos.step(way), false);
            grid.paint(pos.step(way).step(way), false);
            trail.push(pos.step(way).step(way));
        }
    }
    for pos in
        inside.positions().filter(|pos| (pos.x + pos.y) % 2 == 1 && random.percent(loop_percent))
    {
        grid.paint(pos, false);
    }
    grid
}

/// The directions in which the cell two steps away is inside the border, and is still wall.
pub(super) fn ways_into_wall(grid: &Grid, from: Pos) -> Vec<Direction> {
    let is_fresh = |pos| grid.size().area().grown(-1).contains(pos) && grid.is_wall(pos);
    Direction::ALL.into_iter().filter(|&way| is_fresh(from.step(way).step(way))).collect()
}

/// Divides the floor again and again. Walls lie on even lines and doors on odd ones, so no wall
/// blocks a door.
fn rooms(size: Size, random: &mut Random) -> Grid {
    let mut grid = Grid::with_walls(size, |pos| size.area().is_rim(pos));
    let mut undivided = vec![size.area().grown(-1)];
    while let Some(Area { min, max }) = undivided.pop() {
        let (along, across) = if max.x - min.x > max.y - min.y {
            (Pos::new(0, 1), Pos::new(1, 0))
        } else {
            (Pos::new(1, 0), Pos::new(0, 1))
        };
        let extent = |unit: Pos| (max.x - min.x) * unit.x + (max.y - min.y) * unit.y;
        let times = |unit: Pos, count: i32| Pos::new(unit.x * count, unit.y * count);
        if extent(across) < 6
            || extent(across) < 9 && grid.size().cells() > 200 && random.percent(40)
        {
            continue;
        }
        let first = min + times(across, 2 * random.within(1..=extent(across) / 2 - 2) + 1);
        let last = first + times(along, extent(along));
        Area::spanning(first, last).positions().for_each(|pos| grid.paint(pos, true));
        for _ in 0..=extent(along) / 8 {
            grid.paint(first + times(along, 2 * random.within(0..=extent(along) / 2)), false);
        }
        undivided.extend([Area { min, max: last - across }, Area { min: first + across, max }]);
    }
    grid
}

/// Noise smoothed by majority vote, with all but the largest cave filled in.
fn caves(size: Size, random: &mut Random) -> Grid {
    let mut grid = Grid::with_walls(size, |pos| size.area().is_rim(pos) || random.percent(44));
    for pass in 0..3 {
        grid = Grid::with_walls(size, |pos| {
            let around = Area::spanning(pos, pos).grown(1).positions();
            let walls = around.filter(|&near| grid.is_wall(near)).count();
            // Seeding wide-open floor with rock keeps a cave from becoming one hall.
            size.area().is_rim(pos) || walls >= 5 || pass == 0 && walls == 0
        });
    }
    Grid::with_floor_only_at(size, grid.largest_open_region())
}
