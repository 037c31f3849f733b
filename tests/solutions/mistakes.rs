//! Solutions to HDU 1044 that share nothing with the solver. The argument names a right method,
//! or the one mistake to make.
//!
//! Slow ones count their work and give up past a limit, so that no test depends on a clock.

use std::cell::Cell;
use std::collections::{HashSet, VecDeque};

const NO_WAY: i64 = 1 << 40;
/// The exit status of a slow solution that has passed its limit.
const GAVE_UP: i32 = 3;
const SIDE: usize = 54;

struct Solver {
    name: String,
    /// The grid with a margin. The `stale-grid` mistake does not clear it between cases.
    grid: [[u8; SIDE]; SIDE],
    size: [usize; 2],
    budget: i64,
    /// The values of the jewels, then of the start, then of the exit.
    values: Vec<i64>,
    legs: [[i64; 12]; 12],
    work: Cell<u64>,
}

fn main() {
    let input = std::io::read_to_string(std::io::stdin()).unwrap();
    let mut words = input.split_whitespace();
    let mut solver = Solver {
        name: std::env::args().nth(1).unwrap(),
        grid: [[0; SIDE]; SIDE],
        size: [0; 2],
        budget: 0,
        values: Vec::new(),
        legs: [[NO_WAY; 12]; 12],
        work: Cell::new(0),
    };
    let mut last = None;
    for case in 1..=words.next().unwrap().parse().unwrap() {
        solver.read(&mut words);
        let mut best = solver.solve();
        if solver.is("stale-best") {
            best = best.max(last);
        } else if solver.is("zero-is-impossible") {
            best = best.filter(|&score| score > 0);
        } else if solver.is("impossible-is-zero") {
            best = best.or(Some(0));
        } else if solver.is("short-score") {
            best = best.map(|score| i64::from(score as i16));
        } else if solver.is("float-score") {
            best = best.map(|score| score as f32 as i64);
        }
        last = best;
        let answer =
            best.map_or("Impossible".into(), |score| format!("The best score is {score}."));
        println!("{}Case {case}:\n{answer}", if case > 1 { "\n" } else { "" });
    }
}

impl Solver {
    fn is(&self, name: &str) -> bool {
        self.name == name
    }

    fn count_work(&self, limit: u64) {
        self.work.set(self.work.get() + 1);
        if self.work.get() >= limit {
            std::process::exit(GAVE_UP);
        }
    }

