//! Which pixels of a picture are the ink of its walls, and the names of colours.

use std::cmp::Reverse;
use std::ops::Range;

use image::{Rgba, RgbaImage};

pub type Colour = [u8; 3];
pub const BLACK: Colour = [0; 3];
pub const WHITE: Colour = [255; 3];

/// The symbols that stand for colours in a grid. A hue's index has a bit for each strong channel.
const COLOURS: [(char, &str); 10] = [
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
}

impl Ink {
    /// A pixel must be near `colour` in every channel, so that no bright colour counts as black.
    pub fn of_colour(image: &RgbaImage, colour: Colour) -> Self {
        Self::new(image, |pixel, alpha| 255 - faded(255 - distance(pixel, colour), alpha))
    }

    /// By its grey on white paper, which is what the user's threshold is measured in.
    pub fn of_grey(image: &RgbaImage, threshold: Option<u8>, is_light: bool) -> Self {
        let ink = Self::new(image, |pixel, alpha| {
            let [red, green, blue] = pixel.map(u16::from);
            let darkness = faded(255 - ((2 * red + 7 * green + blue) / 10) as u8, alpha);
            if is_light { darkness } else { 255 - darkness }
        });
        let threshold =
            threshold.map(|grey| if is_light { (255 - grey).saturating_add(1) } else { grey });
        Self { threshold: threshold.unwrap_or(ink.threshold), ..ink }
    }

    /// The threshold lies midway between the usual ink and the usual paper.
    fn new(image: &RgbaImage, measure: impl Fn(Colour, u8) -> u8) -> Self {
        let pixels = image.as_raw().as_chunks().0.iter();
        let distances: Vec<u8> =
            pixels.map(|&[red, green, blue, alpha]| measure([red, green, blue], alpha)).collect();
        let mut counts = [0; 256];
        distances
            .iter()
            .step_by((distances.len() / 500_000) | 1)
            .for_each(|&it| counts[usize::from(it)] += 1);
        let mean = |range: Range<usize>| {
            range
                .clone()
                .map(|it| it * counts[it])
                .sum::<usize>()
                .checked_div(counts[range].iter().sum())
        };
        let present = || (0..256).filter(|&it| counts[it] > 0);
        let [mut ink, mut paper] =
            [present().min(), present().max()].map(Option::unwrap_or_default);
        for _ in 0..8 {
            let threshold = ink.midpoint(paper) + 1;
            (ink, paper) =
                (mean(0..threshold).unwrap_or(ink), mean(threshold..256).unwrap_or(paper));
        }
        let threshold = if ink == paper { 128 } else { ink.midpoint(paper) as u8 + 1 };
        Self { width: image.width() as usize, distances, threshold, contrast: (paper - ink) as u8 }
    }

    pub fn height(&self) -> usize {
        self.distances.len() / self.width
    }

    pub fn within(&self, [columns, rows]: [Range<usize>; 2]) -> impl Iterator<Item = u8> + Clone {
        rows.flat_map(move |y| &self.distances[y * self.width..][columns.clone()]).copied()
    }
}

fn faded(strength: u8, alpha: u8) -> u8 {
    (u16::from(strength) * u16::from(alpha) / 255) as u8
}

/// A difference of hue counts for more than one of shade.
fn distance(a: Colour, b: Colour) -> u8 {
    let [red, green, blue] = [0, 1, 2].map(|channel| a[channel].abs_diff(b[channel]));
    let (most, least) = (red.max(green).max(blue), red.min(green).min(blue));
    most.saturating_add((most - least) / 2)
}

/// The colours that walls may have, the likeliest first: black, the two commonest others, and white.
pub fn wall_colours(image: &RgbaImage) -> Vec<Colour> {
    let mut shades = [(0, BLACK); 512];
    for &[red, green, blue, alpha] in
        image.as_raw().as_chunks().0.iter().step_by((image.len() / 400_000) | 1)
    {
        let shade = &mut shades
            [[red, green, blue].iter().fold(0, |index, it| 8 * index + usize::from(it / 32))];
        *shade = (shade.0 + usize::from(alpha > 127), [red, green, blue]);
    }
    shades.sort_by_key(|&(count, _)| Reverse(count));
    let others = shades.iter().filter(|&&(count, it)| {
        50 * count > shades[0].0 && distance(it, BLACK).min(distance(it, WHITE)) > 90
    });
    [BLACK].into_iter().chain(others.map(|&(_, colour)| colour).take(2)).chain([WHITE]).collect()
}

/// On white paper.
pub fn symbol_of(Rgba([red, green, blue, alpha]): Rgba<u8>) -> char {
    let colour = [red, green, blue].map(|it| 255 - faded(255 - it, alpha));
    let [least, most] = [colour.iter().min(), colour.iter().max()].map(|it| *it.unwrap_or(&0));
    let hue =
        colour.iter().rev().fold(0, |bits, &it| 2 * bits + usize::from(it > least.midpoint(most)));
    COLOURS[match most {
        _ if most - least > 64 => hue,
        ..96 => 0,
        96..200 => 8,
        200.. => 7,
    }]
    .0
}

pub fn is_hue(symbol: char) -> bool {
    COLOURS[1..7].iter().any(|colour| colour.0 == symbol)
}

pub fn colour_name(symbol: char) -> Option<&'static str> {
    COLOURS.iter().find(|colour| colour.0 == symbol).map(|colour| colour.1)
}
