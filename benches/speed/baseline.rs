//! The usual solution: a breadth-first search from each marker, then every order of jewels.

use std::collections::VecDeque;

use jewelmaze::{Cell, Marker, Maze, Pos, Score};

const NO_WAY: u32 = u32::MAX / 2;

struct Search {
    /// The steps between each pair of markers: the start, the jewels and the exit.
    legs: Vec<Vec<u32>>,
    values: Vec<Score>,
    total: Score,
    best: Option<Score>,
}

pub fn best_score(maze: &Maze) -> Option<Score> {
    let stops: Vec<(Marker, Pos)> = maze.grid().markers().collect();
    let open: Vec<bool> = maze
        .grid()
        .rows()
        .flat_map(String::into_bytes)
        .map(|cell| char::from(cell) != Cell::Wall.symbol())
        .collect();
    let legs = stops.iter().map(|&(_, from)| {
        let steps = distances(maze, &open, from);
        stops.iter().map(|&(_, to)| steps[index(maze, to)]).collect()
    });
    let worth = |&(marker, _): &(Marker, Pos)| match marker {
        Marker::Jewel(jewel) => maze.value(jewel).map_or(0, |value| value.get().into()),
        Marker::Start | Marker::Exit => 0,
    };
    let values: Vec<Score> = stops.iter().map(worth).collect();
    let mut search =
        Search { legs: legs.collect(), total: values.iter().sum(), values, best: None };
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

fn index(maze: &Maze, pos: Pos) -> usize {
    (pos.y * maze.size().width() + pos.x) as usize
}

fn distances(maze: &Maze, open: &[bool], from: Pos) -> Vec<u32> {
    let mut steps = vec![NO_WAY; open.len()];
    steps[index(maze, from)] = 0;
    let mut queue = VecDeque::from([from]);
    while let Some(pos) = queue.pop_front() {
        for next in [(0, -1), (0, 1), (-1, 0), (1, 0)].map(|(x, y)| pos + Pos::new(x, y)) {
            if maze.size().contains(next)
                && open[index(maze, next)]
                && steps[index(maze, next)] == NO_WAY
            {
                steps[index(maze, next)] = steps[index(maze, pos)] + 1;
                queue.push_back(next);
            }
        }
    }
    steps
}
