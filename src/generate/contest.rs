//! A test set for a contest: files of ten cases, each file aimed at one family of mistakes.

use std::ops::Range;

use super::test_case::{TestCase, maze_from_rows};
use super::textbook::without_slow_cases;
use super::tricky::{small_cases, with_random_values};
use super::{Aim, Misreading, Recipe, contest_grids as grids, random_case};
use crate::cancel::Cancel;
use crate::maze::judge::{MAX_BUDGET, MAX_CASES, MAX_SIDE};
use crate::maze::{Area, Budget, Cell, Grid, Jewel, Marker, Maze, Pos, Size, Value};
use crate::random::Random;
use crate::solve::{Tours, best_score};
use crate::words::{Language, Message, ToMessage, msg};

type Family = fn(&mut Random) -> Vec<TestCase>;

/// The generator of each test file, in order. The quick and simple files come first, so that a slow
/// solution shows its wrong answers before it is stopped for exceeding the time limit.
const FAMILIES: [Family; 20] = [
    |_| small_cases().drain(..MAX_CASES).collect(),
    carried_state,
    rules,
    edges_of_the_grid,
    narrow_grids,
    budgets,
    scores,
    |random| at_random(random, 9),
    longest_ways,
    widest_searches,
    |random| deep(random, 1..=2, 7).into_iter().skip(2).chain(best_found_last()).collect(),
    |random| deep(random, 2..=3, Jewel::COUNT),
    |random| tight(random, 0),
    |random| tight(random, 1),
    |random| at_random(random, MAX_SIDE),
    |random| {
        let make = || puzzle(grids::open_with_cluster(random), MAX_BUDGET, random);
        ten_cases(make, msg!("case-all-in-reach"), msg!("catches-no-early-stop"))
    },
    |random| {
        let make = || walled_off(last_jewel(), random);
        ten_cases(make, msg!("case-jewel-walled-off"), msg!("catches-weak-early-stop"))
    },
    |random| {
        let make = || with_tight_budget(puzzle(grids::cluster_far_from_exit(random), 0, random), 1);
        let catches = msg!("catches-no-look-ahead");
        ten_cases(make, msg!("case-long-way-home"), catches)
    },
    |random| {
        let make = || walled_off(Marker::Exit, random);
        ten_cases(make, msg!("case-exit-walled-off"), msg!("catches-late-give-up"))
    },
    |_| {
        let catches = msg!("catches-last-blank-line");
        vec![TestCase::written("@A<", 1, &[1], msg!("case-one-step"), catches)]
    },
];

/// The indices in `FAMILIES` of the files that are meant to make the textbook solution slow.
const WORST_CASES: Range<usize> = 16..19;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Contest {
    /// A test set that the textbook solution passes with time to spare.
    Gentle,
    WithWorstCases,
}

impl Contest {
    pub fn new(has_worst_cases: bool) -> Self {
        if has_worst_cases { Self::WithWorstCases } else { Self::Gentle }
    }

    pub fn file_count(self) -> usize {
        FAMILIES.len() - if self == Self::Gentle { WORST_CASES.len() } else { 0 }
    }

    /// Says what each of the files tests, in order.
    pub fn subjects(self) -> impl Iterator<Item = Message> {
        let subjects: [Message; FAMILIES.len()] = [
            msg!("subject-tricky"),
            msg!("subject-carried"),
            msg!("subject-rules"),
            msg!("subject-edges"),
            msg!("subject-narrow"),
            msg!("subject-budgets"),
            msg!("subject-scores"),
            msg!("subject-small"),
            msg!("subject-longest"),
            msg!("subject-widest"),
            msg!("subject-greed"),
            msg!("subject-ten"),
            msg!("subject-exact"),
            msg!("subject-short"),
            msg!("subject-large"),
            msg!("subject-reach"),
            msg!("subject-walled"),
            msg!("subject-far"),
            msg!("subject-no-exit"),
            msg!("subject-one"),
        ];
        self.without_left_out(subjects.into_iter())
    }

