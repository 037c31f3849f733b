//! Painting shapes as SVG.

use unicode_bidi::{Direction, get_base_direction};

use super::Typesetter;
use crate::picture::{Bend, Drawing, FontWeight, Palette, Point, Shape, Text, TextAlign};

/// Returns a whole SVG file, whose text the viewer renders in its own fonts.
pub fn document(drawing: &Drawing, title: &str) -> String {
    on_white_paper(drawing.size, title, &elements(&drawing.shapes))
}

/// Like [`document`], but each letter is a path, so that the text looks the same as in a PDF.
pub fn with_outlined_text(drawing: &Drawing, typesetter: &mut Typesetter) -> String {
    let outlined = |shape: &Shape| match shape {
        Shape::Text(text) => letter_outlines(text, typesetter),
        other => element(other),
    };
    on_white_paper(drawing.size, "", &drawing.shapes.iter().map(outlined).collect::<Vec<_>>())
}

fn letter_outlines(text: &Text, typesetter: &mut Typesetter) -> String {
    let mut paths = Vec::new();
    typesetter.place_runs(text, |run, mut pen, fonts| {
        let font = fonts.get(run.font);
        let scale = text.font_size / font.units_per_em();
        for glyph in &run.glyphs {
            if let Some(path) = font.outline(glyph.id.into()) {
                let Point { x, y } =
                    pen + Point::new(glyph.offset.x, -glyph.offset.y) * text.font_size;
                paths.push(format!(
                    r#"<path d="{path}" transform="matrix({scale} 0 0 -{scale} {x} {y})"/>"#
                ));
            }
            pen.x += glyph.advance * text.font_size;
        }
    });
    format!(r#"<g fill="{}">{}</g>"#, text.color, paths.concat())
}

fn on_white_paper(size: Point, title: &str, elements: &[String]) -> String {
    let [width, height] = [size.x, size.y].map(f32::round);
    let paper = Palette::LIGHT.floor;
    let title = escaped(title);
    let body = elements.join("\n");
    format!(
        r#"<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" viewBox="0 0 {width} {height}" font-family="Inter, 'Helvetica Neue', Arial, sans-serif">
<title>{title}</title>
<rect width="100%" height="100%" fill="{paper}"/>
{body}
</svg>
"#
    )
}

pub fn elements(shapes: &[Shape]) -> Vec<String> {
    shapes.iter().map(element).collect()
}

fn element(shape: &Shape) -> String {
    let list = |points: &[Point]| points.iter().copied().map(pair).collect::<Vec<_>>().join(" ");
    let line = |width: f32, color| {
        let round = r#"stroke-linecap="round" stroke-linejoin="round""#;
        format!(r#"fill="none" stroke="{color}" stroke-width="{}" {round}"#, rounded(width))
    };
    match *shape {
        Shape::Rect { centre, size, radius, fill } => {
            let corner = centre - size * 0.5;
            let [x, y, w, h, rx] = [corner.x, corner.y, size.x, size.y, radius].map(rounded);
            format!(r#"<rect x="{x}" y="{y}" width="{w}" height="{h}" rx="{rx}" fill="{fill}"/>"#)
        }
        Shape::Polygon { ref points, fill, outline_width: 0.0, .. } => {
            format!(r#"<polygon points="{}" fill="{fill}"/>"#, list(points))
        }
        Shape::Polygon { ref points, fill, outline, outline_width } => {
            let outline =
                format!(r#"stroke="{outline}" stroke-width="{}""#, rounded(outline_width));
            format!(r#"<polygon points="{}" fill="{fill}" {outline}/>"#, list(points))
        }
        Shape::Line { ref points, width, color } => {
            format!(r#"<polyline points="{}" {}/>"#, list(points), line(width, color))
        }
        Shape::Segments { ref ends, width, color } => {
            let segment =
                |&[from, to]: &[Point; 2]| format!("M{}{}", pair(from), line_to(from, to));
            let path = ends.iter().map(segment).collect::<String>();
            let width = rounded(width);
            format!(r#"<path d="{path}" stroke="{color}" stroke-width="{width}"/>"#)
        }
        Shape::Loops { ref loops, line_width, color } => {
            let path: String = loops.iter().map(|bends| closed_path(bends)).collect();
            let paint = line_width.map_or(format!(r#"fill="{color}""#), |width| line(width, color));
            format!(r#"<path d="{path}" {paint}/>"#)
        }
        // Text is placed by its baseline, since viewers disagree about `dominant-baseline`.
        Shape::Text(ref line @ Text { content: ref text, at, font_size, weight, align, color }) => {
            let [x, y, size] = [at.x, line.baseline(), font_size].map(rounded);
            let anchor = match align {
                TextAlign::Left => "start",
                TextAlign::Centre => "middle",
                TextAlign::Right => "end",
            };
            let weight = if weight == FontWeight::Bold { 600 } else { 400 };
            let font = format!(r#"font-size="{size}" font-weight="{weight}""#);
            // SVG lays out every line from left to right, unless direction marks say otherwise.
            let is_rtl = get_base_direction(text.as_str()) == Direction::Rtl;
            let [open, close] = if is_rtl { ["\u{202b}", "\u{202c}"] } else { ["", ""] };
            let style = format!(r#"{font} text-anchor="{anchor}" fill="{color}""#);
            format!(r#"<text x="{x}" y="{y}" {style}>{open}{}{close}</text>"#, escaped(text))
        }
    }
}

/// Returns the SVG path data of a closed loop. Curves use relative coordinates, which are shorter.
fn closed_path(bends: &[Bend]) -> String {
    let Some(mut pen) = bends.last().map(|last| last.to) else { return String::new() };
    let mut parts = vec![format!("M{}", pair(pen))];
    for &Bend { from, corner, to } in bends {
        parts.push(line_to(std::mem::replace(&mut pen, to), from));
        if from != to {
            parts.push(format!("q{} {}", pair(corner - from), pair(to - from)));
        }
    }
    parts.concat() + "z"
}

fn line_to(from: Point, to: Point) -> String {
    match [to.x - from.x, to.y - from.y].map(|span| rounded(span) == 0.0) {
        [true, _] => format!("V{}", rounded(to.y)),
        [_, true] => format!("H{}", rounded(to.x)),
        _ => format!("L{}", pair(to)),
    }
}

pub fn escaped(text: &str) -> String {
    let allowed_in_xml =
        |letter: &char| !letter.is_control() && !matches!(letter, '\u{fffe}' | '\u{ffff}');
    html_escape::encode_text(&text.chars().filter(allowed_in_xml).collect::<String>()).into_owned()
}

fn pair(point: Point) -> String {
    format!("{},{}", rounded(point.x), rounded(point.y))
}

/// Rounds to one decimal place. Adding zero turns -0 into 0.
fn rounded(number: f32) -> f32 {
    (number * 10.0).round() / 10.0 + 0.0
}
