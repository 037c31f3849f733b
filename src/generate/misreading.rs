//! Common misreadings of the rules, and the wrong answer that each one gives.

use crate::cancel::Cancel;
use crate::maze::{Area, Grid, Marker, Maze, Pos, Score, Steps};
use crate::solve::{Legs, Scores, Tours};
use crate::words::{Message, msg};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Misreading {
    ExitBlocks,
    StartBlocks,
    JewelsBlock,
    /// The solution allows this many steps more than the budget, or fewer if the number is
    /// negative.
    BudgetOff(i32),
    ZeroIsImpossible,
    /// The solution treats the cells beyond some edges as floor. The flags are for the left, top,
    /// right and bottom edges.
    OutsideIsFloor([bool; 4]),
    /// The solution uses this too small "infinity" as the distance to an unreachable marker.
    Infinity(Steps),
}

impl Misreading {
    /// Returns the answer that a solution with this misreading gives. `None` means "Impossible".
    pub fn answer(self, maze: &Maze) -> Option<Score> {
        let grid = maze.grid();
        let budget = maze.budget.get();
        let avoiding = |blocks: fn(Marker) -> bool| {
            Cancel::never(|cancel| Legs::avoiding(grid, blocks, cancel))
        };
        let legs = match self {
            Self::ExitBlocks => avoiding(|marker| marker == Marker::Exit),
            Self::StartBlocks => avoiding(|marker| marker == Marker::Start),
            Self::JewelsBlock => avoiding(|marker| marker.jewel().is_some()),
            Self::BudgetOff(_) | Self::ZeroIsImpossible => Legs::measure(grid),
            Self::OutsideIsFloor(sides) => Legs::measure(&with_margins(grid, sides)),
            Self::Infinity(far) => Legs::measure(grid).mapped(|steps| steps.or(Some(far))),
        };
        match self {
            Self::BudgetOff(by) => best_over(&legs, maze, budget.saturating_add_signed(by)),
            Self::ZeroIsImpossible => best_over(&legs, maze, budget).filter(|&score| score > 0),
            _ => best_over(&legs, maze, budget),
        }
    }

    /// Returns the notes for a test case that catches this misreading.
    pub fn test_case_notes(self) -> Message {
        match self {
            Self::ExitBlocks => msg!("catches-exit-blocks"),
            Self::StartBlocks => msg!("catches-start-blocks"),
            Self::JewelsBlock => msg!("catches-jewels-block"),
            Self::BudgetOff(..0) => msg!("catches-exact-budget"),
            Self::BudgetOff(_) => msg!("catches-extra-step"),
            Self::ZeroIsImpossible => msg!("catches-zero"),
            Self::OutsideIsFloor(_) => msg!("catches-outside"),
            Self::Infinity(_) => msg!("catches-small-infinity"),
        }
    }
}

/// Returns the best score within `budget` for any table of legs. Unlike the solver, this function
/// does not assume that the direct leg between two markers is the shortest way between them.
pub fn best_over(legs: &Legs, maze: &Maze, budget: Steps) -> Option<Score> {
    let scores = Scores::of(maze);
    Tours::new(legs, maze.grid().jewels()).within(budget).map(|set| scores.get(set)).max()
}

fn with_margins(grid: &Grid, sides: [bool; 4]) -> Grid {
    let [left, top, right, bottom] = sides.map(i32::from);
    let Area { min, max } = grid.size().area();
    grid.reframed(Area { min: min - Pos::new(left, top), max: max + Pos::new(right, bottom) })
}
