//! The cells of a picture: its own grid if it has one, with each cell named by its colour, or else a shape.

use image::RgbaImage;
use itertools::Itertools;

use super::Role;
use super::ink::{self, BACKGROUND, COLOURS, Ink, WHITE, mean};
use super::reading::{ImportChoices, Reading};
use super::symbol_grid::{SymbolGrid, checked_size};
use super::tracing::Tracing;
use crate::format::{ReadError, ReadWarning};
use crate::maze::{Area, Pos, Size};
use crate::words::msg;

pub fn read(image: &RgbaImage, choices: &ImportChoices) -> Result<Reading, ReadError> {
    let is_wanted =
        |it: &Tracing| choices.size.is_none_or(|size| it.area.checked_size() == Ok(size));
    match own_grid(image, choices).filter(is_wanted) {
        Some(tracing) => named_by_colour(image, &tracing),
        None => shape(image, choices),
    }
}

/// Tries each colour that walls may have, until one gives a maze with next to no faults.
fn own_grid(image: &RgbaImage, choices: &ImportChoices) -> Option<Tracing> {
    let best_with = |best: Option<Tracing>, ink: &Ink| {
        let found =
            best.into_iter().chain(Tracing::all(ink).take_while_inclusive(|it| it.faults > 0.0));
        found.reduce(|best, next| if next.is_better_than(&best) { next } else { best })
    };
    if choices.threshold.is_some() {
        return best_with(None, &Ink::of_grey(image, choices.threshold, choices.invert));
    }
    let colours = if choices.invert { vec![WHITE] } else { ink::wall_colours(image) };
    let mut best = None;
    for mut ink in
        colours.into_iter().map(|it| Ink::of_colour(image, it)).filter(|it| it.contrast >= 32)
    {
        // A second, stricter look leaves out grey grid lines.
        for threshold in [ink.threshold, ink.threshold.saturating_sub(ink.contrast / 4)] {
            ink.threshold = threshold;
            best = best_with(best, &ink);
            if best.as_ref().is_some_and(|it| it.faults < 0.1) {
                return best;
            }
        }
    }
    best
}

/// A floor cell is named by any hue that marks it. One green and one red mark are the start and the exit.
fn named_by_colour(image: &RgbaImage, tracing: &Tracing) -> Result<Reading, ReadError> {
    let span = tracing.area.max - tracing.area.min;
    let size = checked_size(span.x as usize + 1, span.y as usize + 1)?;
    let colour = |pos| {
        let Area { min, max } = tracing.pixels(Area::spanning(pos, pos));
        let middle = Area { min, max }.grown(-(max - min).x.min((max - min).y) / 4);
        let names = middle.positions().map(|it| ink::symbol_of(image[(it.x as u32, it.y as u32)]));
        names.max_by_key(|&it| ink::is_hue(it)).unwrap_or_default()
    };
    let is_wall = |pos| tracing.at(pos).ink >= 0.5;
    let walls = tracing.area.positions().filter(|&pos| is_wall(pos)).counts_by(colour);
    let wall = walls.into_iter().max_by_key(|&(it, count)| (count, it)).map_or('⬛', |it| it.0);
    let name = |pos| match colour(pos) {
        _ if is_wall(pos) => wall,
        same if same == wall => BACKGROUND,
        other => other,
    };
    let mut symbols = tracing.area.positions().map(name).collect_vec();
    // A mark may spill into the cells round its own, but a route runs through many.
    let mark = |hue| {
        let cells = size.positions().filter(|&pos| symbols[size.index(pos)] == hue).collect_vec();
        let span = Area::around(cells.clone())?.size();
        let pixels = |&&pos: &&Pos| {
            let cell = tracing.area.min + pos;
            tracing.pixels(Area::spanning(cell, cell)).size().cells()
        };
        cells.iter().max_by_key(pixels).copied().filter(|_| span.width().max(span.height()) < 4)
    };
    let mut roles =
        COLOURS.map(|(it, _)| (it, if it == wall { Role::Wall } else { Role::Floor })).to_vec();
    if let (Some(start), Some(exit)) = (mark('🟩'), mark('🟥')) {
        let spilt = size.positions().zip(&mut symbols).filter(|it| ![start, exit].contains(&it.0));
        spilt.filter(|it| "🟩🟥".contains(*it.1)).for_each(|it| *it.1 = BACKGROUND);
        roles.extend([('🟩', Role::Start), ('🟥', Role::Exit)]);
    }
    let differences = tracing.doubts();
    let warnings = vec![match differences.len() {
        0 => ReadWarning::ReadCellForCell(size),
        cells => {
            ReadWarning::CheckCells { size, first: differences[..cells.min(3)].to_vec(), cells }
        }
    }];
    let (grids, pixels) =
        (vec![SymbolGrid { size, symbols, lines: Vec::new() }], Some(tracing.pixels(tracing.area)));
    Ok(Reading { grids, roles, warnings, pixels, differences, ..Reading::default() })
}

/// Unless a size is chosen, it is as large as is pleasant to solve by eye, and odd on each side.
fn shape(
    image: &RgbaImage,
    &ImportChoices { size, threshold, invert, .. }: &ImportChoices,
) -> Result<Reading, ReadError> {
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
        let (min, end) = (corner(min.x, min.y), corner(max.x + 1, max.y + 1));
        Area { min, max: Area::spanning(min, end - Pos::new(1, 1)).max }
    };
    let shares =
        size.positions().map(|pos| ink.share(pixels(Area::spanning(pos, pos)))).collect_vec();
    let whole = pixels(size.area());
    let (walls, inked) = (|least| mean(shares.iter().map(|&it| it >= least)), ink.share(whole));
    // Lines that are thinner than half a cell would vanish.
    let least = if walls(0.5) < inked / 2.0 && size.cells() >= 25 { 1.5 * inked } else { 0.5 };
    if !(0.02..=0.98).contains(&walls(least)) && size.cells() >= 25 {
        return Err(ReadError::new(msg!("shape-is-blank", walls = walls(least).round() as u32)));
    }
    let [floor, wall] = if invert { ['⬛', '⬜'] } else { ['⬜', '⬛'] };
    let symbols = shares.iter().map(|&it| if it >= least { wall } else { floor }).collect();
    Ok(Reading {
        grids: vec![SymbolGrid { size, symbols, lines: Vec::new() }],
        roles: vec![(floor, Role::Floor), (wall, Role::Wall)],
        warnings: vec![ReadWarning::ReadAsShape(size)],
        pixels: Some(whole),
        differences: size
            .positions()
            .filter(|&it| (0.3..0.7).contains(&shares[size.index(it)]))
            .collect(),
        ..Reading::default()
    })
}
