//! Measuring how much of one cell of a picture is ink.

use itertools::iproduct;

use crate::format::foreign::pictures::ink::{Ink, mean};
use crate::format::foreign::pictures::strips::Strip;
use crate::maze::Pos;

/// A cell with at least this share of ink is a wall. The rest allows for blur and for a line
/// through the cell.
const WALL_INK: f32 = 0.8;
/// A cell with at most this share of ink is floor. A cell between this and `WALL_INK` is mixed.
const FLOOR_INK: f32 = 0.2;
/// A shade nearer to the threshold than the contrast divided by this could be ink or paper.
const FAINT_PART: u8 = 8;
/// A cell may have this share of one line of pixels in the wrong colour without being doubtful.
const STRAY_LINES: f32 = 0.7;

/// The kind of a cell: a room is thin in neither direction, a rail in one and a post in both. A
/// block of wall counts as a room.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Kind {
    #[default]
    Room,
    Rail,
    Post,
}

#[derive(Clone, Copy, Default)]
pub struct Sample {
    /// The share of the cell's pixels that are ink.
    pub(super) ink: f32,
    /// Whether the cell has about a line of stray pixels or more, or is mostly of a shade close to
    /// the threshold.
    pub is_doubtful: bool,
    pub(super) is_clipped: bool,
    pub(super) kind: Kind,
}

impl Sample {
    /// Whether the cell is imported as a wall, even if it is doubtful.
    pub fn is_inked(self) -> bool {
        self.ink >= 0.5
    }

    pub fn is_room(self) -> bool {
        self.kind == Kind::Room
    }

    pub(super) fn has_ink(self) -> bool {
        self.ink > FLOOR_INK
    }

    pub(super) fn is_wall(self) -> bool {
        self.ink >= WALL_INK
    }

    /// Whether the cell is far from being all ink or all paper, as a cell of a title is.
    pub(super) fn is_mixed(self) -> bool {
        self.has_ink() && !self.is_wall()
    }

    pub(super) fn of(ink: &Ink, strips: [&Strip; 2]) -> Self {
        /// A cell narrower than this many pixels is too small to have its edges trimmed.
        const LEAST_TO_TRIM: usize = 5;
        /// A cell is sampled at about this many pixels along each side, which is enough to judge
        /// it.
        const PIXELS_TO_A_SIDE: usize = 24;

        // The outer eighth of a cell is left out, since it is blurred or holds the ends of walls.
        let [mut xs, mut ys] = strips.map(|Strip { pixels, is_thin, .. }| {
            let is_narrow = *is_thin || pixels.len() < LEAST_TO_TRIM;
            let blur = if is_narrow { 0 } else { 1 + pixels.len() as i32 / 8 };
            (pixels.start + blur..=pixels.end - (blur + 1))
                .step_by(1 + pixels.len() / PIXELS_TO_A_SIDE)
        });
        let pixels = |xs, ys| iproduct!(ys, xs).map(|(y, x)| ink.at(Pos::new(x, y)));
        // A thin wall is judged by its darkest line of pixels.
        let line = |at: i32| (at..=at).step_by(1);
        let shade = |xs, ys| mean(pixels(xs, ys)) as u8;
        if strips[0].is_thin {
            xs = xs.map(line).min_by_key(|x| shade(x.clone(), ys.clone())).unwrap_or(line(0));
        } else if strips[1].is_thin {
            ys = ys.map(line).min_by_key(|y| shade(xs.clone(), y.clone())).unwrap_or(line(0));
        }
        let lines_judged =
            |strip: &Strip| if strip.is_thin { 1 } else { strip.pixels.len() * 3 / 4 };
        let stray = STRAY_LINES / lines_judged(strips[0]).min(lines_judged(strips[1])) as f32;
        let pixels = pixels(xs, ys);
        let found = mean(pixels.clone().map(|shade| shade < ink.threshold));
        let faint =
            mean(pixels.map(|shade| shade.abs_diff(ink.threshold) < ink.contrast / FAINT_PART));
        Self {
            ink: found,
            is_doubtful: faint > 0.5 || found.min(1.0 - found) > stray.min(FLOOR_INK),
            is_clipped: strips.iter().any(|strip| strip.is_clipped),
            kind: match strips.map(|strip| strip.is_thin) {
                [false, false] => Kind::Room,
                [true, true] => Kind::Post,
                _ => Kind::Rail,
            },
        }
    }
}
