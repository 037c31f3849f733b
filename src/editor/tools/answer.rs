//! The Answer tool, with which the designer draws the route that should be best.

use super::spec::ToolSpec;
use super::{Behaviour, Button};
use crate::maze::{Grid, Intent, JewelSet, Marker, Pos, Puzzle, Wish};
use crate::picture::Icon;
use crate::solve::shortest_walk;
use crate::words::msg;

pub const ANSWER: ToolSpec = ToolSpec {
    label: || msg!("tool-answer"),
    hint: || msg!("tool-answer-hint"),
    key: 'N',
    icon: ANSWER_ICON,
    behaviour: Behaviour::DrawsAnswer,
};

/// A line that follows the pointer along the floor.
pub struct AnswerLine {
    pressed: Pos,
    button: Button,
    /// The line's cells, each beside the one before.
    cells: Vec<Pos>,
    /// How many of the cells are settled. The rest are a way round a wall that the pointer has
    /// crossed, perhaps by a slip of the hand.
    settled: usize,
    has_moved: bool,
}

impl AnswerLine {
    pub fn new(pressed: Pos, button: Button) -> Self {
        Self { pressed, button, cells: Vec::new(), settled: 0, has_moved: false }
    }

    /// The line's cells, or `None` while the gesture is still only a click.
    pub fn cells(&self) -> Option<&[Pos]> {
        self.has_moved.then_some(&self.cells)
    }

    pub fn extend_to(&mut self, pos: Pos, grid: &Grid) {
        /// A walk that is this much longer than the pointer's own way still only rounds a corner.
        const LONGEST_DETOUR: usize = 2;

        if self.button == Button::Erase {
            return;
        }
        let from = self.cells[..self.settled].last().copied().unwrap_or(pos);
        let Some(walk) = shortest_walk(grid, from, pos) else { return };
        self.cells.truncate(self.settled);
        let is_direct = walk.len() - 1 <= from.distance(pos) as usize + LONGEST_DETOUR;
        if is_direct || grid.marker_at(pos).is_some() {
            for cell in walk {
                self.step_to(cell, grid);
            }
            self.settled = self.cells.len();
        } else {
            self.cells.extend_from_slice(&walk[1..]);
        }
        self.has_moved |= self.cells.len() > 1;
    }

    /// Adds a cell to the line. Coming back to a cell rubs out the loop, unless that took a jewel.
    fn step_to(&mut self, cell: Pos, grid: &Grid) {
        let first_visit = |jewel| {
            self.cells.iter().position(|&pos| Some(pos) == grid.position(Marker::Jewel(jewel)))
        };
        let last_pickup = grid.jewels().iter().filter_map(first_visit).max().unwrap_or(0);
        match self.cells[last_pickup..].iter().position(|&pos| pos == cell) {
            Some(earlier) => self.cells.truncate(last_pickup + earlier + 1),
            None => self.cells.push(cell),
        }
    }

    /// Returns the designer's wishes after this gesture. A line says what to do with every jewel, and
    /// a click on a jewel goes from Take to Leave to neither.
    pub fn applied_to(&self, puzzle: &Puzzle) -> Intent {
        let intent = puzzle.intent();
        let jewel_at = |pos| puzzle.grid().marker_at(pos).and_then(Marker::jewel);
        if let Some(cells) = self.cells() {
            let passed: JewelSet = cells.iter().copied().filter_map(jewel_at).collect();
            return intent.with_answer(passed, puzzle.grid().jewels());
        }
        let Some(jewel) = jewel_at(self.pressed) else { return intent };
        let next = match (self.button, intent.wish(jewel)) {
            (Button::Erase, _) | (_, Some(Wish::Leave)) => None,
            (Button::Paint, None) => Some(Wish::Take),
            (Button::Paint, Some(Wish::Take)) => Some(Wish::Leave),
        };
        intent.with_wish(jewel, next)
    }
}

#[rustfmt::skip]
const ANSWER_ICON: Icon = Icon(&[
    &[[4.6, 13.0], [10.5, 13.0], [12.3, 12.2], [13.0, 10.5], [12.3, 8.8], [10.5, 8.0], [5.5, 8.0], [3.7, 7.2], [3.0, 5.5], [3.7, 3.8], [5.5, 3.0], [14.0, 3.0]],
    &[[11.8, 0.8], [14.0, 3.0], [11.8, 5.2]],
    &[[3.0, 11.4], [4.6, 13.0], [3.0, 14.6], [1.4, 13.0], [3.0, 11.4]],
]);
