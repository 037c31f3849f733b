//! The typeface of the window and of exports, and the system's fonts for letters that it lacks.

use std::collections::{BTreeSet, HashMap};

use resvg::usvg::fontdb::{Database, ID, Source};
use ttf_parser::Face;

use super::ExportWarning;
use crate::picture::{FontWeight, Shape, Text};
use crate::words::excerpt;

pub const REGULAR_FONT: &[u8] = include_bytes!("../../assets/fonts/Inter-Regular.otf");
pub const BOLD_FONT: &[u8] = include_bytes!("../../assets/fonts/Inter-SemiBold.otf");
const STAND_IN: char = '?';

/// Letters that one font sets.
pub struct FontRun {
    pub font: ID,
    pub text: String,
    /// In units of the font's size.
    pub width: f32,
}

#[derive(Clone, Copy)]
struct Glyph {
    font: ID,
    advance: f32,
}

pub struct Fonts {
    pub database: Database,
    has_asked_the_system: bool,
    glyphs: HashMap<(char, FontWeight), Option<Glyph>>,
    missing: BTreeSet<char>,
}

impl Default for Fonts {
    fn default() -> Self {
        let mut database = Database::new();
        for bytes in [REGULAR_FONT, BOLD_FONT] {
            database.load_font_source(Source::Binary(std::sync::Arc::new(bytes)));
        }
        Self {
            database,
            has_asked_the_system: false,
            glyphs: HashMap::new(),
            missing: BTreeSet::new(),
        }
    }
}

impl Fonts {
    /// With a stand-in for each letter that no font has. resvg would drop the rest of the line.
    pub fn legible(&mut self, text: &str) -> String {
        let letter = |letter: char| {
            if letter.is_ascii() || self.glyph(letter, FontWeight::Regular).is_some() {
                letter
            } else {
                STAND_IN
            }
        };
        text.chars().map(letter).collect()
    }

    pub fn runs(&mut self, text: &str, weight: FontWeight) -> Vec<FontRun> {
        let mut runs: Vec<FontRun> = Vec::new();
        for letter in self.legible(text).chars() {
            let Some(Glyph { font, advance }) = self.glyph(letter, weight) else { continue };
            match runs.last_mut() {
                // A space stays in its run, so that words written right to left keep their order.
                Some(run) if run.font == font || letter == ' ' => {
                    run.text.push(letter);
                    run.width += advance;
                }
                _ => runs.push(FontRun { font, text: letter.into(), width: advance }),
            }
        }
        runs
    }

    pub fn width(&mut self, text: &Text) -> f32 {
        text.font_size
            * self.runs(&text.content, text.weight).iter().map(|run| run.width).sum::<f32>()
    }

    /// Sets the text smaller if it is wider than `room`. A heading that would become unreadable is
    /// cut short instead; other text never is, since it may list values that the puzzle needs.
    pub fn fitted(&mut self, mut text: Text, room: f32) -> Shape {
        const LEAST_SIZE: f32 = 7.0;
        let mut size = text.font_size * room / self.width(&text);
        while text.weight == FontWeight::Bold
            && size < LEAST_SIZE
            && text.content.chars().count() > 5
        {
            text.content = excerpt(&text.content, text.content.chars().count() - 2);
            size = text.font_size * room / self.width(&text);
        }
        let baseline = text.baseline();
        text.font_size = size.min(text.font_size);
        text.at.y += baseline - text.baseline();
        Shape::Text(text)
    }

    pub fn warning(&self) -> Option<ExportWarning> {
        let letters = excerpt(&self.missing.iter().collect::<String>(), 20);
        (!letters.is_empty()).then_some(ExportWarning::MissingLetters(letters))
    }

    fn glyph(&mut self, letter: char, weight: FontWeight) -> Option<Glyph> {
        if let Some(&known) = self.glyphs.get(&(letter, weight)) {
            return known;
        }
        let mut glyph = self.search(letter, weight);
        if glyph.is_none() && !std::mem::replace(&mut self.has_asked_the_system, true) {
            self.database.load_system_fonts();
            glyph = self.search(letter, weight);
        }
        if glyph.is_none() {
            self.missing.insert(letter);
        }
        self.glyphs.insert((letter, weight), glyph);
        glyph
    }

    /// Ours first, then those in use, so that a name is not set in more fonts than it need be.
    fn search(&self, letter: char, weight: FontWeight) -> Option<Glyph> {
        let mut faces: Vec<_> = self.database.faces().enumerate().collect();
        let in_use: Vec<ID> = self.glyphs.values().flatten().map(|glyph| glyph.font).collect();
        let wanted = weight as u16;
        faces.sort_by_key(|&(index, face)| {
            (index >= 2, index >= 2 && !in_use.contains(&face.id), face.weight.0.abs_diff(wanted))
        });
        faces.into_iter().find_map(|(_, info)| {
            let advance = self.database.with_face_data(info.id, |bytes, index| {
                let face = Face::parse(bytes, index).ok()?;
                // A font of coloured bitmaps cannot be printed as text.
                face.tables().glyf.map(drop).or(face.tables().cff.map(drop))?;
                let advance = face.glyph_hor_advance(face.glyph_index(letter)?)?;
                Some(f32::from(advance) / f32::from(face.units_per_em()))
            })??;
            Some(Glyph { font: info.id, advance })
        })
    }
}
