//! A selected rectangle, and the piece that has been lifted out of it.

use std::sync::Arc;

use crate::maze::{Area, Cell, Marker, Piece, Pos, Puzzle, Size, Turn};

#[derive(Clone)]
pub struct Selection {
    area: Area,
    /// The lifted piece, which is `None` until the selection has been moved or turned.
    pub lifted: Option<Lifted>,
}

/// A lifted piece and the maze beneath it. Moving the piece again restores the cells it covered.
#[derive(Clone)]
pub struct Lifted {
    piece: Piece,
    beneath: Arc<Puzzle>,
    /// Whether the piece is a paste that has not been placed, and so is not in the document yet.
    is_floating: bool,
    /// The maze with the piece laid down on it.
    pub puzzle: Arc<Puzzle>,
    /// The piece's markers that could not be placed in the maze.
    pub misfits: Vec<Marker>,
}

impl Selection {
    pub fn new(area: Area) -> Self {
        Self { area, lifted: None }
    }

    /// Creates a paste that floats over `puzzle`, as near to `corner` as possible while as much of
    /// the piece as possible is in the grid.
    pub fn floating(piece: Piece, puzzle: &Arc<Puzzle>, corner: Pos) -> Self {
        let corner = corners_inside(puzzle.size(), piece.size()).nearest(corner);
        Self::laid_down(piece, Arc::clone(puzzle), corner, true)
    }

    pub fn area(&self) -> Area {
        self.area
    }

    pub fn is_floating(&self) -> bool {
        self.lifted.as_ref().is_some_and(|lifted| lifted.is_floating)
    }

    pub fn piece(&self, puzzle: &Puzzle) -> Piece {
        match &self.lifted {
            Some(lifted) => lifted.piece.clone(),
            None => Piece::copy(puzzle, self.area),
        }
    }

    /// Returns the maze with the selected piece removed.
    pub fn beneath(&self, puzzle: &Puzzle) -> Arc<Puzzle> {
        if let Some(lifted) = &self.lifted {
            return Arc::clone(&lifted.beneath);
        }
        let mut emptied = puzzle.clone();
        emptied.edit_grid(|grid| self.area.positions().for_each(|pos| grid.set(pos, Cell::Floor)));
        Arc::new(emptied)
    }

    /// Returns the selection moved to `corner`, clamped so that at least one cell stays in the
    /// grid.
    pub fn moved_to(&self, corner: Pos, puzzle: &Puzzle) -> Self {
        let piece = self.piece(puzzle);
        let room =
            Area { min: Pos::default() - piece.size().area().max, max: puzzle.size().area().max };
        Self::laid_down(piece, self.beneath(puzzle), room.nearest(corner), self.is_floating())
    }

    /// Returns the selection turned about its centre. The result is kept in the grid, so that
    /// turning alone cuts nothing off.
    pub fn turned(&self, turn: Turn, puzzle: &Puzzle) -> Self {
        let piece = self.piece(puzzle).turned(turn);
        let spare = self.area.size().area().max - piece.size().area().max;
        let centred = self.area.min + Pos::new(spare.x / 2, spare.y / 2);
        let corner = corners_inside(puzzle.size(), piece.size()).nearest(centred);
        Self::laid_down(piece, self.beneath(puzzle), corner, self.is_floating())
    }

    fn laid_down(piece: Piece, beneath: Arc<Puzzle>, corner: Pos, is_floating: bool) -> Self {
        let mut puzzle = Puzzle::clone(&beneath);
        let misfits = piece.stamp(&mut puzzle, corner);
        let area = Area::at(corner, piece.size());
        Self {
            area,
            lifted: Some(Lifted { piece, beneath, is_floating, puzzle: puzzle.into(), misfits }),
        }
    }
}

/// Returns the corner positions at which a piece fits in the grid or, if the piece is larger,
/// covers the grid.
fn corners_inside(grid: Size, piece: Size) -> Area {
    Area::spanning(Pos::default(), grid.area().max - piece.area().max)
}
