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

    /// Interpolates between this colour, at a `share` of 0, and `other`, at 1.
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
    /// The colour of the top of a wall. The next three fields are the wall's lit edge, its front
    /// face and its shadow.
    pub wall: Color,
    pub wall_rim: Color,
    pub wall_front: Color,
    pub wall_shadow: Color,
    pub grid_line: Color,
    /// The colour of text and marks that are drawn on the floor.
    pub ink: Color,
    pub faint_ink: Color,
    pub start: Color,
    pub midway: Color,
    pub exit: Color,
    pub gain: Color,
    pub loss: Color,
    pub no_way: Color,
    /// The colours of the reach map's bands, from the most spare steps to the fewest.
    pub reach: [Color; 4],
    /// How far a jewel's colour moves toward `ink` to be readable as a line on the floor.
    outline_shade: f32,
}

impl Palette {
    pub const DARK: Self = Self {
        floor: Color::hex(0x191d28),
        wall: Color::hex(0x48546f),
        wall_rim: Color::hex(0x5d6b8b),
        wall_front: Color::hex(0x30384c),
        wall_shadow: Color::hex(0x101219),
        grid_line: Color::hex(0x242937),
        ink: Color::hex(0xf2f4fa),
        faint_ink: Color::hex(0xa3abbf),
        start: Color::hex(0x5cc5ff),
        midway: Color::hex(0xb892ff),
        exit: Color::hex(0xffbb70),
        gain: Color::hex(0x5fdc8b),
        loss: Color::hex(0xffa05e),
        no_way: Color::hex(0xff6f88),
        reach: [
            Color::hex(0x5fdc8b),
            Color::hex(0xd6e05a),
            Color::hex(0xffa05e),
            Color::hex(0xff6f88),
        ],
        outline_shade: 0.0,
    };

    pub const LIGHT: Self = Self {
        floor: Color::hex(0xffffff),
        wall: Color::hex(0x8f9bb6),
        wall_rim: Color::hex(0x76829f),
        wall_front: Color::hex(0x5c6884),
        wall_shadow: Color::hex(0xdadfea),
        grid_line: Color::hex(0xdde2ec),
        ink: Color::hex(0x1b2030),
        faint_ink: Color::hex(0x565f76),
        start: Color::hex(0x0a6fc2),
        midway: Color::hex(0x8a45dc),
        exit: Color::hex(0xc25700),
        gain: Color::hex(0x0f7a3c),
        loss: Color::hex(0xb45200),
        no_way: Color::hex(0xc0263a),
        reach: [
            Color::hex(0x14a852),
            Color::hex(0xc4c000),
            Color::hex(0xf08a1c),
            Color::hex(0xe63a5a),
        ],
        outline_shade: 0.58,
    };

    /// The palette for printing in black ink. Everything important also has a black outline, since
    /// a photocopier may drop the greys.
    pub const INK: Self = {
        let black = Color::hex(0x000000);
        Self {
            wall: Color::hex(0xc6c6c6),
            wall_front: black,
            grid_line: Color::hex(0x989898),
            ink: black,
            faint_ink: black,
            start: black,
            midway: black,
            exit: black,
            outline_shade: 1.0,
            ..Self::LIGHT
        }
    };

    /// The colours of a handout's board, except jewels, in the same order for every palette.
    pub fn plain_colors(&self) -> impl Iterator<Item = Color> {
        [self.floor, self.wall, self.wall_front, self.grid_line, self.ink, self.start, self.exit]
            .into_iter()
    }

    /// The colour of the letter on a jewel, in either theme.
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

    /// A marker's colour for thin lines and letters on the floor.
    pub fn outline_of(&self, marker: Marker) -> Color {
        match marker {
            Marker::Jewel(jewel) => Self::jewel(jewel).mix(self.ink, self.outline_shade),
            Marker::Start | Marker::Exit => self.marker(marker),
        }
    }

    /// Returns a route's colour at `progress`, which runs from 0 at the start to 1 at the exit.
    pub fn along_route(&self, progress: f32) -> Color {
        if progress < 0.5 {
            self.start.mix(self.midway, progress * 2.0)
        } else {
            self.midway.mix(self.exit, progress * 2.0 - 1.0)
        }
    }
}
