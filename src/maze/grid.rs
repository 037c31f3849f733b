//! The walls and markers of one maze.

use super::{Cell, Jewel, JewelSet, Marker, Pos, Size};

/// A rectangle of cells in which the start, the exit and each jewel stand at most once.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Grid {
    size: Size,
    /// The walls, with one bit per cell, so that undo can afford a whole copy of even the largest
    /// grid (32 KiB).
    walls: Vec<u64>,
    markers: [Option<Pos>; Marker::COUNT],
}

impl Grid {
    /// Creates a grid in which every cell is floor.
    pub fn new(size: Size) -> Self {
        Self { size, walls: vec![0; size.cells().div_ceil(64)], markers: [None; Marker::COUNT] }
    }

    pub(crate) fn with_walls(size: Size, mut is_wall: impl FnMut(Pos) -> bool) -> Self {
        let mut grid = Self::new(size);
        size.positions().enumerate().for_each(|(index, pos)| {
            grid.walls[index / 64] |= u64::from(is_wall(pos)) << (index % 64);
        });
        grid
    }

    pub(crate) fn with_floor_only_at(size: Size, cells: impl IntoIterator<Item = Pos>) -> Self {
        let mut grid = Self::with_walls(size, |_| true);
        cells.into_iter().for_each(|pos| grid.paint(pos, false));
        grid
    }

    /// Builds a grid from its raw parts. `walls` has one bit per cell in row-major order, and the
    /// bit of a marker's cell must be clear.
    pub(super) fn from_parts(
        size: Size,
        mut walls: Vec<u64>,
        markers: [Option<Pos>; Marker::COUNT],
    ) -> Self {
        walls.resize(size.cells().div_ceil(64), 0);
        Self { size, walls, markers }
    }

    /// The grid's width and height.
    pub fn size(&self) -> Size {
        self.size
    }

    /// Returns the content of a cell. A position outside the grid counts as a wall.
    pub fn cell(&self, pos: Pos) -> Cell {
        if self.is_wall(pos) {
            Cell::Wall
        } else {
            self.marker_at(pos).map_or(Cell::Floor, Cell::Marker)
        }
    }

    /// Replaces the content of a cell. A marker that is already on the grid moves to `pos`. A
    /// position outside the grid is ignored.
    pub fn set(&mut self, pos: Pos, cell: Cell) {
        if !self.size.contains(pos) {
            return;
        }
        if let Some(replaced) = self.marker_at(pos) {
            self.remove(replaced);
        }
        self.set_wall_bit(pos, cell == Cell::Wall);
        if let Cell::Marker(marker) = cell {
            self.markers[marker.index()] = Some(pos);
        }
    }

    /// The position of a marker, or `None` if the marker is not on the grid.
    pub fn position(&self, marker: Marker) -> Option<Pos> {
        self.markers[marker.index()]
    }

    /// The grid's rows as text, top first, with the symbols that files use.
    pub fn rows(&self) -> impl Iterator<Item = String> {
        (0..self.size.height()).map(|y| {
            let plain = |x| Cell::wall_if(self.is_wall(Pos::new(x, y))).symbol();
            let mut row: String = (0..self.size.width()).map(plain).collect();
            for (marker, pos) in self.markers().filter(|(_, pos)| pos.y == y) {
                let x = pos.x as usize;
                row.replace_range(x..=x, marker.symbol().encode_utf8(&mut [0; 4]));
            }
            row
        })
    }

    pub(crate) fn is_wall(&self, pos: Pos) -> bool {
        !self.size.contains(pos) || self.is_wall_at(self.size.index(pos))
    }

    /// Whether the cell with this [`Size::index`] is a wall. This suits loops over every cell.
    pub(crate) fn is_wall_at(&self, index: usize) -> bool {
        self.walls[index / 64] >> (index % 64) & 1 == 1
    }

    /// Returns the wall bits of the 64 cells that start at this [`Size::index`], with the first
    /// cell in the lowest bit.
    pub(crate) fn walls_from(&self, index: usize) -> u64 {
        let word = |offset| u128::from(self.walls.get(index / 64 + offset).copied().unwrap_or(0));
        ((word(1) << 64 | word(0)) >> (index % 64)) as u64
    }

