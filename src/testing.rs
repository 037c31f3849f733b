//! Shared test helpers: random mazes, and a brute-force oracle that shares no code with the solver.

use std::collections::{BTreeSet, HashMap, VecDeque};

use proptest::prelude::*;
use proptest::sample::{Index, select, subsequence};
use proptest::test_runner::{Config, RngSeed, TestRunner};

pub use crate::generate::maze_from_rows as maze;
use crate::maze::{Budget, Cell, Grid, Jewel, Marker, Maze, Pos, Puzzle, Size, Value};

pub fn rows(maze: &Puzzle) -> String {
    maze.grid().rows().collect::<Vec<_>>().join(" ")
}

/// A level 4 draft, in which two new walls make the best route take B and leave D.
pub fn fools_gold() -> Maze {
    let rows = "*************** *A.......B....* *.****.***.**.* *...........*.* *****.*****.*.* \
        *.@....E....*<* *.*****.*****.* *...C.*.....F.* *.***.***.***** *.........D...* ***************";
    maze(rows, 37, &[6, 5, 3, 9, 4, 6])
}

pub fn jewel(letter: char) -> Jewel {
    Jewel::from_letter(letter).unwrap()
}

/// Runs the property test `test` on seeded random values, and shrinks the first value that fails.
#[track_caller]
pub fn check<S: Strategy>(cases: u32, values: S, test: impl Fn(S::Value)) {
    let rng_seed = RngSeed::Fixed(1044);
    let config = Config { cases, rng_seed, failure_persistence: None, ..Config::default() };
    let result = TestRunner::new(config).run(&values, |value| {
        test(value);
        Ok(())
    });
    if let Err(failure) = result {
        panic!("{failure}");
    }
}

/// Waits until `is_done` returns true. The time limit only keeps a broken test from hanging.
#[track_caller]
pub fn eventually(mut is_done: impl FnMut() -> bool) {
    let started = std::time::Instant::now();
    while !is_done() {
        assert!(started.elapsed().as_secs() < 90, "it never happened");
        std::thread::sleep(std::time::Duration::from_millis(2));
    }
}

/// Generates mazes with a start, an exit, any jewel letters, and values that often tie or are zero.
pub fn mazes(longest_side: i32, most_jewels: usize) -> impl Strategy<Value = Maze> + Clone {
    let size = (2..=longest_side, 1..=longest_side);
    let noise = prop::collection::vec(0..100_u8, longest_side.pow(2) as usize);
    let walls = (size, select(&[0, 15, 30, 45][..]), noise).prop_map(|((x, y), percent, noise)| {
        let size = Size::clamped(x, y);
        Grid::with_walls(size, |pos| noise[size.index(pos)] < percent)
    });
    let jewels = subsequence(Jewel::all().collect::<Vec<_>>(), 0..=most_jewels);
    let places = any::<[Index; Marker::COUNT]>();
    let values = (select(&[2, 9, 1000][..]), any::<[Index; Jewel::COUNT]>());
    let parts = (walls, jewels, places, values, any::<Index>());
    parts.prop_map(|(mut grid, jewels, places, (richest, values), budget)| {
        let size = grid.size();
        let mut free: Vec<Pos> = size.positions().collect();
        let markers = [Marker::Start, Marker::Exit].into_iter();
        let markers = markers.chain(jewels.into_iter().map(Marker::Jewel)).take(size.cells());
        for (marker, place) in markers.zip(places) {
            grid.set(free.remove(place.index(free.len())), Cell::Marker(marker));
        }
        let budget = budget.index(3 * (size.width() + size.height()) as usize + 1);
        let mut maze = Maze::new(grid, Budget::clamped(budget as u32));
        for (jewel, value) in maze.grid().jewels().iter().zip(values) {
            maze.set_value(jewel, Value::clamped(value.index(richest + 1) as u32));
        }
        maze
    })
}

/// One way to finish on the exit: the jewels held, and the fewest steps to collect exactly that
/// set.
#[derive(Clone, Debug)]
pub struct Ending {
    pub held: BTreeSet<char>,
    pub score: u64,
    pub steps: u32,
}

