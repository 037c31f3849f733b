//! Making a failing input smaller for as long as it keeps failing.

use crate::maze::{Area, Axis, Budget, Cell, Grid, Jewel, Marker, Maze, Pos, Score, Value, judge};
use crate::solve::{ScoreRise, Scores, Tours};

/// Shrinks `mazes` in place, keeping them judge-legal. `still_fails` answers `None` to stop early.
pub fn shrink(mazes: &mut Vec<Maze>, still_fails: impl FnMut(&[Maze]) -> Option<bool>) {
    Shrinker { mazes, still_fails }.run();
}

struct Shrinker<'a, F> {
    mazes: &'a mut Vec<Maze>,
    still_fails: F,
}

impl<F: FnMut(&[Maze]) -> Option<bool>> Shrinker<'_, F> {
    fn run(&mut self) -> Option<()> {
        loop {
            let before = self.mazes.clone();
            for case in (0..self.mazes.len()).rev() {
                let mut fewer = self.mazes.clone();
                fewer.remove(case);
                if !fewer.is_empty() {
                    self.adopt(fewer)?;
                }
            }
            for case in 0..self.mazes.len() {
                for cut in Cut::all(&self.mazes[case]) {
                    while self.try_cut(case, cut)? {}
                }
            }
            if *self.mazes == before {
                return self.tell_jewels_apart();
            }
        }
    }

    /// Tries the values 1, 2, 4 and so on, so that the error in a score shows which jewels it is.
    fn tell_jewels_apart(&mut self) -> Option<()> {
        let mut values = (0..20).map(|power| Value::clamped(1 << power));
        let mut candidate = self.mazes.clone();
        for maze in &mut candidate {
            for jewel in maze.grid().jewels().iter() {
                maze.set_value(jewel, values.next()?);
            }
        }
        self.adopt(candidate).map(drop)
    }

    /// Whether a cut gives a jewel the value of another, which would hide which one is miscounted.
    fn repeats_a_value(&self, cut: Cut, smaller: &Maze) -> bool {
        let Cut::Value(jewel, _) = cut else { return false };
        let has_value = |maze: &Maze| {
            maze.grid().jewels().iter().any(|other| maze.value(other) == smaller.value(jewel))
        };
        self.mazes.iter().any(has_value)
    }

    fn try_cut(&mut self, case: usize, cut: Cut) -> Option<bool> {
        let Some(smaller) = cut.apply(&self.mazes[case]).map(|maze| judge::relettered(&maze))
        else {
            return Some(false);
        };
        if !judge::breaches(&smaller).is_empty()
            || self.repeats_a_value(cut, &smaller)
            || CaseSize::of(&smaller) >= CaseSize::of(&self.mazes[case])
        {
            return Some(false);
        }
        let grid_changed = smaller.grid() != self.mazes[case].grid();
        let retuned = if grid_changed { boundary_budgets(&smaller) } else { Vec::new() };
        for budget in std::iter::once(smaller.budget).chain(retuned) {
            let mut candidate = self.mazes.clone();
            candidate[case] = smaller.with_puzzle(smaller.with_budget(budget));
            if self.adopt(candidate)? {
                return Some(true);
            }
        }
        Some(false)
    }

    fn adopt(&mut self, candidate: Vec<Maze>) -> Option<bool> {
        let fails = (self.still_fails)(&candidate)?;
        if fails {
            *self.mazes = candidate;
        }
        Some(fails)
    }
}

/// Returns budgets at which the score just changes. Many mistakes show only at such a budget, and a
/// cut moves those budgets.
fn boundary_budgets(maze: &Maze) -> Vec<Budget> {
    let rises = ScoreRise::all(&Tours::of(maze.grid()), &Scores::of(maze));
    let ends = rises.first().into_iter().chain(rises.last());
    let mut budgets: Vec<_> =
        ends.flat_map(|rise| [rise.budget, rise.budget - 1]).map(Budget::clamped).collect();
    budgets.retain(|&budget| budget.get() > 0 && budget != maze.budget);
    budgets.sort();
    budgets.dedup();
    budgets
}

