//! Lanes for a route that passes the same way more than once, chosen so that they seldom cross.

use std::collections::HashMap;

use crate::maze::{Area, Pos};

/// For each step, how many lanes to the right of the middle it keeps. A lone step has 0.
pub fn lanes(cells: &[Pos]) -> Vec<f32> {
    let edge = |step: usize| {
        let Area { min, max } = Area::spanning(cells[step], cells[step + 1]);
        [min, max]
    };
    let steps = 0..cells.len().saturating_sub(1);
    let mut passes: HashMap<[Pos; 2], Vec<usize>> = HashMap::new();
    for step in steps.clone() {
        passes.entry(edge(step)).or_default().push(step);
    }

    let mut lanes = vec![0.0; steps.len()];
    let mut keeps_right: HashMap<[usize; 2], bool> = HashMap::new();
    for early in steps {
        for &late in passes[&edge(early)].iter().filter(|&&other| other > early) {
            let is_same_way = cells[early] == cells[late];
            let is_right = side_on_arrival(cells, early, late, &keeps_right);
            keeps_right.insert([early, late], is_right);
            let shift = if is_right { 0.5 } else { -0.5 };
            lanes[early] += shift;
            lanes[late] += if is_same_way { -shift } else { shift };
        }
    }
    lanes
}

/// Whether step `early` lies to the right of step `late`, facing the way that `early` goes. Two
/// passes keep the sides on which they came together.
fn side_on_arrival(
    cells: &[Pos],
    early: usize,
    late: usize,
    keeps_right: &HashMap<[usize; 2], bool>,
) -> bool {
    let (here, ahead) = (cells[early], cells[early + 1] - cells[early]);
    // The step of each pass that lies behind `here`, and the cell at its far end.
    let (late_step, late_cell) =
        if cells[late] == here { (late - 1, late - 1) } else { (late + 1, late + 2) };
    let early_step = early.checked_sub(1);
    let behind = [early_step.map(|step| cells[step]), cells.get(late_cell).copied()];
    if behind[0] == behind[1]
        && let Some(&side) = early_step.and_then(|step| keeps_right.get(&[step, late_step]))
    {
        return side;
    }
    let [early_side, late_side] = behind.map(|cell| {
        let offset = cell.unwrap_or(here) - here;
        ahead.x * offset.y - ahead.y * offset.x
    });
    early_side >= late_side
}
