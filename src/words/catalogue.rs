//! Translating a message into a language, with Fluent.

use std::fmt;
use std::sync::OnceLock;

use enum_iterator::Sequence;
use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue};

use super::{HandoutLanguage, Message, msg};

macro_rules! files_of {
    ($code:literal) => {
        files_of!($code: "common", "commands", "panels", "dialogs", "notices", "files", "solutions", "mazes", "handouts")
    };
    ($code:literal: $($name:literal),*) => {
        &[$(include_str!(concat!("../../assets/locales/", $code, "/", $name, ".ftl"))),*]
    };
}

pub(super) fn files(language: HandoutLanguage) -> &'static [&'static str] {
    match language {
        HandoutLanguage::English => files_of!("en"),
        HandoutLanguage::Chinese => files_of!("zh-CN"),
        HandoutLanguage::Spanish => files_of!("es": "handouts"),
        HandoutLanguage::French => files_of!("fr": "handouts"),
        HandoutLanguage::German => files_of!("de": "handouts"),
        HandoutLanguage::Japanese => files_of!("ja": "handouts"),
    }
}

fn catalogue(language: HandoutLanguage) -> &'static FluentBundle<FluentResource> {
    static CATALOGUES: [OnceLock<FluentBundle<FluentResource>>; HandoutLanguage::CARDINALITY] =
        [const { OnceLock::new() }; _];
    CATALOGUES[language as usize].get_or_init(|| {
        const CHECKED: &str = "a test loads every catalogue";
        let mut bundle =
            FluentBundle::new_concurrent(vec![language.code().parse().expect(CHECKED)]);
        // Fluent can wrap each argument in Unicode isolation marks, which egui would draw as boxes.
        // Only Chinese turns the marks on, because `join_chinese_words` needs them and removes
        // them.
        bundle.set_use_isolating(language == HandoutLanguage::Chinese);
        bundle.add_function("CAPITALIZE", capitalize).expect(CHECKED);
        for &file in files(language) {
            bundle
                .add_resource(FluentResource::try_new(file.to_owned()).expect(CHECKED))
                .expect(CHECKED);
        }
        bundle
    })
}

fn capitalize<'a>(arguments: &[FluentValue<'a>], _: &FluentArgs) -> FluentValue<'a> {
    match arguments {
        [FluentValue::String(text)] => super::sentence(text).into(),
        _ => FluentValue::Error,
    }
}

/// Removes Fluent's isolation marks, and any space beside a mark that separates two Chinese words.
/// Chinese puts a space beside a number or a Latin word but none between two Chinese words, and a
/// message cannot know in advance which kind of argument it will get.
fn join_chinese_words(isolated: &str) -> String {
    let is_chinese =
        |letter: char| matches!(letter, '\u{3001}'..='\u{9fff}' | '\u{ff01}'..='\u{ff5e}');
    let mut joined = String::new();
    for piece in isolated.split(['\u{2068}', '\u{2069}']) {
        let before = joined.strip_suffix(' ').unwrap_or(&joined);
        let after = piece.strip_prefix(' ').unwrap_or(piece);
        if before.ends_with(is_chinese) && after.starts_with(is_chinese) {
            joined.truncate(before.len());
            joined.push_str(after);
        } else {
            joined.push_str(piece);
        }
    }
    joined
}

impl Message {
    pub fn in_language(&self, language: impl Into<HandoutLanguage>) -> String {
        let language = language.into();
        match self {
            Self::Entry { id, arguments } => {
                let catalogue = catalogue(language);
                let Some(pattern) = catalogue.get_message(id).and_then(|entry| entry.value())
                else {
                    return (*id).to_owned();
                };
                let arguments: FluentArgs = arguments
                    .iter()
                    .map(|(name, value)| (*name, value.argument(language)))
                    .collect();
                let text = catalogue.format_pattern(pattern, Some(&arguments), &mut Vec::new());
                if language == HandoutLanguage::Chinese {
                    join_chinese_words(&text)
                } else {
                    text.into_owned()
                }
            }
            Self::Number(number) => number.to_string(),
            Self::Text(text) => text.clone(),
            Self::List(items) => {
                let mut items = items.iter().map(|item| item.in_language(language));
                let last = items.next_back().unwrap_or_default();
                match items
                    .reduce(|items, next| msg!("list-middle", items, next).in_language(language))
                {
                    Some(items) => msg!("list-end", items, last).in_language(language),
                    None => last,
                }
            }
        }
    }

    fn argument(&self, language: HandoutLanguage) -> FluentValue<'static> {
        // Fluent stores numbers as floats, which would round a huge number that a user has
        // mistyped. A number that does not fit an `i32` is therefore passed as text.
        if let &Self::Number(number) = self
            && let Ok(small) = i32::try_from(number)
        {
            small.into()
        } else {
            self.in_language(language).into()
        }
    }
}

impl fmt::Display for Message {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.in_language(HandoutLanguage::English))
    }
}
