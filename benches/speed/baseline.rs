//! The usual solution: a breadth-first search from each marker, then every order of jewels.

use std::collections::VecDeque;

use crate::maze::{Marker, Maze, Pos, Score};

const NO_WAY: u32 = u32::MAX / 2;

struct Search {
    /// From the start, each jewel and the exit, to each of the same.
    legs: Vec<Vec<u32>>,
    values: Vec<Score>,
    total: Score,
    best: Option<Score>,
}

pub fn best_score(maze: &Maze) -> Option<Score> {
    let stops: Vec<(Marker, Pos)> = maze.grid().markers().collect();
    let legs = stops.iter().map(|&(_, from)| {
        let steps = distances(maze, from);
        stops.iter().map(|&(_, to)| steps[maze.size().index(to)]).collect()
    });
    let values = stops
        .iter()
        .map(|(marker, _)| marker.jewel().map_or(0, |jewel| maze.worth(jewel)))
        .collect();
    let mut search = Search { legs: legs.collect(), values, total: maze.total(), best: None };
    search.visit(0, 1, maze.budget.get(), 0);
    search.best
}

impl Search {
    fn visit(&mut self, at: usize, visited: u32, steps_left: u32, score: Score) {
        if at == self.legs.len() - 1 {
            self.best = self.best.max(Some(score));
            return;
        }
        for next in (1..self.legs.len()).filter(|next| visited >> next & 1 == 0) {
            if self.legs[at][next] <= steps_left && self.best != Some(self.total) {
                self.visit(
                    next,
                    visited | 1 << next,
                    steps_left - self.legs[at][next],
                    score + self.values[next],
                );
            }
        }
    }
}

fn distances(maze: &Maze, from: Pos) -> Vec<u32> {
    let size = maze.size();
    let mut steps = vec![NO_WAY; size.cells()];
    steps[size.index(from)] = 0;
    let mut queue = VecDeque::from([from]);
    while let Some(pos) = queue.pop_front() {
        for next in pos.neighbours() {
            if !maze.grid().is_wall(next) && steps[size.index(next)] == NO_WAY {
                steps[size.index(next)] = steps[size.index(pos)] + 1;
                queue.push_back(next);
            }
        }
    }
    steps
}
