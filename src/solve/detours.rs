//! How the legs lengthen when one open cell is walled up.

use super::distances::{CellIndex, Distances, FAR};
use super::{GridDistances, Legs};
use crate::maze::{Marker, Steps};

/// Enough to go round the outside of a corner. Longer ways round take a full search.
const LONGEST_SIDESTEP: Steps = 4;

/// A marker, with its field and its cells in order of their distance.
struct Stop<'a> {
    marker: Marker,
    cell: CellIndex,
    field: &'a Distances,
    cells: Vec<u32>,
    /// Where each distance begins in `cells`.
    rings: Vec<u32>,
}

impl<'a> Stop<'a> {
    fn new(marker: Marker, cell: CellIndex, field: &'a Distances) -> Self {
        let reached = || (0..).zip(field.all()).filter(|&(_, steps)| steps < FAR);
        let farthest = reached().map(|(_, steps)| steps).max().unwrap_or(0);
        let mut rings = vec![0; farthest as usize + 2];
        reached().for_each(|(_, steps)| rings[steps as usize] += 1);
        let mut total = 0;
        for ring in &mut rings {
            total += *ring;
            *ring = total;
        }
        let mut cells = vec![0; total as usize];
        for (cell, steps) in reached() {
            rings[steps as usize] -= 1;
            cells[rings[steps as usize] as usize] = cell;
        }
        Self { marker, cell, field, cells, rings }
    }

    /// The cells that are just as far away as `cell`, but for itself.
    fn ring_beside(&self, cell: CellIndex) -> impl Iterator<Item = CellIndex> {
        let steps = self.field.at(cell) as usize;
        let ring = &self.cells[self.rings[steps] as usize..self.rings[steps + 1] as usize];
        ring.iter().map(|&other| other as CellIndex).filter(move |&other| other != cell)
    }
}

pub struct Detours<'a> {
    legs: &'a Legs,
    stops: Vec<Stop<'a>>,
    field: Distances,
    queue: Vec<u32>,
}

impl<'a> Detours<'a> {
    pub fn new(distances: &'a GridDistances) -> Self {
        let blank = Distances::blank(distances.grid());
        let stop = |(marker, pos)| {
            Some(Stop::new(marker, blank.cell_index(pos), distances.field(marker)?))
        };
        let stops = distances.grid().markers().filter_map(stop).collect();
        Self { legs: &distances.legs, stops, field: blank, queue: Vec::new() }
    }

    /// `blocked` is a floor cell with no marker. Legs that are not `wanted` stay as they were.
    pub fn legs_blocking(
        &mut self,
        blocked: CellIndex,
        wanted: impl Fn([Marker; 2]) -> bool,
    ) -> Legs {
        let (mut legs, mut stale) = (self.legs.clone(), Vec::new());
        for (first, from) in self.stops.iter().enumerate() {
            for (second, to) in self.stops.iter().enumerate().take(first) {
                let steps = legs.get(from.marker, to.marker);
                if from.field.at(blocked) + to.field.at(blocked) == steps
                    && wanted([from.marker, to.marker])
                {
                    match sidestep(from, to, blocked) {
                        Some(extra) => legs.set(from.marker, to.marker, steps + extra),
                        None => stale.push([first, second]),
                    }
                }
            }
        }
        self.measure_again(stale, blocked, &mut legs);
        legs
    }

    /// Takes pairs of indices into the stops, and as few searches as it can.
    fn measure_again(&mut self, mut stale: Vec<[usize; 2]>, blocked: CellIndex, legs: &mut Legs) {
        while !stale.is_empty() {
            let ends_at = |stop: usize| stale.iter().filter(move |ends| ends.contains(&stop));
            let from = (0..self.stops.len()).max_by_key(|&stop| ends_at(stop).count()).unwrap_or(0);
            let targets: Vec<CellIndex> =
                ends_at(from).flatten().map(|&end| self.stops[end].cell).collect();
            let front = self.stops[from].ring_beside(blocked);
            self.field.rewind(self.stops[from].field, blocked);
            self.field.spread_from(front, Some(&targets), &mut self.queue);
            // A search that missed a target has seen all of its side, so it parts other pairs too.
            let exhausted = targets.iter().any(|&target| self.field.at(target) == FAR);
            stale.retain(|&[a, b]| {
                let [to_a, to_b] = [a, b].map(|end| self.field.at(self.stops[end].cell));
                let settled = a == from || b == from || exhausted && (to_a == FAR) != (to_b == FAR);
                if settled {
                    legs.set(self.stops[a].marker, self.stops[b].marker, to_a.max(to_b));
                }
                !settled
            });
        }
    }
}

/// What it adds to a leg to avoid a cell on one of its shortest walks, if that is little.
///
/// Any walk passes a cell as far from `from` as `blocked` is, and then one as far from `to`. The
/// steps before the first and after the second are as they were, so only those between are extra.
fn sidestep(from: &Stop, to: &Stop, blocked: CellIndex) -> Option<Steps> {
    let ring = || from.ring_beside(blocked);
    // On a grid, two walks between the same cells differ by an even number of steps.
    (0..=LONGEST_SIDESTEP)
        .step_by(2)
        .find(|&extra| ring().any(|cell| can_catch_up(to.field, cell, blocked, extra)))
}

/// Whether a walk of `steps` from `cell` can avoid `blocked`, and end as near to the field's source
/// as `blocked` is.
fn can_catch_up(field: &Distances, cell: CellIndex, blocked: CellIndex, steps: Steps) -> bool {
    let behind = field.at(cell).saturating_sub(field.at(blocked));
    let leads_on = |next| next != blocked && can_catch_up(field, next, blocked, steps - 1);
    behind == 0 || behind <= steps && field.around(cell).into_iter().any(leads_on)
}