    fn read<'a>(&mut self, words: &mut impl Iterator<Item = &'a str>) {
        let mut number = || words.next().unwrap().parse::<i64>().unwrap();
        let mut width = number();
        let mut height = number();
        let budget = number();
        let jewels = number();
        if self.is("height-first") {
            (width, height) = (height, width);
        }
        let stale = self.values.get(jewels as usize).copied().filter(|_| self.is("stale-values"));
        self.values = (0..jewels).map(|_| number()).collect();
        self.values.extend([stale.unwrap_or(0), 0]);
        self.budget = match self.name.as_str() {
            "strict-budget" => budget - 1,
            "loose-budget" => budget + 1,
            "short-budget" => i64::from(budget as u16),
            "budget-capped-at-cells" => budget.min(width * height),
            "budget-capped-at-2500" => budget.min(2500),
            _ => budget,
        };
        if !self.is("stale-grid") {
            self.grid = [[0; SIDE]; SIDE];
        }
        let mut symbols = words.flat_map(str::bytes);
        for row in &mut self.grid[2..2 + height as usize] {
            row[2..2 + width as usize].fill_with(|| symbols.next().unwrap());
        }
        self.size = match self.name.as_str() {
            "swapped-sides" => [height, width],
            "forty-nine" => [width.min(49), height.min(49)],
            _ => [width, height],
        }
        .map(|side| side as usize);
    }

    fn is_open(&self, [x, y]: [usize; 2]) -> bool {
        let [width, height] = self.size;
        let is_within = |before: usize, after: usize| {
            (2 - before..2 + width + after).contains(&x)
                && (2 - before..2 + height + after).contains(&y)
        };
        let is_inside = match self.name.as_str() {
            "steps-outside" => is_within(1, 1),
            "steps-past-the-far-edge" => is_within(0, 1),
            "steps-past-the-near-edge" => is_within(1, 0),
            "stale-grid" => self.grid[y][x] != 0,
            _ => is_within(0, 0),
        };
        is_inside && self.grid[y][x] != b'*'
    }

    fn stop_at(&self, [x, y]: [usize; 2]) -> Option<usize> {
        let jewels = self.values.len() - 2;
        match self.grid[y][x] {
            _ if x >= 2 + self.size[0] || y >= 2 + self.size[1] => None,
            b'@' => Some(jewels),
            b'<' => Some(jewels + 1),
            letter @ b'A'..=b'J' => Some(usize::from(letter - b'A')),
            _ => None,
        }
    }

    fn cells(&self) -> impl Iterator<Item = [usize; 2]> + use<> {
        let [width, height] = self.size;
        (2..2 + height).flat_map(move |y| (2..2 + width).map(move |x| [x, y]))
    }

    fn around(&self, [x, y]: [usize; 2]) -> impl Iterator<Item = [usize; 2]> {
        let diagonal =
            [[x + 1, y + 1], [x - 1, y - 1]].into_iter().filter(|_| self.is("diagonals"));
        let straight = [[x + 1, y], [x - 1, y], [x, y + 1], [x, y - 1]].into_iter();
        straight.chain(diagonal).filter(|&cell| self.is_open(cell))
    }

    fn measure(&mut self) {
        let no_way = match self.name.as_str() {
            "infinity-is-a-million" => 1_000_000,
            "infinity-is-9999" => 9999,
            "infinity-is-zero" => 0,
            "infinity-wraps" => i32::MAX.into(),
            _ => NO_WAY,
        };
        if !self.is("stale-legs") {
            self.legs = [[no_way; 12]; 12];
        }
        for source in self.cells() {
            let Some(from) = self.stop_at(source) else { continue };
            let mut seen = [[false; SIDE]; SIDE];
            seen[source[1]][source[0]] = true;
            let mut queue = VecDeque::from([(source, 0)]);
            while let Some((cell, steps)) = queue.pop_front() {
                if let Some(to) = self.stop_at(cell) {
                    self.legs[from][to] =
                        if self.is("byte-distances") { steps % 256 } else { steps };
                }
                let blocks = match self.grid[cell[1]][cell[0]] {
                    b'<' => self.is("exit-blocks"),
                    b'@' => self.is("start-blocks"),
                    symbol => symbol.is_ascii_uppercase() && self.is("jewels-block"),
                };
                for [x, y] in self.around(cell).filter(|_| !blocks || steps == 0) {
                    if !std::mem::replace(&mut seen[y][x], true) {
                        queue.push_back(([x, y], steps + 1));
                    }
                    // A ring buffer whose tail catches up with its head looks empty.
                    if queue.len() == 128 && self.is("small-queue") {
                        queue.clear();
                    }
                }
            }
        }
    }

    fn solve(&mut self) -> Option<i64> {
        self.measure();
        let start = self.values.len() - 2;
        let best = match self.name.as_str() {
            "right-by-states" | "cells-seen-once" => self.by_states(),
            "nearest-first" | "richest-first" | "most-per-step" => self.greedily(),
            "right-by-orders" | "infinity-wraps" => self.by_orders(u64::MAX),
            "gives-up-early" => self.by_orders(u64::MAX),
            "every-order" => self.by_orders(5_000_000),
            "orders-until-all-are-held" | "orders-once-the-exit-is-found" => {
                self.by_orders(30_000_000)
            }
            _ => self.by_sets(),
        };
        best.map(|score| score + self.values[start])
    }

    fn worth(&self, held: usize) -> i64 {
        (0..10).filter(|jewel| held >> jewel & 1 == 1).map(|jewel| self.values[jewel]).sum()
    }

    /// Finds, layer by layer, the fewest steps to collect each set of jewels and end on each jewel.
    fn by_sets(&self) -> Option<i64> {
        let start = self.values.len() - 2;
        let exit = self.values.len() - 1;
        let jewels = if self.is("nine-jewels") { start.min(9) } else { start };
        let mut layer = vec![(0, 0_usize, start)];
        let mut best = None;
        for taken in 0..=if self.is("eight-deep") { 8 } else { 10 } {
            let mut next = Vec::new();
            for &(steps, held, at) in &layer {
                let can_end = steps + self.legs[at][exit] <= self.budget || self.is("never-leaves");
                if can_end && (taken > 0 || !self.is("needs-a-jewel")) {
                    let passed = |jewel: &usize| {
                        self.is("counts-twice")
                            && *jewel != at
                            && held >> jewel & 1 == 1
                            && self.legs[at][*jewel] + self.legs[*jewel][exit]
                                == self.legs[at][exit]
                    };
                    let twice: i64 =
                        (0..jewels).filter(passed).map(|jewel| self.values[jewel]).sum();
                    best = best.max(Some(self.worth(held) + twice));
                }
                let mut others: Vec<usize> =
                    (0..jewels).filter(|jewel| held >> jewel & 1 == 0).collect();
                others.sort_by_key(|&jewel| self.legs[at][jewel]);
                others.retain(|&jewel| !self.is("letter-order") || held >> jewel == 0);
                others.truncate(if self.is("three-nearest") { 3 } else { 10 });
                next.extend(
                    others
                        .into_iter()
                        .map(|jewel| (steps + self.legs[at][jewel], held | 1 << jewel, jewel)),
                );
            }
            next.retain(|&(steps, ..)| steps <= self.budget);
            next.sort_unstable();
            let mut seen = HashSet::new();
            next.retain(|&(_, held, at)| {
                seen.insert((held, if self.is("forgets-the-last") { 0 } else { at }))
            });
            if self.is("beam-of-100") {
                next.sort_by_key(|&(_, held, _)| -self.worth(held));
                next.truncate(100);
            }
            layer = next;
        }
        best
    }

    fn by_orders(&self, limit: u64) -> Option<i64> {
        let jewels = self.values.len() - 2;
        let orders = Orders {
            solver: self,
            limit,
            wraps: self.is("infinity-wraps"),
            checks_exit: self.is("right-by-orders") || self.is("gives-up-early"),
            work_cutoff: if self.is("gives-up-early") {
                self.work.get() + 900_000
            } else {
                u64::MAX
            },
            enough: (!self.is("every-order")).then(|| self.worth((1 << jewels) - 1)),
        };
        if self.is("orders-once-the-exit-is-found") && self.legs[jewels][jewels + 1] > self.budget {
            return None;
        }
        orders.best_from(jewels, 0, 0, 0)
    }

    fn by_states(&self) -> Option<i64> {
        let start = self.cells().find(|&[x, y]| self.grid[y][x] == b'@')?;
        let mut seen = vec![false; 1024 * SIDE * SIDE];
        let mut queue = VecDeque::from([(start, 0, 0)]);
        let mut best = None;
        let forgets_jewels = self.is("cells-seen-once");
        while let Some(([x, y], held, steps)) = queue.pop_front() {
            if self.grid[y][x] == b'<' {
                best = best.max(Some(self.worth(held)));
            }
            for [x, y] in [[x + 1, y], [x - 1, y], [x, y + 1], [x, y - 1]] {
                let symbol = self.grid[y][x];
                let held =
                    if symbol.is_ascii_uppercase() { held | 1 << (symbol - b'A') } else { held };
                let state = (if forgets_jewels { 0 } else { held } * SIDE + y) * SIDE + x;
                if steps < self.budget
                    && symbol > b'*'
                    && !std::mem::replace(&mut seen[state], true)
                {
                    queue.push_back(([x, y], held, steps + 1));
                }
            }
        }
        best
    }

    fn greedily(&self) -> Option<i64> {
        let jewels = self.values.len() - 2;
        let exit = self.values.len() - 1;
        let mut at = jewels;
        let mut held = 0;
        let mut left = self.budget;
        (self.legs[at][exit] <= left).then_some(())?;
        loop {
            let appeal = |&jewel: &usize| match self.name.as_str() {
                "nearest-first" => -self.legs[at][jewel],
                "richest-first" => self.values[jewel],
                _ => (self.values[jewel] << 24) / self.legs[at][jewel],
            };
            let open = (0..jewels).filter(|&jewel| {
                held >> jewel & 1 == 0 && self.legs[at][jewel] + self.legs[jewel][exit] <= left
            });
            let Some(next) = open.max_by_key(appeal) else { return Some(self.worth(held)) };
            held |= 1 << next;
            left -= self.legs[at][next];
            at = next;
        }
    }
}

