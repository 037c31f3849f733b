//! The built-in typeface of the window and of exports, and fallback fonts for letters that it
//! lacks.

use std::collections::HashMap;
use std::sync::Arc;

use fontdb::{Database, FaceInfo, Style};
use skrifa::instance::{Location, Size};
use skrifa::outline::DrawSettings;
use skrifa::outline::pen::SvgPen;
use skrifa::{FontRef, GlyphId, MetadataProvider as _};
use unicode_bidi::{BidiClass, bidi_class};

use crate::words::HandoutLanguage;

pub const REGULAR_FONT: &[u8] = include_bytes!("../../../assets/fonts/Inter-Regular.otf");
pub const BOLD_FONT: &[u8] = include_bytes!("../../../assets/fonts/Inter-SemiBold.otf");

pub struct Font {
    pub bytes: Arc<dyn AsRef<[u8]> + Send + Sync>,
    /// The font's index in a file of several fonts.
    pub index: u32,
    pub shaper: harfrust::Font,
    is_bold: bool,
}

/// A font's index among the loaded fonts.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct FontId(usize);

pub struct Fonts {
    loaded: Vec<Font>,
    /// The system's fonts, which are listed only once a letter is missing from the built-in fonts.
    system: Option<Database>,
    language: HandoutLanguage,
    chosen: HashMap<(char, bool), Option<FontId>>,
}

impl Font {
    fn new(bytes: Arc<dyn AsRef<[u8]> + Send + Sync>, index: u32, is_bold: bool) -> Option<Self> {
        let usual = harfrust::Font::new(harfrust::font::Blob::from(Arc::clone(&bytes)), index)?;
        let shaper = usual.instance_builder().variations([weight_axis(is_bold)]).build();
        Some(Self { bytes, index, shaper, is_bold })
    }

    /// Returns the name and value of a variable font's weight axis. Other fonts ignore the axis.
    pub fn weight_axis(&self) -> (&'static str, f32) {
        weight_axis(self.is_bold)
    }

    /// Returns a glyph's outline as an SVG path, in the font's units.
    pub fn outline(&self, glyph: GlyphId) -> Option<SvgPen> {
        let tables = self.tables();
        outline(&tables, glyph, &tables.axes().location([self.weight_axis()]))
    }

    pub fn tables(&self) -> FontRef<'_> {
        FontRef::from_index((*self.bytes).as_ref(), self.index)
            .expect("it was read when it was loaded")
    }

    pub fn has(&self, letter: char) -> bool {
        can_print(&self.tables(), letter)
    }

    pub fn units_per_em(&self) -> f32 {
        use skrifa::raw::TableProvider as _;
        self.tables().head().map_or(1000.0, |head| head.units_per_em().into())
    }
}

/// Returns the weight axis setting. The weight is always set, because a variable font may default
/// to its thinnest weight, as Noto Sans CJK does.
fn weight_axis(is_bold: bool) -> (&'static str, f32) {
    ("wght", weight(is_bold).into())
}

fn weight(is_bold: bool) -> u16 {
    if is_bold { 600 } else { 400 }
}

fn outline(tables: &FontRef, glyph: GlyphId, location: &Location) -> Option<SvgPen> {
    let mut path = SvgPen::new();
    let settings = DrawSettings::unhinted(Size::unscaled(), location);
    tables.outline_glyphs().get(glyph)?.draw(settings, &mut path).ok()?;
    Some(path)
}

/// Whether the font has an outline for `letter`. A colour emoji is a bitmap or a stack of layers,
/// so its outline is missing or empty.
fn can_print(tables: &FontRef, letter: char) -> bool {
    let is_blank = letter.is_whitespace() || bidi_class(letter) == BidiClass::BN;
    let glyph = tables.charmap().map(letter);
    let path = glyph.and_then(|glyph| outline(tables, glyph, &Location::default()));
    path.is_some_and(|path| is_blank || !path.is_empty())
}

impl Fonts {
    pub fn new(language: HandoutLanguage) -> Self {
        let ours =
            [Font::new(Arc::new(REGULAR_FONT), 0, false), Font::new(Arc::new(BOLD_FONT), 0, true)];
        Self {
            loaded: ours.into_iter().flatten().collect(),
            system: None,
            language,
            chosen: HashMap::new(),
        }
    }

    pub fn get(&self, id: FontId) -> &Font {
        &self.loaded[id.0]
    }

    /// Finds a font that has `letter`. A font that is already loaded is preferred, so that a name
    /// is set in as few fonts as possible.
    pub fn for_letter(&mut self, letter: char, is_bold: bool) -> Option<FontId> {
        if let Some(&known) = self.chosen.get(&(letter, is_bold)) {
            return known;
        }
        let in_use =
            self.loaded.iter().position(|font| font.is_bold == is_bold && font.has(letter));
        let id = in_use.map(FontId).or_else(|| {
            let font = self.system_font(letter, is_bold).or_else(|| emoji_font(letter, is_bold))?;
            self.loaded.push(font);
            Some(FontId(self.loaded.len() - 1))
        });
        *self.chosen.entry((letter, is_bold)).or_insert(id)
    }

    fn system_font(&mut self, letter: char, is_bold: bool) -> Option<Font> {
        let system = &*self.system.get_or_insert_with(|| {
            let mut system = Database::new();
            system.load_system_fonts();
            system
        });
        let mut faces: Vec<&FaceInfo> = system.faces().collect();
        faces.sort_by_cached_key(|face| unsuitability(face, is_bold, self.language));
        let read = |bytes: &[u8], index| {
            if !can_print(&FontRef::from_index(bytes, index).ok()?, letter) {
                return None;
            }
            Font::new(Arc::new(bytes.to_vec()), index, is_bold)
        };
        faces.into_iter().find_map(|face| system.with_face_data(face.id, read)?)
    }
}

/// Returns the built-in black-and-white emoji font if it has `letter`. Most systems have only
/// colour emoji.
fn emoji_font(letter: char, is_bold: bool) -> Option<Font> {
    let font = Font::new(Arc::new(epaint_default_fonts::NOTO_EMOJI_REGULAR), 0, is_bold)?;
    font.has(letter).then_some(font)
}

/// Returns a sort key that is lowest for the font most like the built-in one. The language matters
/// because Chinese and Japanese draw some characters differently.
fn unsuitability(face: &FaceInfo, is_bold: bool, language: HandoutLanguage) -> impl Ord + use<> {
    let local_names = if language == HandoutLanguage::Japanese {
        ["JP", "Yu Gothic", "Hiragino Sans"]
    } else {
        ["SC", "YaHei", "WenQuanYi"]
    };
    let is_named = |part: &str| face.families.iter().any(|(name, _)| name.contains(part));
    (
        face.style != Style::Normal || face.monospaced || is_named("Serif") || is_named("Mono"),
        !local_names.into_iter().any(is_named),
        !is_named("Sans"),
        face.weight.0.abs_diff(weight(is_bold)),
        face.post_script_name.clone(),
    )
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_emoji_has_an_outline_on_a_system_with_no_fonts() {
        let mut fonts =
            Fonts { system: Some(Database::new()), ..Fonts::new(HandoutLanguage::English) };
        let id = fonts.for_letter('🎃', true).unwrap();
        let glyph = fonts.get(id).tables().charmap().map('🎃').unwrap();
        assert!(!fonts.get(id).outline(glyph).unwrap().is_empty());
        assert_eq!(fonts.for_letter('迷', true), None);
    }
}
