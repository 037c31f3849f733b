//! The what-if map: for each cell, the best score if that cell alone were toggled between wall and
//! floor. Computing the map takes far fewer solves than there are cells.

use std::collections::HashMap;

use super::batch_scores::{BatchScorer, ScoreHandle};
use super::detours::Detours;
use crate::cancel::{Cancel, Cancelled};
use crate::maze::{Cell, Marker, Pos, Score, Size};
use crate::solve::analysis::Analysis;
use crate::solve::distances::{CellIndex, Distances, FAR};

/// The number of rows computed between progress updates. It is large enough to fill the lanes of
/// the batch scorer, and small enough for the user to see a large map fill in.
const ROWS_IN_A_BAND: i32 = 16;

#[derive(Clone, Debug)]
pub struct WhatIf {
    size: Size,
    present: Option<Score>,
    /// The best score with each cell toggled. A cell not computed yet holds the `present` score.
    scores: Vec<Option<Score>>,
    rows_done: i32,
}

/// What toggling a cell does to the best score.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ScoreChange {
    /// The score rises by this much, or an impossible maze becomes solvable with this score.
    Gain(Score),
    Loss(Score),
    Impossible,
}

impl WhatIf {
    pub fn of(analysis: &Analysis) -> Self {
        Cancel::never(|cancel| Self::new(analysis, cancel, |_| {}))
    }

    /// Computes the map from the top down, and passes the partial map to `on_band` after each band
    /// of rows.
    pub fn new(
        analysis: &Analysis,
        cancel: &Cancel,
        mut on_band: impl FnMut(&Self),
    ) -> Result<Self, Cancelled> {
        let size = analysis.puzzle.size();
        let present = analysis.outcome.score();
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

    /// The fraction of the rows that have been computed, from 0 to 1.
    pub fn progress(&self) -> f32 {
        self.rows_done as f32 / self.size.height() as f32
    }

    pub fn size(&self) -> Size {
        self.size
    }

    pub fn is_complete(&self) -> bool {
        self.rows_done == self.size.height()
    }

    /// Whether the best score stays the same whichever cell is toggled.
    pub fn is_blank(&self) -> bool {
        self.scores.iter().all(|&score| score == self.present)
    }

    pub fn rows(&self) -> impl Iterator<Item = &[Option<Score>]> {
        self.scores.chunks(self.size.width() as usize)
    }

    /// Returns how toggling `pos` would change the best score, or `None` if it would not.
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
    /// A cache of scores for blocked corridor cells. All cells of one corridor share a score.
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
            // A new wall off the best route cannot change the best score, and a marker's cell
            // cannot be toggled.
            ScoreHandle::PRESENT
        }
    }

    /// Scores the maze with the wall at `cell` removed. That only adds walks through `cell`, whose
    /// lengths follow from the existing distance fields.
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
        // A new wall never raises the score. The score is therefore unchanged if the best route's
        // order of jewels still fits the budget.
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

    /// Whether `cell` has exactly two open sides and no marker. In a run of such cells, a wall has
    /// the same effect whichever cell it is on.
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
