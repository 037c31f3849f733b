//! What tests share: mazes to try, and an oracle that has nothing in common with the solver.

use std::collections::{BTreeSet, HashMap, VecDeque};

use crate::maze::{Budget, Cell, Grid, Jewel, Marker, Maze, Pos, Size, Value};
use crate::random::Random;

/// A maze from rows parted by spaces, with values from A on.
pub fn maze(rows: &str, budget: u32, values: &[u32]) -> Maze {
    let mut maze = Maze::new(Grid::from_rows(rows.split(' ')).unwrap(), Budget::clamped(budget));
    Jewel::all()
        .zip(values)
        .for_each(|(jewel, &value)| maze.set_value(jewel, Value::clamped(value)));
    maze
}

pub fn rows(maze: &Maze) -> String {
    maze.grid().rows().collect::<Vec<_>>().join(" ")
}

pub fn jewel(letter: char) -> Jewel {
    Jewel::from_letter(letter).unwrap()
}

/// A maze with a start and an exit, any letters, and values that often tie or are zero.
pub fn random_maze(random: &mut Random, longest_side: i32, most_jewels: usize) -> Maze {
    let size = Size::clamped(random.within(2..=longest_side), random.within(1..=longest_side));
    let density = random.pick(&[0, 15, 30, 45]);
    let mut grid = Grid::with_walls(size, |_| random.percent(density));
    let mut letters: Vec<Marker> = Jewel::all().map(Marker::Jewel).collect();
    let jewels = random.below(most_jewels + 1);
    let markers = [&[Marker::Start, Marker::Exit], random.choose(&mut letters, jewels)].concat();
    let mut cells: Vec<Pos> = size.positions().collect();
    for (&pos, &marker) in random.choose(&mut cells, markers.len()).iter().zip(&markers) {
        grid.set(pos, Cell::Marker(marker));
    }
    let budget = random.within(0..=3 * (size.width() + size.height()));
    let mut maze = Maze::new(grid, Budget::clamped(budget as u32));
    let richest = random.pick(&[2, 9, 1000]);
    for jewel in maze.grid().jewels().iter() {
        maze.set_value(jewel, Value::clamped(random.within(0..=richest) as u32));
    }
    maze
}

/// A way to finish on the exit: the letters held, and the fewest steps to hold exactly those.
#[derive(Clone, Debug)]
pub struct Ending {
    pub held: BTreeSet<char>,
    pub score: u64,
    pub steps: u32,
}

/// Searches over (cell, jewels held), reading only the maze's text.
pub fn endings_from(maze: &Maze, from: Pos, held: &str) -> Vec<Ending> {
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
            let score = held
                .iter()
                .map(|&letter| u64::from(maze.value(jewel(letter)).unwrap().get()))
                .sum();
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

/// Every ending from the start, quickest first, whatever the budget.
pub fn endings(maze: &Maze) -> Vec<Ending> {
    endings_from(maze, maze.grid().position(Marker::Start).unwrap(), "")
}

pub fn best_ending(endings: &[Ending], budget: u32) -> Option<&Ending> {
    endings
        .iter()
        .filter(|end| end.steps <= budget)
        .min_by_key(|end| (u64::MAX - end.score, end.steps))
}
