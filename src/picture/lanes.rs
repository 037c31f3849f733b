//! Assigning lanes to a route that passes the same way more than once, so that the passes seldom
//! cross.

use itertools::Itertools;

use crate::maze::Pos;

/// Two visits of a route to the same place, given by their indices in the route.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Repeat {
    pub early: usize,
    pub late: usize,
}

impl Repeat {
    /// Returns every pair of visits to one place, ordered by `early` and then by `late`.
    pub fn all(places: impl Iterator<Item = Pos>) -> Vec<Self> {
        let places = places.collect_vec();
        let by_place = (0..places.len()).sorted_by_key(|&at| [places[at].y, places[at].x]);
        let visits = by_place.as_slice().chunk_by(|&a, &b| places[a] == places[b]);
        let pairs = visits.flat_map(|indices| indices.iter().copied().array_combinations());
        pairs.map(|[early, late]| Self { early, late }).sorted_unstable().collect()
    }
}

/// Returns each step's offset to the right of the centre line, in lanes. A step that is not
/// repeated has offset 0.
pub fn lanes(cells: &[Pos]) -> Vec<f32> {
    // The sum of a step's two cells identifies the edge between them, in either direction.
    let repeats = Repeat::all(cells.windows(2).map(|step| step[0] + step[1]));
    let mut lanes = vec![0.0; cells.len().saturating_sub(1)];
    let mut keeps_right: Vec<bool> = Vec::new();
    for &repeat @ Repeat { early, late } in &repeats {
        let known = |other| keeps_right.get(repeats.binary_search(&other).ok()?).copied();
        let is_right = side_on_arrival(cells, repeat, known);
        keeps_right.push(is_right);
        let shift = if is_right { 0.5 } else { -0.5 };
        lanes[early] += shift;
        lanes[late] += if cells[early] == cells[late] { -shift } else { shift };
    }
    lanes
}

/// Whether step `early` lies to the right of step `late`, facing the way that `early` goes. Two
/// passes stay on the sides from which they joined.
fn side_on_arrival(
    cells: &[Pos],
    Repeat { early, late }: Repeat,
    keeps_right: impl Fn(Repeat) -> Option<bool>,
) -> bool {
    let here = cells[early];
    let ahead = cells[early + 1] - cells[early];
    // Each pass is followed one step back from `here`, to find that step and the cell it leads to.
    let (late_step, late_cell) =
        if cells[late] == here { (late - 1, late - 1) } else { (late + 1, late + 2) };
    let early_step = early.checked_sub(1);
    let behind = [early_step.map(|step| cells[step]), cells.get(late_cell).copied()];
    if behind[0] == behind[1]
        && let Some(side) =
            early_step.and_then(|early| keeps_right(Repeat { early, late: late_step }))
    {
        return side;
    }
    let [early_side, late_side] = behind.map(|cell| {
        let offset = cell.unwrap_or(here) - here;
        ahead.x * offset.y - ahead.y * offset.x
    });
    early_side >= late_side
}
