//! Cutting a picture into cells. If the picture has a grid, each cell is named by its colour.
//! Otherwise the picture is scaled down to a shape of wall and floor.

use image::RgbaImage;
use itertools::Itertools;

use super::cell_colours::NamedCells;
use super::ink::{self, Ink, WHITE, mean};
use super::raster::Decoded;
use super::reading::{Alternative, ImportChoices, Reading};
use super::symbol_grid::SymbolGrid;
use super::tracing::Tracing;
use super::{Role, frame};
use crate::format::{ReadError, ReadWarning};
use crate::maze::{Area, Pos, Size};
use crate::words::msg;

/// A tracing with a fault score below this is clearly a maze, so no other wall colour is tried.
const FEW_FAULTS: f32 = 0.1;
/// A clean tracing whose fault score is within this margin of the best fits about as well.
const RIVAL_FAULTS: f32 = 0.04;
/// If ink and paper have less contrast than this, nothing is drawn in the ink's colour.
const LEAST_CONTRAST: u8 = 32;

pub fn read(picture: &Decoded, choices: &ImportChoices) -> Result<Reading, ReadError> {
    let Decoded { pixels: image, omission } = picture;
    let reading = own_grid(image, choices).transpose().unwrap_or_else(|| shape(image, choices));
    let Some(omission) = *omission else { return reading };
    let mut reading = reading.map_err(|error| error.with_remark(omission))?;
    // The omitted part of the file may hold walls, so the reading cannot be called exact.
    reading.warnings.retain(|warning| !matches!(warning, ReadWarning::ReadCellForCell(_)));
    reading.warnings.insert(0, ReadWarning::Omitted(omission));
    Ok(reading)
}

/// Reads the picture's own grid. Returns `None` if it has no grid, or none of the chosen size.
fn own_grid(image: &RgbaImage, choices: &ImportChoices) -> Result<Option<Reading>, ReadError> {
    let tracings = best_and_rivals(tracings(image, choices));
    let Some((best, rivals)) = tracings.split_first() else { return Ok(None) };
    let named =
        |tracing| NamedCells::of(image, tracing, &choices.roles).map(|cells| (tracing, cells));
    let best = match named(best) {
        // If the grid is too large, the picture can still be read as a shape of the chosen size.
        Err(_) if choices.size.is_some() => return Ok(None),
        best => best?,
    };
    let alternative = |cells: &NamedCells| Alternative { wall: cells.wall, size: cells.grid.size };
    let readings = [best].into_iter().chain(rivals.iter().filter_map(|rival| named(rival).ok()));
    let mut readings = readings.unique_by(|(_, cells)| (cells.wall, cells.grid.size)).collect_vec();
    let alternatives = readings.iter().map(|(_, cells)| alternative(cells)).collect_vec();

    readings.retain(|(_, cells)| choices.size.is_none_or(|size| size == cells.grid.size));
    let is_chosen = |cells: &NamedCells| choices.roles.contains(&(cells.wall, Role::Wall));
    if readings.iter().any(|(_, cells)| is_chosen(cells)) {
        readings.retain(|(_, cells)| is_chosen(cells));
    }
    let is_decided = readings.len() == 1;
    let Some((tracing, NamedCells { grid, roles, .. })) = readings.into_iter().next() else {
        return Ok(None);
    };
    let differences = tracing.doubts();
    let mut warnings = warnings_about(tracing, grid.size, &differences);
    if warnings.is_empty() && is_decided {
        warnings.push(ReadWarning::ReadCellForCell(grid.size));
    }
    Ok(Some(Reading {
        roles,
        warnings,
        pixels: Some(tracing.pixels(tracing.area)),
        differences,
        alternatives: if alternatives.len() > 1 { alternatives } else { Vec::new() },
        is_decided,
        ..Reading::of(vec![grid])
    }))
}

