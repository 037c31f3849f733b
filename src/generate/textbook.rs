//! How much work a test file is for the textbook solution, which tries the orders of the jewels one
//! by one, and stops only when it is out of steps or has found a way to take them all.

use crate::maze::{JewelSet, Marker, Maze, Steps};
use crate::solve::Legs;

/// The most partial orders of jewels that the textbook solution may try in one file without
/// counting as slow. In C++ this many take about a tenth of a second.
const MOST_ORDERS: usize = 5_000_000;

/// Whether the textbook solution is slow on this file.
pub fn is_worst_case(file: &[Maze]) -> bool {
    let mut search = Search::default();
    !file.iter().all(|maze| search.count_if_quick(maze))
}

/// Leaves out the cases that would make the textbook solution slow on this file.
pub fn without_slow_cases(mut file: Vec<Maze>) -> Vec<Maze> {
    let mut search = Search::default();
    let starts_file = file[0].starts_file;
    file.retain(|maze| search.count_if_quick(maze));
    if let Some(first) = file.first_mut() {
        first.starts_file = starts_file;
    }
    file
}

#[derive(Default)]
struct Search {
    orders: usize,
}

impl Search {
    /// Adds the orders that one more case needs to the count. If the count would exceed
    /// `MOST_ORDERS`, it is left unchanged and the result is false.
    fn count_if_quick(&mut self, maze: &Maze) -> bool {
        let before = self.orders;
        let legs = Legs::measure(maze.grid());
        self.is_over(&legs, Marker::Start, maze.grid().jewels(), maze.budget.get());
        let fits = self.orders <= MOST_ORDERS;
        if !fits {
            self.orders = before;
        }
        fits
    }

    fn is_over(&mut self, legs: &Legs, at: Marker, left: JewelSet, steps: Steps) -> bool {
        self.orders += 1;
        let steps_after = |to| steps.checked_sub(legs.between(at, to)?);
        self.orders > MOST_ORDERS
            || left.is_empty() && steps_after(Marker::Exit).is_some()
            || left.iter().any(|jewel| {
                let to = Marker::Jewel(jewel);
                steps_after(to).is_some_and(|steps_left| {
                    self.is_over(legs, to, left.without(jewel), steps_left)
                })
            })
    }
}
