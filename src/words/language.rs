//! The languages of the window, and the larger number that handouts come in.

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
    /// The language of a locale such as `zh_SG.UTF-8` or `en-GB`, whatever its region.
    pub fn of_locale(locale: &str) -> Option<Self> {
        let primary = |tag: &str| tag.split(['-', '_', '.']).next().map(str::to_ascii_lowercase);
        enum_iterator::all::<Self>()
            .find(|&it| primary(HandoutLanguage::from(it).code()) == primary(locale))
    }
}

/// Those that are no [`Language`] of the window have only the messages of `handouts.ftl`.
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
    /// Its BCP 47 tag, which also names its folder of messages.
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

    /// Takes a code in any case, with `-` or `_`, and one with a region, such as `es-MX`.
    pub fn from_code(code: &str) -> Result<Self, Message> {
        let tag = code.trim().replace('_', "-").to_ascii_lowercase();
        let known = match tag.split('-').collect::<Vec<_>>()[..] {
            // Other regions write traditional characters, which there is no catalogue for.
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