/// A search through the orders of the jewels, with its mistakes looked up once.
struct Orders<'a> {
    solver: &'a Solver,
    limit: u64,
    /// The amount of work after which the best score so far is given as the answer.
    work_cutoff: u64,
    wraps: bool,
    checks_exit: bool,
    /// The score that ends the search.
    enough: Option<i64>,
}

impl Orders<'_> {
    fn best_from(&self, at: usize, held: usize, score: i64, steps: i64) -> Option<i64> {
        let Solver { values, legs, budget, .. } = self.solver;
        self.solver.count_work(self.limit);
        let jewels = values.len() - 2;
        let exit = values.len() - 1;
        let steps_to = |stop: usize| {
            let sum = steps + legs[at][stop];
            Some(if self.wraps { i64::from(sum as i32) } else { sum }).filter(|sum| sum <= budget)
        };
        let mut best = steps_to(exit).map(|_| score);
        if best.is_none() && self.checks_exit {
            return None;
        }
        let mut left = !held & ((1 << jewels) - 1);
        while left != 0
            && (best.is_none() || best != self.enough)
            && self.solver.work.get() < self.work_cutoff
        {
            let next = left.trailing_zeros() as usize;
            left &= left - 1;
            if let Some(steps) = steps_to(next) {
                best =
                    best.max(self.best_from(next, held | 1 << next, score + values[next], steps));
            }
        }
        best
    }
}
