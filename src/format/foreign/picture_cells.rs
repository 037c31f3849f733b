//! The cells of a picture: its own grid if it has one, or else a shape, with each cell named by its colour.

use std::collections::BTreeMap;

use image::RgbaImage;

use super::ink::{self, BACKGROUND, BLACK, Ink, WHITE};
use super::reading::{ImportChoices, Reading};
use super::symbol_grid::{Role, Row, SymbolGrid, checked_size};
use super::tracing::{Tracing, share_of};
use crate::format::{ReadError, ReadWarning};
use crate::maze::{Area, Pos, Size};
use crate::words::msg;

pub fn read_picture(image: &RgbaImage, choices: &ImportChoices) -> Result<Reading, ReadError> {
    let cells = |it: &Tracing| {
        [it.area.max.x - it.area.min.x + 1, it.area.max.y - it.area.min.y + 1]
            .map(|side| side as usize)
    };
    let wanted = choices.size.map(|size| [size.width(), size.height()].map(|side| side as usize));
    let own = own_grid(image, choices).filter(|own| wanted.is_none_or(|size| size == cells(own)));
    let is_shape = own.is_none();
    let tracing = own.map_or_else(|| shape(image, choices, wanted), Ok)?;
    let size = checked_size(cells(&tracing)[0], cells(&tracing)[1])?;
    let differences: Vec<Pos> = tracing.doubts().map(|pos| pos - tracing.area.min).collect();
    let warning = match &differences[..] {
        _ if is_shape => ReadWarning::ReadAsShape(size),
        [] => ReadWarning::ReadCellForCell(size),
        doubts => ReadWarning::CheckCells {
            size,
            first: doubts.iter().copied().take(3).collect(),
            cells: doubts.len(),
        },
    };
    let (grids, pixels) = (
        vec![named_by_colour(image, &tracing, size, is_shape)?],
        Some(tracing.pixels(tracing.area)),
    );
    Ok(Reading { grids, warnings: vec![warning], pixels, differences, ..Reading::default() })
}

/// Tries each colour that walls may have, until one gives a clean maze with a wall all round.
fn own_grid(
    image: &RgbaImage,
    &ImportChoices { threshold, invert, .. }: &ImportChoices,
) -> Option<Tracing> {
    let colours = if invert || threshold.is_some() {
        vec![if invert { WHITE } else { BLACK }]
    } else {
        ink::wall_colours(image)
    };
    let faults = |it: &Tracing| (!it.is_walled, it.share(it.area, |cell| cell.is_doubtful) > 0.05);
    let mut found = Vec::new();
    for colour in colours {
        let mut ink = if threshold.is_some() {
            Ink::of_grey(image, threshold, invert)
        } else {
            Ink::of_colour(image, colour)
        };
        let has_contrast = ink.contrast >= 32;
        // A second, stricter look leaves out grey grid lines.
        let looks = if threshold.is_some() { 1 } else { 2 };
        for _ in (0..looks).filter(|_| has_contrast) {
            match Tracing::find(&ink) {
                Some(tracing) if faults(&tracing) == (false, false) => return Some(tracing),
                other => found.extend(other),
            }
            ink.threshold = ink.threshold.saturating_sub(ink.contrast / 4);
        }
    }
    found.into_iter().min_by_key(faults)
}

/// Unless a size is `wanted`, it is as large as is pleasant to solve by eye, and odd on each side.
fn shape(
    image: &RgbaImage,
    choices: &ImportChoices,
    wanted: Option<[usize; 2]>,
) -> Result<Tracing, ReadError> {
    let mut ink = Ink::of_grey(image, choices.threshold, choices.invert);
    if ink.contrast < 16 && choices.threshold.is_none() && !choices.invert {
        ink = Ink::of_colour(image, WHITE);
    }
    let scale = (41.0 / ink.width.max(ink.height()) as f32).min(1.0);
    let size =
        wanted.unwrap_or([ink.width, ink.height()].map(|side| (side as f32 * scale) as usize | 1));
    let (inked, walls) =
        (share_of(ink.distances.iter(), |&it| it < ink.threshold), |it: &Tracing| {
            it.share(it.area, |cell| cell.is_wall)
        });
    let mut shape = Tracing::as_shape(&ink, size, 0.5);
    // Lines that are thinner than half a cell would vanish.
    if walls(&shape) < inked / 2.0 && size[0] * size[1] >= 25 {
        shape = Tracing::as_shape(&ink, size, 1.5 * inked);
    }
    match walls(&shape) {
        share if (0.02..=0.98).contains(&share) || size[0] * size[1] < 25 => Ok(shape),
        share => Err(ReadError::new(msg!("shape-is-blank", walls = share.round() as u32))),
    }
}

