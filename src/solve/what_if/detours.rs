//! Computing how the distances between markers (the legs) grow when one open cell becomes a wall.

use crate::maze::{Marker, Steps};
use crate::solve::distances::{CellIndex, Distances, FAR};
use crate::solve::grid_distances::GridDistances;
use crate::solve::legs::Legs;

/// The most extra steps that the local search for a detour tries, which is enough to go round the
/// outside of a corner. A longer detour needs a full search.
const LONGEST_SIDESTEP: Steps = 4;

/// A marker with its distance field, and the reachable cells sorted by their distance from it.
struct Stop<'a> {
    marker: Marker,
    cell: CellIndex,
    field: &'a Distances,
    cells: Vec<u32>,
    /// For each distance, the index in `cells` of the first cell at that distance.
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

    /// Returns the other cells that are exactly as far from the marker as `cell` is.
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

    /// Returns the legs with a wall at `blocked`, which must be a floor cell with no marker. Only
    /// the `wanted` legs are updated.
    pub fn legs_blocking(
        &mut self,
        blocked: CellIndex,
        wanted: impl Fn([Marker; 2]) -> bool,
    ) -> Legs {
        let mut legs = self.legs.clone();
        let mut stale = Vec::new();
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

    /// Measures the `stale` legs again with as few searches as it can. Each stale leg is a pair of
    /// indices into `self.stops`.
    fn measure_again(&mut self, mut stale: Vec<[usize; 2]>, blocked: CellIndex, legs: &mut Legs) {
        while !stale.is_empty() {
            let ends_at = |stop: usize| stale.iter().filter(move |ends| ends.contains(&stop));
            let from = (0..self.stops.len()).max_by_key(|&stop| ends_at(stop).count()).unwrap_or(0);
            let targets: Vec<CellIndex> =
                ends_at(from).flatten().map(|&end| self.stops[end].cell).collect();
            let front = self.stops[from].ring_beside(blocked);
            self.field.rewind(self.stops[from].field, blocked);
            self.field.spread_from(front, Some(&targets), &mut self.queue);
            // A search that missed a target has visited every cell that it can reach. It therefore
            // also shows that any other pair with only one end reached is disconnected.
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

/// Returns the extra steps that a leg needs to avoid `blocked`, a cell on one of its shortest
/// walks. Returns `None` if the leg needs more than `LONGEST_SIDESTEP` extra steps.
///
/// Any walk passes a cell as far from `from` as `blocked` is, and then a cell as far from `to` as
/// `blocked` is. The distances before the first cell and after the second are unchanged, so only
/// the steps between the two cells are extra.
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
