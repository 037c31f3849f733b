//! What a picture is made of.

use std::ops::{Add, Mul, Sub};

use super::Color;
use crate::maze::Pos;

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

#[derive(Clone, Debug, PartialEq)]
pub enum Shape {
    Rect {
        centre: Point,
        size: Point,
        radius: f32,
        fill: Color,
    },
    /// Convex, with its points in clockwise order.
    Polygon {
        points: Vec<Point>,
        fill: Color,
        outline: Color,
        outline_width: f32,
    },
    Text {
        centre: Point,
        font_size: f32,
        text: String,
        color: Color,
    },
}

impl Shape {
    pub(super) fn disc(centre: Point, radius: f32, fill: Color) -> Self {
        Self::Rect { centre, size: Point::new(radius, radius) * 2.0, radius, fill }
    }

    pub(super) fn solid(points: Vec<Point>, fill: Color) -> Self {
        Self::Polygon { points, fill, outline: fill, outline_width: 0.0 }
    }
}