/// The size of a case. Every accepted cut lowers it, so shrinking always ends.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct CaseSize {
    cells: usize,
    jewels: usize,
    walls: usize,
    values: Score,
    budget: Budget,
}

impl CaseSize {
    fn of(maze: &Maze) -> Self {
        let grid = maze.grid();
        Self {
            cells: grid.size().cells(),
            jewels: grid.jewels().len(),
            walls: grid.wall_count(),
            values: maze.total(),
            budget: maze.budget,
        }
    }
}

#[derive(Clone, Copy)]
enum Cut {
    /// Keeps the near or the far half of the rows or columns.
    Half {
        axis: Axis,
        far: bool,
    },
    Line(Axis, i32),
    Jewel(Jewel),
    AllWalls,
    Wall(Pos),
    Value(Jewel, fn(u32) -> u32),
    Budget(fn(u32) -> u32),
}

impl Cut {
    /// Lists the cuts to try, with those that remove the most first.
    fn all(maze: &Maze) -> Vec<Self> {
        const LOWER: [fn(u32) -> u32; 4] =
            [|_| 1, |n| n / 2, |n| n - n / 16, |n| if n < 32 { n.saturating_sub(1) } else { n }];

        let size = maze.size();
        let jewels = maze.grid().jewels();
        let mut cuts = Vec::new();
        for axis in [Axis::Row, Axis::Column] {
            cuts.extend([false, true].map(|far| Self::Half { axis, far }));
        }
        cuts.extend(jewels.iter().map(Self::Jewel));
        cuts.push(Self::AllWalls);
        cuts.extend((0..size.height()).map(|line| Self::Line(Axis::Row, line)));
        cuts.extend((0..size.width()).map(|line| Self::Line(Axis::Column, line)));
        cuts.extend(size.positions().map(Self::Wall));
        cuts.extend(jewels.iter().flat_map(|jewel| LOWER.map(|lower| Self::Value(jewel, lower))));
        cuts.extend(LOWER.map(Self::Budget));
        cuts
    }

    fn apply(self, maze: &Maze) -> Option<Maze> {
        let grid = maze.grid();
        let mut cut = maze.clone();
        match self {
            Self::Half { axis, far } => {
                let whole = grid.size().area();
                let is_kept = |&pos: &Pos| (2 * axis.of(pos) > axis.of(whole.max)) == far;
                let half = Area::around(whole.positions().filter(is_kept))?;
                cut.edit_grid(|old| {
                    *old = with_markers_put_back(grid, grid.reframed(half), half.min)
                });
            }
            Self::Line(axis, line) if line > axis.of(grid.size().area().max) => return None,
            Self::Line(axis, line) => {
                let narrower = grid.without_line(axis, line).ok()?;
                cut.edit_grid(|old| *old = with_markers_put_back(grid, narrower, Pos::default()));
            }
            Self::Jewel(jewel) => cut.edit_grid(|grid| grid.remove(Marker::Jewel(jewel))),
            Self::AllWalls => cut.edit_grid(|old| *old = grid.without_walls()),
            Self::Wall(pos) => cut.edit_grid(|grid| grid.paint(pos, false)),
            Self::Value(jewel, lower) => {
                cut.set_value(jewel, Value::clamped(lower(maze.value(jewel)?.get()).max(1)))
            }
            Self::Budget(lower) => cut.budget = Budget::clamped(lower(maze.budget.get())),
        }
        Some(cut)
    }
}

/// Puts the markers that a cut took away on the nearest floor that is left.
fn with_markers_put_back(old: &Grid, mut new: Grid, origin: Pos) -> Grid {
    let ends_first =
        old.markers().filter(|(marker, _)| marker.jewel().is_none()).chain(old.markers());
    for (marker, was) in ends_first {
        let floor = new.size().positions().filter(|&pos| new.cell(pos) == Cell::Floor);
        let nearest = floor.min_by_key(|&pos| was.distance(pos + origin));
        if let Some(pos) = nearest.filter(|_| new.position(marker).is_none()) {
            new.set(pos, Cell::Marker(marker));
        }
    }
    new
}
