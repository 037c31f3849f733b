//! A position or a vector in a picture.

use std::ops::{Add, Mul, Sub};

use crate::maze::{Direction, Pos};

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Point {
    pub x: f32,
    pub y: f32,
}

impl Point {
    pub const fn new(x: f32, y: f32) -> Self {
        Self { x, y }
    }

    /// The top left corner of a cell.
    pub fn corner(pos: Pos) -> Self {
        Self::new(pos.x as f32, pos.y as f32)
    }

    pub fn centre(pos: Pos) -> Self {
        Self::corner(pos) + Self::new(0.5, 0.5)
    }

    /// Returns a walker's position after `steps` steps through the centres of `cells`. `steps` may
    /// be fractional.
    pub fn along(cells: &[Pos], steps: f32) -> Self {
        let [from, to] = [0, 1].map(|ahead| cells[(steps as usize + ahead).min(cells.len() - 1)]);
        Self::centre(from).mix(Self::centre(to), steps.fract())
    }

    /// Returns the vector of one cell's length in `direction`.
    pub fn toward(direction: Direction) -> Self {
        Self::corner(direction.offset())
    }

    pub fn length(self) -> f32 {
        self.x.hypot(self.y)
    }

    /// Interpolates between this point, at a `share` of 0, and `other`, at 1.
    pub fn mix(self, other: Self, share: f32) -> Self {
        self + (other - self) * share
    }
}

impl Add for Point {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self::new(self.x + other.x, self.y + other.y)
    }
}

impl Sub for Point {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        self + other * -1.0
    }
}

impl Mul<f32> for Point {
    type Output = Self;

    fn mul(self, factor: f32) -> Self {
        Self::new(self.x * factor, self.y * factor)
    }
}
