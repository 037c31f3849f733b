//! What a printed page is made of, in points from its top left corner.

use crate::export::fonts::Weight;
use crate::export::svg_shapes::escaped;
use crate::picture::{Bend, Color, Palette, Point};

pub const BLACK: Color = Palette::INK.ink;
pub const WHITE: Color = Palette::INK.floor;

#[derive(Clone, Copy)]
pub enum Segment {
    Move(Point),
    Line(Point),
    Curve { via: Point, to: Point },
    Close,
}

#[derive(Clone, Copy)]
pub enum Anchor {
    Start,
    Middle,
    End,
}

pub enum Ink {
    /// A loop inside another is a hole.
    Fill {
        path: Vec<Segment>,
        color: Color,
    },
    Stroke {
        path: Vec<Segment>,
        width: f32,
        color: Color,
    },
    /// `at` is on the baseline.
    Text {
        text: String,
        at: Point,
        size: f32,
        weight: Weight,
        anchor: Anchor,
        color: Color,
    },
}

pub fn line(points: impl IntoIterator<Item = Point>) -> Vec<Segment> {
    let segment =
        |(index, point)| if index == 0 { Segment::Move(point) } else { Segment::Line(point) };
    points.into_iter().enumerate().map(segment).collect()
}

pub fn rounded_loop(bends: &[Bend]) -> Vec<Segment> {
    let mut path: Vec<Segment> =
        bends.last().map(|last| Segment::Move(last.to)).into_iter().collect();
    for bend in bends {
        path.extend([Segment::Line(bend.from), Segment::Curve { via: bend.corner, to: bend.to }]);
    }
    path.push(Segment::Close);
    path
}

/// The same page for the screen.
pub fn to_svg(page: &[Ink], size: Point) -> String {
    let data = |path: &[Segment]| -> String {
        let text = |segment: &Segment| match *segment {
            Segment::Move(to) => format!("M{} {}", to.x, to.y),
            Segment::Line(to) => format!("L{} {}", to.x, to.y),
            Segment::Curve { via, to } => format!("Q{} {} {} {}", via.x, via.y, to.x, to.y),
            Segment::Close => "Z".to_owned(),
        };
        path.iter().map(text).collect()
    };
    let element = |ink: &Ink| match ink {
        Ink::Fill { path, color } => {
            format!(r#"<path d="{}" fill="{color}" fill-rule="evenodd"/>"#, data(path))
        }
        Ink::Stroke { path, width, color } => format!(
            r#"<path d="{}" fill="none" stroke="{color}" stroke-width="{width}" stroke-linecap="round" stroke-linejoin="round"/>"#,
            data(path)
        ),
        Ink::Text { text, at, size, weight, anchor, color } => format!(
            r#"<text x="{}" y="{}" font-size="{size}" font-weight="{}" text-anchor="{}" fill="{color}">{}</text>"#,
            at.x,
            at.y,
            if *weight == Weight::Bold { 600 } else { 400 },
            match anchor {
                Anchor::Start => "start",
                Anchor::Middle => "middle",
                Anchor::End => "end",
            },
            escaped(text)
        ),
    };
    format!(
        r#"<svg xmlns="http://www.w3.org/2000/svg" width="{}" height="{}" font-family="Inter"><rect width="100%" height="100%" fill="{WHITE}"/>{}</svg>"#,
        size.x,
        size.y,
        page.iter().map(element).collect::<String>()
    )
}
