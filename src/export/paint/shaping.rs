//! Shaping a line of text into glyphs, in visual order from left to right.

use std::collections::BTreeSet;
use std::ops::Range;

use unicode_bidi::{BidiClass, ParagraphBidiInfo, bidi_class};

use super::fonts::{FontId, Fonts};
use crate::picture::{FontWeight, Point};

const STAND_IN: char = '?';

/// A run of text that has one font and one direction.
pub struct Run {
    pub font: FontId,
    pub text: String,
    pub glyphs: Vec<Glyph>,
}

/// A positioned glyph. Lengths are multiples of the font size, and a positive `offset.y` is up.
pub struct Glyph {
    pub id: u32,
    pub advance: f32,
    pub offset: Point,
    /// The byte range of the run's text that the glyph stands for.
    pub letters: Range<usize>,
}

impl Run {
    pub fn width(&self) -> f32 {
        self.glyphs.iter().map(|glyph| glyph.advance).sum()
    }
}

/// Shapes a line into runs of glyphs. A letter that no font has is added to `missing`, and is shown
/// as a question mark.
pub fn shape_line(
    line: &str,
    weight: FontWeight,
    fonts: &mut Fonts,
    missing: &mut BTreeSet<char>,
) -> Vec<Run> {
    if line.is_empty() {
        return Vec::new();
    }
    let (levels, stretches) = ParagraphBidiInfo::new(line, None).visual_runs(0..line.len());
    let mut runs = Vec::new();
    for stretch in stretches {
        let is_rtl = levels[stretch.start].is_rtl();
        let first = runs.len();
        runs.extend(split_by_font(&line[stretch], weight, fonts, missing));
        for run in &mut runs[first..] {
            run.glyphs = glyphs(run, is_rtl, fonts);
        }
        if is_rtl {
            runs[first..].reverse();
        }
    }
    runs
}

fn split_by_font(
    text: &str,
    weight: FontWeight,
    fonts: &mut Fonts,
    missing: &mut BTreeSet<char>,
) -> Vec<Run> {
    let mut runs: Vec<Run> = Vec::new();
    for mut letter in text.chars().filter(|&letter| !is_direction_mark(letter)) {
        // Accents and joiners belong with the letter before them.
        if let Some(run) = runs.last_mut()
            && match bidi_class(letter) {
                BidiClass::NSM => {
                    fonts.get(run.font).has(letter) || ('\u{fe00}'..='\u{fe0f}').contains(&letter)
                }
                class => class == BidiClass::BN,
            }
        {
            run.text.push(letter);
            continue;
        }
        if fonts.for_letter(letter, weight.is_bold(letter)).is_none() {
            missing.insert(std::mem::replace(&mut letter, STAND_IN));
        }
        let Some(font) = fonts.for_letter(letter, weight.is_bold(letter)) else { continue };
        match runs.last_mut() {
            Some(run) if run.font == font => run.text.push(letter),
            _ => runs.push(Run { font, text: letter.into(), glyphs: Vec::new() }),
        }
    }
    runs
}

fn is_direction_mark(letter: char) -> bool {
    matches!(letter, '\u{61c}' | '\u{200e}' | '\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

fn glyphs(run: &Run, is_rtl: bool, fonts: &Fonts) -> Vec<Glyph> {
    use harfrust::Direction::{LeftToRight, RightToLeft};

    let font = fonts.get(run.font);
    let mut buffer = harfrust::Buffer::new();
    buffer.push_str(&run.text);
    buffer.set_direction(if is_rtl { RightToLeft } else { LeftToRight });
    buffer.guess_segment_properties();
    let shaper = harfrust::ShaperFont::new(&font.shaper);
    if harfrust::shape(&shaper, &mut buffer, harfrust::ShapeOptions::new()).is_err() {
        return Vec::new();
    }
    let starts: BTreeSet<usize> =
        buffer.glyph_infos().iter().map(|info| info.cluster as usize).collect();
    let em = font.units_per_em();
    let glyph = |(info, place): (&harfrust::GlyphInfo, &harfrust::GlyphPosition)| {
        let start = info.cluster as usize;
        Glyph {
            id: info.glyph_id,
            advance: place.x_advance as f32 / em,
            offset: Point::new(place.x_offset as f32 / em, place.y_offset as f32 / em),
            letters: start..starts.range(start + 1..).next().map_or(run.text.len(), |&next| next),
        }
    };
    buffer.glyph_infos().iter().zip(buffer.glyph_positions()).map(glyph).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::words::HandoutLanguage;

    /// The U+202E override makes Latin letters run right to left, so the test needs no system font.
    #[test]
    fn right_to_left_words_are_reversed_and_their_numbers_are_not() {
        let mut fonts = Fonts::new(HandoutLanguage::English);
        let line = "\u{200f}\u{202e}abc\u{202c} 12 \u{202e}de\u{202c}!";
        let runs = shape_line(line, FontWeight::Regular, &mut fonts, &mut BTreeSet::new());
        let shown = runs
            .iter()
            .flat_map(|run| run.glyphs.iter().map(|glyph| &run.text[glyph.letters.clone()]));
        assert_eq!(shown.collect::<String>(), "!ed 12 cba");
    }
}
