//! Worst-case grids for the contest set.

use crate::maze::judge::MAX_SIDE;
use crate::maze::{Area, Cell, Grid, Marker, Pos, Size};
use crate::random::Random;

const MIDDLE: Pos = Pos::new(MAX_SIDE / 2 - 1, MAX_SIDE / 2 - 1);

pub fn largest() -> Size {
    Size::clamped(MAX_SIDE, MAX_SIDE)
}

/// Puts each missing marker on a random floor cell among `cells`, until the cells run out.
fn with_markers(mut grid: Grid, cells: impl IntoIterator<Item = Pos>, random: &mut Random) -> Grid {
    let mut free: Vec<Pos> =
        cells.into_iter().filter(|&pos| grid.cell(pos) == Cell::Floor).collect();
    let ends_first = [Marker::Start, Marker::Exit].into_iter().chain(Marker::all());
    let mut places = random.choose(&mut free, Marker::COUNT).iter();
    for marker in ends_first {
        if grid.position(marker).is_none()
            && let Some(&pos) = places.next()
        {
            grid.set(pos, Cell::Marker(marker));
        }
    }
    grid
}

/// Returns a grid with random walls and ten jewels that can all be reached.
pub fn scattered(size: Size, wall_percent: usize, random: &mut Random) -> Grid {
    let grid = Grid::with_walls(size, |_| random.percent(wall_percent));
    let open = grid.largest_open_region();
    with_markers(grid, open, random)
}

/// Returns a grid with no walls, the start and exit in opposite corners, and jewels on the edges.
pub fn cornered(size: Size, random: &mut Random) -> Grid {
    let mut grid = Grid::new(size);
    let area = size.area();
    grid.set(area.min, Cell::Marker(Marker::Start));
    grid.set(area.max, Cell::Marker(Marker::Exit));
    with_markers(grid, area.positions().filter(|&pos| area.is_rim(pos)), random)
}

/// Returns the largest grid with no walls and all markers near the middle. Any set of jewels can be
/// collected early and carried to every cell, so a search over cells and sets has many states.
pub fn open_with_cluster(random: &mut Random) -> Grid {
    let cluster = Area::spanning(MIDDLE, MIDDLE).grown(6).positions();
    let apart = cluster.filter(|pos| pos.x % 2 == 0 && pos.y % 2 == 0);
    with_markers(Grid::new(largest()), apart, random)
}

/// Moves a marker into a corner, behind walls.
pub fn sealing(mut grid: Grid, marker: Marker) -> Grid {
    let corner = grid.size().area().max;
    grid.set(corner, Cell::Marker(marker));
    for pos in corner.neighbours() {
        grid.paint(pos, true);
    }
    grid
}

/// The cells of one corridor that winds through the whole of the largest grid.
fn winding() -> Vec<Pos> {
    let mut cells = Vec::new();
    for y in (0..MAX_SIDE).step_by(2) {
        let x = |step: i32| if y % 4 == 0 { step } else { MAX_SIDE - 1 - step };
        cells.extend((0..MAX_SIDE).map(|step| Pos::new(x(step), y)));
        cells.push(Pos::new(x(MAX_SIDE - 1), y + 1));
    }
    cells
}

/// Returns a grid that is one long winding corridor, with the start at one end and jewel A at the
/// other. In variant 0 the exit is beside the start, and each later variant moves it further along.
pub fn serpent(variant: usize, random: &mut Random) -> Grid {
    let cells = winding();
    let mut grid = Grid::with_floor_only_at(largest(), cells.clone());
    let ends = [(0, Marker::Start), (1 + 300 * variant, Marker::Exit)];
    let farthest = Marker::all().nth(1).map(|jewel| (cells.len() - 1, jewel));
    for (index, marker) in ends.into_iter().chain(farthest) {
        grid.set(cells[index], Cell::Marker(marker));
    }
    with_markers(grid, cells, random)
}

/// Returns a grid whose jewels are close together and far from the exit. The walk to the exit is so
/// long that the budget seems to allow any order of the jewels.
pub fn cluster_far_from_exit(random: &mut Random) -> Grid {
    let cells = winding();
    let hall = Area::spanning(Pos::default(), Pos::new(20, 20));
    let mut grid = Grid::with_floor_only_at(largest(), hall.positions().chain(cells.clone()));
    grid.set(cells[cells.len() - 1], Cell::Marker(Marker::Exit));
    with_markers(grid, hall.positions(), random)
}

/// Returns a grid shaped like an H-tree, whose hundreds of tips are equally far from the start.
pub fn branching(random: &mut Random) -> Grid {
    let mut cells = Vec::new();
    let mut tips = vec![MIDDLE];
    for (level, reach) in [12, 12, 6, 6, 3, 3, 1, 1].into_iter().enumerate() {
        let arm = if level % 2 == 0 { Pos::new(reach, 0) } else { Pos::new(0, reach) };
        cells.extend(tips.iter().flat_map(|&tip| Area::spanning(tip - arm, tip + arm).positions()));
        tips = tips.iter().flat_map(|&tip| [tip - arm, tip + arm]).collect();
    }
    let mut grid = Grid::with_floor_only_at(largest(), cells);
    grid.set(MIDDLE, Cell::Marker(Marker::Start));
    with_markers(grid, tips, random)
}
