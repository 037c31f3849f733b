//! A test set for a contest: files of ten cases, each file aimed at one family of mistakes.

use super::tricky::{begin_file, described, maze_from_rows, tours_of, with_random_values};
use super::{Goal, Misreading, Recipe, Style, contest_grids as grids, random_case, tricky_cases};
use crate::cancel::Cancel;
use crate::maze::judge::{MAX_BUDGET, MAX_CASES, MAX_SIDE};
use crate::maze::{Budget, Grid, Jewel, Marker, Maze, Size, Value};
use crate::random::Random;
use crate::solve::best_score;

type Family = fn(&mut Random) -> Vec<Maze>;

/// The quick and plain come first, so that a slow solution shows its wrong answers before it is stopped.
const FAMILIES: [Family; 20] = [
    |_| tricky_cases().drain(..MAX_CASES).collect(),
    carried_state,
    rules,
    edges_of_the_grid,
    narrow_grids,
    budgets,
    scores,
    |random| at_random(random, 9),
    longest_ways,
    widest_searches,
    |random| deep(random, 1..=2, 7),
    |random| deep(random, 2..=3, Jewel::COUNT),
    |random| tight(random, 0),
    |random| tight(random, 1),
    |random| at_random(random, MAX_SIDE),
    |random| {
        let make = || puzzle(grids::open_with_cluster(random), MAX_BUDGET, random);
        ten_named(make, "Everything in reach", "search on once they hold every jewel")
    },
    |random| {
        let make = || walled_off(last_jewel(), random);
        ten_named(make, "One jewel walled off", "stop early only when they hold every jewel")
    },
    |random| {
        let make = || on_edge(puzzle(grids::cluster_far_from_exit(random), 0, random), 1);
        let catches = "try every order of jewels without looking ahead to the exit";
        ten_named(make, "A long way home", catches)
    },
    |random| {
        let make = || walled_off(Marker::Exit, random);
        ten_named(make, "The exit walled off", "try every order or state before they give up")
    },
    |_| {
        let catches = "print a blank line after the last case";
        vec![described(maze_from_rows("@A<", 1, &[1]), "One case, one step", catches)]
    },
];

/// Each file is made only when it is asked for.
pub fn contest_files(seed: u64) -> impl Iterator<Item = Vec<Maze>> {
    let mut random = Random::new(seed);
    FAMILIES.into_iter().map(move |family| {
        let mut file = family(&mut random);
        begin_file(&mut file[0]);
        file
    })
}

fn last_jewel() -> Marker {
    Jewel::all().next_back().map_or(Marker::Exit, Marker::Jewel)
}

fn ten_named(mut make: impl FnMut() -> Maze, name: &str, catches: &str) -> Vec<Maze> {
    std::iter::repeat_with(|| described(make(), name, catches)).take(MAX_CASES).collect()
}

fn at_random(random: &mut Random, side: i32) -> Vec<Maze> {
    ten_named(|| random_case(random, side), "At random", "fail on something that nobody thought of")
}

fn walled_off(marker: Marker, random: &mut Random) -> Maze {
    puzzle(grids::sealing(grids::open_with_cluster(random), marker), MAX_BUDGET, random)
}

fn puzzle(grid: Grid, budget: u32, random: &mut Random) -> Maze {
    with_random_values(grid, budget, 1000, random)
}

/// With just the budget to collect everything, less `short_by`.
fn on_edge(mut maze: Maze, short_by: u32) -> Maze {
    let everything = tours_of(&maze).steps(maze.grid().jewels()).unwrap_or(MAX_BUDGET);
    maze.budget = Budget::clamped((everything - short_by).max(1));
    maze
}

/// Pairs in which the second case goes wrong only after the first.
fn carried_state(_: &mut Random) -> Vec<Maze> {
    let ten = maze_from_rows("ABCDE @...< FGHIJ", 16, &[91, 82, 73, 64, 55, 46, 37, 28, 19, 10]);
    let pairs = [
        ("keep values", ten, maze_from_rows("@A<", 2, &[5])),
        ("keep distances", maze_from_rows("@AB<", 9, &[7, 8]), maze_from_rows("@A<*B", 9, &[7, 8])),
        ("keep distances", maze_from_rows("@A<", 9, &[7]), maze_from_rows("@A*<", 9, &[7])),
        (
            "keep the grid",
            maze_from_rows("@A<.. ..... .....", 9, &[7]),
            maze_from_rows("@*A <*.", 20, &[7]),
        ),
        (
            "keep the best score",
            maze_from_rows("@A<", 2, &[900]),
            maze_from_rows("@.A<", 2, &[900]),
        ),
    ];
    let pair = |(habit, first, second): (&str, Maze, Maze)| {
        [
            described(first, "Before", &format!("{habit} for the case after")),
            described(second, "After", &format!("{habit} from the case before")),
        ]
    };
    pairs.into_iter().flat_map(pair).collect()
}

/// A random case on which the misreading gives a wrong answer.
fn catching(misreading: Misreading, name: &str, random: &mut Random) -> Maze {
    let mut cases = std::iter::repeat_with(|| random_case(random, 6));
    let found = cases.find(|maze| misreading.answer(maze) != best_score(maze));
    described(found.expect("the cases never end"), name, misreading.habit())
}

