//! The what-if map: one outline and one label for each group of cells with the same effect.
//!
//! The map does not rely on colour alone. A gain has a heavy outline and a plus, a loss has a light
//! outline and a minus, and cells that would make the maze impossible are hatched.

use std::cmp::Reverse;

use super::overlay::{CellGroup, brief};
use super::{Color, OverlayPicture, Palette, Point, Shape, Tint};
use crate::maze::{Pos, Puzzle, Size};
use crate::solve::{ScoreChange, WhatIf};

const LEAST_CELL_FOR_OUTLINES: f32 = 6.0;
/// In cells smaller than this, a label would hide a small group, so the group gets only a sign.
const LEAST_CELL_FOR_EVERY_LABEL: f32 = 22.0;

pub fn what_if_picture(
    map: &WhatIf,
    puzzle: &Puzzle,
    cell: f32,
    palette: &Palette,
) -> OverlayPicture {
    let effects: Vec<Option<ScoreChange>> =
        puzzle.size().positions().map(|pos| map.effect(pos)).collect();
    let markers = puzzle.grid().markers().map(|(_, pos)| Footprint::of_cell(pos));
    picture(puzzle.size(), &effects, markers.collect(), cell, palette)
}

/// Draws a one-cell swatch of an effect, for the legend.
pub fn effect_swatch(effect: ScoreChange, cell: f32, palette: &Palette) -> OverlayPicture {
    picture(Size::clamped(1, 1), &[Some(effect)], Vec::new(), cell, palette)
}

fn picture(
    size: Size,
    effects: &[Option<ScoreChange>],
    mut taken: Vec<Footprint>,
    cell: f32,
    palette: &Palette,
) -> OverlayPicture {
    let tint = |effect: ScoreChange| {
        let opacity = if matches!(effect, ScoreChange::Gain(_)) { 0.4 } else { 0.18 };
        let boost = if cell < LEAST_CELL_FOR_OUTLINES { 0.5 } else { 0.0 };
        Tint { color: hue(effect, palette), opacity: opacity + boost }
    };
    let tints = effects.iter().map(|effect| effect.map(tint)).collect();
    let mut picture = OverlayPicture { tints, ..OverlayPicture::default() };
    let mut groups = CellGroup::all(size, effects);
    // Where labels compete for room, the larger change wins.
    groups.sort_by_key(|group| match group.value {
        ScoreChange::Gain(points) | ScoreChange::Loss(points) => Reverse(points),
        ScoreChange::Impossible => Reverse(u64::MAX),
    });
    for group in &groups {
        let color = hue(group.value, palette);
        if cell >= LEAST_CELL_FOR_OUTLINES {
            if group.value == ScoreChange::Impossible {
                let per_cell = (cell / 9.0).clamp(1.0, 4.0) as u8;
                picture.outlines.push(group.hatching(per_cell, 1.4 / cell, color));
            }
            picture.outlines.extend(match group.value {
                ScoreChange::Gain(_) => group.outline(2.0, cell, color),
                ScoreChange::Loss(_) => group.outline(1.0, cell, palette.floor.mix(color, 0.7)),
                ScoreChange::Impossible => group.outline(1.4, cell, color),
            });
        }
        picture.labels.extend(label(group, &mut taken, cell, palette));
    }
    picture
}

fn hue(effect: ScoreChange, palette: &Palette) -> Color {
    match effect {
        ScoreChange::Gain(_) => palette.gain,
        ScoreChange::Loss(_) => palette.loss,
        ScoreChange::Impossible => palette.no_way,
    }
}

/// The rectangle that a label or a marker occupies.
#[derive(Clone, Copy)]
struct Footprint {
    centre: Point,
    size: Point,
}

impl Footprint {
    fn of_cell(pos: Pos) -> Self {
        Self { centre: Point::centre(pos), size: Point::new(0.8, 0.8) }
    }

    fn overlaps(self, other: Self) -> bool {
        let apart = self.centre - other.centre;
        let reach = (self.size + other.size) * 0.499;
        apart.x.abs() < reach.x && apart.y.abs() < reach.y
    }
}

