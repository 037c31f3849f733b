//! The start, the exit and the jewels, with their values and pick-up numbers.

use super::{Color, Palette, Point, Shape};
use crate::maze::{Jewel, Marker, Puzzle};
use crate::solve::Route;

/// The smallest cell, in points, in which markers are drawn as icons. In smaller cells a marker is
/// a speck, with an outline round it so that it can be found.
const LEAST_CELL_FOR_ICONS: f32 = 8.0;
const SIGN_SIZE: f32 = 15.0;
const LEAST_CELL_FOR_ORDER: f32 = 32.0;
/// A marker stops growing at this size in points, to leave room for the route in larger cells.
const LARGEST_MARKER: f32 = 56.0;
const LEAST_FONT: f32 = 8.0;

const JEWEL: [[f32; 2]; 5] =
    [[-0.27, -0.4], [0.27, -0.4], [0.48, -0.12], [0.0, 0.46], [-0.48, -0.12]];

#[derive(Clone, Copy, Debug)]
pub struct MarkerStyle {
    pub cell: f32,
    pub values: bool,
}

impl MarkerStyle {
    /// Returns the size of a marker, in cells.
    pub fn scale(self) -> f32 {
        (LARGEST_MARKER / self.cell).clamp(0.6, 1.0)
    }

    /// Returns the distance from a marker's centre within which it is visible and can be dragged,
    /// in points.
    pub fn reach(self) -> f32 {
        if self.cell < LEAST_CELL_FOR_ICONS { SIGN_SIZE / 2.0 } else { self.cell / 2.0 }
    }

    pub fn shows_value(self, puzzle: &Puzzle, jewel: Jewel) -> bool {
        self.value_font(&puzzle.worth(jewel).to_string()).is_some()
    }

    /// Returns the font size for a value, or `None` if values are hidden or this one would not fit
    /// its cell at a legible size.
    fn value_font(self, value: &str) -> Option<f32> {
        let font_size = (0.35 * self.scale()).min(0.96 / Shape::text_width(value, 1.0));
        (self.values && font_size * self.cell >= LEAST_FONT).then_some(font_size)
    }
}

/// Whether a jewel's value and pick-up number are both drawn.
pub fn shows_details(puzzle: &Puzzle, jewel: Jewel, style: MarkerStyle) -> bool {
    style.cell >= LEAST_CELL_FOR_ORDER && style.shows_value(puzzle, jewel)
}

/// Draws all of a maze's markers. If there is a route, the jewels that it takes are numbered and
/// the others are hollow.
pub fn marker_shapes(
    puzzle: &Puzzle,
    route: Option<&Route>,
    style: MarkerStyle,
    palette: &Palette,
) -> Vec<Shape> {
    let markers = puzzle.grid().markers();
    markers
        .flat_map(|(marker, _)| shapes_of_marker(puzzle, marker, route, style, palette))
        .collect()
}

fn shapes_of_marker(
    puzzle: &Puzzle,
    marker: Marker,
    route: Option<&Route>,
    style: MarkerStyle,
    palette: &Palette,
) -> Vec<Shape> {
    let Some(centre) = puzzle.grid().position(marker).map(Point::centre) else { return Vec::new() };
    match marker {
        _ if style.cell < LEAST_CELL_FOR_ICONS => speck(marker, centre, style.cell, palette),
        Marker::Jewel(jewel) => jewel_in_cell(puzzle, jewel, centre, route, style, palette),
        Marker::Start | Marker::Exit => marker_icon(marker, centre, style.scale(), false, palette),
    }
}

fn jewel_in_cell(
    puzzle: &Puzzle,
    jewel: Jewel,
    centre: Point,
    route: Option<&Route>,
    style: MarkerStyle,
    palette: &Palette,
) -> Vec<Shape> {
    let scale = style.scale();
    let at = |x, y| centre + Point::new(x, y) * scale;
    let order =
        route.and_then(|route| route.pickups().iter().position(|pickup| pickup.jewel == jewel));
    let hollow = route.is_some() && order.is_none();
    let value = puzzle.worth(jewel).to_string();
    let mut shapes = Vec::new();
    if let Some(font_size) = style.value_font(&value) {
        // The value has a background, so that the route does not run through the digits.
        let size = Point::new(Shape::text_width(&value, font_size), 0.34 * scale);
        let centre = at(0.0, 0.32);
        let color = if hollow { palette.faint_ink } else { palette.ink };
        shapes.push(Shape::Rect { centre, size, radius: 0.08 * scale, fill: palette.floor });
        shapes.push(Shape::label(value, centre, font_size, color));
        shapes.extend(jewel_icon(jewel, at(0.0, -0.16), 0.72 * scale, hollow, palette));
    } else {
        shapes.extend(jewel_icon(jewel, centre, 0.96 * scale, hollow, palette));
    }
    if let Some(order) = order.filter(|_| style.cell >= LEAST_CELL_FOR_ORDER) {
        let centre = at(0.34, -0.34);
        let text = (order + 1).to_string();
        let font_size = scale * if text.len() == 1 { 0.25 } else { 0.2 };
        shapes.push(Shape::disc(centre, 0.155 * scale, palette.ink));
        shapes.push(Shape::label(text, centre, font_size, palette.floor));
    }
    shapes
}