    /// The cells that are wall in only one of two grids of the same size.
    pub(crate) fn walls_differing_from(&self, other: &Self) -> impl Iterator<Item = Pos> {
        let width = self.size.width() as usize;
        let words = self.walls.iter().zip(&other.walls).map(|(ours, theirs)| ours ^ theirs);
        let changed = words.enumerate().filter(|&(_, bits)| bits != 0);
        let indices = changed.flat_map(|(word, bits)| {
            (0..64).filter(move |bit| bits >> bit & 1 == 1).map(move |bit| word * 64 + bit)
        });
        indices.map(move |index| Pos::new((index % width) as i32, (index / width) as i32))
    }

    pub(crate) fn wall_count(&self) -> usize {
        self.walls.iter().map(|word| word.count_ones() as usize).sum()
    }

    /// Makes a cell wall or floor. A cell that holds a marker is left unchanged.
    pub(crate) fn paint(&mut self, pos: Pos, wall: bool) {
        if self.size.contains(pos) && !(wall && self.markers.contains(&Some(pos))) {
            self.set_wall_bit(pos, wall);
        }
    }

    /// Returns a copy of the grid with a wall in place of each `chosen` marker.
    pub(crate) fn walling(&self, chosen: impl Fn(Marker) -> bool) -> Self {
        let mut walled = self.clone();
        for (_, pos) in self.markers().filter(|&(marker, _)| chosen(marker)) {
            walled.set(pos, Cell::Wall);
        }
        walled
    }

    pub(crate) fn toggled(&self, pos: Pos) -> Self {
        let mut grid = self.clone();
        grid.paint(pos, !self.is_wall(pos));
        grid
    }

    pub(crate) fn remove(&mut self, marker: Marker) {
        self.markers[marker.index()] = None;
    }

    pub(crate) fn marker_at(&self, pos: Pos) -> Option<Marker> {
        let index = self.markers.iter().position(|&place| place == Some(pos))?;
        Marker::all().find(|marker| marker.index() == index)
    }

    /// The markers on the grid with their positions: the start, the jewels from `A` on, the exit.
    pub fn markers(&self) -> impl Iterator<Item = (Marker, Pos)> + Clone {
        Marker::all().filter_map(|marker| Some((marker, self.position(marker)?)))
    }

    pub(crate) fn without_markers(&self) -> Self {
        Self { markers: [None; Marker::COUNT], ..self.clone() }
    }

    pub(crate) fn jewels(&self) -> JewelSet {
        self.markers().filter_map(|(marker, _)| marker.jewel()).collect()
    }

    pub(crate) fn free_jewel(&self) -> Option<Jewel> {
        Jewel::all().find(|&jewel| self.position(Marker::Jewel(jewel)).is_none())
    }

    /// Returns the cells that a flood fill from `from` reaches: connected walls if `from` is a
    /// wall, and connected open cells otherwise.
    pub(crate) fn region(&self, from: Pos) -> Vec<Pos> {
        self.flood(from, &mut vec![false; self.size.cells()])
    }

    /// The largest group of open cells that can all reach one another.
    pub(crate) fn largest_open_region(&self) -> Vec<Pos> {
        let open = self.size.positions().filter(|&pos| !self.is_wall(pos));
        self.regions_of(open).max_by_key(Vec::len).unwrap_or_default()
    }

    /// Counts the separate groups of touching walls.
    pub(crate) fn wall_region_count(&self) -> usize {
        self.regions_of(self.size.positions().filter(|&pos| self.is_wall(pos))).count()
    }

    /// Returns each region that holds one of `cells`, once.
    fn regions_of(&self, cells: impl Iterator<Item = Pos>) -> impl Iterator<Item = Vec<Pos>> {
        let mut seen = vec![false; self.size.cells()];
        cells.map(move |pos| self.flood(pos, &mut seen)).filter(|region| !region.is_empty())
    }

    fn flood(&self, from: Pos, seen: &mut [bool]) -> Vec<Pos> {
        let wall = self.is_wall(from);
        let mut claim = |pos: Pos| {
            self.size.contains(pos)
                && self.is_wall(pos) == wall
                && !std::mem::replace(&mut seen[self.size.index(pos)], true)
        };
        let mut region: Vec<Pos> = claim(from).then_some(from).into_iter().collect();
        let mut next = 0;
        while let Some(&pos) = region.get(next) {
            region.extend(pos.neighbours().into_iter().filter(|&beside| claim(beside)));
            next += 1;
        }
        region
    }

    fn set_wall_bit(&mut self, pos: Pos, wall: bool) {
        let index = self.size.index(pos);
        let word = &mut self.walls[index / 64];
        *word = *word & !(1 << (index % 64)) | u64::from(wall) << (index % 64);
    }
}
