//! The colours of a maze.

#![expect(clippy::unreadable_literal, reason = "colours are written as everywhere else")]

use std::fmt;

use crate::maze::{Jewel, Marker};

/// An opaque sRGB colour.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Color(pub [u8; 3]);

impl Color {
    pub const fn hex(rgb: u32) -> Self {
        let [_, red, green, blue] = rgb.to_be_bytes();
        Self([red, green, blue])
    }

    /// This colour at 0, `other` at 1.
    pub fn mix(self, other: Self, share: f32) -> Self {
        Self([0, 1, 2].map(|i| {
            (f32::from(self.0[i]) * (1.0 - share) + f32::from(other.0[i]) * share + 0.5) as u8
        }))
    }
}

impl fmt::Display for Color {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [red, green, blue] = self.0;
        write!(f, "#{red:02x}{green:02x}{blue:02x}")
    }
}

#[derive(Debug, PartialEq)]
pub struct Palette {
    pub floor: Color,
    pub wall: Color,
    pub grid_line: Color,
    /// Text and marks that stand on the floor.
    pub ink: Color,
    pub faint_ink: Color,
    /// The backing of a value, and the text on a badge of `ink`.
    pub paper: Color,
    pub start: Color,
    pub midway: Color,
    pub exit: Color,
    pub gain: Color,
    pub loss: Color,
    /// How far a hollow jewel's colour moves toward `ink` to be readable on the floor.
    pub hollow_shade: f32,
}

impl Palette {
    pub const DARK: Self = Self {
        floor: Color::hex(0x1f2430),
        wall: Color::hex(0x4b566f),
        grid_line: Color::hex(0x2a3040),
        ink: Color::hex(0xf2f4fa),
        faint_ink: Color::hex(0xa3abbf),
        paper: Color::hex(0x12141c),
        start: Color::hex(0x5cc5ff),
        midway: Color::hex(0xb892ff),
        exit: Color::hex(0xffbb70),
        gain: Color::hex(0x5fdc8b),
        loss: Color::hex(0xff8590),
        hollow_shade: 0.0,
    };

    /// Also what is printed.
    pub const LIGHT: Self = Self {
        floor: Color::hex(0xffffff),
        wall: Color::hex(0x77839e),
        grid_line: Color::hex(0xe1e5ee),
        ink: Color::hex(0x1b2030),
        faint_ink: Color::hex(0x565f76),
        paper: Color::hex(0xeef1f7),
        start: Color::hex(0x0a6fc2),
        midway: Color::hex(0x8a45dc),
        exit: Color::hex(0xc25700),
        gain: Color::hex(0x0f7a3c),
        loss: Color::hex(0xc0263a),
        hollow_shade: 0.58,
    };

    /// The letter on a jewel, in either theme.
    pub const ON_JEWEL: Color = Color::hex(0x12141c);

    pub fn jewel(jewel: Jewel) -> Color {
        const HUES: [u32; Jewel::COUNT] = [
            0xff6b7d, 0xffa94d, 0xffe066, 0x69db7c, 0x38d9c4, 0x74a7ff, 0xc58fff, 0xff94d6,
            0xc0e85a, 0xc9d3e6,
        ];
        Color::hex(HUES[jewel.index()])
    }

    pub fn marker(&self, marker: Marker) -> Color {
        match marker {
            Marker::Start => self.start,
            Marker::Exit => self.exit,
            Marker::Jewel(jewel) => Self::jewel(jewel),
        }
    }

    /// Floor tinted by an overlay, with `strength` up to 1. `ink` stays readable on it.
    pub fn tinted(&self, hue: Color, strength: f32) -> Color {
        self.floor.mix(hue, 0.16 + 0.26 * strength)
    }

    /// A route's colour at `progress`, from 0 at the start to 1 at the exit.
    pub fn along_route(&self, progress: f32) -> Color {
        if progress < 0.5 {
            self.start.mix(self.midway, progress * 2.0)
        } else {
            self.midway.mix(self.exit, progress * 2.0 - 1.0)
        }
    }
}
