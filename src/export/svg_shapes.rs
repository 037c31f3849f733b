//! The shapes of [`crate::picture`] as SVG elements, `scale` units to a cell.

use crate::maze::{Grid, Pos};
use crate::picture::{Bend, CORNER_RADIUS, Palette, Point, Shape, wall_layers};

/// The floor, its grid and the walls, in as much detail as suits cells of `pixels`.
pub fn terrain(grid: &Grid, scale: f32, pixels: f32, palette: &Palette) -> String {
    let (columns, rows) = (grid.size().width(), grid.size().height());
    let Point { x: width, y: height } = Point::corner(Pos::new(columns, rows)) * scale;
    let verticals = (1..columns).map(|x| format!("M{} 0V{height}", x as f32 * scale));
    let horizontals = (1..rows).map(|y| format!("M0 {}H{width}", y as f32 * scale));
    let lines: String = verticals.chain(horizontals).collect();
    let Palette { floor, grid_line, wall, .. } = palette;
    let radius = rounded(CORNER_RADIUS * scale);
    let mut elements = vec![
        format!(
            r#"<rect width="{width}" height="{height}" rx="{radius}" fill="{floor}" stroke="{wall}"/>"#
        ),
        format!(r#"<path d="{lines}" stroke="{grid_line}" fill="none"/>"#),
    ];
    for layer in wall_layers(grid, pixels, palette) {
        let loops: String = layer.loops.iter().map(|bends| closed_path(bends, scale)).collect();
        elements.push(format!(r#"<path d="{loops}" fill="{}"/>"#, layer.fill));
    }
    elements.join("\n")
}

/// Each bend is given from the end of the last, which takes few characters.
fn closed_path(bends: &[Bend], scale: f32) -> String {
    let Some(last) = bends.last() else { return String::new() };
    let mut pen = last.to * scale;
    let mut parts = vec![format!("M{}", pair(pen))];
    for bend in bends {
        let (from, corner, to) = (bend.from * scale, bend.corner * scale, bend.to * scale);
        let is_level = (from.x - pen.x).abs() > (from.y - pen.y).abs();
        pen = to;
        let straight = if is_level {
            format!("H{}", rounded(from.x))
        } else {
            format!("V{}", rounded(from.y))
        };
        let curve = if from == to {
            String::new()
        } else {
            format!("q{} {}", pair(corner - from), pair(to - from))
        };
        parts.push(straight + &curve);
    }
    parts.concat() + "z"
}

pub fn element(shape: &Shape, scale: f32) -> String {
    let list = |points: &[Point]| {
        points.iter().map(|&point| pair(point * scale)).collect::<Vec<_>>().join(" ")
    };
    match shape {
        Shape::Rect { centre, size, radius, fill } => {
            let (corner, size) = ((*centre - *size * 0.5) * scale, *size * scale);
            let [x, y, width, height, radius] =
                [corner.x, corner.y, size.x, size.y, radius * scale].map(rounded);
            format!(
                r#"<rect x="{x}" y="{y}" width="{width}" height="{height}" rx="{radius}" fill="{fill}"/>"#
            )
        }
        Shape::Polygon { points, fill, outline_width: 0.0, .. } => {
            format!(r#"<polygon points="{}" fill="{fill}"/>"#, list(points))
        }
        Shape::Polygon { points, fill, outline, outline_width } => format!(
            r#"<polygon points="{}" fill="{fill}" stroke="{outline}" stroke-width="{}"/>"#,
            list(points),
            rounded(outline_width * scale)
        ),
        Shape::Line { points, width, color } => format!(
            r#"<polyline points="{}" fill="none" stroke="{color}" stroke-width="{}" stroke-linecap="round" stroke-linejoin="round"/>"#,
            list(points),
            rounded(width * scale)
        ),
        // Placed by the baseline, since viewers disagree about `dominant-baseline`.
        Shape::Text { centre, font_size, text, color } => format!(
            r#"<text x="{}" y="{}" font-size="{}" font-weight="600" text-anchor="middle" fill="{color}">{}</text>"#,
            rounded(centre.x * scale),
            rounded((centre.y + 0.36 * font_size) * scale),
            rounded(font_size * scale),
            escaped(text)
        ),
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

/// To a tenth, and never minus zero.
fn rounded(number: f32) -> f32 {
    (number * 10.0).round() / 10.0 + 0.0
}
