//! The two halves of the what-if map: the score with one wall opened, and with one wall added.

use std::collections::HashMap;

use super::Analysis;
use super::batch_scores::{BatchScorer, ScoreHandle};
use super::detours::Detours;
use super::distances::{CellIndex, Distances, FAR};
use crate::cancel::{Cancel, Cancelled};
use crate::maze::{Cell, Marker, Pos, Score};

pub trait Toggles<'a> {
    /// `None` if the cell is not of this half, or plainly changes nothing.
    fn toggle(&mut self, pos: Pos) -> Option<ScoreHandle>;

    fn scorer(&mut self) -> &mut BatchScorer<'a>;

    /// The best score for each of `cells` that may change it.
    fn scores(
        &mut self,
        cells: impl Iterator<Item = Pos>,
        cancel: &Cancel,
    ) -> Result<Vec<(Pos, Option<Score>)>, Cancelled> {
        let mut handles = Vec::new();
        for pos in cells {
            cancel.check()?;
            handles.extend(self.toggle(pos).map(|handle| (pos, handle)));
        }
        Ok(handles.into_iter().map(|(pos, handle)| (pos, self.scorer().score(handle))).collect())
    }
}

/// Opening a wall only adds walks through it, and the fields already know how long those are.
pub struct Openings<'a> {
    analysis: &'a Analysis,
    can_gain: bool,
    blank: Distances,
    scorer: BatchScorer<'a>,
}

impl<'a> Openings<'a> {
    pub fn new(analysis: &'a Analysis) -> Self {
        Self {
            analysis,
            can_gain: analysis.outcome.score() != Some(analysis.maze.total()),
            blank: Distances::blank(analysis.maze.grid()),
            scorer: BatchScorer::new(analysis),
        }
    }
}

impl<'a> Toggles<'a> for Openings<'a> {
    fn toggle(&mut self, pos: Pos) -> Option<ScoreHandle> {
        let (spot, survey) = (self.blank.spot(pos), &self.analysis.survey);
        if !self.can_gain || !self.blank.is_wall(spot) || self.blank.open_sides(spot).count() < 2 {
            return None;
        }
        let mut from_opening = [FAR; Marker::COUNT];
        for marker in Marker::all() {
            from_opening[marker.index()] =
                survey.field(marker).map_or(FAR, |field| field.through(spot));
        }
        Some(self.scorer.enter(survey.legs.with_junction(&from_opening)))
    }

    fn scorer(&mut self) -> &mut BatchScorer<'a> {
        &mut self.scorer
    }
}

/// A new wall matters only on the best route.
pub struct Blockings<'a> {
    analysis: &'a Analysis,
    blank: Distances,
    on_route: Vec<bool>,
    /// The markers of the best route, in order.
    tour: Vec<Marker>,
    /// Answers for cells of corridors in which one cell has been tried.
    corridors: HashMap<CellIndex, ScoreHandle>,
    /// Made at the first need, so that the other half does not wait for it.
    detours: Option<Detours<'a>>,
    scorer: BatchScorer<'a>,
}

impl<'a> Blockings<'a> {
    pub fn new(analysis: &'a Analysis) -> Self {
        let maze = &analysis.maze;
        let mut on_route = vec![false; maze.size().cells()];
        for &pos in analysis.outcome.route().map_or(&[][..], |route| route.cells()) {
            on_route[maze.size().index(pos)] = true;
        }
        let pickups = analysis.outcome.route().map_or(&[][..], |route| route.pickups());
        let jewels = pickups.iter().map(|pickup| Marker::Jewel(pickup.jewel));
        Self {
            analysis,
            blank: Distances::blank(maze.grid()),
            on_route,
            tour: [Marker::Start].into_iter().chain(jewels).chain([Marker::Exit]).collect(),
            corridors: HashMap::new(),
            detours: None,
            scorer: BatchScorer::new(analysis),
        }
    }

    fn block(&mut self, spot: CellIndex) -> ScoreHandle {
        let detours = self.detours.get_or_insert_with(|| Detours::new(&self.analysis.survey));
        // A new wall raises no score, so it changes nothing if the best order still fits.
        let is_on_tour =
            |[a, b]: [Marker; 2]| self.tour.windows(2).any(|leg| leg == [a, b] || leg == [b, a]);
        let steps = detours.legs_blocking(spot, is_on_tour).along(&self.tour);
        if steps < FAR && steps <= self.analysis.budget() {
            ScoreHandle::PRESENT
        } else {
            self.scorer.enter(detours.legs_blocking(spot, |_| true))
        }
    }

    /// Blocking any of a run of such cells parts the same two ends.
    fn is_plain_corridor(&self, spot: CellIndex) -> bool {
        self.blank.open_sides(spot).count() == 2
            && self.analysis.maze.grid().markers().all(|(_, pos)| self.blank.spot(pos) != spot)
    }
}

impl<'a> Toggles<'a> for Blockings<'a> {
    fn toggle(&mut self, pos: Pos) -> Option<ScoreHandle> {
        let (spot, grid) = (self.blank.spot(pos), self.analysis.maze.grid());
        if !self.on_route[grid.size().index(pos)] || grid.cell(pos) != Cell::Floor {
            return None;
        } else if let Some(&handle) = self.corridors.get(&spot) {
            return Some(handle);
        }
        let handle = self.block(spot);
        let mut corridor = vec![spot];
        while let Some(cell) = corridor.pop() {
            if self.is_plain_corridor(cell) && self.corridors.insert(cell, handle).is_none() {
                corridor.extend(self.blank.open_sides(cell));
            }
        }
        Some(handle)
    }

    fn scorer(&mut self) -> &mut BatchScorer<'a> {
        &mut self.scorer
    }
}
