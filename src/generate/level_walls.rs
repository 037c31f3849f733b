//! The walls of the levels, which offer more choices of way than those of `walls.rs`.

use super::Style;
use super::walls::{on_lattice, ways_into_wall};
use crate::maze::{Area, Grid, Pos, Size};
use crate::random::Random;

impl Style {
    pub(super) fn level_walls(self, size: Size, random: &mut Random) -> Grid {
        match self {
            _ if size.width().min(size.height()) < 5 => self.carve(size, random),
            Self::Corridors => on_lattice(size, random, |size, random| branching(size, 85, random)),
            Self::Loops => on_lattice(size, random, |size, random| {
                with_loops(branching(size, 20, random), random)
            }),
            Self::Rooms => small_rooms(size, random),
            Self::Caves => chambers(size, random),
        }
    }

    /// For the Carve tool, which no seed that has been given out depends on.
    pub fn carve_by_hand(self, size: Size, random: &mut Random) -> Grid {
        if self == Self::Caves { self.level_walls(size, random) } else { self.carve(size, random) }
    }
}

/// A maze with no loop. So often in a hundred, it grows from an old cell rather than the newest.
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

/// Opens some walls, most often at a dead end, but never so that a post is left standing alone.
fn with_loops(mut grid: Grid, random: &mut Random) -> Grid {
    let mut rails: Vec<Pos> = grid
        .size()
        .area()
        .grown(-1)
        .positions()
        .filter(|&pos| (pos.x + pos.y) % 2 == 1 && grid.is_wall(pos))
        .collect();
    let count = rails.len();
    for &rail in random.choose(&mut rails, count) {
        let walls_round =
            |pos: Pos| pos.neighbours().into_iter().filter(|&it| grid.is_wall(it)).count();
        let (posts, rooms): (Vec<Pos>, Vec<Pos>) =
            rail.neighbours().into_iter().partition(|pos| pos.x % 2 == 0);
        let chance = if rooms.iter().any(|&room| walls_round(room) == 3) { 66 } else { 22 };
        if posts.iter().all(|&post| walls_round(post) > 1) && random.percent(chance) {
            grid.paint(rail, false);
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

/// Each room has a door to the room on its left or the one above, and often to both.
fn small_rooms(size: Size, random: &mut Random) -> Grid {
    let (plots, mut grid) = (Plots::of(size), Grid::with_walls(size, |_| true));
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

/// Small rounded chambers, each joined to its neighbours by a winding passage.
fn chambers(size: Size, random: &mut Random) -> Grid {
    let (plots, mut grid) = (Plots::of(size), Grid::with_walls(size, |_| true));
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
                    .filter(|&it| it.distance(centre) < pos.distance(centre))
                    .collect();
                pos = random.pick(&nearer);
                grid.paint(pos, false);
            }
        }
        centres.push(centre);
    }
    Grid::with_floor_only_at(size, grid.largest_open_region())
}
