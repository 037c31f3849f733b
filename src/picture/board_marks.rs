//! The markers on a handout's board, where a jewel shows its value and no letter.

use super::{Board, Color, Palette, Point, Shape, marker_icon};
use crate::maze::{Marker, Puzzle};

/// Half the height of a mark at its usual size. All lengths in this file are in cells.
const HALF_HEIGHT: f32 = 0.46;
/// The largest half-width of a mark: a long value may reach half way across the adjacent cells.
const WIDEST_HALF: f32 = 1.0;

pub struct Mark {
    pub marker: Marker,
    /// The jewel's value as text. Empty for the start and the exit.
    value: String,
    centre: Point,
    scale: f32,
}

impl Mark {
    /// Creates a single mark at the origin, for use in a key.
    pub fn new(marker: Marker, value: String) -> Self {
        Self { marker, value, centre: Point::default(), scale: 1.0 }
    }

    /// Creates the marks of a puzzle. Each mark grows until its value is `least_font` high, but
    /// stops short of its neighbours and the board's edge.
    pub fn all(puzzle: &Puzzle, board: &Board, least_font: f32) -> Vec<Self> {
        let markers = puzzle.grid().markers();
        let mark = |(marker, pos): (Marker, _)| {
            let value =
                marker.jewel().map_or(String::new(), |jewel| puzzle.worth(jewel).to_string());
            let mut mark = Self { centre: Point::centre(pos), ..Self::new(marker, value) };
            let half = Point::new(mark.half_width(), HALF_HEIGHT);
            let scales_to_span = |way: Point| [way.x.abs() / half.x, way.y.abs() / half.y];
            let to_edges = [board.corner(), board.corner() + board.size()]
                .map(|edge| scales_to_span(edge - mark.centre));
            let to_neighbours =
                markers.clone().filter(|&(_, other)| other != pos).map(|(_, other)| {
                    let [across, down] = scales_to_span((Point::centre(other) - mark.centre) * 0.5);
                    across.max(down)
                });
            let wanted = (WIDEST_HALF / half.x).min(1.0).max(least_font / mark.font_size());
            mark.scale = to_neighbours.chain(to_edges.into_iter().flatten()).fold(wanted, f32::min);
            mark
        };
        markers.clone().map(mark).collect()
    }

    /// Returns the font size of the smallest value, or that of a single digit if there are no
    /// jewels.
    pub fn least_font(marks: &[Self]) -> f32 {
        let jewels = marks.iter().filter(|mark| !mark.value.is_empty());
        jewels.map(Self::font_size).fold(font_for_digits(1), f32::min)
    }

    /// Draws the mark. In the ink palette, a jewel that the route takes is black. In colour, a
    /// jewel that the route does not take is hollow.
    pub fn shapes(&self, is_taken: Option<bool>, palette: &Palette) -> Vec<Shape> {
        let Marker::Jewel(jewel) = self.marker else {
            return marker_icon(self.marker, self.centre, 0.85 * self.scale, false, palette);
        };
        let [fill, ink]: [Color; 2] = match (*palette == Palette::INK, is_taken) {
            (true, Some(true)) => [palette.ink, palette.floor],
            (true, _) | (false, Some(false)) => [palette.floor, palette.ink],
            (false, _) => [Palette::jewel(jewel), Palette::ON_JEWEL],
        };
        let side = self.half_width() - 0.02;
        let hip = (self.half_text() + 0.04).max(0.27);
        let right = [[side - 0.16, -0.42], [side, -0.17], [hip, 0.15]];
        let left = right.iter().rev().map(|&[x, y]| [-x, y]);
        let at = |[x, y]: [f32; 2]| self.centre + Point::new(x, y) * self.scale;
        let points = right.into_iter().chain([[0.0, 0.44]]).chain(left).map(at).collect();
        let outline = if fill == palette.floor || fill == palette.ink {
            palette.ink
        } else {
            Palette::ON_JEWEL
        };
        vec![
            Shape::Polygon { points, fill, outline, outline_width: 0.04 * self.scale },
            Shape::label(&self.value, at([0.0, -0.08]), self.font_size(), ink),
        ]
    }

    fn font_size(&self) -> f32 {
        font_for_digits(self.value.len()) * self.scale
    }

    fn half_text(&self) -> f32 {
        Shape::text_width(&self.value, font_for_digits(self.value.len())) / 2.0
    }

    fn half_width(&self) -> f32 {
        (self.half_text() + 0.11).max(0.48)
    }
}

fn font_for_digits(digits: usize) -> f32 {
    match digits {
        1 => 0.58,
        2 => 0.5,
        3 => 0.43,
        // The start and the exit have no digits, and grow at the same cell size as a long value.
        _ => 0.37,
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::maze::{Jewel, Value};
    use crate::testing::{check, mazes};

    #[test]
    fn marks_never_overlap_or_leave_the_board_however_long_their_values() {
        check(300, (mazes(9, 6), 0..10_u32, 0.0..3.0_f32), |(mut puzzle, zeros, least_font)| {
            for jewel in Jewel::all().step_by(2) {
                puzzle.set_value(jewel, Value::new(10_i64.pow(zeros)).unwrap());
            }
            let board = Board::new(puzzle.grid());
            let corners = |mark: &Mark| {
                let half = Point::new(mark.half_width(), HALF_HEIGHT) * (0.999 * mark.scale);
                [mark.centre - half, mark.centre + half]
            };
            let boxes: Vec<_> =
                Mark::all(&puzzle, &board, least_font).iter().map(corners).collect();
            let is_before = |a: Point, b: Point| a.x < b.x && a.y < b.y;
            for (index, &[min, max]) in boxes.iter().enumerate() {
                assert!(
                    is_before(board.corner(), min) && is_before(max, board.corner() + board.size())
                );
                assert!(
                    !boxes[..index]
                        .iter()
                        .any(|other| is_before(min, other[1]) && is_before(other[0], max))
                );
            }
        });
    }
}
