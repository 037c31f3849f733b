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

/// The properties of an export format, apart from the code that writes it.
pub struct FormatSpec {
    pub label: Message,
    /// The format's file extensions. The first is added to a file name that has none.
    pub extensions: &'static [&'static str],
    pub audience: Audience,
    /// Whether the format is an image, which shows only one maze.
    pub is_image: bool,
    pub can_be_copied: bool,
    /// Whether the format holds the judge's answers, which default budgets and values would make
    /// wrong.
    pub holds_answers: bool,
}

/// The people or program that a format is for. The Export dialog groups the formats by audience.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Audience {
    Editor,
    Judge,
    Players,
}

impl ExportFormat {
    pub fn spec(self) -> FormatSpec {
        use Audience::{Editor, Judge, Players};
        let row = |label, extensions, audience| FormatSpec {
            label,
            extensions,
            audience,
            is_image: false,
            can_be_copied: false,
            holds_answers: false,
        };
        let text = |spec| FormatSpec { can_be_copied: true, ..spec };
        let image = |spec| FormatSpec { is_image: true, can_be_copied: true, ..spec };
        let answers = |spec| FormatSpec { holds_answers: true, ..spec };
        match self {
            Self::Ron => text(row(msg!("format-ron"), &["ron"], Editor)),
            Self::JudgeInput => text(row(msg!("format-judge-input"), &["in", "txt"], Judge)),
            Self::JudgeOutput => {
                answers(text(row(msg!("format-judge-output"), &["out", "ans"], Judge)))
            }
            Self::Tests => answers(row(msg!("format-tests"), &["zip"], Judge)),
            Self::Page => row(msg!("format-page"), &["html", "htm"], Players),
            Self::Booklet => row(msg!("format-booklet"), &["pdf"], Players),
            Self::Svg => image(row(msg!("format-svg"), &["svg"], Players)),
            Self::Png => image(row(msg!("format-png"), &["png"], Players)),
        }
    }

    pub fn for_path(path: &Path) -> Option<Self> {
        let extension = path.extension()?.to_str()?.to_ascii_lowercase();
        all::<Self>().find(|format| format.spec().extensions.contains(&extension.as_str()))
    }

    pub fn is_for(self, audience: Audience) -> bool {
        self.spec().audience == audience
    }
}