/// Draws a marker in a tiny cell: the cell is filled with the marker's colour, inside a thin
/// outline that hides little of the maze.
fn speck(marker: Marker, centre: Point, cell: f32, palette: &Palette) -> Vec<Shape> {
    let size = SIGN_SIZE / cell;
    let color = palette.outline_of(marker);
    let points = match marker {
        Marker::Start => Shape::arc(centre, 0.45 * size, [0.0, 1.0]),
        Marker::Exit => arch(centre, 1.3 * size),
        Marker::Jewel(_) => place(&[&JEWEL[..], &JEWEL[..1]].concat(), centre, 1.1 * size),
    };
    let mut shapes = vec![
        Shape::Line { points: points.clone(), width: 3.6 / cell, color: palette.floor },
        Shape::Line { points, width: 1.8 / cell, color },
        Shape::Rect { centre, size: Point::new(1.0, 1.0), radius: 0.0, fill: color },
    ];
    if let Marker::Jewel(jewel) = marker {
        let centre = centre + Point::new(0.95 * size, 0.0);
        let font_size = 0.7 * size;
        shapes.push(Shape::label(jewel, centre, font_size, palette.ink));
    }
    shapes
}

/// Draws one marker within a square of side `scale`: a ring, an arch or a gem. Only a gem can be
/// hollow.
pub fn marker_icon(
    marker: Marker,
    centre: Point,
    scale: f32,
    hollow: bool,
    palette: &Palette,
) -> Vec<Shape> {
    let color = palette.marker(marker);
    match marker {
        Marker::Start => vec![
            Shape::disc(centre, 0.43 * scale, color),
            Shape::disc(centre, 0.31 * scale, palette.floor),
            Shape::disc(centre, 0.16 * scale, color),
        ],
        Marker::Exit => {
            let mut doorway = arch(centre + Point::new(0.0, 0.03 * scale), 0.5 * scale);
            for foot in [0, doorway.len() - 1] {
                doorway[foot].y = centre.y + 0.41 * scale;
            }
            vec![
                Shape::solid(arch(centre, 1.05 * scale), color),
                Shape::solid(doorway, palette.floor),
            ]
        }
        Marker::Jewel(jewel) => jewel_icon(jewel, centre, 0.92 * scale, hollow, palette),
    }
}

/// Returns the points of the exit's arch, from the left foot, over the top, to the right foot.
fn arch(centre: Point, scale: f32) -> Vec<Point> {
    let top = Shape::arc(centre + Point::new(0.0, -0.04 * scale), 0.35 * scale, [-0.25, 0.25]);
    let foot = |x| place(&[[x, 0.38]], centre, scale);
    [foot(-0.35), top, foot(0.35)].concat()
}

fn jewel_icon(
    jewel: Jewel,
    centre: Point,
    scale: f32,
    hollow: bool,
    palette: &Palette,
) -> Vec<Shape> {
    const CROWN: [[f32; 2]; 4] = [[-0.26, -0.38], [0.26, -0.38], [0.45, -0.12], [-0.45, -0.12]];

    let hue = Palette::jewel(jewel);
    let outline = palette.outline_of(Marker::Jewel(jewel));
    let body = |fill, width: f32| Shape::Polygon {
        points: place(&JEWEL, centre, (1.0 - width) * scale),
        fill,
        outline,
        outline_width: width * scale,
    };
    let letter = |color: Color| {
        Shape::label(jewel, centre + Point::new(0.0, -0.07 * scale), 0.5 * scale, color)
    };
    if hollow {
        vec![body(palette.floor, 0.07), letter(outline)]
    } else {
        let shine = hue.mix(Palette::LIGHT.floor, 0.35);
        let crown = Shape::solid(place(&CROWN, centre, 0.95 * scale), shine);
        vec![body(hue, 0.04), crown, letter(Palette::ON_JEWEL)]
    }
}

fn place(points: &[[f32; 2]], centre: Point, scale: f32) -> Vec<Point> {
    points.iter().map(|&[x, y]| centre + Point::new(x, y) * scale).collect()
}

/// Draws the figure that walks the maze, in play or in a replay.
pub fn walker_shapes(centre: Point, style: MarkerStyle, palette: &Palette) -> Vec<Shape> {
    let scale = style.scale().max(SIGN_SIZE / style.cell);
    let eye = |x| Shape::disc(centre + Point::new(x, -0.04) * scale, 0.06 * scale, palette.floor);
    vec![
        Shape::disc(centre, 0.4 * scale, palette.floor),
        Shape::disc(centre, 0.34 * scale, palette.ink),
        eye(-0.11),
        eye(0.11),
    ]
}

#[cfg(test)]
mod tests {
    use super::super::Text;
    use super::*;
    use crate::testing::maze;

    #[test]
    fn a_marker_and_its_value_stay_within_their_cell() {
        for (rows, value) in [("@", 0), ("<", 0), ("A", 7), ("A", 240), ("A", 1_000_000_000)] {
            let puzzle = maze(rows, 0, &[value]);
            let route = Route::along(&puzzle, vec![crate::maze::Pos::default()]);
            for cell in [8.0, 11.0, 24.0, 34.0, 60.0, 160.0] {
                let style = MarkerStyle { cell, values: true };
                for shape in marker_shapes(&puzzle, Some(&route), style, &Palette::DARK) {
                    let corners =
                        |centre, size: Point| vec![centre - size * 0.5, centre + size * 0.5];
                    let extremes = match &shape {
                        Shape::Rect { centre, size, .. } => corners(*centre, *size),
                        Shape::Polygon { points, .. } | Shape::Line { points, .. } => {
                            points.clone()
                        }
                        Shape::Text(Text { at, font_size: size, content: text, .. }) => {
                            corners(*at, Point::new(Shape::text_width(text, *size), *size))
                        }
                        walls => panic!("{walls:?}"),
                    };
                    let mut coordinates = extremes.iter().flat_map(|point| [point.x, point.y]);
                    assert!(
                        coordinates.all(|coordinate| (0.0..=1.0).contains(&coordinate)),
                        "{cell}: {shape:?}"
                    );
                }
            }
        }
    }
}
