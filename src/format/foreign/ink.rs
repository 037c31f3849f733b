//! Which pixels of a picture are the ink of its walls, and the names of colours.

use image::{Rgba, RgbaImage};
use itertools::Itertools;

use crate::maze::{Area, Pos};

pub type Colour = [u8; 3];
pub const BLACK: Colour = [0; 3];
pub const WHITE: Colour = [255; 3];

/// Each colour's symbol in a grid, and its name. A hue's index has a bit for each strong channel.
pub const COLOURS: [(char, &str); 10] = [
    ('⬛', "black"),
    ('🟥', "red"),
    ('🟩', "green"),
    ('🟨', "yellow"),
    ('🟦', "blue"),
    ('🟪', "purple"),
    ('🩵', "cyan"),
    ('⬜', "white"),
    ('🩶', "grey"),
    (BACKGROUND, "background"),
];
/// For floor whose colour has the same name as the walls'.
pub const BACKGROUND: char = '🔲';

pub struct Ink {
    pub width: usize,
    /// Of each pixel, from the colour of the ink.
    pub distances: Vec<u8>,
    /// A pixel nearer than this is ink.
    pub threshold: u8,
    /// Between the usual ink and the usual paper.
    pub contrast: u8,
    /// Whether few pixels have a shade between the ink and the paper.
    pub is_two_tone: bool,
    /// Whether the ink is lighter than its paper.
    pub is_light: bool,
}

impl Ink {
    /// A pixel must be near `colour` in every channel, so that no bright colour counts as black.
    pub fn of_colour(image: &RgbaImage, colour: Colour) -> Self {
        let ink = Self::new(image, |pixel, alpha| on_white(distance(pixel, colour), alpha));
        Self { is_light: grey_of(colour) > 200, ..ink }
    }

    /// By its grey on white paper, which is what the user's threshold is measured in.
    pub fn of_grey(image: &RgbaImage, threshold: Option<u8>, is_light: bool) -> Self {
        let flipped = |grey: u8| if is_light { 255 - grey } else { grey };
        let ink = Self::new(image, |colour, alpha| flipped(on_white(grey_of(colour), alpha)));
        let threshold = threshold.map(|it| flipped(it).saturating_add(is_light.into()));
        Self { threshold: threshold.unwrap_or(ink.threshold), is_light, ..ink }
    }

    /// The threshold lies midway between the usual ink and the usual paper.
    fn new(image: &RgbaImage, measure: impl Fn(Colour, u8) -> u8) -> Self {
        let pixels = image.as_chunks::<4>().0.iter();
        let distances = pixels.map(|&[colour @ .., alpha]| measure(colour, alpha)).collect_vec();
        let some = distances.iter().copied().step_by((distances.len() / 100_000) | 1);
        let (mut ink, mut paper) = some.clone().minmax().into_option().unwrap_or_default();
        let rounds = if ink < paper { 8 } else { 0 };
        for _ in 0..rounds {
            let side =
                |is_ink| some.clone().filter(move |&it| (it <= ink.midpoint(paper)) == is_ink);
            [ink, paper] = [true, false].map(|is_ink| mean(side(is_ink)) as u8);
        }
        let threshold = if ink < paper { ink.midpoint(paper) + 1 } else { 128 };
        let contrast = paper - ink;
        let is_two_tone = mean(some.map(|it| it.abs_diff(threshold) < contrast / 4)) < 0.1;
        Self {
            width: image.width() as usize,
            distances,
            threshold,
            contrast,
            is_two_tone,
            is_light: false,
        }
    }

    pub fn at(&self, pos: Pos) -> u8 {
        self.distances[pos.y as usize * self.width + pos.x as usize]
    }

    pub fn covers(&self, pos: Pos) -> bool {
        self.at(pos) < self.threshold
    }

    pub fn share(&self, pixels: Area) -> f32 {
        mean(pixels.positions().map(|pos| self.covers(pos)))
    }

