//! Edits of a whole grid, such as resizing.

use enum_iterator::Sequence;

use super::{Area, Cell, Grid, LimitError, Marker, Pos, Size, Turn};

/// Whether an edit is about a row or a column.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Sequence)]
pub enum Axis {
    Row,
    Column,
}

impl Axis {
    /// The number of the row or column that a cell is in.
    pub fn of(self, pos: Pos) -> i32 {
        match self {
            Self::Row => pos.y,
            Self::Column => pos.x,
        }
    }

    /// The offset from one row or column to the next.
    fn across(self) -> Pos {
        match self {
            Self::Row => Pos::new(0, 1),
            Self::Column => Pos::new(1, 0),
        }
    }
}

/// The part of a grid that stays in place when the grid is resized. Each field is 0 (left or top),
/// 1 (middle) or 2 (right or bottom).
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Anchor {
    pub column: i32,
    pub row: i32,
}

impl Anchor {
    /// Returns the area that the resized grid covers, in the old grid's coordinates.
    pub fn frame(self, old: Size, new: Size) -> Area {
        let spare = old.area().max - new.area().max;
        Area::at(Pos::new(spare.x * self.column / 2, spare.y * self.row / 2), new)
    }
}

impl Grid {
    /// Returns a new grid of the cells in `frame`, with floor wherever `frame` is outside this
    /// grid. A marker outside `frame` is dropped.
    pub(crate) fn reframed(&self, frame: Area) -> Self {
        let is_wall = |pos| self.size().contains(pos + frame.min) && self.is_wall(pos + frame.min);
        self.move_markers_to(Self::with_walls(frame.size(), is_wall), |pos| Some(pos - frame.min))
    }

    pub(crate) fn resized(&self, size: Size, anchor: Anchor) -> Self {
        self.resized_to(anchor.frame(self.size(), size))
    }

    /// Works like [`Self::reframed`], except that an outer wall moves with the sides, and a start or
    /// an exit that would be cut off moves to the nearest free cell.
    pub(crate) fn resized_to(&self, frame: Area) -> Self {
        let whole = self.size().area();
        let has_inside = |area: Area| area.size().width() > 2 && area.size().height() > 2;
        let mut rim = whole.positions().filter(|&pos| whole.is_rim(pos));
        let is_walled =
            has_inside(whole) && has_inside(frame) && rim.all(|pos| self.cell(pos) != Cell::Floor);
        let mut resized =
            if is_walled { self.reframed_with_border(frame) } else { self.reframed(frame) };
        for end in [Marker::Start, Marker::Exit] {
            if resized.position(end).is_none()
                && let Some(old) = self.position(end)
                && let Some(free) = resized.nearest_floor(old - frame.min)
            {
                resized.set(free, Cell::Marker(end));
            }
        }
        resized
    }

    fn reframed_with_border(&self, frame: Area) -> Self {
        let whole = self.size().area();
        let is_wall =
            |pos: Pos| frame.is_rim(pos) || whole.grown(-1).contains(pos) && self.is_wall(pos);
        let walls = Self::with_walls(frame.size(), |pos| is_wall(pos + frame.min));
        // A marker that was a door in the old border may stay a door in the new one.
        self.move_markers_to(walls, |pos| {
            let is_under_border = frame.is_rim(pos) && !whole.is_rim(pos);
            (!is_under_border).then(|| pos - frame.min)
        })
    }

    /// Returns the cell of bare floor that is nearest to `place`, which may be outside the grid.
    fn nearest_floor(&self, place: Pos) -> Option<Pos> {
        let floor = self.size().positions().filter(|&pos| self.cell(pos) == Cell::Floor);
        floor.min_by_key(|&pos| pos.distance(place))
    }

    pub(crate) fn turned(&self, turn: Turn) -> Self {
        let size = self.size();
        let mut turned = Self::new(turn.size(size));
        size.positions().for_each(|pos| turned.paint(turn.pos(pos, size), self.is_wall(pos)));
        self.move_markers_to(turned, |pos| Some(turn.pos(pos, size)))
    }

    /// Inserts a row or column before number `line`. A wall that crosses the new line is extended
    /// through it.
    pub(crate) fn with_line(&self, axis: Axis, line: i32) -> Result<Self, LimitError> {
        let across = axis.across();
        let size =
            Area { min: Pos::default(), max: self.size().area().max + across }.checked_size()?;
        let walls = Self::with_walls(size, |pos| match axis.of(pos).cmp(&line) {
            std::cmp::Ordering::Less => self.is_wall(pos),
            std::cmp::Ordering::Equal => self.is_wall(pos) && self.is_wall(pos - across),
            std::cmp::Ordering::Greater => self.is_wall(pos - across),
        });
        Ok(self.move_markers_to(walls, |pos| {
            Some(if axis.of(pos) < line { pos } else { pos + across })
        }))
    }

    pub(crate) fn without_line(&self, axis: Axis, line: i32) -> Result<Self, LimitError> {
        let across = axis.across();
        let size =
            Area { min: Pos::default(), max: self.size().area().max - across }.checked_size()?;
        let walls = Self::with_walls(size, |pos| {
            self.is_wall(if axis.of(pos) < line { pos } else { pos + across })
        });
        Ok(self.move_markers_to(walls, |pos| match axis.of(pos).cmp(&line) {
            std::cmp::Ordering::Less => Some(pos),
            std::cmp::Ordering::Equal => None,
            std::cmp::Ordering::Greater => Some(pos - across),
        }))
    }

    /// Surrounds the grid with one more ring of cells, all wall.
    pub(crate) fn bordered(&self) -> Result<Self, LimitError> {
        let frame = self.size().area().grown(1);
        let walls = Self::with_walls(frame.checked_size()?, |pos| self.is_wall(pos + frame.min));
        Ok(self.move_markers_to(walls, |pos| Some(pos - frame.min)))
    }

    /// Trims a margin of bare floor, or else all but one ring of a margin of solid wall.
    pub(crate) fn cropped(&self) -> Self {
        let whole = self.size().area();
        let around =
            |margin| Area::around(whole.positions().filter(|&pos| self.cell(pos) != margin));
        let drawn = around(Cell::Floor).filter(|&area| area != whole);
        let open = || around(Cell::Wall)?.grown(1).intersection(whole);
        self.reframed(drawn.or_else(open).unwrap_or(whole))
    }

    pub(crate) fn inverted(&self) -> Self {
        self.move_markers_to(Self::with_walls(self.size(), |pos| !self.is_wall(pos)), Some)
    }

    pub(crate) fn without_walls(&self) -> Self {
        self.move_markers_to(Self::new(self.size()), Some)
    }

    fn move_markers_to(&self, mut walls: Self, new_place: impl Fn(Pos) -> Option<Pos>) -> Self {
        for (marker, pos) in self.markers() {
            if let Some(pos) = new_place(pos) {
                walls.set(pos, Cell::Marker(marker));
            }
        }
        walls
    }
}
