//! The typeface of the window and of exports, and the system's fonts for letters that it lacks.

use std::collections::HashMap;
use std::sync::Arc;

use fontdb::{Database, FaceInfo, Style};
use skrifa::{FontRef, MetadataProvider as _};

use crate::words::HandoutLanguage;

pub const REGULAR_FONT: &[u8] = include_bytes!("../../../assets/fonts/Inter-Regular.otf");
pub const BOLD_FONT: &[u8] = include_bytes!("../../../assets/fonts/Inter-SemiBold.otf");

pub struct Font {
    pub bytes: Arc<dyn AsRef<[u8]> + Send + Sync>,
    /// Its place in a file of several fonts.
    pub index: u32,
    pub shaper: harfrust::Font,
    is_bold: bool,
}

/// A font's place among those that have been loaded.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct FontId(usize);

pub struct Fonts {
    loaded: Vec<Font>,
    /// Listed only when a letter is needed that ours lack.
    system: Option<Database>,
    language: HandoutLanguage,
    chosen: HashMap<(char, bool), Option<FontId>>,
}

impl Font {
    fn new(bytes: Arc<dyn AsRef<[u8]> + Send + Sync>, index: u32, is_bold: bool) -> Option<Self> {
        let shaper = harfrust::Font::new(harfrust::font::Blob::from(Arc::clone(&bytes)), index)?;
        Some(Self { bytes, index, shaper, is_bold })
    }

    pub fn tables(&self) -> FontRef<'_> {
        FontRef::from_index((*self.bytes).as_ref(), self.index)
            .expect("it was read when it was loaded")
    }

    pub fn has(&self, letter: char) -> bool {
        self.tables().charmap().map(letter).is_some()
    }

    pub fn units_per_em(&self) -> f32 {
        use skrifa::raw::TableProvider as _;
        self.tables().head().map_or(1000.0, |head| head.units_per_em().into())
    }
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

    /// Prefers a font that is in use, so that a name is not set in more fonts than it need be.
    pub fn for_letter(&mut self, letter: char, is_bold: bool) -> Option<FontId> {
        if let Some(&known) = self.chosen.get(&(letter, is_bold)) {
            return known;
        }
        let in_use =
            self.loaded.iter().position(|font| font.is_bold == is_bold && font.has(letter));
        let id = in_use.map(FontId).or_else(|| self.load_from_system(letter, is_bold));
        *self.chosen.entry((letter, is_bold)).or_insert(id)
    }

    fn load_from_system(&mut self, letter: char, is_bold: bool) -> Option<FontId> {
        let system = &*self.system.get_or_insert_with(|| {
            let mut system = Database::new();
            system.load_system_fonts();
            system
        });
        let mut faces: Vec<&FaceInfo> = system.faces().collect();
        faces.sort_by_cached_key(|face| unsuitability(face, is_bold, self.language));
        let read = |bytes: &[u8], index| {
            let tables = FontRef::from_index(bytes, index).ok()?;
            // A font of coloured bitmaps has no outlines to print.
            tables.outline_glyphs().get(tables.charmap().map(letter)?)?;
            Font::new(Arc::new(bytes.to_vec()), index, is_bold)
        };
        self.loaded.push(faces.into_iter().find_map(|face| system.with_face_data(face.id, read)?)?);
        Some(FontId(self.loaded.len() - 1))
    }
}

/// The least is the font that looks most like ours. Chinese and Japanese draw some letters differently.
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
        face.weight.0.abs_diff(if is_bold { 600 } else { 400 }),
        face.post_script_name.clone(),
    )
}
