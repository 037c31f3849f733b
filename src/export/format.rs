//! The kinds of file that can be exported.

use std::path::Path;

use enum_iterator::{Sequence, all};

use crate::words::{Message, msg};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Sequence, serde::Serialize, serde::Deserialize)]
pub enum ExportFormat {
    Ron,
    JudgeInput,
    JudgeOutput,
    Tests,
    Page,
    Booklet,
    Svg,
    Png,
}

impl ExportFormat {
    pub fn label(self) -> Message {
        match self {
            Self::Ron => msg!("format-ron"),
            Self::JudgeInput => msg!("format-judge-input"),
            Self::JudgeOutput => msg!("format-judge-output"),
            Self::Tests => msg!("format-tests"),
            Self::Page => msg!("format-page"),
            Self::Booklet => msg!("format-booklet"),
            Self::Svg => msg!("format-svg"),
            Self::Png => msg!("format-png"),
        }
    }

    /// The first is added to a file name that has none.
    pub fn extensions(self) -> &'static [&'static str] {
        match self {
            Self::Ron => &["ron"],
            Self::JudgeInput => &["in", "txt"],
            Self::JudgeOutput => &["out", "ans"],
            Self::Tests => &["zip"],
            Self::Page => &["html", "htm"],
            Self::Booklet => &["pdf"],
            Self::Svg => &["svg"],
            Self::Png => &["png"],
        }
    }

    pub fn for_path(path: &Path) -> Option<Self> {
        let extension = path.extension()?.to_str()?.to_ascii_lowercase();
        all::<Self>().find(|format| format.extensions().contains(&extension.as_str()))
    }

    pub fn is_for_judge(self) -> bool {
        matches!(self, Self::JudgeInput | Self::JudgeOutput | Self::Tests)
    }

    /// An image shows one maze only.
    pub fn is_image(self) -> bool {
        matches!(self, Self::Svg | Self::Png)
    }

    pub fn is_handout(self) -> bool {
        matches!(self, Self::Page | Self::Booklet | Self::Svg | Self::Png)
    }

    pub fn can_be_copied(self) -> bool {
        !matches!(self, Self::Tests | Self::Page | Self::Booklet)
    }

    /// Whether it holds the judge's answers, which default budgets and values would make wrong.
    pub fn holds_answers(self) -> bool {
        matches!(self, Self::JudgeOutput | Self::Tests)
    }
}
