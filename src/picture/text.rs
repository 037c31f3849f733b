//! One line of text in a picture.

use super::{Color, Palette, Point};

#[derive(Clone, Debug, PartialEq)]
pub struct Text {
    pub content: String,
    /// The text's anchor point: half way up the capitals, at the end or the middle that `align`
    /// names.
    pub at: Point,
    pub font_size: f32,
    pub weight: FontWeight,
    pub align: TextAlign,
    pub color: Color,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum FontWeight {
    Regular,
    Bold,
    BoldDigits,
}

impl FontWeight {
    pub fn is_bold(self, letter: char) -> bool {
        self == Self::Bold || self == Self::BoldDigits && letter.is_ascii_digit()
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TextAlign {
    Left,
    Centre,
    Right,
}

#[expect(clippy::needless_pass_by_value, reason = "numbers and letters are passed too")]
impl Text {
    /// Creates black, left-aligned text that begins at `at`.
    pub fn regular(text: impl ToString, at: Point, font_size: f32) -> Self {
        let weight = FontWeight::Regular;
        let align = TextAlign::Left;
        let color = Palette::INK.ink;
        Self { content: text.to_string(), at, font_size, weight, align, color }
    }

    pub fn bold(text: impl ToString, at: Point, font_size: f32) -> Self {
        Self { weight: FontWeight::Bold, ..Self::regular(text, at, font_size) }
    }

    pub fn aligned(self, align: TextAlign) -> Self {
        Self { align, ..self }
    }

    pub fn baseline(&self) -> f32 {
        self.at.y + 0.36 * self.font_size
    }
}
