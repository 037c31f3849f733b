//! Positions, sizes and directions, counted in cells.

use std::fmt;
use std::ops::{Add, Sub};

use enum_iterator::Sequence;

use super::limits::{LimitError, MAX_SIDE};

/// A cell's position, counted from 0 at the top left. The position may lie outside the grid.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Pos {
    /// The column.
    pub x: i32,
    /// The row.
    pub y: i32,
}

impl Pos {
    /// The cell in column `x` of row `y`.
    pub const fn new(x: i32, y: i32) -> Self {
        Self { x, y }
    }

    pub(crate) fn step(self, direction: Direction) -> Self {
        self + direction.offset()
    }

    pub(crate) fn neighbours(self) -> [Self; 4] {
        Direction::ALL.map(|direction| self.step(direction))
    }

    /// The Manhattan distance to `other`, which is the number of steps if no wall is in the way.
    pub(crate) fn distance(self, other: Self) -> i32 {
        (self.x - other.x).abs() + (self.y - other.y).abs()
    }
}

impl Add for Pos {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self::new(self.x + other.x, self.y + other.y)
    }
}

impl Sub for Pos {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self::new(self.x - other.x, self.y - other.y)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Sequence)]
pub enum Direction {
    Up,
    Down,
    Left,
    Right,
}

impl Direction {
    pub const ALL: [Self; 4] = [Self::Up, Self::Down, Self::Left, Self::Right];

    pub fn between(from: Pos, to: Pos) -> Option<Self> {
        Self::ALL.into_iter().find(|&direction| from.step(direction) == to)
    }

    pub fn offset(self) -> Pos {
        match self {
            Self::Up => Pos::new(0, -1),
            Self::Down => Pos::new(0, 1),
            Self::Left => Pos::new(-1, 0),
            Self::Right => Pos::new(1, 0),
        }
    }

    pub fn turned_right(self) -> Self {
        match self {
            Self::Up => Self::Right,
            Self::Right => Self::Down,
            Self::Down => Self::Left,
            Self::Left => Self::Up,
        }
    }

    pub fn turned_left(self) -> Self {
        self.turned_right().turned_right().turned_right()
    }

    pub fn letter(self) -> char {
        match self {
            Self::Up => 'U',
            Self::Down => 'D',
            Self::Left => 'L',
            Self::Right => 'R',
        }
    }
}

/// A grid's width and height, each 1 to 512.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Size {
    width: i32,
    height: i32,
}

impl Size {
    /// Checks a width and a height against the limits.
    ///
    /// # Errors
    /// Fails if the width or the height is not 1 to 512.
    pub fn new(width: i64, height: i64) -> Result<Self, LimitError> {
        let allowed = 1..=i64::from(MAX_SIDE);
        if !allowed.contains(&width) {
            Err(LimitError::Width(width))
        } else if !allowed.contains(&height) {
            Err(LimitError::Height(height))
        } else {
            Ok(Self { width: width as i32, height: height as i32 })
        }
    }

    pub(crate) fn clamped(width: i32, height: i32) -> Self {
        Self { width: width.clamp(1, MAX_SIDE), height: height.clamp(1, MAX_SIDE) }
    }

    /// The number of columns.
    pub fn width(self) -> i32 {
        self.width
    }

    /// The number of rows.
    pub fn height(self) -> i32 {
        self.height
    }

    /// Whether `pos` lies inside a grid of this size.
    pub fn contains(self, pos: Pos) -> bool {
        (0..self.width).contains(&pos.x) && (0..self.height).contains(&pos.y)
    }

    pub(crate) fn cells(self) -> usize {
        (self.width * self.height) as usize
    }

    /// The index of `pos` in the row-major order of [`Self::positions`]. `pos` must be inside.
    pub(crate) fn index(self, pos: Pos) -> usize {
        (pos.y * self.width + pos.x) as usize
    }

    pub(crate) fn positions(self) -> impl Iterator<Item = Pos> {
        self.area().positions()
    }

    pub(crate) fn area(self) -> Area {
        Area::at(Pos::default(), self)
    }
}

impl fmt::Display for Size {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} × {}", self.width, self.height)
    }
}

/// A rectangle of cells that includes both of its corners, `min` and `max`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Area {
    pub min: Pos,
    pub max: Pos,
}

impl Area {
    pub fn spanning(a: Pos, b: Pos) -> Self {
        Self {
            min: Pos::new(a.x.min(b.x), a.y.min(b.y)),
            max: Pos::new(a.x.max(b.x), a.y.max(b.y)),
        }
    }

    pub fn at(min: Pos, size: Size) -> Self {
        Self { min, max: min + Pos::new(size.width - 1, size.height - 1) }
    }

    /// Returns the bounding box of `cells`, or `None` if there are no cells.
    pub fn around(cells: impl IntoIterator<Item = Pos>) -> Option<Self> {
        cells.into_iter().map(|pos| Self::spanning(pos, pos)).reduce(|a, b| Self {
            min: Self::spanning(a.min, b.min).min,
            max: Self::spanning(a.max, b.max).max,
        })
    }

    pub fn checked_size(self) -> Result<Size, LimitError> {
        let span = self.max - self.min;
        Size::new(i64::from(span.x) + 1, i64::from(span.y) + 1)
    }

    pub fn size(self) -> Size {
        Size::clamped(self.max.x - self.min.x + 1, self.max.y - self.min.y + 1)
    }

    pub fn contains(self, pos: Pos) -> bool {
        self.nearest(pos) == pos
    }

    pub fn is_rim(self, pos: Pos) -> bool {
        pos.x == self.min.x || pos.x == self.max.x || pos.y == self.min.y || pos.y == self.max.y
    }

    pub fn nearest(self, pos: Pos) -> Pos {
        Pos::new(pos.x.clamp(self.min.x, self.max.x), pos.y.clamp(self.min.y, self.max.y))
    }

    pub fn grown(self, margin: i32) -> Self {
        let margin = Pos::new(margin, margin);
        Self { min: self.min - margin, max: self.max + margin }
    }

    pub fn intersection(self, other: Self) -> Option<Self> {
        let min = Self::spanning(self.min, other.min).max;
        let max = Self::spanning(self.max, other.max).min;
        (min.x <= max.x && min.y <= max.y).then_some(Self { min, max })
    }

    /// Iterates over the area's cells, row by row from the top left.
    pub fn positions(self) -> impl Iterator<Item = Pos> {
        (self.min.y..=self.max.y)
            .flat_map(move |y| (self.min.x..=self.max.x).map(move |x| Pos::new(x, y)))
    }
}

/// A flip or a quarter turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Sequence)]
pub enum Turn {
    FlipLeftRight,
    FlipTopBottom,
    Clockwise,
    Anticlockwise,
}

impl Turn {
    pub fn size(self, size: Size) -> Size {
        match self {
            Self::FlipLeftRight | Self::FlipTopBottom => size,
            Self::Clockwise | Self::Anticlockwise => {
                Size { width: size.height, height: size.width }
            }
        }
    }

    /// Returns the position that `pos` moves to when a grid of `size` is flipped or turned.
    pub fn pos(self, pos: Pos, size: Size) -> Pos {
        let mirrored = size.area().max - pos;
        match self {
            Self::FlipLeftRight => Pos::new(mirrored.x, pos.y),
            Self::FlipTopBottom => Pos::new(pos.x, mirrored.y),
            Self::Clockwise => Pos::new(mirrored.y, pos.x),
            Self::Anticlockwise => Pos::new(pos.y, mirrored.x),
        }
    }
}
