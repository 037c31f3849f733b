//! What a picture is made of.

use std::ops::{Add, Mul, Sub};

use super::Color;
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

    /// Where a walker is after so many steps, whole or not, through the middles of `cells`.
    pub fn along(cells: &[Pos], steps: f32) -> Self {
        let [from, to] = [0, 1].map(|ahead| cells[(steps as usize + ahead).min(cells.len() - 1)]);
        Self::centre(from).mix(Self::centre(to), steps.fract())
    }

    /// One cell long.
    pub fn toward(direction: Direction) -> Self {
        Self::corner(direction.offset())
    }

    pub fn length(self) -> f32 {
        self.x.hypot(self.y)
    }

    /// This point at 0, `other` at 1.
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
    /// With round ends. It is closed if it ends where it began.
    Line {
        points: Vec<Point>,
        width: f32,
        color: Color,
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

    /// Points on a circle, from one angle to another. Angles are in turns, clockwise from the top.
    pub fn arc(centre: Point, radius: f32, turns: [f32; 2]) -> Vec<Point> {
        const PIECES: u8 = 24;

        let at = |piece: u8| {
            let turn = turns[0] + (turns[1] - turns[0]) * f32::from(piece) / f32::from(PIECES);
            let (sin, cos) = (turn.rem_euclid(1.0) * std::f32::consts::TAU).sin_cos();
            centre + Point::new(sin, -cos) * radius
        };
        (0..=PIECES).map(at).collect()
    }

    /// Enough for digits and short words in the bold typeface, without measuring them.
    pub(super) fn text_width(text: &str, font_size: f32) -> f32 {
        0.64 * font_size * text.chars().count() as f32
    }

    pub(super) fn solid(points: Vec<Point>, fill: Color) -> Self {
        Self::Polygon { points, fill, outline: fill, outline_width: 0.0 }
    }
}
