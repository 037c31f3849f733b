//! Measuring a maze of long corridors as a small graph.
//!
//! A search by rows would take a round for each step of such a maze, for each marker. Here the dead
//! ends are filled in, and each corridor that is left is walked once.

use super::bitboard::{Bitboard, Rows, place};
use crate::maze::{Marker, Pos, Steps};

/// With more loops or fewer cells than these, the search by rows is quicker.
const MOST_LOOPS: u32 = 12;
const LEAST_CELLS: u32 = 300;
const MOST_NODES: usize = 48;
/// Longer than any walk on a bitboard. Twice this still fits, so sums need no check.
const NO_WAY: i16 = i16::MAX / 2;

/// Calls `found` with the distance between each two `stops` that are connected. Returns `None`, and
/// finds nothing, if the maze is not one of corridors.
pub fn measure(
    Bitboard(open): &Bitboard,
    stops: &[(Marker, Pos)],
    mut found: impl FnMut(Marker, Marker, Steps),
) -> Option<()> {
    let cells: u32 = open.iter().map(|row| row.count_ones()).sum();
    let links =
        |rows: &[u64]| (rows[0] & rows[0] >> 1).count_ones() + (rows[0] & rows[1]).count_ones();
    if cells < LEAST_CELLS || open.windows(2).map(links).sum::<u32>() >= cells + MOST_LOOPS {
        return None;
    }
    let mut marked: Rows = [0; 64];
    let mut nodes: Vec<(usize, u64)> = stops.iter().map(|&(_, pos)| place(pos)).collect();
    for &(row, bit) in &nodes {
        marked[row] |= bit;
    }
    let mut open = without_dead_ends(*open, &marked);
    for (row, marked) in marked.iter_mut().enumerate() {
        let mut forks = Neighbours::of(&open, row).three_or_more & !*marked;
        *marked |= forks;
        while forks != 0 {
            nodes.push((row, 1 << forks.trailing_zeros()));
            forks &= forks - 1;
        }
    }
    if nodes.len() > MOST_NODES {
        return None;
    }

    let mut steps = [[NO_WAY; MOST_NODES]; MOST_NODES];
    for (from, &node) in nodes.iter().enumerate() {
        steps[from][from] = 0;
        open[node.0] ^= node.1;
        for first in beside(node) {
            let Some((end, length)) = walk(&mut open, &marked, first) else { continue };
            let to = nodes.iter().position(|&other| other == end)?;
            steps[from][to] = steps[from][to].min(length);
            steps[to][from] = steps[from][to];
        }
    }
    // This is the algorithm of Floyd and Warshall.
    for via in 0..nodes.len() {
        let onward = steps[via];
        for row in &mut steps[..nodes.len()] {
            let there = row[via];
            for (best, onward) in row.iter_mut().zip(onward) {
                *best = (*best).min(there + onward);
            }
        }
    }
    for (&(from, _), row) in stops.iter().zip(&steps) {
        for (&(to, _), &steps) in stops.iter().zip(row).filter(|&(_, &steps)| steps < NO_WAY) {
            found(from, to, steps as Steps);
        }
    }
    Some(())
}

/// The open cells of one row, by how many of their neighbours are open.
struct Neighbours {
    two_or_more: u64,
    three_or_more: u64,
}

impl Neighbours {
    fn of(open: &Rows, row: usize) -> Self {
        let [above, own, below] = [row + 63, row, row + 1].map(|row| open[row % 64]);
        let [both_across, any_across] = [own << 1 & own >> 1, own << 1 | own >> 1];
        let [both_down, any_down] = [above & below, above | below];
        Self {
            two_or_more: own & (both_across | both_down | any_across & any_down),
            three_or_more: own & (both_across & any_down | both_down & any_across),
        }
    }
}

fn without_dead_ends(mut open: Rows, marked: &Rows) -> Rows {
    let mut waiting = u64::MAX;
    while waiting != 0 {
        let mut rows = std::mem::take(&mut waiting);
        while rows != 0 {
            let row = rows.trailing_zeros() as usize % 64;
            rows &= rows - 1;
            let kept = Neighbours::of(&open, row).two_or_more | marked[row];
            waiting |= u64::from(kept != open[row]) << row;
            open[row] = kept;
        }
        waiting |= waiting << 1 | waiting >> 1;
    }
    open
}

fn beside((row, bit): (usize, u64)) -> [(usize, u64); 4] {
    [((row + 63) % 64, bit), ((row + 1) % 64, bit), (row, bit << 1), (row, bit >> 1)]
}

/// Follows a corridor from its `first` cell, and fills it in. Returns the marked cell that ends it,
/// and its length.
fn walk(open: &mut Rows, marked: &Rows, first: (usize, u64)) -> Option<((usize, u64), i16)> {
    let (mut row, mut bit) = first;
    let mut length = 1;
    while open[row % 64] & bit != 0 {
        if marked[row % 64] & bit != 0 {
            return Some(((row, bit), length));
        }
        open[row % 64] ^= bit;
        // One neighbour is open at most. It is found with no branch, since turns cannot be predicted.
        let [up, down] = [row + 63, row + 1].map(|next| open[next % 64] & bit);
        bit = up | down | (bit << 1 | bit >> 1) & open[row % 64];
        row = row + usize::from(down != 0) - usize::from(up != 0);
        length += 1;
    }
    None
}
