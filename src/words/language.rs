//! The languages of the user interface, and the longer list of languages for handouts.

use enum_iterator::Sequence;
use serde::{Deserialize, Serialize};

use super::{Message, excerpt, msg};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Sequence, Serialize, Deserialize)]
pub enum Language {
    #[default]
    #[serde(rename = "en")]
    English,
    #[serde(rename = "zh-CN")]
    Chinese,
}

impl Language {
    /// Returns the language of a locale such as `zh_SG.UTF-8` or `en-GB`, ignoring the region.
    pub fn of_locale(locale: &str) -> Option<Self> {
        let primary = |tag: &str| tag.split(['-', '_', '.']).next().map(str::to_ascii_lowercase);
        enum_iterator::all::<Self>()
            .find(|&language| primary(HandoutLanguage::from(language).code()) == primary(locale))
    }
}

/// A language that handouts can be written in. A language that is not also a [`Language`] of the
/// user interface has only the messages of `handouts.ftl`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Sequence)]
pub enum HandoutLanguage {
    #[default]
    English,
    Chinese,
    Spanish,
    French,
    German,
    Japanese,
}

impl HandoutLanguage {
    /// The language's BCP 47 tag, which is also the name of its folder in `assets/locales/`.
    pub fn code(self) -> &'static str {
        match self {
            Self::English => "en",
            Self::Chinese => "zh-CN",
            Self::Spanish => "es",
            Self::French => "fr",
            Self::German => "de",
            Self::Japanese => "ja",
        }
    }

    /// Parses a language code. The code may be in upper or lower case, may use `-` or `_`, and may
    /// include a region, as in `es-MX`.
    pub fn from_code(code: &str) -> Result<Self, Message> {
        let tag = code.trim().replace('_', "-").to_ascii_lowercase();
        let known = match tag.split('-').collect::<Vec<_>>()[..] {
            // Other Chinese regions use traditional characters, for which there is no catalogue.
            ["zh"] | ["zh", "cn" | "sg" | "hans", ..] => "zh-CN",
            [primary, ..] => primary,
            [] => "",
        };
        enum_iterator::all::<Self>().find(|language| language.code() == known).ok_or_else(|| {
            let known = Message::list(enum_iterator::all().map(Self::code));
            msg!("unknown-language", code = excerpt(code, 20), known)
        })
    }
}

impl From<Language> for HandoutLanguage {
    fn from(language: Language) -> Self {
        match language {
            Language::English => Self::English,
            Language::Chinese => Self::Chinese,
        }
    }
}