    /// Drops the items that stand for the files which this kind of contest leaves out.
    fn without_left_out<T>(self, all: impl Iterator<Item = T>) -> impl Iterator<Item = T> {
        let is_kept = move |index: &usize| self != Self::Gentle || !WORST_CASES.contains(index);
        all.enumerate().filter(move |(index, _)| is_kept(index)).map(|(_, item)| item)
    }

    /// Generates the test files lazily. For the same seed, the gentle set is a subset of the set
    /// with worst cases.
    pub fn files(self, seed: u64, language: Language) -> impl Iterator<Item = Vec<Maze>> {
        let mut random = Random::new(seed);
        let all = FAMILIES.into_iter().map(move |family| {
            let mut file = family(&mut random);
            file[0].maze.starts_file = true;
            file.into_iter().map(|case| case.into_maze(language)).collect()
        });
        self.without_left_out(all).filter_map(move |file| self.admit(file))
    }

    /// Generates the test files, and records in each case the command that makes them again.
    pub fn stamped_files(self, seed: u64, language: Language) -> impl Iterator<Item = Vec<Maze>> {
        let gentle = if self == Self::Gentle { " --gentle" } else { "" };
        let command = format!("jewelmaze generate --contest{gentle} --seed {seed}");
        self.files(seed, language)
            .map(move |file| file.into_iter().map(|maze| maze.stamped(&command)).collect())
    }

    /// Returns the cases of `file` that belong in this kind of contest, or `None` if none do. A
    /// gentle contest drops the cases that make the textbook solution slow.
    pub fn admit(self, file: Vec<Maze>) -> Option<Vec<Maze>> {
        Some(if self == Self::Gentle { without_slow_cases(file) } else { file })
            .filter(|cases| !cases.is_empty())
    }
}

fn last_jewel() -> Marker {
    Jewel::all().next_back().map_or(Marker::Exit, Marker::Jewel)
}

fn ten_cases(mut make: impl FnMut() -> Maze, name: Message, notes: Message) -> Vec<TestCase> {
    let cases = std::iter::repeat_n((name, notes), MAX_CASES);
    cases.map(|(name, notes)| TestCase::new(make(), name, notes)).collect()
}

fn at_random(random: &mut Random, side: i32) -> Vec<TestCase> {
    ten_cases(|| random_case(random, side), msg!("case-random"), msg!("catches-anything"))
}

fn walled_off(marker: Marker, random: &mut Random) -> Maze {
    puzzle(grids::sealing(grids::open_with_cluster(random), marker), MAX_BUDGET, random)
}

fn puzzle(grid: Grid, budget: u32, random: &mut Random) -> Maze {
    with_random_values(grid, budget, 1000, random)
}

/// Sets the maze's budget to `short_by` steps less than it takes to collect every jewel.
fn with_tight_budget(mut maze: Maze, short_by: u32) -> Maze {
    let everything = Tours::of(maze.grid()).steps(maze.grid().jewels()).unwrap_or(MAX_BUDGET);
    maze.budget = Budget::clamped((everything - short_by).max(1));
    maze
}

/// Returns pairs of cases that catch a solution that keeps state from one case to the next.
fn carried_state(_: &mut Random) -> Vec<TestCase> {
    let ten = maze_from_rows("ABCDE @...< FGHIJ", 16, &[91, 82, 73, 64, 55, 46, 37, 28, 19, 10]);
    let pairs = [
        (msg!("kept-values"), ten, maze_from_rows("@A<", 2, &[5])),
        (
            msg!("kept-distances"),
            maze_from_rows("@AB<", 9, &[7, 8]),
            maze_from_rows("@A<*B", 9, &[7, 8]),
        ),
        (msg!("kept-distances"), maze_from_rows("@A<", 9, &[7]), maze_from_rows("@A*<", 9, &[7])),
        (
            msg!("kept-grid"),
            maze_from_rows("@A<.. ..... .....", 9, &[7]),
            maze_from_rows("@*A <*.", 20, &[7]),
        ),
        (msg!("kept-score"), maze_from_rows("@A<", 2, &[900]), maze_from_rows("@.A<", 2, &[900])),
    ];
    let pair = |(kept, first, second): (Message, Maze, Maze)| {
        [
            TestCase::new(first, msg!("case-before"), msg!("catches-kept-for-next", kept)),
            TestCase::new(second, msg!("case-after"), msg!("catches-kept-from-last", kept)),
        ]
    };
    pairs.into_iter().flat_map(pair).collect()
}