/// A floor cell is named by any hue that marks it. One green and one red mark are the start and the exit.
fn named_by_colour(
    image: &RgbaImage,
    tracing: &Tracing,
    size: Size,
    is_shape: bool,
) -> Result<SymbolGrid, ReadError> {
    let is_wall = |pos| tracing.at(pos).is_some_and(|it| it.is_wall);
    let colours_in = |pos| {
        let (mut counts, [columns, rows]) =
            (BTreeMap::new(), tracing.pixels(Area::spanning(pos, pos)));
        let some = |pixels: std::ops::Range<usize>| {
            pixels
                .clone()
                .skip(pixels.len() / 6)
                .take(pixels.len() - pixels.len() / 6 * 2)
                .step_by(1 + pixels.len() / 16)
        };
        for (x, y) in some(rows).flat_map(|y| some(columns.clone()).map(move |x| (x, y))) {
            *counts.entry(ink::symbol_of(*image.get_pixel(x as u32, y as u32))).or_insert(0) += 1;
        }
        let weight = |&(symbol, count): &(char, usize)| {
            if ink::is_hue(symbol) && !is_shape && !is_wall(pos) { 8 * count } else { count }
        };
        counts.into_iter().max_by_key(weight).unwrap_or_default()
    };
    let cells: Vec<(Pos, (char, usize))> =
        tracing.area.positions().map(|pos| (pos, colours_in(pos))).collect();
    let wall = ink::symbol_of(
        image[(tracing.inkiest_pixel % image.width(), tracing.inkiest_pixel / image.width())],
    );
    let mut counts = BTreeMap::new();
    for (_, (symbol, _)) in
        cells.iter().filter(|(pos, (symbol, _))| !is_wall(*pos) && *symbol != wall)
    {
        *counts.entry(*symbol).or_insert(0) += 1;
    }
    // Where floor has the walls' colour, only marks have another.
    let commonest = counts
        .into_iter()
        .max_by_key(|&(_, count)| count)
        .filter(|&(_, count)| count > 9 || 4 * count > size.cells());
    let floor = commonest.map_or(BACKGROUND, |(symbol, _)| symbol);
    // A mark may spill into the cells round its own, but a route runs through many.
    let mark = |hue| {
        let marked = cells
            .iter()
            .filter(|&&(pos, (symbol, _))| symbol == hue && hue != wall && !is_wall(pos));
        let Area { min, max } = Area::around(marked.clone().map(|it| it.0))?;
        marked
            .max_by_key(|(_, (_, count))| count)
            .map(|it| it.0)
            .filter(|_| (max - min).x.max((max - min).y) < 3 && !is_shape)
    };
    let ends = mark('🟩').zip(mark('🟥'));
    let name = |&(pos, (symbol, _)): &(Pos, (char, usize))| match symbol {
        _ if is_wall(pos) => wall,
        '🟩' | '🟥' if ends.is_some_and(|(start, exit)| pos != start && pos != exit) => floor,
        _ if is_shape || symbol == wall => floor,
        _ => symbol,
    };
    let rows = cells
        .chunks(size.width() as usize)
        .map(|row| Row { line: None, symbols: row.iter().map(name).collect() });
    let mut grid = SymbolGrid::new(rows.collect())?;
    let ends = ends.into_iter().flat_map(|_| [('🟩', Role::Start), ('🟥', Role::Exit)]);
    let floors: BTreeMap<char, Role> = grid.symbols().map(|it| (it, Role::Floor)).collect();
    grid.known_roles = [(wall, Role::Wall)].into_iter().chain(ends).chain(floors).collect();
    Ok(grid)
}