/// Returns a warning for each way in which the tracing fails to account for the whole drawing.
fn warnings_about(tracing: &Tracing, size: Size, doubts: &[Pos]) -> Vec<ReadWarning> {
    let mut warnings = Vec::new();
    if !doubts.is_empty() {
        let first = doubts.iter().take(3).copied().collect();
        warnings.push(ReadWarning::CheckCells { size, first, cells: doubts.len() });
    }
    if !tracing.is_size_sure() {
        warnings.push(ReadWarning::UnseenEdge(size));
    }
    if tracing.leaves_walls_out() {
        warnings.push(ReadWarning::PartLeftOut(size));
    }
    warnings
}

/// Traces the picture with each possible wall colour, until one gives a maze with few faults.
fn tracings(image: &RgbaImage, choices: &ImportChoices) -> Vec<Tracing> {
    let with = |ink: &Ink| {
        let mut framed = frame::tracings_inside(image, ink);
        framed.retain(|tracing| tracing.faults < FEW_FAULTS);
        if !framed.is_empty() {
            return framed;
        }
        Tracing::all(image, ink).take_while_inclusive(|found| found.faults > 0.0).collect_vec()
    };
    if choices.threshold.is_some() {
        return with(&Ink::of_grey(image, choices.threshold, choices.invert));
    }
    let colours = if choices.invert { vec![WHITE] } else { ink::wall_colours(image) };
    let inks = colours.into_iter().map(|colour| Ink::of_colour(image, colour));
    let mut found = Vec::new();
    for mut ink in inks.filter(|ink| ink.contrast >= LEAST_CONTRAST) {
        // The second, stricter threshold leaves out grey grid lines.
        for threshold in [ink.threshold, ink.threshold.saturating_sub(ink.contrast / 4)] {
            ink.threshold = threshold;
            found.extend(with(&ink));
            if found.iter().any(|tracing| tracing.faults < FEW_FAULTS) {
                return found;
            }
        }
    }
    found
}

/// Returns the best tracing, followed by any clean tracings that fit about as well.
fn best_and_rivals(mut tracings: Vec<Tracing>) -> Vec<Tracing> {
    let better = |best: usize, next: usize| {
        if tracings[next].is_better_than(&tracings[best]) { next } else { best }
    };
    let Some(best) = (0..tracings.len()).reduce(better) else { return tracings };
    let best = tracings.remove(best);
    tracings.retain(|other| {
        let fits_as_well = other.faults <= best.faults + RIVAL_FAULTS
            && (other.has_floor_in_one_piece() || !best.has_floor_in_one_piece());
        let is_the_dark_maze = best.could_be_a_dark_maze() && !other.has_light_walls;
        other.doubts().is_empty() && (fits_as_well || is_the_dark_maze)
    });
    tracings.insert(0, best);
    tracings
}

/// Reads the picture as a shape of wall and floor. Unless a size is chosen, each side is odd and at
/// most 41 cells, which is about the most that is pleasant to solve by eye.
fn shape(image: &RgbaImage, choices: &ImportChoices) -> Result<Reading, ReadError> {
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
    // The threshold drops if lines thinner than half a cell would otherwise vanish.
    let least = if walls(0.5) < inked / 2.0 && size.cells() >= 25 { 1.5 * inked } else { 0.5 };
    if !(0.02..=0.98).contains(&walls(least)) && size.cells() >= 25 {
        return Err(ReadError::new(msg!("shape-is-blank", walls = walls(least).round() as u32)));
    }
    let [floor, wall] = if invert { ['⬛', '⬜'] } else { ['⬜', '⬛'] };
    let is_swapped = choices.roles.contains(&(floor, Role::Wall));
    let symbols = shares.iter().map(|&share| if share >= least { wall } else { floor }).collect();
    Ok(Reading {
        roles: vec![
            (floor, Role::Floor),
            (wall, if is_swapped { Role::Floor } else { Role::Wall }),
        ],
        warnings: vec![ReadWarning::ReadAsShape(size)],
        pixels: Some(whole),
        differences: size
            .positions()
            .filter(|&pos| (0.3..0.7).contains(&shares[size.index(pos)]))
            .collect(),
        ..Reading::of(vec![SymbolGrid { size, symbols, lines: Vec::new() }])
    })
}