/// Draws a group's label, as near the middle of the group as there is free space.
fn label(
    group: &CellGroup<ScoreChange>,
    taken: &mut Vec<Footprint>,
    cell: f32,
    palette: &Palette,
) -> Vec<Shape> {
    /// The limit on positions tried for a label, which keeps the search short on the largest mazes.
    const MOST_TRIES: usize = 24;

    let text = text(group.value);
    let color = hue(group.value, palette);
    let middle = group.cells.len() / 2;
    let from_middle = (0..MOST_TRIES).filter_map(|turn| {
        let index =
            if turn % 2 == 0 { middle + turn / 2 } else { middle.checked_sub(1 + turn / 2)? };
        group.cells.get(index).copied()
    });
    let usual_font = (0.3 * cell).clamp(10.0, 13.0) / cell;
    let font_within_cell = (1.0 - 3.0 / cell) / Shape::text_width(&text, 1.0);
    for font_size in [usual_font, font_within_cell].into_iter().filter(|font| font * cell >= 7.0) {
        let width = Shape::text_width(&text, font_size);
        let padded = if font_size < usual_font { 1.0 } else { width + 0.5 * font_size };
        let size = Point::new(padded, 1.5 * font_size);
        if cell < LEAST_CELL_FOR_EVERY_LABEL && (group.cells.len() as f32) < 2.0 * size.x {
            break;
        }
        let mut places =
            from_middle.clone().map(|pos| Footprint { centre: Point::centre(pos), size });
        if let Some(place) = places.find(|place| !taken.iter().any(|other| other.overlaps(*place)))
        {
            taken.push(place);
            let centre = place.centre;
            let rim = Point::new(2.0, 2.0) * (1.0 / cell);
            return vec![
                Shape::Rect { centre, size, radius: size.y / 2.0, fill: color },
                Shape::Rect { centre, size: size - rim, radius: size.y / 2.0, fill: palette.floor },
                Shape::label(text, centre, font_size, color),
            ];
        }
    }
    let is_free = |pos: &Pos| !taken.iter().any(|other| other.overlaps(Footprint::of_cell(*pos)));
    match from_middle.clone().find(is_free) {
        Some(pos) if cell >= LEAST_CELL_FOR_OUTLINES => sign(group.value, pos, cell, palette),
        _ => Vec::new(),
    }
}

fn text(effect: ScoreChange) -> String {
    match effect {
        ScoreChange::Gain(points) => format!("+{}", brief(points)),
        ScoreChange::Loss(points) => format!("−{}", brief(points)),
        ScoreChange::Impossible => "×".to_owned(),
    }
}

/// Draws a bare plus, minus or cross. The minus and the cross have a background, so that they do
/// not look like part of the route.
fn sign(effect: ScoreChange, pos: Pos, cell: f32, palette: &Palette) -> Vec<Shape> {
    let centre = Point::centre(pos);
    let radius = (8.0 / cell).min(0.42);
    let bar = |x, y| {
        let reach = Point::new(x, y) * (0.6 * radius);
        Shape::Line {
            points: vec![centre - reach, centre + reach],
            width: 1.5 / cell,
            color: palette.ink,
        }
    };
    let backing = Shape::disc(centre, radius, palette.floor);
    match effect {
        ScoreChange::Gain(_) => vec![bar(1.0, 0.0), bar(0.0, 1.0)],
        ScoreChange::Loss(_) => vec![backing, bar(1.0, 0.0)],
        ScoreChange::Impossible => vec![backing, bar(0.8, 0.8), bar(0.8, -0.8)],
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::solve::analyse;
    use crate::testing::maze;

    #[test]
    fn each_run_of_equal_cells_has_one_label() {
        let puzzle = maze("@......< *.****** *.****** *.****** *A******", 15, &[70]);
        let map = WhatIf::of(&analyse(&puzzle));
        let labels = what_if_picture(&map, &puzzle, 40.0, &Palette::DARK).labels;
        let texts = labels.iter().filter_map(|shape| match shape {
            Shape::Text(label) => Some(&label.content),
            _ => None,
        });
        assert_eq!(texts.collect::<Vec<_>>(), ["×", "−70"]);
    }
}
