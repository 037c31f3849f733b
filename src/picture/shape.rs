//! The shapes that every picture is made of.

use super::{Color, Point, Text, TextAlign};

/// A rounded turn: a quadratic curve from `from` to `to`, pulled toward `corner`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Bend {
    pub from: Point,
    pub corner: Point,
    pub to: Point,
}

impl Bend {
    /// Approximates the curve by four straight segments, and returns their five end points.
    pub fn points(self) -> [Point; 5] {
        [0.0, 0.25, 0.5, 0.75, 1.0].map(|share| {
            self.from.mix(self.corner, share).mix(self.corner.mix(self.to, share), share)
        })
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
    /// A convex polygon, with its points in clockwise order.
    Polygon {
        points: Vec<Point>,
        fill: Color,
        outline: Color,
        outline_width: f32,
    },
    /// A polyline with round ends. The line is closed if it ends where it began.
    Line {
        points: Vec<Point>,
        width: f32,
        color: Color,
    },
    /// Many separate straight lines, which a file holds as one path.
    Segments {
        ends: Vec<[Point; 2]>,
        width: f32,
        color: Color,
    },
    /// Closed loops of horizontal and vertical sides. The loops are filled, unless they have a
    /// `line_width`. A loop that runs the other way round inside another is a hole.
    Loops {
        loops: Vec<Vec<Bend>>,
        line_width: Option<f32>,
        color: Color,
    },
    Text(Text),
}

/// Shapes on a sheet of paper, in the sheet's units.
#[derive(Clone, Default)]
pub struct Drawing {
    pub size: Point,
    pub shapes: Vec<Shape>,
}

impl Drawing {
    pub fn empty(width: f32) -> Self {
        Self { size: Point::new(width, 0.0), shapes: Vec::new() }
    }

    /// Appends `other` at the bottom, centred, after a vertical `gap`.
    pub fn add_below(&mut self, other: Self, gap: f32) {
        let origin = Point::new((self.size.x - other.size.x) / 2.0, self.size.y + gap);
        self.shapes.extend(other.shapes.into_iter().map(|shape| shape.placed(origin, 1.0)));
        self.size.y += gap + other.size.y;
    }

    pub fn with_margin(self, margin: f32) -> Self {
        let origin = Point::new(margin, margin);
        let shapes = self.shapes.into_iter().map(|shape| shape.placed(origin, 1.0)).collect();
        Self { size: self.size + origin * 2.0, shapes }
    }

    pub fn scaled(self, scale: f32) -> Self {
        let shapes = self.shapes.into_iter().map(|shape| shape.placed(Point::default(), scale));
        Self { size: self.size * scale, shapes: shapes.collect() }
    }
}

impl Shape {
    /// Scales the shape, and then moves it by `origin`.
    pub fn placed(mut self, origin: Point, scale: f32) -> Self {
        let place = |point: &mut Point| *point = origin + *point * scale;
        match &mut self {
            Self::Rect { centre, size, radius, .. } => {
                place(centre);
                (*size, *radius) = (*size * scale, *radius * scale);
            }
            Self::Polygon { points, outline_width: width, .. }
            | Self::Line { points, width, .. } => {
                points.iter_mut().for_each(place);
                *width *= scale;
            }
            Self::Segments { ends, width, .. } => {
                ends.iter_mut().flatten().for_each(place);
                *width *= scale;
            }
            Self::Loops { loops, line_width, .. } => {
                let bends = loops.iter_mut().flatten();
                bends.flat_map(|Bend { from, corner, to }| [from, corner, to]).for_each(place);
                *line_width = line_width.map(|width| width * scale);
            }
            Self::Text(text) => {
                place(&mut text.at);
                text.font_size *= scale;
            }
        }
        self
    }

    /// Creates bold text that is centred on `centre`.
    pub(super) fn label(text: impl ToString, centre: Point, font_size: f32, color: Color) -> Self {
        Self::Text(Text { color, align: TextAlign::Centre, ..Text::bold(text, centre, font_size) })
    }
    pub(super) fn disc(centre: Point, radius: f32, fill: Color) -> Self {
        Self::Rect { centre, size: Point::new(radius, radius) * 2.0, radius, fill }
    }

    /// Returns points on a circle, from one angle to another. Angles are in turns, clockwise from
    /// the top.
    pub fn arc(centre: Point, radius: f32, turns: [f32; 2]) -> Vec<Point> {
        const PIECES: u8 = 24;

        let at = |piece: u8| {
            let turn = turns[0] + (turns[1] - turns[0]) * f32::from(piece) / f32::from(PIECES);
            let (sin, cos) = (turn.rem_euclid(1.0) * std::f32::consts::TAU).sin_cos();
            centre + Point::new(sin, -cos) * radius
        };
        (0..=PIECES).map(at).collect()
    }

    /// Estimates a text's width without measuring it. The estimate is wide enough for digits and
    /// short words in the bold typeface.
    pub(super) fn text_width(text: &str, font_size: f32) -> f32 {
        0.64 * font_size * text.chars().count() as f32
    }

    pub(super) fn solid(points: Vec<Point>, fill: Color) -> Self {
        Self::Polygon { points, fill, outline: fill, outline_width: 0.0 }
    }
}
