//! Judge-legal cases aimed at the mistakes that solutions make.

use super::{Goal, Recipe, Style};
use crate::cancel::Cancel;
use crate::maze::{Budget, Cell, Grid, Jewel, Marker, Maze, Pos, Size, Value, judge};
use crate::random::Random;
use crate::solve::{Legs, Tours};

struct TrickyCase {
    name: &'static str,
    catches: &'static str,
    rows: &'static str,
    budget: u32,
    values: &'static [u32],
}

#[rustfmt::skip]
const CASES: [TrickyCase; 12] = [
    TrickyCase { name: "Budget met exactly", catches: "refuse a route of exactly the budget", rows: "****** *@.A<* ******", budget: 3, values: &[50] },
    TrickyCase { name: "One step short", catches: "allow one step too many", rows: "****** *@.A<* ******", budget: 2, values: &[50] },
    TrickyCase { name: "Jewel beyond the exit", catches: "stop at the exit", rows: "****** *@<.A* ******", budget: 5, values: &[70] },
    TrickyCase { name: "Walled-off exit", catches: "take an unmeasured distance for 0", rows: "****** *@A*<* ******", budget: 100, values: &[30] },
    TrickyCase { name: "Walled off, huge budget", catches: "use too small a number for \"no way\"", rows: "****** *@A*<* ******", budget: judge::MAX_BUDGET, values: &[10] },
    TrickyCase { name: "Score of 0", catches: "call a score of 0 impossible", rows: "****** *A.@<* ******", budget: 4, values: &[40] },
    TrickyCase { name: "No border", catches: "step outside the grid", rows: "A*< .@*", budget: 6, values: &[20] },
    TrickyCase { name: "One row", catches: "swap the width and the height", rows: "A.@.<..B", budget: 8, values: &[15, 25] },
    TrickyCase { name: "One column", catches: "swap the width and the height", rows: "B . < . @ A", budget: 7, values: &[15, 25] },
    TrickyCase { name: "Crossing a jewel twice", catches: "count a jewel twice, or never revisit a cell", rows: "***** *@.<* **A** **B** *****", budget: 6, values: &[100, 1] },
    TrickyCase { name: "Ten jewels", catches: "size their tables for fewer jewels", rows: "ABCDE @...< FGHIJ", budget: 16, values: &[91, 82, 73, 64, 55, 46, 37, 28, 19, 10] },
    TrickyCase { name: "One jewel after ten", catches: "keep values from the case before", rows: "@A<", budget: 2, values: &[5] },
];

pub fn tricky_cases() -> Vec<Maze> {
    let small = CASES.iter().map(|case| {
        described(maze_from_rows(case.rows, case.budget, case.values), case.name, case.catches)
    });
    let mut cases: Vec<Maze> = small.chain(largest()).collect();
    // The last of the small ones works only after the one before it.
    begin_file(&mut cases[CASES.len() - 2]);
    cases
}

/// A maze from rows parted by spaces, with values from A on.
pub fn maze_from_rows(rows: &str, budget: u32, values: &[u32]) -> Maze {
    let grid = Grid::from_rows(rows.split(' ')).expect("tests read every case that is written out");
    let mut maze = Maze::new(grid, Budget::clamped(budget));
    for (jewel, &value) in Jewel::all().zip(values) {
        maze.set_value(jewel, Value::clamped(value));
    }
    maze
}

pub(super) fn described(mut maze: Maze, name: &str, catches: &str) -> Maze {
    name.clone_into(&mut maze.name);
    maze.notes = format!("Catches solutions that {catches}.");
    maze
}

pub(super) fn begin_file(maze: &mut Maze) {
    if !maze.notes.contains(judge::NEW_FILE_TAG) {
        maze.notes = format!("{} {}", maze.notes, judge::NEW_FILE_TAG);
    }
}

fn largest() -> Option<Maze> {
    let (size, goal) = (super::contest_grids::largest(), Goal::with_jewels(Jewel::COUNT));
    let maze =
        Recipe { seed: 1044, size, style: Style::Rooms, goal }.make(&Cancel::default()).ok()?;
    let catches = "go on trying orders of jewels once they hold them all";
    let maze = maze.with_budget(Budget::clamped(judge::MAX_BUDGET));
    Some(described(maze, "50 × 50, steps to spare", catches))
}

pub(super) fn tours_of(maze: &Maze) -> Tours {
    Tours::new(&Legs::measure(maze.grid()), maze.grid().jewels())
}

/// A judge-legal case with sides up to `longest_side`, whose budget is often right on an edge.
pub fn random_case(random: &mut Random, longest_side: i32) -> Maze {
    let mut size = Size::clamped(1, 1);
    while size.cells() < 3 {
        size = Size::clamped(random.within(1..=longest_side), random.within(1..=longest_side));
    }
    let density = random.pick(&[0, 10, 25, 40]);
    let mut grid = if random.percent(25) {
        random.pick(&Style::ALL).carve(size, random)
    } else {
        Grid::with_walls(size, |_| random.percent(density))
    };

    let most_jewels = random.pick(&[2, 4, Jewel::COUNT]);
    let jewels = Jewel::all().take(1 + random.below(most_jewels)).map(Marker::Jewel);
    let markers: Vec<Marker> = [Marker::Start, Marker::Exit].into_iter().chain(jewels).collect();
    let mut cells: Vec<Pos> = size.positions().collect();
    for (&pos, marker) in random.choose(&mut cells, markers.len()).iter().zip(markers) {
        grid.set(pos, Cell::Marker(marker));
    }
    let richest = random.pick(&[3, 100, 100, 1_000_000]);
    let maze = with_random_values(grid, 0, richest, random);

    let tours = tours_of(&maze);
    let lengths: Vec<u32> = tours.sets().filter_map(|set| tours.steps(set)).collect();
    let budget = match random.below(6) {
        0 => judge::MAX_BUDGET,
        1..=4 if !lengths.is_empty() => random.pick(&lengths) - u32::from(random.percent(40)),
        _ => random.within(1..=4 * longest_side) as u32,
    };
    maze.with_budget(Budget::clamped(budget.max(1)))
}

/// A maze whose jewels are each worth 1 to `richest`.
pub fn with_random_values(grid: Grid, budget: u32, richest: i32, random: &mut Random) -> Maze {
    let mut maze = Maze::new(grid, Budget::clamped(budget));
    for jewel in maze.grid().jewels().iter() {
        maze.set_value(jewel, Value::clamped(random.within(1..=richest) as u32));
    }
    maze
}
