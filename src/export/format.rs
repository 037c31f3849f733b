//! The kinds of file that can be exported.

use std::path::Path;

use enum_iterator::{Sequence, all};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Sequence)]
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
    pub fn label(self) -> &'static str {
        match self {
            Self::Ron => "Maze set",
            Self::JudgeInput => "Judge input",
            Self::JudgeOutput => "Expected output",
            Self::Tests => "Tests (zip)",
            Self::Page => "Playable page",
            Self::Booklet => "Booklet (PDF)",
            Self::Svg => "SVG",
            Self::Png => "PNG",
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

    pub fn extension(self) -> &'static str {
        self.extensions()[0]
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

    /// Whether it can go to the clipboard.
    pub fn is_text(self) -> bool {
        matches!(self, Self::Ron | Self::JudgeInput | Self::JudgeOutput | Self::Svg)
    }

    /// Whether it holds the judge's answers, which default budgets and values would make wrong.
    pub fn holds_answers(self) -> bool {
        matches!(self, Self::JudgeOutput | Self::Tests)
    }
}
