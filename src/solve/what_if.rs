//! The best score with each single cell's wall toggled, from far fewer solves than cells.

use std::collections::HashMap;

use super::Analysis;
use super::batch_scores::{BatchScorer, ScoreHandle};
use super::detours::Detours;
use super::distances::{CellIndex, Distances, FAR};
use crate::cancel::{Cancel, Cancelled};
use crate::maze::{Cell, Marker, Pos, Score, Size};

/// Enough for the scorer to fill its lanes, and few enough to watch a large map grow.
const ROWS_IN_A_BAND: i32 = 16;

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
        let (size, present) = (analysis.puzzle.size(), analysis.outcome.score());
        let mut map = Self { size, present, scores: vec![present; size.cells()], rows_done: 0 };
        let mut toggler = Toggler::new(analysis);
        while !map.is_complete() {
            let rows = map.rows_done..size.height().min(map.rows_done + ROWS_IN_A_BAND);
            let mut handles = Vec::new();
            for pos in rows.clone().flat_map(|y| (0..size.width()).map(move |x| Pos::new(x, y))) {
                cancel.check()?;
                handles.push((pos, toggler.toggle(pos)));
            }
            for (pos, handle) in handles {
                map.scores[size.index(pos)] = toggler.scorer.score(handle);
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

    pub fn size(&self) -> Size {
        self.size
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

    fn score_with(&self, toggled: Pos) -> Option<Score> {
        self.scores[self.size.index(toggled)]
    }
}

struct Toggler<'a> {
    analysis: &'a Analysis,
    can_gain: bool,
    blank: Distances,
    on_route: Vec<bool>,
    /// The markers of the best route, in order.
    tour: Vec<Marker>,
    /// Answers for cells of corridors in which one cell has been tried.
    corridors: HashMap<CellIndex, ScoreHandle>,
    detours: Detours<'a>,
    scorer: BatchScorer<'a>,
}

impl<'a> Toggler<'a> {
    fn new(analysis: &'a Analysis) -> Self {
        let puzzle = &analysis.puzzle;
        let mut on_route = vec![false; puzzle.size().cells()];
        for &pos in analysis.outcome.route().map_or(&[][..], |route| route.cells()) {
            on_route[puzzle.size().index(pos)] = true;
        }
        let pickups = analysis.outcome.route().map_or(&[][..], |route| route.pickups());
        let jewels = pickups.iter().map(|pickup| Marker::Jewel(pickup.jewel));
        Self {
            analysis,
            tour: [Marker::Start].into_iter().chain(jewels).chain([Marker::Exit]).collect(),
            can_gain: analysis.outcome.score() != Some(puzzle.total()),
            blank: Distances::blank(puzzle.grid()),
            on_route,
            corridors: HashMap::new(),
            detours: Detours::new(&analysis.distances),
            scorer: BatchScorer::new(analysis),
        }
    }

    fn toggle(&mut self, pos: Pos) -> ScoreHandle {
        let puzzle = &self.analysis.puzzle;
        let cell = self.blank.cell_index(pos);
        if self.blank.is_wall(cell) {
            self.open(cell)
        } else if self.on_route[puzzle.size().index(pos)] && puzzle.grid().cell(pos) == Cell::Floor
        {
            self.block(cell)
        } else {
            // A wall anywhere else leaves the best route as it is.
            ScoreHandle::PRESENT
        }
    }

    /// Opening a wall only adds walks through it, and the fields already know how long those are.
    fn open(&mut self, cell: CellIndex) -> ScoreHandle {
        if !self.can_gain || self.open_sides(cell).count() < 2 {
            return ScoreHandle::PRESENT;
        }
        let mut from_opening = [FAR; Marker::COUNT];
        for marker in Marker::all() {
            from_opening[marker.index()] =
                self.analysis.distances.field(marker).map_or(FAR, |field| field.through(cell));
        }
        self.scorer.enter(self.analysis.distances.legs.with_junction(&from_opening))
    }

    fn block(&mut self, cell: CellIndex) -> ScoreHandle {
        if let Some(&handle) = self.corridors.get(&cell) {
            return handle;
        }
        // A new wall raises no score, so it changes nothing if the best order still fits.
        let is_on_tour =
            |[a, b]: [Marker; 2]| self.tour.windows(2).any(|leg| leg == [a, b] || leg == [b, a]);
        let steps = self.detours.legs_blocking(cell, is_on_tour).along(&self.tour);
        let handle = if steps < FAR && steps <= self.analysis.budget() {
            ScoreHandle::PRESENT
        } else {
            self.scorer.enter(self.detours.legs_blocking(cell, |_| true))
        };
        let mut corridor = vec![cell];
        while let Some(cell) = corridor.pop() {
            if self.is_plain_corridor(cell) && self.corridors.insert(cell, handle).is_none() {
                corridor.extend(self.open_sides(cell));
            }
        }
        handle
    }

    fn open_sides(&self, cell: CellIndex) -> impl Iterator<Item = CellIndex> {
        self.blank.around(cell).into_iter().filter(|&beside| !self.blank.is_wall(beside))
    }

    /// Blocking any of a run of such cells parts the same two ends.
    fn is_plain_corridor(&self, cell: CellIndex) -> bool {
        self.open_sides(cell).count() == 2
            && self
                .analysis
                .puzzle
                .grid()
                .markers()
                .all(|(_, pos)| self.blank.cell_index(pos) != cell)
    }
}
