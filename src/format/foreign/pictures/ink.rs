//! Which pixels of a picture are the ink of its walls, and the names of colours.

use image::{Rgba, RgbaImage};
use itertools::Itertools;

use crate::maze::{Area, Pos};

pub type Colour = [u8; 3];
pub const BLACK: Colour = [0; 3];
pub const WHITE: Colour = [255; 3];

/// Each colour's symbol in a grid, and its name. The order lets `symbol_of` find a hue by adding 1 if
/// the colour has much red, 2 for much green and 4 for much blue: yellow, at 3, is red and green.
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
/// The symbol for floor whose colour has the same name as the walls' colour.
pub const BACKGROUND: char = '🔲';

pub struct Ink {
    pub width: usize,
    /// Each pixel's distance from the colour of the ink.
    pub distances: Vec<u8>,
    /// A pixel whose distance is below this threshold is ink.
    pub threshold: u8,
    /// The distance between the average ink and the average paper.
    pub contrast: u8,
    /// Whether few pixels have a shade between the ink and the paper.
    pub is_two_tone: bool,
    /// Whether the ink is lighter than its paper.
    pub is_light: bool,
}

impl Ink {
    /// Finds the ink of one `colour`. A pixel must be near `colour` in every channel, so that no
    /// bright colour counts as black.
    pub fn of_colour(image: &RgbaImage, colour: Colour) -> Self {
        let ink = Self::new(image, |pixel, alpha| on_white(distance(pixel, colour), alpha));
        Self { is_light: grey_of(colour) > 200, ..ink }
    }

    /// Finds the ink by each pixel's grey level on white paper, the unit of the user's `threshold`.
    pub fn of_grey(image: &RgbaImage, threshold: Option<u8>, is_light: bool) -> Self {
        let flipped = |grey: u8| if is_light { 255 - grey } else { grey };
        let ink = Self::new(image, |colour, alpha| flipped(on_white(grey_of(colour), alpha)));
        let threshold = threshold.map(|grey| flipped(grey).saturating_add(is_light.into()));
        Self { threshold: threshold.unwrap_or(ink.threshold), is_light, ..ink }
    }

