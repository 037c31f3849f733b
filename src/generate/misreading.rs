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
    /// The budget is taken to be this much more.
    BudgetOff(i32),
    ZeroIsImpossible,
    /// There is floor beyond the left, top, right and bottom edge, each or not.
    OutsideIsFloor([bool; 4]),
    /// What is walled off is this many steps away.
    Infinity(Steps),
}

impl Misreading {
    /// `None` is "Impossible".
    pub fn answer(self, maze: &Maze) -> Option<Score> {
        let (grid, budget) = (maze.grid(), maze.budget.get());
        let avoiding =
            |blocks: fn(Marker) -> bool| Cancel::never(|it| Legs::avoiding(grid, blocks, it));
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

    /// Ends "Catches solutions that".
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

/// Unlike the solver, this does not count on a direct leg being the shortest way.
pub fn best_over(legs: &Legs, maze: &Maze, budget: Steps) -> Option<Score> {
    let scores = Scores::of(maze);
    Tours::new(legs, maze.grid().jewels()).within(budget).map(|set| scores.get(set)).max()
}

fn with_margins(grid: &Grid, sides: [bool; 4]) -> Grid {
    let [left, top, right, bottom] = sides.map(i32::from);
    let Area { min, max } = grid.size().area();
    grid.reframed(Area { min: min - Pos::new(left, top), max: max + Pos::new(right, bottom) })
}
