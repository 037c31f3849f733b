//! Cells, markers, jewels and sets of jewels.

use std::fmt;

/// One of the ten jewels, `A` to `J`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Jewel(u8);

impl Jewel {
    pub(crate) const COUNT: usize = 10;

    /// Every jewel, from `A` to `J`.
    pub fn all() -> impl DoubleEndedIterator<Item = Self> + Clone {
        (0..Self::COUNT as u8).map(Self)
    }

    /// The jewel with this letter, in either case.
    pub fn from_letter(letter: char) -> Option<Self> {
        let upper = letter.to_ascii_uppercase();
        ('A'..='J').contains(&upper).then(|| Self(upper as u8 - b'A'))
    }

    /// The jewel's upper-case letter.
    pub fn letter(self) -> char {
        char::from(b'A' + self.0)
    }

    pub(crate) fn index(self) -> usize {
        self.0.into()
    }
}

impl fmt::Display for Jewel {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.letter().fmt(f)
    }
}

/// A set of jewels, stored as a bit mask.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct JewelSet(u16);

impl JewelSet {
    pub const EMPTY: Self = Self(0);
    /// The number of possible sets, which is the length of a table indexed by [`Self::index`].
    pub const COUNT: usize = 1 << Jewel::COUNT;

    pub fn index(self) -> usize {
        usize::from(self.0) % Self::COUNT
    }

    pub fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    pub fn contains(self, jewel: Jewel) -> bool {
        self.0 >> jewel.0 & 1 == 1
    }

    pub fn with(self, jewel: Jewel) -> Self {
        Self(self.0 | 1 << jewel.0)
    }

    pub fn without(self, jewel: Jewel) -> Self {
        Self(self.0 & !(1 << jewel.0))
    }

    pub fn union(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }

    pub fn intersection(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }

    /// The jewels that are in just one of the two sets.
    pub fn symmetric_difference(self, other: Self) -> Self {
        Self(self.0 ^ other.0)
    }

    pub fn minus(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }

    pub fn iter(self) -> impl Iterator<Item = Jewel> + Clone {
        let mut rest = self.0;
        std::iter::from_fn(move || {
            let lowest = (rest != 0).then(|| Jewel(rest.trailing_zeros() as u8))?;
            rest &= rest - 1;
            Some(lowest)
        })
    }

    /// Iterates over every subset of this set. Each subset comes after all of its own subsets.
    pub fn subsets(self) -> impl Iterator<Item = Self> {
        std::iter::successors(Some(Self::EMPTY), move |&subset| {
            (subset != self).then(|| Self(subset.0.wrapping_sub(self.0) & self.0))
        })
    }
}

impl FromIterator<Jewel> for JewelSet {
    fn from_iter<I: IntoIterator<Item = Jewel>>(jewels: I) -> Self {
        jewels.into_iter().fold(Self::EMPTY, Self::with)
    }
}

impl fmt::Display for JewelSet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.iter().try_for_each(|jewel| jewel.fmt(f))
    }
}

/// The start, the exit or a jewel. A maze holds each marker at most once.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Marker {
    /// Where a route begins: `@`.
    Start,
    /// Where a route ends: `<`.
    Exit,
    /// A jewel: `A` to `J`.
    Jewel(Jewel),
}

impl Marker {
    pub(crate) const COUNT: usize = Jewel::COUNT + 2;

    /// Iterates over every marker: the start, then the jewels, then the exit.
    pub(crate) fn all() -> impl Iterator<Item = Self> + Clone {
        std::iter::once(Self::Start).chain(Jewel::all().map(Self::Jewel)).chain([Self::Exit])
    }

    pub(crate) fn index(self) -> usize {
        match self {
            Self::Jewel(jewel) => jewel.index(),
            Self::Start => Jewel::COUNT,
            Self::Exit => Jewel::COUNT + 1,
        }
    }

    pub(crate) fn jewel(self) -> Option<Jewel> {
        match self {
            Self::Jewel(jewel) => Some(jewel),
            Self::Start | Self::Exit => None,
        }
    }

    pub(crate) fn symbol(self) -> char {
        match self {
            Self::Start => '@',
            Self::Exit => '<',
            Self::Jewel(jewel) => jewel.letter(),
        }
    }
}

impl fmt::Display for Marker {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Start => f.write_str("the start"),
            Self::Exit => f.write_str("the exit"),
            Self::Jewel(jewel) => write!(f, "jewel {jewel}"),
        }
    }
}

/// The content of one cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Cell {
    /// Empty floor: `.`.
    Floor,
    /// A wall: `*`.
    Wall,
    /// Floor with the start, the exit or a jewel on it.
    Marker(Marker),
}

impl Cell {
    /// The cell that a character stands for. `#` is a wall too, and letters may be lower case.
    pub fn from_symbol(symbol: char) -> Option<Self> {
        match symbol {
            '.' => Some(Self::Floor),
            '*' | '#' => Some(Self::Wall),
            '@' => Some(Self::Marker(Marker::Start)),
            '<' => Some(Self::Marker(Marker::Exit)),
            _ => Jewel::from_letter(symbol).map(|jewel| Self::Marker(Marker::Jewel(jewel))),
        }
    }

    /// The character that stands for this cell in a file.
    pub fn symbol(self) -> char {
        match self {
            Self::Floor => '.',
            Self::Wall => '*',
            Self::Marker(marker) => marker.symbol(),
        }
    }

    pub(crate) fn wall_if(wall: bool) -> Self {
        if wall { Self::Wall } else { Self::Floor }
    }
}