    /// Measures every pixel, and puts the threshold midway between the average ink and paper.
    fn new(image: &RgbaImage, measure: impl Fn(Colour, u8) -> u8) -> Self {
        let pixels = image.as_chunks::<4>().0.iter();
        let distances = pixels.map(|&[colour @ .., alpha]| measure(colour, alpha)).collect_vec();
        let sampled = distances.iter().copied().step_by((distances.len() / 100_000) | 1);
        let [ink, paper] = two_levels(&sampled);
        let threshold = if ink < paper { ink.midpoint(paper) + 1 } else { 128 };
        let contrast = paper - ink;
        let is_two_tone = mean(sampled.map(|level| level.abs_diff(threshold) < contrast / 4)) < 0.1;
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

    /// Returns a copy in which all ink outside `kept` is replaced by paper.
    pub fn only_within(&self, kept: Area) -> Self {
        let paper = self.threshold.saturating_add(self.contrast / 2);
        let distance = |pos| if kept.grown(1).contains(pos) { self.at(pos) } else { paper };
        Self { distances: self.area().positions().map(distance).collect(), ..*self }
    }
}

/// Splits the levels into a lower and a higher group, and returns the average of each.
pub fn two_levels(levels: &(impl Iterator<Item = u8> + Clone)) -> [u8; 2] {
    const ROUNDS: usize = 8;

    let (mut low, mut high) = levels.clone().minmax().into_option().unwrap_or_default();
    for _ in 0..if low < high { ROUNDS } else { 0 } {
        let middle = low.midpoint(high);
        let group = |is_low| levels.clone().filter(move |&level| (level <= middle) == is_low);
        [low, high] = [true, false].map(|is_low| mean(group(is_low)) as u8);
    }
    [low, high]
}

pub fn mean(values: impl Iterator<Item = impl Into<usize>>) -> f32 {
    let (count, sum) = values.fold((0, 0), |(count, sum), value| (count + 1, sum + value.into()));
    sum as f32 / count.max(1) as f32
}

fn on_white(level: u8, alpha: u8) -> u8 {
    255 - (u16::from(255 - level) * u16::from(alpha) / 255) as u8
}

/// Returns how different two colours are. A difference of hue counts for more than one of shade.
pub fn distance(a: Colour, b: Colour) -> u8 {
    let [red, green, blue] = [0, 1, 2].map(|channel| a[channel].abs_diff(b[channel]));
    let most = red.max(green).max(blue);
    let least = red.min(green).min(blue);
    most.saturating_add((most - least) / 2)
}

/// Returns the colours that walls may have, the likeliest first: black, the two commonest other
/// colours, and white.
pub fn wall_colours(image: &RgbaImage) -> Vec<Colour> {
    let sampled =
        image.pixels().step_by((image.len() / 400_000) | 1).filter(|pixel| pixel[3] > 127);
    let shades = sampled.counts_by(|pixel| [0, 1, 2].map(|channel| pixel[channel] / 32 * 32 + 16));
    let is_other = |colour: &Colour| distance(*colour, BLACK).min(distance(*colour, WHITE)) > 90;
    let others = shades
        .keys()
        .copied()
        .filter(is_other)
        .k_largest_by_key(2, |shade| (shades[shade], *shade));
    [BLACK].into_iter().chain(others).chain([WHITE]).collect()
}

/// Returns a pixel's colour as it looks on white paper.
pub fn colour_at(image: &RgbaImage, pos: Pos) -> Colour {
    let Rgba([colour @ .., alpha]) = image[(pos.x as u32, pos.y as u32)];
    colour.map(|level| on_white(level, alpha))
}

/// Returns a pixel's colour as it looks on grey, where both black and white show.
pub fn colour_on_grey(image: &RgbaImage, pos: Pos) -> Colour {
    let Rgba([colour @ .., alpha]) = image[(pos.x as u32, pos.y as u32)];
    colour.map(|level| (128 + (i32::from(level) - 128) * i32::from(alpha) / 255) as u8)
}

/// Returns how light a colour looks, from 0 to 255.
pub fn grey_of(colour: Colour) -> u8 {
    let [red, green, blue] = colour.map(u16::from);
    ((2 * red + 7 * green + blue) / 10) as u8
}

pub fn symbol_of(colour: Colour) -> char {
    let (least, most) = colour.into_iter().minmax().into_option().unwrap_or_default();
    // Only a channel that is nearly as high as the highest counts. Sea green has some blue in it,
    // and is still named green rather than cyan.
    let is_strong = |level: u8| 3 * u16::from(level - least) >= 2 * u16::from(most - least);
    let hue = colour.iter().rfold(0, |bits, &level| 2 * bits + usize::from(is_strong(level)));
    // Orange is named yellow, so that it is not mistaken for the red of an exit.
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
    COLOURS[1..7].iter().any(|&(hue, _)| hue == symbol)
}

pub fn colour_name(symbol: char) -> Option<&'static str> {
    COLOURS.iter().find(|&&(known, _)| known == symbol).map(|&(_, name)| name)
}

pub fn symbol_of_colour_name(name: &str) -> Option<char> {
    let name = name.to_lowercase().replace("gray", "grey");
    COLOURS.iter().find(|(_, known)| *known == name).map(|&(symbol, _)| symbol)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn colours_have_their_everyday_names() {
        let name = |colour| colour_name(symbol_of(colour)).unwrap();
        let colours = [
            [46, 139, 87],
            [46, 204, 113],
            [0, 200, 200],
            [30, 144, 255],
            [255, 165, 0],
            [220, 20, 60],
        ];
        assert_eq!(colours.map(name), ["green", "green", "cyan", "blue", "yellow", "red"]);
    }
}