/// Finds a random case on which `misreading` gives a wrong answer.
fn case_that_catches(misreading: Misreading, name: Message, random: &mut Random) -> TestCase {
    let mut cases = std::iter::repeat_with(|| random_case(random, 6));
    let found = cases.find(|maze| misreading.answer(maze) != best_score(maze));
    TestCase::new(found.expect("the cases never end"), name, misreading.test_case_notes())
}

fn rules(random: &mut Random) -> Vec<TestCase> {
    use Misreading::{BudgetOff, ExitBlocks, JewelsBlock, StartBlocks, ZeroIsImpossible};
    let blocks = [ExitBlocks, StartBlocks, JewelsBlock];
    let all = [blocks, [BudgetOff(-1), BudgetOff(1), ZeroIsImpossible], blocks].concat();
    let mut cases: Vec<TestCase> = all
        .into_iter()
        .map(|misreading| case_that_catches(misreading, msg!("case-rule"), random))
        .collect();
    let name = msg!("case-diagonal");
    let catches = msg!("catches-diagonal");
    cases.push(TestCase::written("@*A *<.", 9, &[7], name, catches));
    cases
}

fn edges_of_the_grid(random: &mut Random) -> Vec<TestCase> {
    let one_side =
        |side: usize| Misreading::OutsideIsFloor(std::array::from_fn(|index| index == side % 4));
    let at_edge =
        (0..8).map(|side| case_that_catches(one_side(side), msg!("case-at-edge"), random));
    let across =
        |rows| TestCase::written(rows, 9, &[7], msg!("case-across-edge"), msg!("catches-wrapping"));
    at_edge.chain([".*@ A*<", "@.< *** A.."].map(across)).collect()
}

fn narrow_grids(random: &mut Random) -> Vec<TestCase> {
    let sizes =
        [[50, 1], [1, 50], [50, 2], [2, 50], [50, 50], [49, 50], [50, 49], [3, 1], [1, 3], [2, 2]];
    let case = |[width, height]: [i32; 2]| {
        let maze = puzzle(grids::cornered(Size::clamped(width, height), random), 0, random);
        let catches = msg!("catches-lost-edge");
        TestCase::new(with_tight_budget(maze, 0), Size::clamped(width, height).message(), catches)
    };
    sizes.map(case).into()
}

fn budgets(_: &mut Random) -> Vec<TestCase> {
    let case = TestCase::written;
    let narrow = [128, 256, 32_768, 65_536, 983_040].map(|budget| {
        case("@<...A", budget, &[7], msg!("case-budget", budget), msg!("catches-narrow-budget"))
    });
    let walled_off = ["@*<A", "@A<*B", "@A*B<", "@<*AB*C"].map(|rows| {
        case(rows, MAX_BUDGET, &[], msg!("case-walled-off"), msg!("catches-wrapping-infinity"))
    });
    let name = msg!("case-more-steps-than-cells");
    let catches = msg!("catches-capped-budget");
    narrow
        .into_iter()
        .chain(walled_off)
        .chain([case("<@......A", 15, &[7], name, catches)])
        .collect()
}

fn scores(random: &mut Random) -> Vec<TestCase> {
    const MOST: u32 = i32::MAX as u32;

    let totals =
        [MOST, MOST, (1 << 30) + 1, (1 << 24) + 1, 100_000_001, 1_000_001, 65_537, 32_769, 257, 10];
    let case = |(total, short_by): (u32, u32)| {
        let mut maze = with_tight_budget(
            puzzle(grids::scattered(Size::clamped(9, 7), 15, random), 0, random),
            short_by,
        );
        // The values differ by at most 1, so that the last digit decides which jewel is left.
        for (jewel, number) in Jewel::all().zip(0..) {
            maze.set_value(jewel, Value::clamped(total / 10 + u32::from(number < total % 10)));
        }
        let catches = msg!("catches-narrow-score");
        TestCase::new(maze, msg!("case-total", total), catches)
    };
    totals.into_iter().zip([0, 1, 0, 0, 0, 0, 0, 0, 0, 1]).map(case).collect()
}

