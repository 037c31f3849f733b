//! Reading the cells of a grid that the user has placed. Each cell is judged against its own
//! surroundings, so the light may be uneven.

use image::RgbaImage;
use itertools::{Itertools as _, iproduct};

use super::ink::{grey_of, two_levels};
use super::lattice::{Lattice, PlacedGrid, WallStyle};
use super::shape::two_colours;
use crate::format::foreign::reading::{ImportChoices, Reading};
use crate::format::foreign::symbol_grid::checked_size;
use crate::format::{ReadError, ReadWarning};
use crate::maze::{Area, Pos, Size};
use crate::picture::Point;

/// Where a cell is looked at, along each side. Its rim is left out, since no corner is placed
/// exactly.
const SPOTS: [f32; 7] = [0.15, 0.27, 0.38, 0.5, 0.62, 0.73, 0.85];

pub fn read(
    image: &RgbaImage,
    grid: PlacedGrid,
    choices: &ImportChoices,
) -> Result<Reading, ReadError> {
    let lattice = Lattice::even(grid);
    let cells = |count: i32| match grid.style {
        WallStyle::Blocks => count as usize,
        WallStyle::Thin => 2 * count as usize + 1,
    };
    let size = checked_size(cells(grid.count.width()), cells(grid.count.height()))?;
    let lightness = match grid.style {
        WallStyle::Blocks => lightness_of_blocks(image, &lattice, size),
        WallStyle::Thin => {
            size.positions().map(|pos| lightness_of_rail(image, grid, pos)).collect()
        }
    };
    let [dark, light] = two_levels(&lightness.iter().flatten().copied());
    let threshold = choices.threshold.unwrap_or(dark.midpoint(light));
    let at = |pos| size.contains(pos).then(|| lightness[size.index(pos)]).flatten();
    let is_dark = |pos| at(pos).is_some_and(|level| level < threshold);
    let is_post = |pos: Pos| grid.style == WallStyle::Thin && pos.x % 2 == 0 && pos.y % 2 == 0;
    let is_wall =
        |pos: Pos| is_dark(pos) || is_post(pos) && pos.neighbours().into_iter().any(is_dark);
    let is_unclear =
        |&pos: &Pos| at(pos).is_some_and(|it| it.abs_diff(threshold) < (light - dark) / 6);
    Ok(Reading {
        warnings: vec![ReadWarning::ReadAsPlaced(size)],
        differences: size.positions().filter(is_unclear).collect(),
        ..two_colours(size, is_wall, choices, lattice)
    })
}

/// Measures each block against the lightest block near it, which is nearly always floor.
fn lightness_of_blocks(image: &RgbaImage, lattice: &Lattice, size: Size) -> Vec<Option<u8>> {
    const NEARBY: i32 = 3;

    let shade = |pos: Pos| {
        let spots = iproduct!(SPOTS, SPOTS).map(|(x, y)| Point::corner(pos) + Point::new(x, y));
        let colours = spots.map(|spot| lattice.grid.colour(image, lattice.within_grid(spot)));
        let mut greys = colours.map(grey_of).collect_vec();
        // A floor cell with a letter or a jewel on it is still light in a third of its spots.
        let lighter_third = greys.len() * 2 / 3;
        *greys.select_nth_unstable(lighter_third).1
    };
    let shades = size.positions().map(shade).collect_vec();
    let least_paper = (shades.iter().max().unwrap_or(&0) / 2).max(1);
    let relative = |pos: Pos| {
        let near = Area::spanning(pos, pos).grown(NEARBY).intersection(size.area())?;
        let paper = near.positions().map(|it| shades[size.index(it)]).max()?.max(least_paper);
        Some((255 * u16::from(shades[size.index(pos)]) / u16::from(paper)) as u8)
    };
    size.positions().map(relative).collect()
}

/// Measures the darkest shade across a rail against the lightest, so that a line of either shade is
/// a wall. Returns `None` for a room or a post.
fn lightness_of_rail(image: &RgbaImage, grid: PlacedGrid, pos: Pos) -> Option<u8> {
    /// The wall is looked for up to a quarter of a room to each side of its line.
    const REACH: f32 = 0.25;
    const LOOKS: i32 = 12;

    let (along, across) = match [pos.x % 2, pos.y % 2] {
        [1, 0] => (Point::new(1.0, 0.0), Point::new(0.0, 1.0)),
        [0, 1] => (Point::new(0.0, 1.0), Point::new(1.0, 0.0)),
        _ => return None,
    };
    let colour = |spot: f32, aside: f32| {
        let rooms = Point::corner(Pos::new(pos.x / 2, pos.y / 2)) + along * spot + across * aside;
        let [width, height] = [grid.count.width(), grid.count.height()].map(|side| side as f32);
        grid.colour(image, Point::new(rooms.x / width, rooms.y / height))
    };
    let lightness = |&spot: &f32| {
        let line = (-LOOKS..=LOOKS).map(|look| colour(spot, REACH * look as f32 / LOOKS as f32));
        let (darkest, lightest) = line.map(grey_of).minmax().into_option().unwrap_or_default();
        (255 * u16::from(darkest) / u16::from(lightest.max(1))) as u8
    };
    SPOTS[1..6].iter().map(lightness).sorted().nth(2)
}
