//! The languages that have a catalogue.

use enum_iterator::Sequence;
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Sequence, Serialize, Deserialize)]
pub enum Language {
    #[default]
    #[serde(rename = "en")]
    English,
    #[serde(rename = "zh-CN")]
    Chinese,
}

impl Language {
    /// Its BCP 47 tag, which also names its folder of messages.
    pub fn code(self) -> &'static str {
        match self {
            Self::English => "en",
            Self::Chinese => "zh-CN",
        }
    }

    /// The language of a locale such as `zh_SG.UTF-8` or `en-GB`, whatever its region.
    pub fn of_locale(locale: &str) -> Option<Self> {
        let primary = |tag: &str| tag.split(['-', '_', '.']).next().map(str::to_ascii_lowercase);
        enum_iterator::all::<Self>().find(|language| primary(language.code()) == primary(locale))
    }
}
