//! The start, the exit and the jewels, with their values and pick-up numbers.

use super::{Color, Palette, Point, Shape};
use crate::maze::{Jewel, Marker, Maze};
use crate::solve::Route;

#[derive(Clone, Copy, Debug)]
pub struct MarkerStyle {
    /// The size of a marker in cells: above 1 where cells are too small to read.
    pub scale: f32,
    pub values: bool,
}

/// All of a maze's markers. With a route, its jewels are numbered and the others are hollow.
pub fn marker_shapes(
    maze: &Maze,
    route: Option<&Route>,
    style: MarkerStyle,
    palette: &Palette,
) -> Vec<Shape> {
    let (mut icons, mut labels) = (Vec::new(), Vec::new());
    for (marker, pos) in maze.grid().markers() {
        let at = |x, y| Point::centre(pos) + Point::new(x, y) * style.scale;
        let order = route.and_then(|route| {
            route.pickups().iter().position(|pickup| Some(pickup.jewel) == marker.jewel())
        });
        let hollow = route.is_some() && order.is_none();
        icons.extend(marker_icon(marker, at(0.0, 0.0), style.scale, hollow, palette));
        let text = |centre, text, color| Shape::Text {
            centre,
            font_size: 0.32 * style.scale,
            text,
            color,
        };
        if let Some(value) =
            marker.jewel().and_then(|jewel| maze.value(jewel)).filter(|_| style.values)
        {
            let value = value.to_string();
            let size = Point::new(0.24 + 0.21 * value.len() as f32, 0.4) * style.scale;
            labels.push(Shape::Rect {
                centre: at(0.0, 0.6),
                size,
                radius: size.y / 2.0,
                fill: palette.paper,
            });
            labels.push(text(
                at(0.0, 0.6),
                value,
                if hollow { palette.faint_ink } else { palette.ink },
            ));
        }
        if let Some(order) = order {
            labels.push(Shape::disc(at(0.42, -0.4), 0.24 * style.scale, palette.ink));
            labels.push(text(at(0.42, -0.4), (order + 1).to_string(), palette.paper));
        }
    }
    [icons, labels].concat()
}

/// One marker, about `scale` across. Only a jewel can be hollow.
pub fn marker_icon(
    marker: Marker,
    centre: Point,
    scale: f32,
    hollow: bool,
    palette: &Palette,
) -> Vec<Shape> {
    let place = |points: &[[f32; 2]]| {
        points.iter().map(|&[x, y]| centre + Point::new(x, y) * scale).collect()
    };
    let color = palette.marker(marker);
    match marker {
        Marker::Start => vec![
            Shape::disc(centre, 0.4 * scale, color),
            Shape::solid(place(&[[-0.13, -0.19], [0.21, 0.0], [-0.13, 0.19]]), palette.paper),
        ],
        Marker::Exit => vec![
            Shape::Rect {
                centre,
                size: Point::new(0.8, 0.8) * scale,
                radius: 0.18 * scale,
                fill: color,
            },
            Shape::solid(
                place(&[[-0.2, -0.25], [-0.12, -0.25], [-0.12, 0.26], [-0.2, 0.26]]),
                palette.paper,
            ),
            Shape::solid(place(&[[-0.14, -0.25], [0.26, -0.08], [-0.14, 0.09]]), palette.paper),
        ],
        Marker::Jewel(jewel) => {
            let points =
                place(&[[-0.25, -0.36], [0.25, -0.36], [0.44, -0.11], [0.0, 0.42], [-0.44, -0.11]]);
            let letter = |color| jewel_letter(jewel, centre, scale, color);
            if hollow {
                let outline = color.mix(palette.ink, palette.hollow_shade);
                vec![
                    Shape::Polygon {
                        points,
                        fill: palette.floor,
                        outline,
                        outline_width: 0.05 * scale,
                    },
                    letter(outline),
                ]
            } else {
                let crown = place(&[[-0.24, -0.34], [0.24, -0.34], [0.41, -0.11], [-0.41, -0.11]]);
                vec![
                    Shape::Polygon {
                        points,
                        fill: color,
                        outline: Palette::ON_JEWEL,
                        outline_width: 0.04 * scale,
                    },
                    Shape::solid(crown, color.mix(Palette::LIGHT.floor, 0.35)),
                    letter(Palette::ON_JEWEL),
                ]
            }
        }
    }
}

fn jewel_letter(jewel: Jewel, centre: Point, scale: f32, color: Color) -> Shape {
    Shape::Text {
        centre: centre + Point::new(0.0, -0.06 * scale),
        font_size: 0.42 * scale,
        text: jewel.to_string(),
        color,
    }
}

/// Whoever is walking: the player, or the replay.
pub fn walker_shapes(centre: Point, scale: f32, palette: &Palette) -> Vec<Shape> {
    let eye = |x| Shape::disc(centre + Point::new(x, -0.04) * scale, 0.06 * scale, palette.paper);
    vec![
        Shape::disc(centre, 0.38 * scale, palette.paper),
        Shape::disc(centre, 0.32 * scale, palette.ink),
        eye(-0.11),
        eye(0.11),
    ]
}