fn rules(random: &mut Random) -> Vec<Maze> {
    use Misreading::{BudgetOff, ExitBlocks, JewelsBlock, StartBlocks, ZeroIsImpossible};
    let blocks = [ExitBlocks, StartBlocks, JewelsBlock];
    let all = [blocks, [BudgetOff(-1), BudgetOff(1), ZeroIsImpossible], blocks].concat();
    let mut cases: Vec<Maze> = all.into_iter().map(|it| catching(it, "A rule", random)).collect();
    cases.push(described(
        maze_from_rows("@*A *<.", 9, &[7]),
        "Corner to corner",
        "step diagonally",
    ));
    cases
}

fn edges_of_the_grid(random: &mut Random) -> Vec<Maze> {
    let one_side =
        |side: usize| Misreading::OutsideIsFloor(std::array::from_fn(|it| it == side % 4));
    let mut cases: Vec<Maze> =
        (0..8).map(|side| catching(one_side(side), "At the edge", random)).collect();
    let wraps = "wrap round from one edge to the other";
    cases.push(described(maze_from_rows(".*@ A*<", 9, &[7]), "Across the edge", wraps));
    cases.push(described(maze_from_rows("@.< *** A..", 9, &[7]), "Across the edge", wraps));
    cases
}

fn narrow_grids(random: &mut Random) -> Vec<Maze> {
    let sizes =
        [[50, 1], [1, 50], [50, 2], [2, 50], [50, 50], [49, 50], [50, 49], [3, 1], [1, 3], [2, 2]];
    let case = |[width, height]: [i32; 2]| {
        let maze = puzzle(grids::cornered(Size::clamped(width, height), random), 0, random);
        let catches = "lose the last row or column, or swap the sides";
        described(on_edge(maze, 0), &format!("{width} × {height}"), catches)
    };
    sizes.map(case).into()
}

fn budgets(_: &mut Random) -> Vec<Maze> {
    let small_type = "hold the budget in too few bits";
    let mut cases: Vec<Maze> = [128, 256, 32_768, 65_536, 983_040]
        .map(|budget| {
            described(
                maze_from_rows("@<...A", budget, &[7]),
                &format!("Budget {budget}"),
                small_type,
            )
        })
        .into();
    let small_infinity = "use too small a number for \"no way\", or one that wraps when added to";
    for rows in ["@*<A", "@A<*B", "@A*B<", "@<*AB*C"] {
        cases.push(described(maze_from_rows(rows, MAX_BUDGET, &[]), "Walled off", small_infinity));
    }
    let capped = "cap the budget at the number of cells";
    cases.push(described(maze_from_rows("<@......A", 15, &[7]), "More steps than cells", capped));
    cases
}

fn scores(random: &mut Random) -> Vec<Maze> {
    const MOST: u32 = i32::MAX as u32;

    let totals =
        [MOST, MOST, (1 << 30) + 1, (1 << 24) + 1, 100_000_001, 1_000_001, 65_537, 32_769, 257, 10];
    let case = |(total, short_by): (u32, u32)| {
        let mut maze =
            on_edge(puzzle(grids::scattered(Size::clamped(9, 7), 15, random), 0, random), short_by);
        // All but equal, so that the last digit decides which jewel is left.
        for (jewel, number) in Jewel::all().zip(0..) {
            maze.set_value(jewel, Value::clamped(total / 10 + u32::from(number < total % 10)));
        }
        let catches = "hold a score in too few bits, or as a float";
        described(maze, &format!("Values of {total} in all"), catches)
    };
    totals.into_iter().zip([0, 1, 0, 0, 0, 0, 0, 0, 0, 1]).map(case).collect()
}

fn longest_ways(random: &mut Random) -> Vec<Maze> {
    let catches = "hold distances in too few bits, or take 2,500 steps for the most";
    let case = |index: u32| {
        let maze = puzzle(grids::serpent(index as usize / 2, random), 0, random);
        described(on_edge(maze, index % 2), "The longest way", catches)
    };
    (0..10).map(case).collect()
}

fn widest_searches(random: &mut Random) -> Vec<Maze> {
    let case = |index: u32| {
        let grid = if index < 4 {
            grids::branching(random)
        } else {
            grids::scattered(grids::largest(), 5 * (index as usize - 4), random)
        };
        let catches = "have too small a queue, or queue a cell many times";
        described(on_edge(puzzle(grid, 0, random), index % 2), "The widest search", catches)
    };
    (0..10).map(case).collect()
}

fn deep(random: &mut Random, depths: std::ops::RangeInclusive<usize>, jewels: usize) -> Vec<Maze> {
    let goal = Goal::with_jewels(jewels).at_depth(*depths.start());
    let first =
        Recipe { seed: random.seed(), size: Size::clamped(15, 11), style: Style::Loops, goal };
    let recipes = first.rising(Some(*depths.end()), MAX_CASES);
    let mazes = recipes.filter_map(|it| it.make(&Cancel::default()).ok());
    let catches = "choose greedily, or look only a little way ahead";
    mazes.map(|maze| described(maze, "Greed falls short", catches)).collect()
}

/// Ten jewels that only the very best order fits, or not even that.
fn tight(random: &mut Random, short_by: u32) -> Vec<Maze> {
    let make = || {
        on_edge(puzzle(grids::scattered(Size::clamped(24, 24), 25, random), 0, random), short_by)
    };
    let name = if short_by == 0 { "Just enough" } else { "Just not enough" };
    ten_named(make, name, "cut their search short, or settle for a good order")
}