/// Finds every ending from the cell `from`, by breadth-first search over (cell, jewels held). It
/// reads the grid only as text.
pub fn endings_from(maze: &Puzzle, from: Pos, held: &str) -> Vec<Ending> {
    let rows: Vec<Vec<u8>> = maze.grid().rows().map(String::into_bytes).collect();
    let symbol =
        |x: i32, y: i32| *rows.get(y as usize).and_then(|row| row.get(x as usize)).unwrap_or(&b'*');
    let bit = |symbol: u8| if symbol.is_ascii_uppercase() { 1_u32 << (symbol - b'A') } else { 0 };
    let first = (from.x, from.y, held.bytes().map(bit).sum::<u32>());
    let mut seen = HashMap::from([(first, 0)]);
    let mut queue = VecDeque::from([first]);
    let mut endings = Vec::new();
    while let Some(state @ (x, y, mask)) = queue.pop_front() {
        let steps = seen[&state];
        if symbol(x, y) == b'<' {
            let held: BTreeSet<char> =
                ('A'..='J').filter(|&letter| mask & bit(letter as u8) != 0).collect();
            let worth = |&letter: &char| u64::from(maze.value(jewel(letter)).unwrap().get());
            let score = held.iter().map(worth).sum();
            endings.push(Ending { held, score, steps });
        }
        for (x, y) in [(x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1)] {
            let next = (x, y, mask | bit(symbol(x, y)));
            if symbol(x, y) != b'*' && !seen.contains_key(&next) {
                seen.insert(next, steps + 1);
                queue.push_back(next);
            }
        }
    }
    endings
}

/// Returns every ending from the start, shortest first, ignoring the budget.
pub fn endings(maze: &Puzzle) -> Vec<Ending> {
    endings_from(maze, maze.grid().position(Marker::Start).unwrap(), "")
}

pub fn best_ending(endings: &[Ending], budget: u32) -> Option<&Ending> {
    let within = endings.iter().filter(|end| end.steps <= budget);
    within.min_by_key(|end| (u64::MAX - end.score, end.steps))
}

pub fn load(path: &std::path::Path) -> Result<crate::Loaded, crate::ReadError> {
    crate::read(&crate::format::disk::read_file(path)?)
}

/// Returns the distance to each cell that `source` can reach, by a simple breadth-first search.
pub fn plain_distances(grid: &Grid, source: Pos) -> HashMap<Pos, u32> {
    let mut steps = HashMap::from([(source, 0)]);
    let mut queue = VecDeque::from([source]);
    while let Some(pos) = queue.pop_front() {
        for next in pos.neighbours() {
            if !grid.is_wall(next) && !steps.contains_key(&next) {
                steps.insert(next, steps[&pos] + 1);
                queue.push_back(next);
            }
        }
    }
    steps
}

/// Computes a puzzle's depth by brute force, trying every choice of every greedy player.
pub fn plain_depth(maze: &Puzzle) -> Option<usize> {
    let budget = maze.budget.get();
    let best = best_ending(&endings(maze), budget)?.score;
    let stops: Vec<(Marker, Pos)> = maze.grid().markers().collect();
    let legs = stops.iter().map(|from| {
        let steps = plain_distances(maze.grid(), from.1);
        stops.iter().map(|to| steps.get(&to.1).copied().unwrap_or(1 << 30)).collect()
    });
    let worth = stops.iter().map(|stop| stop.0.jewel().map_or(0, |jewel| maze.worth(jewel)));
    let players = Players { legs: legs.collect(), worth: worth.collect(), best };
    (0..=Jewel::COUNT)
        .find(|&overrules| (0..3).any(|rule| players.wins(rule, &[0], None, budget, overrules)))
}

/// The data for simulating the greedy players. Stops are indexed in the order start, jewels, exit.
struct Players {
    legs: Vec<Vec<u32>>,
    worth: Vec<u64>,
    best: u64,
}

