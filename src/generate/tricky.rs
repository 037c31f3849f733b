//! Test cases within the judge's limits that catch common mistakes in solutions.

use super::test_case::TestCase;
use super::{Aim, Recipe, Style};
use crate::cancel::Cancel;
use crate::maze::{Budget, Cell, Grid, Jewel, Marker, Maze, Pos, Size, Value, judge};
use crate::random::Random;
use crate::solve::Tours;
use crate::words::{Language, msg};

#[rustfmt::skip]
pub(super) fn small_cases() -> Vec<TestCase> {
    let case = TestCase::written;
    let mut ten = case("ABCDE @...< FGHIJ", 16, &[91, 82, 73, 64, 55, 46, 37, 28, 19, 10], msg!("case-ten-jewels"), msg!("catches-small-tables"));
    // The next case catches values left over from this one, so the two must share a file.
    ten.maze.starts_file = true;
    vec![
        case("****** *@.A<* ******", 3, &[50], msg!("case-exact-budget"), msg!("catches-exact-budget")),
        case("****** *@.A<* ******", 2, &[50], msg!("case-one-short"), msg!("catches-extra-step")),
        case("****** *@<.A* ******", 5, &[70], msg!("case-beyond-exit"), msg!("catches-stop-at-exit")),
        case("****** *@A*<* ******", 100, &[30], msg!("case-walled-off-exit"), msg!("catches-unmeasured")),
        case("****** *@A*<* ******", judge::MAX_BUDGET, &[10], msg!("case-huge-budget"), msg!("catches-small-infinity")),
        case("****** *A.@<* ******", 4, &[40], msg!("case-zero"), msg!("catches-zero")),
        case("A*< .@*", 6, &[20], msg!("case-no-border"), msg!("catches-outside")),
        case("A.@.<..B", 8, &[15, 25], msg!("case-one-row"), msg!("catches-swapped-sides")),
        case("B . < . @ A", 7, &[15, 25], msg!("case-one-column"), msg!("catches-swapped-sides")),
        case("***** *@.<* **A** **B** *****", 6, &[100, 1], msg!("case-jewel-twice"), msg!("catches-double-count")),
        ten,
        case("@A<", 2, &[5], msg!("case-one-after-ten"), msg!("catches-old-values")),
    ]
}

pub fn tricky_cases(language: Language) -> Vec<Maze> {
    small_cases().into_iter().chain(largest()).map(|case| case.into_maze(language)).collect()
}

fn largest() -> Option<TestCase> {
    let recipe = Recipe {
        seed: 1044,
        size: Some(super::contest_grids::largest()),
        style: Some(Style::Rooms),
        jewels: Some(Jewel::COUNT),
        ..Recipe::default()
    };
    let maze = Cancel::never(|cancel| recipe.find(Aim::default(), 1, cancel))?;
    let catches = msg!("catches-all-orders");
    let maze = Maze::from(maze.with_budget(Budget::clamped(judge::MAX_BUDGET)));
    Some(TestCase::new(maze, msg!("case-largest"), catches))
}

/// Returns a random case within the judge's limits, with sides up to `longest_side`. Its budget is
/// often exactly enough for some set of jewels, or one step short.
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

    let tours = Tours::of(maze.grid());
    let lengths: Vec<u32> = tours.sets().filter_map(|set| tours.steps(set)).collect();
    let budget = match random.below(6) {
        0 => judge::MAX_BUDGET,
        1..=4 if !lengths.is_empty() => random.pick(&lengths) - u32::from(random.percent(40)),
        _ => random.within(1..=4 * longest_side) as u32,
    };
    maze.with_budget(Budget::clamped(budget.max(1))).into()
}

/// Builds a maze in which each jewel has a random value from 1 to `richest`.
pub fn with_random_values(grid: Grid, budget: u32, richest: i32, random: &mut Random) -> Maze {
    let mut maze = Maze::new(grid, Budget::clamped(budget));
    for jewel in maze.grid().jewels().iter() {
        maze.set_value(jewel, Value::clamped(random.within(1..=richest) as u32));
    }
    maze
}
