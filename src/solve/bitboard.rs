//! Breadth-first search a whole row at a time, for mazes that fit in 64 machine words.
//!
//! It finds only the legs, with no field to trace a route on, but that is all a score needs.

use crate::maze::{Grid, Marker, Pos, Steps};

/// One word a row, shifted down by one so that the first and the last word are margin.
type Rows = [u64; 64];

/// Some cells of a grid, at first the open ones.
pub struct Bitboard(Rows);

impl Bitboard {
    /// `None` if the grid is too large.
    pub fn of(grid: &Grid) -> Option<Self> {
        let (width, height) = (grid.size().width() as usize, grid.size().height() as usize);
        (width <= 64 && height <= 62).then(|| {
            let mut open: Rows = [0; 64];
            for (y, row) in open[1..=height].iter_mut().enumerate() {
                *row = !grid.walls_from(y * width) & u64::MAX >> (64 - width);
            }
            Self(open)
        })
    }

    /// The cells that `source` is joined to. Needing no distances, it takes whole runs at a time.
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

    /// Tells `found` the distance to each of the `targets` that is within `limit` steps of `source`.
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
        // Neither buffer is ever cleared: all that lies beside an older frontier has been seen.
        let (mut frontier, mut next): (&mut Rows, &mut Rows) = (&mut [0; 64], &mut [0; 64]);
        let (row, bit) = place(source);
        (frontier[row], unseen[row]) = (bit, unseen[row] ^ bit);
        let (mut live_rows, mut hit, mut missing) = (1_u64 << row, bit, targets.len());
        for steps in 0..=limit {
            if hit != 0 {
                for &(marker, pos) in targets {
                    let (row, bit) = place(pos);
                    if wanted[row] & frontier[row] & bit != 0 {
                        found(marker, steps);
                        (wanted[row], missing) = (wanted[row] ^ bit, missing - 1);
                    }
                }
            }
            let mut rows = live_rows << 1 | live_rows | live_rows >> 1;
            if rows == 0 || missing == 0 {
                return;
            }
            (live_rows, hit) = (0, 0);
            while rows != 0 {
                let row = rows.trailing_zeros() as usize % 64;
                rows &= rows - 1;
                let beside = frontier[row] << 1
                    | frontier[row] >> 1
                    | frontier[(row + 63) % 64]
                    | frontier[(row + 1) % 64];
                let fresh = beside & unseen[row];
                (next[row], unseen[row]) = (fresh, unseen[row] ^ fresh);
                live_rows |= u64::from(fresh != 0) << row;
                hit |= fresh & wanted[row];
            }
            std::mem::swap(&mut frontier, &mut next);
        }
    }
}

/// A cell's row, and its bit in that.
fn place(pos: Pos) -> (usize, u64) {
    (pos.y as usize + 1, 1 << pos.x)
}

/// Spreads `seeds` both ways through `open`, doubling the reach each time.
fn runs_touching(seeds: u64, open: u64) -> u64 {
    let ([mut left, mut right], [mut open_left, mut open_right]) = ([seeds; 2], [open; 2]);
    for reach in [1, 2, 4, 8, 16, 32] {
        left |= left << reach & open_left;
        right |= right >> reach & open_right;
        open_left &= open_left << reach;
        open_right &= open_right >> reach;
    }
    left | right
}
