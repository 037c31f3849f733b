//! Breadth-first search a whole row at a time, for mazes that fit in 64 machine words.
//!
//! The search finds only the distances between markers, which is all that a score needs. It keeps
//! no distance field, so it cannot trace a route.

use crate::maze::{Grid, Marker, Pos, Steps};

/// A bitmap with one word per row. Row `y` is word `y + 1`, so that the first and the last word are
/// an empty margin.
pub type Rows = [u64; 64];

/// A set of a grid's cells, stored as one bit per cell.
pub struct Bitboard(pub(super) Rows);

impl Bitboard {
    /// Returns the set of the grid's open cells, or `None` if the grid is larger than 64 × 62.
    pub fn of(grid: &Grid) -> Option<Self> {
        let width = grid.size().width() as usize;
        let height = grid.size().height() as usize;
        (width <= 64 && height <= 62).then(|| {
            let mut open: Rows = [0; 64];
            for (y, row) in open[1..=height].iter_mut().enumerate() {
                *row = !grid.walls_from(y * width) & u64::MAX >> (64 - width);
            }
            Self(open)
        })
    }

    /// Returns the cells that are connected to `source`. No distances are needed, so the fill takes
    /// a whole horizontal run of cells at a time.
    pub fn flood(&self, source: Pos) -> Self {
        let (row, bit) = place(source);
        let mut reached: Rows = [0; 64];
        reached[row] = runs_touching(bit, self.0[row]);
        let mut waiting = 0b101_u64 << (row - 1);
        while waiting != 0 {
            let row = waiting.trailing_zeros() as usize % 64;
            waiting &= waiting - 1;
            let unseen = self.0[row] & !reached[row];
            let entered = (reached[(row + 63) % 64] | reached[(row + 1) % 64]) & unseen;
            if entered != 0 {
                reached[row] |= runs_touching(entered, unseen);
                waiting |= 0b101 << (row - 1);
            }
        }
        Self(reached)
    }

    pub fn has(&self, pos: Pos) -> bool {
        let (row, bit) = place(pos);
        self.0[row] & bit != 0
    }

    /// Calls `found` with the distance to each of the `targets` within `limit` steps of `source`.
    pub fn search(
        &self,
        source: Pos,
        targets: &[(Marker, Pos)],
        limit: Steps,
        mut found: impl FnMut(Marker, Steps),
    ) {
        let mut unseen = self.0;
        let mut wanted: Rows = [0; 64];
        for (row, bit) in targets.iter().map(|&(_, pos)| place(pos)) {
            wanted[row] |= bit;
        }
        // Neither buffer needs clearing. Stale bits from an older frontier are harmless, because
        // all of their neighbours have already been seen.
        let mut frontier: &mut Rows = &mut [0; 64];
        let mut next: &mut Rows = &mut [0; 64];
        let (row, bit) = place(source);
        frontier[row] = bit;
        unseen[row] ^= bit;
        let mut live_rows = row..row + 1;
        let mut hit = bit;
        let mut missing = targets.len();
        for steps in 0..=limit {
            if hit != 0 {
                for &(marker, pos) in targets {
                    let (row, bit) = place(pos);
                    if wanted[row] & frontier[row] & bit != 0 {
                        found(marker, steps);
                        wanted[row] ^= bit;
                        missing -= 1;
                    }
                }
            }
            let is_live = |&row: &usize| frontier[row % 64] != 0;
            let Some(first) = live_rows.clone().find(is_live).filter(|_| missing > 0) else {
                return;
            };
            let last = live_rows.rfind(is_live).unwrap_or(first);
            live_rows = (first - 1).max(1)..(last + 2).min(63);
            hit = 0;
            // The empty rows between are not skipped, so that the processor can take two at once.
            for row in live_rows.clone() {
                let beside =
                    frontier[row] << 1 | frontier[row] >> 1 | frontier[row - 1] | frontier[row + 1];
                let fresh = beside & unseen[row];
                next[row] = fresh;
                unseen[row] ^= fresh;
                hit |= fresh & wanted[row];
            }
            std::mem::swap(&mut frontier, &mut next);
        }
    }
}

/// Returns the index of a cell's word in `Rows`, and the mask of the cell's bit in that word.
pub fn place(pos: Pos) -> (usize, u64) {
    (pos.y as usize + 1, 1 << pos.x)
}

/// Returns the runs of set bits in `open` that contain a bit of `seeds`. The seeds spread left and
/// right, twice as far in each round.
fn runs_touching(seeds: u64, open: u64) -> u64 {
    let mut left = seeds;
    let mut right = seeds;
    let mut open_left = open;
    let mut open_right = open;
    for reach in [1, 2, 4, 8, 16, 32] {
        left |= left << reach & open_left;
        right |= right >> reach & open_right;
        open_left &= open_left << reach;
        open_right &= open_right >> reach;
    }
    left | right
}
