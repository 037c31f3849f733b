//! A rectangle of cells that is being moved, copied or pasted.

use super::{Area, Cell, Grid, JewelSet, Marker, Pos, Puzzle, Size, Turn, Value, Wish};

/// A rectangle of copied cells. Unlike a grid, a piece may hold the same marker twice, because it
/// can be pasted from any text editor.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Piece {
    walls: Grid,
    markers: Vec<PieceMarker>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct PieceMarker {
    pos: Pos,
    marker: Marker,
    value: Option<Value>,
    wish: Option<Wish>,
}

impl Piece {
    pub fn copy(puzzle: &Puzzle, area: Area) -> Self {
        let grid = puzzle.grid().reframed(area);
        let value = |marker: Marker| puzzle.value(marker.jewel()?);
        let wish = |marker: Marker| puzzle.intent().wish(marker.jewel()?);
        let entry =
            |(marker, pos)| PieceMarker { pos, marker, value: value(marker), wish: wish(marker) };
        Self { walls: grid.without_markers(), markers: grid.markers().map(entry).collect() }
    }

    /// Parses pasted text as cells, and pads short rows with floor. Returns `None` if the text has
    /// other characters, spaces between its cells, or a line that may be a word.
    pub fn parse(text: &str) -> Option<Self> {
        let lines = || text.lines().map(str::trim).filter(|line| !line.is_empty());
        let size = Size::new(lines().map(str::len).max()? as i64, lines().count() as i64).ok()?;
        // If the rows are indented unevenly and have no `.`, the spaces may stand for floor, so the
        // text is rejected.
        let indent = |line: &str| line.find(|symbol: char| !symbol.is_whitespace());
        let mut indents = text.lines().filter_map(indent);
        let first_indent = indents.next()?;
        if !text.contains('.') && indents.any(|indent| indent != first_indent) {
            return None;
        }
        let mut piece = Self { walls: Grid::new(size), markers: Vec::new() };
        for (y, line) in (0..).zip(lines()) {
            if line.chars().all(char::is_alphabetic) && line.contains(char::is_lowercase) {
                return None;
            }
            for (x, symbol) in (0..).zip(line.chars()) {
                let pos = Pos::new(x, y);
                match Cell::from_symbol(symbol)? {
                    Cell::Marker(marker) => {
                        piece.markers.push(PieceMarker { pos, marker, value: None, wish: None })
                    }
                    plain => piece.walls.set(pos, plain),
                }
            }
        }
        Some(piece)
    }

    pub fn to_text(&self) -> String {
        let mut grid = self.walls.clone();
        self.markers.iter().for_each(|entry| grid.set(entry.pos, Cell::Marker(entry.marker)));
        grid.rows().map(|row| row + "\n").collect()
    }

    /// Drops the jewels' values, for a piece copied from a grid whose values were never given.
    pub fn without_values(mut self) -> Self {
        for entry in &mut self.markers {
            entry.value = None;
        }
        self
    }

    /// Returns the piece's jewels that have no value, such as those pasted as plain text.
    pub fn jewels_without_values(&self) -> JewelSet {
        let bare = self.markers.iter().filter(|entry| entry.value.is_none());
        bare.filter_map(|entry| entry.marker.jewel()).collect()
    }

    pub fn size(&self) -> Size {
        self.walls.size()
    }

    pub fn turned(&self, turn: Turn) -> Self {
        let moved =
            |entry: &PieceMarker| PieceMarker { pos: turn.pos(entry.pos, self.size()), ..*entry };
        Self { walls: self.walls.turned(turn), markers: self.markers.iter().map(moved).collect() }
    }

    /// Pastes the piece into `puzzle` at `at`, without overwriting the markers already there.
    /// Returns the piece's markers that could not be placed. A jewel whose letter is already in use
    /// gets a free letter, and keeps its value and its mark of Take or Leave.
    pub fn stamp(&self, puzzle: &mut Puzzle, at: Pos) -> Vec<Marker> {
        puzzle.edit_grid(|grid| {
            self.size().positions().for_each(|pos| grid.paint(pos + at, self.walls.is_wall(pos)))
        });
        let mut unplaced = Vec::new();
        let mut clashing = Vec::new();
        for entry in &self.markers {
            if puzzle.grid().cell(entry.pos + at) != Cell::Floor {
                unplaced.push(entry.marker);
            } else if puzzle.grid().position(entry.marker).is_some() {
                clashing.push(entry);
            } else {
                entry.place(puzzle, entry.marker, at);
            }
        }
        // Jewels that need a new letter are placed last, so that they cannot take a letter that
        // another jewel of the piece could have kept.
        for entry in clashing {
            match entry.marker.jewel().and(puzzle.grid().free_jewel()) {
                Some(free) => entry.place(puzzle, Marker::Jewel(free), at),
                None => unplaced.push(entry.marker),
            }
        }
        unplaced
    }
}

impl PieceMarker {
    fn place(&self, puzzle: &mut Puzzle, marker: Marker, at: Pos) {
        let value = self.value.or_else(|| Some(puzzle.value_to_place(self.marker.jewel()?)));
        if let Some((jewel, value)) = marker.jewel().zip(value) {
            puzzle.set_value(jewel, value);
        }
        puzzle.edit_grid(|grid| grid.set(self.pos + at, Cell::Marker(marker)));
        if let Some(jewel) = marker.jewel() {
            puzzle.set_intent(puzzle.intent().with_wish(jewel, self.wish));
        }
    }
}
