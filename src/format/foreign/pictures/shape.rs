//! Scaling a picture that has no grid down to a shape of wall and floor.

use image::RgbaImage;
use itertools::Itertools as _;

use super::ink::{Ink, WHITE, mean};
use super::lattice::{Lattice, PlacedGrid};
use crate::format::foreign::legend::Role;
use crate::format::foreign::reading::{ImportChoices, Reading};
use crate::format::foreign::symbol_grid::SymbolGrid;
use crate::format::{ReadError, ReadWarning};
use crate::maze::{Area, Pos, Size};
use crate::words::msg;

/// Reads the picture as a shape of wall and floor. Unless a size is chosen, each side is odd and at
/// most 41 cells, which is about the most that is pleasant to solve by eye.
pub fn read(image: &RgbaImage, choices: &ImportChoices) -> Result<Reading, ReadError> {
    let &ImportChoices { size, threshold, invert, .. } = choices;
    let mut ink = Ink::of_grey(image, threshold, invert);
    if ink.contrast < 16 && threshold.is_none() && !invert {
        ink = Ink::of_colour(image, WHITE);
    }
    let [width, height] = [image.width(), image.height()].map(i64::from);
    let scaled = |side: i64| (side * 41 / width.max(height).max(41)) as i32 | 1;
    let size = size.unwrap_or(Size::clamped(scaled(width), scaled(height)));
    let line =
        |cell: i32, cells: i32, pixels: i64| (i64::from(cell) * pixels / i64::from(cells)) as i32;
    let corner = |x, y| Pos::new(line(x, size.width(), width), line(y, size.height(), height));
    let pixels = |Area { min, max }| {
        let min = corner(min.x, min.y);
        let end = corner(max.x + 1, max.y + 1);
        Area { min, max: Area::spanning(min, end - Pos::new(1, 1)).max }
    };
    let shares =
        size.positions().map(|pos| ink.share(pixels(Area::spanning(pos, pos)))).collect_vec();
    let whole = pixels(size.area());
    let walls = |least| mean(shares.iter().map(|&share| share >= least));
    let inked = ink.share(whole);
    // A cell is wall if half of it is ink. A drawing in thin lines has few such cells, so there a
    // cell is wall if it has clearly more ink than the average.
    let least = if walls(0.5) < inked / 2.0 && size.cells() >= 25 { 1.5 * inked } else { 0.5 };
    if !(0.02..=0.98).contains(&walls(least)) && size.cells() >= 25 {
        return Err(ReadError::new(msg!("shape-is-blank", walls = walls(least).round() as u32)));
    }
    let share = |pos| shares[size.index(pos)];
    let lattice = Lattice::even(PlacedGrid::over_whole_picture(size));
    Ok(Reading {
        warnings: vec![ReadWarning::ReadAsShape(size)],
        ..two_colours(size, |pos| share(pos) >= least, choices, lattice)
    })
}

/// Makes a reading in black and white, in which the user may swap wall and floor.
pub fn two_colours(
    size: Size,
    is_ink: impl Fn(Pos) -> bool,
    choices: &ImportChoices,
    lattice: Lattice,
) -> Reading {
    let [paper, ink] = if choices.invert { ['⬛', '⬜'] } else { ['⬜', '⬛'] };
    let is_swapped = choices.roles.contains(&(paper, Role::Wall));
    let symbols = size.positions().map(|pos| if is_ink(pos) { ink } else { paper }).collect();
    Reading {
        roles: vec![(paper, Role::Floor), (ink, if is_swapped { Role::Floor } else { Role::Wall })],
        lattice: Some(lattice),
        ..Reading::of(vec![SymbolGrid { size, symbols, lines: Vec::new() }])
    }
}
