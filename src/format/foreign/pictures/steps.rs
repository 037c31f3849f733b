//! Reading a picture, step by step.

use image::RgbaImage;
use itertools::Itertools;

use super::cell_colours::NamedCells;
use super::check::Findings;
use super::ink::{self, Ink, WHITE};
use super::raster::Decoded;
use super::tracing::Tracing;
use super::{frame, placed, shape};
use crate::format::foreign::legend::Role;
use crate::format::foreign::reading::{Alternative, ImportChoices, Reading};
use crate::format::{ReadError, ReadWarning};
use crate::maze::Grid;

/// A tracing with a fault score below this is clearly a maze, so no other wall colour is tried.
const FEW_FAULTS: f32 = 0.1;
/// A clean tracing whose fault score is within this margin of the best fits about as well.
const RIVAL_FAULTS: f32 = 0.04;
/// If ink and paper have less contrast than this, nothing is drawn in the ink's colour.
const LEAST_CONTRAST: u8 = 32;

pub fn read(picture: &Decoded, choices: &ImportChoices) -> Result<Reading, ReadError> {
    let Decoded { pixels: image, omission } = picture;
    let reading = match choices.placed {
        Some(grid) => placed::read(image, grid, choices),
        None => own_grid(image, choices).transpose().unwrap_or_else(|| shape::read(image, choices)),
    };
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
    let Some((tracing, NamedCells { grid, roles, unclear, .. })) = readings.into_iter().next()
    else {
        return Ok(None);
    };
    let size = grid.size;
    let symbols = grid.symbols.clone();
    let mut reading = Reading {
        roles,
        lattice: Some(tracing.lattice(image)),
        alternatives: if alternatives.len() > 1 { alternatives } else { Vec::new() },
        is_decided,
        ..Reading::of(vec![grid])
    };
    let legend = reading.legend_with(&choices.roles);
    let walls = Grid::with_walls(size, |pos| legend.is_wall(symbols[size.index(pos)]));
    let findings = Findings::of(image, tracing.maze_strips(), &walls);
    if !findings.is_a_grid {
        return Ok(None);
    }
    let differences = findings.differing.iter().chain(&unclear).copied();
    reading.differences = differences.sorted_by_key(|&pos| size.index(pos)).dedup().collect();
    let cells = reading.differences.len();
    let first = reading.differences.iter().take(3).copied().collect();
    let warnings = [
        (cells > 0).then_some(ReadWarning::CheckCells { size, first, cells }),
        findings.has_unseen_end.then_some(ReadWarning::UnseenEdge(size)),
        findings.leaves_walls_out.then_some(ReadWarning::PartLeftOut(size)),
    ];
    reading.warnings = warnings.into_iter().flatten().collect();
    if reading.warnings.is_empty() && is_decided {
        reading.warnings.push(ReadWarning::ReadCellForCell(size));
    }
    Ok(Some(reading))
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