    pub fn area(&self) -> Area {
        let height = self.distances.len() / self.width;
        Area { min: Pos::default(), max: Pos::new(self.width as i32 - 1, height as i32 - 1) }
    }

    /// The same, with paper in place of any ink outside `kept`.
    pub fn only_within(&self, kept: Area) -> Self {
        let paper = self.threshold.saturating_add(self.contrast / 2);
        let distance = |pos| if kept.grown(1).contains(pos) { self.at(pos) } else { paper };
        Self { distances: self.area().positions().map(distance).collect(), ..*self }
    }
}

pub fn mean(values: impl Iterator<Item = impl Into<usize>>) -> f32 {
    let (count, sum) = values.fold((0, 0), |(count, sum), it| (count + 1, sum + it.into()));
    sum as f32 / count.max(1) as f32
}

fn on_white(level: u8, alpha: u8) -> u8 {
    255 - (u16::from(255 - level) * u16::from(alpha) / 255) as u8
}

/// A difference of hue counts for more than one of shade.
pub fn distance(a: Colour, b: Colour) -> u8 {
    let [red, green, blue] = [0, 1, 2].map(|channel| a[channel].abs_diff(b[channel]));
    let (most, least) = (red.max(green).max(blue), red.min(green).min(blue));
    most.saturating_add((most - least) / 2)
}

/// The colours that walls may have, the likeliest first: black, the two commonest others, and white.
pub fn wall_colours(image: &RgbaImage) -> Vec<Colour> {
    let some = image.pixels().step_by((image.len() / 400_000) | 1).filter(|it| it[3] > 127);
    let shades = some.counts_by(|it| [0, 1, 2].map(|channel| it[channel] / 32 * 32 + 16));
    let is_other = |it: &Colour| distance(*it, BLACK).min(distance(*it, WHITE)) > 90;
    let others =
        shades.keys().copied().filter(is_other).k_largest_by_key(2, |it| (shades[it], *it));
    [BLACK].into_iter().chain(others).chain([WHITE]).collect()
}

/// A pixel as it looks on white paper.
pub fn colour_at(image: &RgbaImage, pos: Pos) -> Colour {
    let Rgba([colour @ .., alpha]) = image[(pos.x as u32, pos.y as u32)];
    colour.map(|level| on_white(level, alpha))
}

/// How light it looks, from 0 to 255.
pub fn grey_of(colour: Colour) -> u8 {
    let [red, green, blue] = colour.map(u16::from);
    ((2 * red + 7 * green + blue) / 10) as u8
}

pub fn symbol_of(colour: Colour) -> char {
    let (least, most) = colour.into_iter().minmax().into_option().unwrap_or_default();
    // A channel is strong from two thirds of the way up, so sea green is green and not cyan.
    let is_strong = |level: u8| 3 * u16::from(level - least) >= 2 * u16::from(most - least);
    let hue = colour.iter().rfold(0, |bits, &level| 2 * bits + usize::from(is_strong(level)));
    // Orange has no name of its own, and must not pass for the red of an exit.
    let is_orange = hue == 1 && colour[1] > least.midpoint(most);
    match most {
        _ if most - least > 64 && is_orange => '🟨',
        _ if most - least > 64 => COLOURS[hue].0,
        ..96 => '⬛',
        96..200 => '🩶',
        200.. => '⬜',
    }
}

pub fn is_hue(symbol: char) -> bool {
    COLOURS[1..7].iter().any(|it| it.0 == symbol)
}

pub fn colour_name(symbol: char) -> Option<&'static str> {
    COLOURS.iter().find(|it| it.0 == symbol).map(|it| it.1)
}

pub fn symbol_of_colour_name(name: &str) -> Option<char> {
    let name = name.to_lowercase().replace("gray", "grey");
    COLOURS.iter().find(|(_, known)| *known == name).map(|&(symbol, _)| symbol)
}
