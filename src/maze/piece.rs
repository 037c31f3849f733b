//! A rectangle of cells that is being moved, copied or pasted.

use super::{Area, Cell, Grid, JewelSet, Marker, Pos, Puzzle, Size, Turn, Value};

/// Unlike a grid it may repeat a marker, since it can come from any text editor.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Piece {
    walls: Grid,
    markers: Vec<Carried>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Carried {
    pos: Pos,
    marker: Marker,
    value: Option<Value>,
}

impl Piece {
    pub fn copy(puzzle: &Puzzle, area: Area) -> Self {
        let grid = puzzle.grid().reframed(area);
        let value = |marker: Marker| puzzle.value(marker.jewel()?);
        let carried = |(marker, pos)| Carried { pos, marker, value: value(marker) };
        Self { walls: grid.without_markers(), markers: grid.markers().map(carried).collect() }
    }

    /// Reads text that holds only cells, with no spaces among them and no line that may be a word.
    /// Short rows are filled up with floor.
    pub fn parse(text: &str) -> Option<Self> {
        let lines = || text.lines().map(str::trim).filter(|line| !line.is_empty());
        let size = Size::new(lines().map(str::len).max()? as i64, lines().count() as i64).ok()?;
        // Where rows are indented unevenly, the spaces may be floor.
        let indent = |line: &str| line.find(|it: char| !it.is_whitespace());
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
                        piece.markers.push(Carried { pos, marker, value: None })
                    }
                    plain => piece.walls.set(pos, plain),
                }
            }
        }
        Some(piece)
    }

    pub fn to_text(&self) -> String {
        let mut grid = self.walls.clone();
        self.markers.iter().for_each(|carried| grid.set(carried.pos, Cell::Marker(carried.marker)));
        grid.rows().map(|row| row + "\n").collect()
    }

    /// For a grid whose values were never given.
    pub fn without_values(mut self) -> Self {
        for carried in &mut self.markers {
            carried.value = None;
        }
        self
    }

    /// The jewels that came as plain text.
    pub fn jewels_without_values(&self) -> JewelSet {
        let bare = self.markers.iter().filter(|carried| carried.value.is_none());
        bare.filter_map(|carried| carried.marker.jewel()).collect()
    }

    pub fn size(&self) -> Size {
        self.walls.size()
    }

    pub fn turned(&self, turn: Turn) -> Self {
        let moved =
            |carried: &Carried| Carried { pos: turn.pos(carried.pos, self.size()), ..*carried };
        Self { walls: self.walls.turned(turn), markers: self.markers.iter().map(moved).collect() }
    }

    /// Lays the piece over `maze`, passing by the markers already there, and returns those of its
    /// own that found no place. A jewel whose letter is taken gets a free one and keeps its value.
    pub fn stamp(&self, puzzle: &mut Puzzle, at: Pos) -> Vec<Marker> {
        puzzle.edit_grid(|grid| {
            self.size().positions().for_each(|pos| grid.paint(pos + at, self.walls.is_wall(pos)))
        });
        let mut misfits = Vec::new();
        let mut clashing = Vec::new();
        for carried in &self.markers {
            if puzzle.grid().cell(carried.pos + at) != Cell::Floor {
                misfits.push(carried.marker);
            } else if puzzle.grid().position(carried.marker).is_some() {
                clashing.push(carried);
            } else {
                carried.place(puzzle, carried.marker, at);
            }
        }
        // Last, so that they cannot take a letter that another jewel of the piece could have kept.
        for carried in clashing {
            match carried.marker.jewel().and(puzzle.grid().free_jewel()) {
                Some(free) => carried.place(puzzle, Marker::Jewel(free), at),
                None => misfits.push(carried.marker),
            }
        }
        misfits
    }
}

impl Carried {
    fn place(&self, puzzle: &mut Puzzle, marker: Marker, at: Pos) {
        let value = self.value.or_else(|| Some(puzzle.value_to_place(self.marker.jewel()?)));
        if let Some((jewel, value)) = marker.jewel().zip(value) {
            puzzle.set_value(jewel, value);
        }
        puzzle.edit_grid(|grid| grid.set(self.pos + at, Cell::Marker(marker)));
    }
}
