//! Lanes for a route that passes the same way more than once, chosen so that they seldom cross.

use itertools::Itertools;

use crate::maze::Pos;

/// Two times that a route is at one place, by their indices.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Repeat {
    pub early: usize,
    pub late: usize,
}

impl Repeat {
    /// Ordered by `early`, then by `late`.
    pub fn all(places: impl Iterator<Item = Pos>) -> Vec<Self> {
        let places = places.collect_vec();
        let by_place = (0..places.len()).sorted_by_key(|&at| [places[at].y, places[at].x]);
        let visits = by_place.as_slice().chunk_by(|&a, &b| places[a] == places[b]);
        let pairs = visits.flat_map(|indices| indices.iter().copied().array_combinations());
        pairs.map(|[early, late]| Self { early, late }).sorted_unstable().collect()
    }
}

/// For each step, how many lanes to the right of the middle it keeps. A lone step has 0.
pub fn lanes(cells: &[Pos]) -> Vec<f32> {
    // The sum of a step's two cells is the same both ways, and no other step has it.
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
/// passes keep the sides on which they came together.
fn side_on_arrival(
    cells: &[Pos],
    Repeat { early, late }: Repeat,
    keeps_right: impl Fn(Repeat) -> Option<bool>,
) -> bool {
    let (here, ahead) = (cells[early], cells[early + 1] - cells[early]);
    // The step of each pass that lies behind `here`, and the cell at its far end.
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
