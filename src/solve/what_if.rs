//! The best score with each single cell's wall toggled, from far fewer solves than cells.

use super::Analysis;
use super::toggles::{Blockings, Openings, Toggles as _};
use crate::cancel::{Cancel, Cancelled};
use crate::cores::side_by_side;
use crate::maze::{Pos, Score, Size};

/// Enough for the scorer to fill its lanes, and few enough to watch a large map grow.
const CELLS_IN_A_BAND: i32 = 8192;
/// A smaller map is done before a thread has started.
const LEAST_CELLS_FOR_TWO_THREADS: usize = 1000;

#[derive(Clone, Debug)]
pub struct WhatIf {
    size: Size,
    present: Option<Score>,
    /// Cells not worked out yet hold the present score.
    scores: Vec<Option<Score>>,
    rows_done: i32,
}

/// What toggling a cell does to the best score.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ScoreChange {
    /// It rises by this much, or an impossible maze becomes solvable with this score.
    Gain(Score),
    Loss(Score),
    Impossible,
}

impl WhatIf {
    pub fn of(analysis: &Analysis) -> Self {
        Cancel::never(|cancel| Self::new(analysis, cancel, |_| {}))
    }

    /// Works from the top down, showing `on_band` the map so far after each band of rows.
    pub fn new(
        analysis: &Analysis,
        cancel: &Cancel,
        mut on_band: impl FnMut(&Self),
    ) -> Result<Self, Cancelled> {
        let (size, present) = (analysis.maze.size(), analysis.outcome.score());
        let mut map = Self { size, present, scores: vec![present; size.cells()], rows_done: 0 };
        let (mut openings, mut blockings) = (Openings::new(analysis), Blockings::new(analysis));
        while !map.is_complete() {
            let rows =
                map.rows_done..size.height().min(map.rows_done + CELLS_IN_A_BAND / size.width());
            let band = || rows.clone().flat_map(|y| (0..size.width()).map(move |x| Pos::new(x, y)));
            let mut open = || openings.scores(band(), cancel);
            let mut block = || blockings.scores(band(), cancel);
            let (opened, blocked) = if size.cells() >= LEAST_CELLS_FOR_TWO_THREADS {
                side_by_side(open, block)
            } else {
                (open(), block())
            };
            for (pos, score) in opened?.into_iter().chain(blocked?) {
                map.scores[size.index(pos)] = score;
            }
            map.rows_done = rows.end;
            on_band(&map);
        }
        Ok(map)
    }

    /// From 0 to 1.
    pub fn progress(&self) -> f32 {
        self.rows_done as f32 / self.size.height() as f32
    }

    pub fn is_complete(&self) -> bool {
        self.rows_done == self.size.height()
    }

    /// Whether no toggle changes anything.
    pub fn is_blank(&self) -> bool {
        self.scores.iter().all(|&score| score == self.present)
    }

    pub fn rows(&self) -> impl Iterator<Item = &[Option<Score>]> {
        self.scores.chunks(self.size.width() as usize)
    }

    /// `None` where the score would stay as it is.
    pub fn effect(&self, pos: Pos) -> Option<ScoreChange> {
        let toggled = self.size.contains(pos).then(|| self.score_with(pos))?;
        match (self.present, toggled) {
            (now, then) if now == then => None,
            (_, None) => Some(ScoreChange::Impossible),
            (Some(now), Some(then)) if then < now => Some(ScoreChange::Loss(now - then)),
            (now, Some(then)) => Some(ScoreChange::Gain(then - now.unwrap_or(0))),
        }
    }

    /// The first of the toggles that raise the score most.
    pub fn biggest_gain(&self) -> Option<Pos> {
        let gains = self.size.positions().filter(|&pos| self.score_with(pos) > self.present);
        gains.min_by_key(|&pos| std::cmp::Reverse(self.score_with(pos)))
    }

    /// The first of the toggles that lower the score most and keep the maze solvable.
    pub fn biggest_loss(&self) -> Option<Pos> {
        let is_loss = |&pos: &Pos| matches!(self.effect(pos), Some(ScoreChange::Loss(_)));
        self.size.positions().filter(is_loss).min_by_key(|&pos| self.score_with(pos))
    }

    fn score_with(&self, toggled: Pos) -> Option<Score> {
        self.scores[self.size.index(toggled)]
    }
}
