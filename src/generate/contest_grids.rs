//! Worst-case grids for the contest set.

use crate::maze::judge::MAX_SIDE;
use crate::maze::{Area, Cell, Grid, Marker, Pos, Size};
use crate::random::Random;

const MIDDLE: Pos = Pos::new(MAX_SIDE / 2 - 1, MAX_SIDE / 2 - 1);

pub fn largest() -> Size {
    Size::clamped(MAX_SIDE, MAX_SIDE)
}

/// Puts each marker that is not there yet on one of `cells`, for as long as there are any.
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

/// Ten jewels that can all be reached, among walls at random.
pub fn scattered(size: Size, wall_percent: usize, random: &mut Random) -> Grid {
    let grid = Grid::with_walls(size, |_| random.percent(wall_percent));
    let open = grid.largest_open_region();
    with_markers(grid, open, random)
}

/// Open, with the start and the exit in opposite corners and the jewels along the edges.
pub fn cornered(size: Size, random: &mut Random) -> Grid {
    let (mut grid, area) = (Grid::new(size), size.area());
    grid.set(area.min, Cell::Marker(Marker::Start));
    grid.set(area.max, Cell::Marker(Marker::Exit));
    with_markers(grid, area.positions().filter(|&pos| area.is_rim(pos)), random)
}

/// Any set of jewels can be had early, and then carried to every cell.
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

/// Variant 0 goes to the far end and all the way back; later ones end further and further along.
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

/// The way to the exit is so long that the budget seems to allow any order of the jewels.
pub fn cluster_far_from_exit(random: &mut Random) -> Grid {
    let (cells, hall) = (winding(), Area::spanning(Pos::default(), Pos::new(20, 20)));
    let mut grid = Grid::with_floor_only_at(largest(), hall.positions().chain(cells.clone()));
    grid.set(cells[cells.len() - 1], Cell::Marker(Marker::Exit));
    with_markers(grid, hall.positions(), random)
}

/// A tree of Hs, whose hundreds of tips are all equally far from the start.
pub fn branching(random: &mut Random) -> Grid {
    let (mut cells, mut tips) = (Vec::new(), vec![MIDDLE]);
    for (level, reach) in [12, 12, 6, 6, 3, 3, 1, 1].into_iter().enumerate() {
        let arm = if level % 2 == 0 { Pos::new(reach, 0) } else { Pos::new(0, reach) };
        cells.extend(tips.iter().flat_map(|&tip| Area::spanning(tip - arm, tip + arm).positions()));
        tips = tips.iter().flat_map(|&tip| [tip - arm, tip + arm]).collect();
    }
    let mut grid = Grid::with_floor_only_at(largest(), cells);
    grid.set(MIDDLE, Cell::Marker(Marker::Start));
    with_markers(grid, tips, random)
}