impl Players {
    fn wins(
        &self,
        rule: u8,
        path: &[usize],
        goal: Option<usize>,
        left: u32,
        overrules: usize,
    ) -> bool {
        let from_here = &self.legs[path[path.len() - 1]];
        let exit = self.legs.len() - 1;
        let is_open = |&jewel: &usize| {
            !path.contains(&jewel) && from_here[jewel] + self.legs[jewel][exit] <= left
        };
        let open: Vec<usize> = (1..exit).filter(is_open).collect();
        let appeal = |jewel: usize| match rule {
            0 => -f64::from(from_here[jewel]),
            1 => self.worth[jewel] as f64,
            _ => self.worth[jewel] as f64 / f64::from(from_here[jewel]),
        };
        let Some(goal) = goal else {
            if open.is_empty() {
                return path.iter().map(|&stop| self.worth[stop]).sum::<u64>() == self.best;
            }
            return open.iter().any(|&goal| {
                let cost = usize::from(open.iter().any(|&other| appeal(other) > appeal(goal)));
                cost <= overrules && self.wins(rule, path, Some(goal), left, overrules - cost)
            });
        };
        let mut on_the_way =
            open.iter().filter(|&&stop| from_here[stop] + self.legs[stop][goal] == from_here[goal]);
        on_the_way.any(|&stop| {
            let goal = Some(goal).filter(|&goal| goal != stop);
            self.wins(rule, &[path, &[stop]].concat(), goal, left - from_here[stop], overrules)
        })
    }
}

/// Checks each of the six fairness rules by brute force. Returns `None` if the maze is impossible.
pub fn plain_rules(maze: &Puzzle) -> Option<[bool; 6]> {
    let grid = maze.grid();
    let budget = maze.budget.get();
    let endings = endings(maze);
    let best = best_ending(&endings, budget)?;
    let mut values: Vec<u64> = grid.jewels().iter().map(|jewel| maze.worth(jewel)).collect();
    values.sort_unstable();
    let jewels = values.len();
    let taken = best.held.len();
    let best_sets =
        endings.iter().filter(|end| end.steps <= budget && end.score == best.score).count();
    let worth = |letter: &char| maze.worth(jewel(*letter));
    let poorest_taken = best.held.iter().map(worth).min().unwrap_or(u64::MAX);
    let is_obvious = grid
        .jewels()
        .iter()
        .all(|left| best.held.contains(&left.letter()) || maze.worth(left) <= poorest_taken);
    let sum = |set: usize| {
        (0..jewels).filter(|bit| set >> bit & 1 == 1).map(|bit| values[bit]).sum::<u64>()
    };
    let steps = |from, to| plain_distances(grid, from).get(&to).copied().unwrap_or(u32::MAX / 2);
    let [start, exit] = [Marker::Start, Marker::Exit].map(|end| grid.position(end).unwrap());
    let cells: Vec<_> = grid.markers().map(|(_, pos)| pos).collect();
    let side = |at: i32, length: i32| (2 * at + 1).cmp(&length);
    let quarters = |cells: Vec<Pos>| -> BTreeSet<_> {
        let sides = cells
            .into_iter()
            .map(|pos| [side(pos.x, maze.size().width()), side(pos.y, maze.size().height())]);
        sides.filter(|sides| sides.iter().all(|ordering| ordering.is_ne())).collect()
    };
    Some([
        best_sets == 1 && (jewels < 5 || !is_obvious),
        taken >= 2 && taken.min(jewels - taken) >= (jewels + 1) / 3,
        jewels < 5 || (0..1 << jewels).filter(|&set| sum(set) == best.score).count() >= 3,
        !values.contains(&0)
            && cells.iter().filter(|&&pos| pos != start && pos != exit).all(|&pos| {
                (steps(start, exit) + 1..=budget).contains(&(steps(start, pos) + steps(pos, exit)))
            }),
        quarters(cells.clone()) == quarters(plain_distances(grid, start).into_keys().collect())
            && cells.iter().all(|&a| cells.iter().all(|&b| a == b || steps(a, b) >= 3)),
        budget - best.steps <= 1,
    ])
}

pub fn is_plainly_fair(puzzle: &Puzzle) -> bool {
    plain_rules(puzzle) == Some([true; 6])
}