fn longest_ways(random: &mut Random) -> Vec<TestCase> {
    let catches = msg!("catches-narrow-distance");
    let case = |index: u32| {
        let maze = puzzle(grids::serpent(index as usize / 2, random), 0, random);
        TestCase::new(with_tight_budget(maze, index % 2), msg!("case-longest"), catches.clone())
    };
    (0..10).map(case).collect()
}

fn widest_searches(random: &mut Random) -> Vec<TestCase> {
    let case = |index: u32| {
        let grid = if index < 4 {
            grids::branching(random)
        } else {
            grids::scattered(grids::largest(), 5 * (index as usize - 4), random)
        };
        let catches = msg!("catches-small-queue");
        TestCase::new(
            with_tight_budget(puzzle(grid, 0, random), index % 2),
            msg!("case-widest"),
            catches,
        )
    };
    (0..10).map(case).collect()
}

fn deep(
    random: &mut Random,
    depths: std::ops::RangeInclusive<usize>,
    jewels: usize,
) -> Vec<TestCase> {
    const MOST_SEARCHES: usize = 50;

    let first = Recipe {
        seed: random.seed(),
        size: Some(Size::clamped(15, 11)),
        jewels: Some(jewels),
        aim: Aim { depth: Some(*depths.start()), ..Aim::default() },
        ..Recipe::default()
    };
    let find =
        |recipe: Recipe| Cancel::never(|cancel| recipe.find(recipe.aim, MOST_SEARCHES, cancel));
    let puzzles = first.series(MAX_CASES, Some(*depths.end())).into_iter().filter_map(find);
    puzzles
        .map(|puzzle| TestCase::new(puzzle.into(), msg!("case-greed"), msg!("catches-greedy")))
        .collect()
}

/// Returns two cases in which one distant jewel of low value fits the budget only if it is taken
/// first, while the other nine fit in any order. A backtracking search tries about a million orders
/// before the best one, whether it goes by letter (in either direction), by distance or by value.
fn best_found_last() -> [TestCase; 2] {
    let last_letter = Jewel::all().next_back();
    [last_letter, Jewel::all().next()].map(|far_jewel| {
        let mut grid = Grid::new(Size::clamped(MAX_SIDE, 3));
        grid.set(Pos::new(26, 1), Cell::Marker(Marker::Start));
        grid.set(Pos::new(MAX_SIDE - 1, 1), Cell::Marker(Marker::Exit));
        let mut cluster = Area::spanning(Pos::new(45, 0), Pos::new(47, 2)).positions();
        let mut maze = Maze::new(grid, Budget::default());
        for jewel in Jewel::all() {
            let is_far = Some(jewel) == far_jewel;
            let pos = if is_far { None } else { cluster.next() }.unwrap_or(Pos::new(0, 1));
            maze.edit_grid(|grid| grid.set(pos, Cell::Marker(Marker::Jewel(jewel))));
            maze.set_value(jewel, Value::clamped(if is_far { 1 } else { 100 }));
        }
        TestCase::new(
            with_tight_budget(maze, 0),
            msg!("case-best-found-last"),
            msg!("catches-giving-up"),
        )
    })
}

/// Returns cases with ten jewels whose budget is `short_by` steps less than the shortest tour of
/// them all. With 0, only the best order collects every jewel, and with 1 no order does.
fn tight(random: &mut Random, short_by: u32) -> Vec<TestCase> {
    let make = || {
        with_tight_budget(
            puzzle(grids::scattered(Size::clamped(24, 24), 25, random), 0, random),
            short_by,
        )
    };
    let name = if short_by == 0 { msg!("case-just-enough") } else { msg!("case-just-short") };
    ten_cases(make, name, msg!("catches-cut-short"))
}
