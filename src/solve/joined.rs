//! Which cells are connected, when distances do not matter.

use super::bitboard::Bitboard;
use super::distances::Distances;
use crate::maze::{Grid, Pos};

/// Returns a test of whether a cell can be reached from `source`.
pub fn joined_to(grid: &Grid, source: Pos) -> Box<dyn Fn(Pos) -> bool> {
    if let Some(board) = Bitboard::of(grid) {
        let reached = board.flood(source);
        return Box::new(move |pos| reached.has(pos));
    }
    let mut field = Distances::blank(grid);
    field.spread(field.cell_index(source), None, &mut Vec::new());
    Box::new(move |pos| field.distance(pos).is_some())
}
