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

    /// The style's name as an argument of `--style`.
    pub(super) fn flag(self) -> String {
        format!("{self:?}").to_lowercase()
    }

    pub fn carve(self, size: Size, random: &mut Random) -> Grid {
        match (self, size.width().min(size.height())) {
            (_, 1) => Grid::new(size),
            // The grid is too thin for a border with a pattern inside it, so it gets random walls.
            (_, 2..5) => Grid::with_walls(size, |_| random.percent(15)),
            (Self::Corridors, _) => {
                on_lattice(size, random, |size, random| branching(size, 85, random))
            }
            (Self::Loops, _) => on_lattice(size, random, |size, random| {
                with_loops(branching(size, 20, random), random)
            }),
            (Self::Rooms, _) => rooms(size, random),
            (Self::Caves, _) => caves(size, random),
        }
    }
}

/// Draws `pattern`, which needs odd sides, on a grid of any size. For an even side, one row or
/// column of wall inside the maze is doubled.
fn on_lattice(size: Size, random: &mut Random, pattern: fn(Size, &mut Random) -> Grid) -> Grid {
    let odd = pattern(Size::clamped((size.width() - 1) | 1, (size.height() - 1) | 1), random);
    let [column, row] = [size.width(), size.height()]
        .map(|side| if side % 2 == 0 { 2 * random.within(1..=side / 2 - 2) } else { side });
    Grid::with_walls(size, |pos| {
        odd.is_wall(pos - Pos::new(i32::from(pos.x > column), i32::from(pos.y > row)))
    })
}

/// Carves a maze with no loops, by the growing tree algorithm. In `branch_percent` percent of its
/// steps the maze grows from a random cell rather than from the newest, which makes more junctions.
fn branching(size: Size, branch_percent: usize, random: &mut Random) -> Grid {
    let mut grid = Grid::with_walls(size, |_| true);
    let [x, y] = [size.width(), size.height()].map(|side| 2 * random.within(0..=side / 2 - 1) + 1);
    let mut growing = vec![Pos::new(x, y)];
    grid.paint(growing[0], false);
    while !growing.is_empty() {
        let index = if random.percent(branch_percent) {
            random.below(growing.len())
        } else {
            growing.len() - 1
        };
        let ways = ways_into_wall(&grid, growing[index]);
        if ways.is_empty() {
            growing.remove(index);
            continue;
        }
        let way = random.pick(&ways);
        let next = growing[index].step(way).step(way);
        grid.paint(growing[index].step(way), false);
        grid.paint(next, false);
        growing.push(next);
    }
    grid
}

/// The directions in which the cell two steps away is inside the border, and is still wall.
fn ways_into_wall(grid: &Grid, from: Pos) -> Vec<Direction> {
    let is_fresh = |pos| grid.size().area().grown(-1).contains(pos) && grid.is_wall(pos);
    Direction::ALL.into_iter().filter(|&way| is_fresh(from.step(way).step(way))).collect()
}

/// Adds loops by removing some walls, most often at dead ends. It never leaves a wall cell standing
/// alone.
fn with_loops(mut grid: Grid, random: &mut Random) -> Grid {
    let mut dividers: Vec<Pos> = grid
        .size()
        .area()
        .grown(-1)
        .positions()
        .filter(|&pos| (pos.x + pos.y) % 2 == 1 && grid.is_wall(pos))
        .collect();
    let count = dividers.len();
    for &divider in random.choose(&mut dividers, count) {
        let walls_round =
            |pos: Pos| pos.neighbours().into_iter().filter(|&beside| grid.is_wall(beside)).count();
        let (posts, rooms): (Vec<Pos>, Vec<Pos>) =
            divider.neighbours().into_iter().partition(|pos| pos.x % 2 == 0);
        let chance = if rooms.iter().any(|&room| walls_round(room) == 3) { 66 } else { 22 };
        if posts.iter().all(|&post| walls_round(post) > 1) && random.percent(chance) {
            grid.paint(divider, false);
        }
    }
    grid
}

/// The inside of a grid, cut into plots two or three cells across with a wall between them.
struct Plots {
    grid: Size,
    count: Size,
}

impl Plots {
    fn of(grid: Size) -> Self {
        let [across, down] = [grid.width(), grid.height()].map(|side| (side - 1) * 3 / 10);
        Self { grid, count: Size::clamped(across, down) }
    }

    fn area(&self, plot: Pos) -> Area {
        let corner = |Pos { x, y }| {
            Pos::new(
                1 + x * (self.grid.width() - 1) / self.count.width(),
                1 + y * (self.grid.height() - 1) / self.count.height(),
            )
        };
        Area::spanning(corner(plot), corner(plot + Pos::new(1, 1)) - Pos::new(2, 2))
    }
}

/// Carves a grid of rooms. Each room has a door to the room on its left or the room above, and
/// often to both.
fn rooms(size: Size, random: &mut Random) -> Grid {
    let plots = Plots::of(size);
    let mut grid = Grid::with_walls(size, |_| true);
    for plot in plots.count.positions() {
        let room @ Area { min, max } = plots.area(plot);
        room.positions().for_each(|pos| grid.paint(pos, false));
        let left = (plot.x > 0).then(|| Pos::new(min.x - 1, random.within(min.y..=max.y)));
        let above = (plot.y > 0).then(|| Pos::new(random.within(min.x..=max.x), min.y - 1));
        let mut doors: Vec<Pos> = left.into_iter().chain(above).collect();
        let count = if random.percent(65) { 2 } else { 1 };
        for &door in random.choose(&mut doors, count) {
            grid.paint(door, false);
        }
    }
    grid
}

/// Carves small rounded chambers, each joined to its neighbours by a winding passage.
fn caves(size: Size, random: &mut Random) -> Grid {
    let plots = Plots::of(size);
    let mut grid = Grid::with_walls(size, |_| true);
    let mut centres: Vec<Pos> = Vec::new();
    for (index, plot) in plots.count.positions().enumerate() {
        let room = plots.area(plot);
        let centre = Pos::new(
            random.within(room.min.x..=room.max.x),
            random.within(room.min.y..=room.max.y),
        );
        for pos in room.positions().filter(|pos| pos.distance(centre) <= 2) {
            grid.paint(pos, pos.distance(centre) == 2 && random.percent(35));
        }
        let left = (plot.x > 0).then(|| centres[index - 1]);
        let above = (plot.y > 0).then(|| centres[index - plots.count.width() as usize]);
        for mut pos in left.into_iter().chain(above) {
            while pos != centre {
                let nearer: Vec<Pos> = pos
                    .neighbours()
                    .into_iter()
                    .filter(|&beside| beside.distance(centre) < pos.distance(centre))
                    .collect();
                pos = random.pick(&nearer);
                grid.paint(pos, false);
            }
        }
        centres.push(centre);
    }
    Grid::with_floor_only_at(size, grid.largest_open_region())
}
